"""Free play under every mix of rules, against brute force."""

from collections import Counter
from functools import cache
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from enigma_risk.models.chance import Chance
from enigma_risk.models.enigma import analyst, wrenches
from enigma_risk.models.enigma.code import LENGTHS, answer
from enigma_risk.models.enigma.edits import set_row
from enigma_risk.models.enigma.game import Enigma
from enigma_risk.models.enigma.moves import Lever, Screen
from enigma_risk.models.enigma.notes import Count, Cross
from enigma_risk.models.enigma.results import Result, records, result_of
from enigma_risk.models.enigma.rules import COLOUR_COUNTS, ROW_COUNTS, USUAL, Rules
from enigma_risk.models.enigma.state import Phase, Row, State, Wrench
from enigma_risk.models.errors import Illegal, Malformed, TooNew
from tests.enigma_games import pulled

EVERY_RULES = [
    Rules(*each) for each in product(COLOUR_COUNTS, (True, False), ROW_COUNTS, (True, False))
]
MIXES = [(n, rules) for n in LENGTHS for rules in EVERY_RULES if not rules.conflict(n)]


def size(lights, rules):
    return rules.colours**lights if rules.repeats else 0  # without them, 5,040 at most


@cache
def every_code(lights, palette, repeats):
    codes = [""]
    for _ in range(lights):
        codes = [code + c for code in codes for c in palette if repeats or c not in code]
    return codes


@st.composite
def positions(draw):
    """Clues with cards and erased rows, the codes that fit them, and one more guess."""
    lights, rules = draw(st.sampled_from([mix for mix in MIXES if size(*mix) <= 4096]))
    codes = every_code(lights, rules.palette, rules.repeats)
    secret = draw(st.sampled_from(codes))
    any_guess = st.text(rules.palette, min_size=lights, max_size=lights) | st.sampled_from(codes)
    carded = draw(st.sets(st.integers(0, lights - 1), max_size=2))
    marks = "".join(colour if n in carded else "." for n, colour in enumerate(secret))
    rows = tuple(
        Row(guess, answer(secret, guess) if draw(st.integers(0, 3)) else None)
        for guess in draw(st.lists(any_guess, max_size=3))
    )
    fit = [
        code
        for code in codes
        if all(code[n] == secret[n] for n in carded)
        and all(row.answer in (None, answer(code, row.guess)) for row in rows)
    ]
    return analyst.Clues(marks, rows, rules), fit, secret, draw(any_guess | st.sampled_from(fit))


def game_of(rules, *moves, lights=4):
    game = Enigma(State(True, length=lights, rules=rules), Chance(1))
    game.replay(moves)
    return game


@settings(max_examples=40)
@given(positions())
def test_the_analyst_agrees_with_brute_force(position):
    clues, fit, secret, guess = position
    assert analyst.remaining(clues) == len(fit)
    for length in range(1, clues.lights + 1):
        possible = any(code.startswith(guess[:length]) for code in fit)
        assert possible == (analyst.objection(clues, guess[:length]) == "")
    hint = analyst.hint(clues)
    assert set(hint.guess) <= set(clues.rules.palette)
    assert hint.possible == (hint.guess in fit)
    assert hint.possible or not clues.rules.strict
    sizes = Counter(answer(code, guess) for code in fit)
    judged = analyst.assess(clues, guess, answer(secret, guess))
    assert (judged.before, judged.after) == (len(fit), sizes[answer(secret, guess)])
    assert judged.expected == pytest.approx(sum(n * n for n in sizes.values()) / len(fit))


@settings(max_examples=40)
@given(positions())
def test_strict_rules_refuse_just_what_does_not_fit_and_never_read_the_code(position):
    clues, fit, secret, guess = position
    rules = clues.rules._replace(strict=True)
    state = State(False, clues.lights, rules=rules, phase=Phase.GUESSING, guess=guess)
    refusals = set()
    for code in secret, fit[0], fit[-1]:
        try:
            Lever().apply(state._replace(code=code, marks=clues.marks, rows=clues.rows))
            refusals.add("")
        except Illegal as refusal:
            refusals.add(str(refusal))
    assert len(refusals) == 1
    assert (refusals == {""}) == (guess in fit)


@pytest.mark.parametrize(("rules", "codes"), [(Rules(4), 4**8), (Rules(6), 6**8)])
def test_the_longest_codes_are_counted(rules, codes):
    assert analyst.remaining(analyst.Clues("." * 8, (), rules)) == codes


def test_a_strict_refusal_names_its_row_and_forgets_an_erased_one():
    moves = ["screen RGYD", *pulled("RRGG", "lever erase 1")]
    state = game_of(Rules(strict=True), *moves).state._replace(guess="RRRR", threat=None)
    with pytest.raises(Illegal, match="row 1 would have read 2 and 2, not 2 and 1"):
        Lever().apply(state)
    assert len(game_of(Rules(strict=True), *moves, *pulled("RRRR")).state.rows) == 2


def test_every_mix_deals_codes_of_its_own_and_is_saved():
    for seed, (lights, rules) in enumerate(MIXES):
        game = Enigma(State(True, length=lights, rules=rules), Chance(seed))
        game.play(Screen())
        code = game.state.code
        assert set(code) <= set("LRGYDPO"[: rules.colours])
        assert rules.repeats or len(set(code)) == lights
        assert Enigma.from_setup(game.setup, Chance(0)).start == game.start


def test_the_rows_bound_the_game_and_its_bonus():
    wrong = ["screen RGYD", *pulled("LLLL") * 5]
    assert game_of(Rules(rows=6), *wrong, *pulled("LLLL")).state.phase is Phase.LOST
    assert game_of(Rules(rows=6), *wrong, *pulled("RGYD")).state.iq == 15
    assert game_of(Rules(rows=8), *wrong).state.worth == 15 + 10
    with pytest.raises(Malformed, match="No such wrench"):
        game_of(Rules(rows=6), *wrong[:-1], "lever skip 1")


@pytest.mark.parametrize("move", [Cross(1, "D"), Count("O", 1)])
def test_a_colour_that_is_out_of_play_is_neither_set_nor_noted(move):
    game = game_of(Rules(4), "screen RGYL")
    with pytest.raises(Illegal, match=r"The colours are L R G Y\."):
        game.play(move)
    with pytest.raises(Illegal, match=r"The colours are L R G Y\."):
        set_row(game.state, "RGYD")


def test_no_wrench_leaves_fewer_rows_than_the_analyst_needs():
    for lights, rules in MIXES:
        used = Row("L" * lights, answer("R" * lights, "L" * lights))
        start = State(True, lights, rules=rules, phase=Phase.GUESSING, marks="." * lights)
        needed = wrenches.FAIR_ROWS[lights]
        for answered in range(rules.rows):
            fair = wrenches.fair(start._replace(rows=(used,) * answered))
            assert Wrench.ERASE not in fair or rules.rows - answered >= needed
            assert Wrench.SKIP not in fair or rules.rows - 1 >= needed


@pytest.mark.parametrize(
    ("setup", "kind", "cause"),
    [
        ({"length": 5, "rules": {"colours": 4, "repeats": False}}, Malformed, "can’t fill 5"),
        ({"length": 4, "rules": {"colours": 3}}, Malformed, "4 to 7 colours"),
        ({"length": 4, "rules": {"rows": 11}}, Malformed, "6 to 10 rows"),
        ({"length": 5, "day": "1996-06-28", "rules": {"rows": 6}}, Malformed, "only free play"),
        ({"rules": {"rows": 6}}, Malformed, "3 to 8 lights"),
        ({"length": 4, "rules": {"blanks": True}}, TooNew, "blanks"),
    ],
)
def test_rules_that_make_no_sense_are_refused(setup, kind, cause):
    with pytest.raises(kind, match=cause):
        Enigma.from_setup({"wrenches": True, **setup}, Chance(0))


def test_each_mix_has_its_own_statistics_and_old_results_are_the_usual_one():
    rules = Rules(5, False)
    new = result_of(game_of(rules, "screen RGYD", *pulled("RGYD")))
    results = [Result("old-1", 4, 6, True, False), new]
    assert [records(results, each)[4].fewest_rows for each in (USUAL, rules, Rules(5))] == [6, 1, 0]
