"""Reasons and puzzles, against brute force."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from enigma_risk.models.chance import Chance
from enigma_risk.models.enigma.analyst.clues import Clues, codes_left, remaining
from enigma_risk.models.enigma.code import COLOURS, LENGTHS, answer
from enigma_risk.models.enigma.game import Enigma
from enigma_risk.models.enigma.notes import Between, Count, Cross, Hold
from enigma_risk.models.enigma.puzzle import BOOK_SIZE, GRADES, HARD, Puzzle
from enigma_risk.models.enigma.reasons.facts import Facts, at, up_to
from enigma_risk.models.enigma.reasons.hints import next_reason, noting, worked_through
from enigma_risk.models.enigma.reasons.lessons import LESSON_OF
from enigma_risk.models.enigma.reasons.maker import make
from enigma_risk.models.enigma.reasons.solver import chain, is_solved, solution
from enigma_risk.models.enigma.reasons.steps import Kind
from enigma_risk.models.enigma.reasons.words import argument
from enigma_risk.models.enigma.rules import Rules
from enigma_risk.models.enigma.state import Phase, Row, State
from enigma_risk.models.errors import Malformed
from enigma_risk.storage.puzzles import book

SEEDS = st.integers(0, 2**32)


def puzzle_of(rows):
    return Puzzle.from_data({"rows": rows.split(), "grade": "easy"})


def screen(clues):
    marks, rows, rules = clues
    return State(False, len(marks), rules=rules, phase=Phase.GUESSING, marks=marks, rows=rows)


def after(state, moves):
    for move in moves:
        state, _ = move.apply(state)
    return state


def any_clues(seed):
    """Under any rules, with some rows skipped or erased, and perhaps a punch card."""
    chance = Chance(seed)
    lights = 3 + chance.below(3)
    rules = Rules(4 + chance.below(4 if lights < 5 else 2), repeats=bool(chance.below(3)))
    rules = rules._replace(repeats=True) if rules.conflict(lights) else rules
    code, rows = rules.random_code(lights, chance), []
    for _ in range(1 + chance.below(6)):
        guess = rules._replace(repeats=True).random_code(lights, chance)
        rows.append(
            chance.choice([Row("", None), Row(guess, None), *[Row(guess, answer(code, guess))] * 8])
        )
    return Clues(
        "".join("." if chance.below(10) else colour for colour in code), tuple(rows), rules
    )


def brute_force(clues):
    codes = map("".join, product(*(clues.rules.palette if m == "." else m for m in clues.marks)))
    rows = clues.answered.values()
    return [c for c in codes if all(answer(c, g) == a for g, a in rows) and clues.rules.allows(c)]


def truth(code):
    yes = sum(at(*light) for light in enumerate(code))
    yes |= sum(up_to(code.count(colour), colour) for colour in COLOURS)
    return Facts(yes, ~yes)


@settings(max_examples=60)
@given(SEEDS)
def test_every_step_is_true_of_all_codes_that_fit(seed):
    clues = any_clues(seed)
    truths = [truth(code) for code in brute_force(clues)]
    for step in chain(clues):
        assert all(each.include(step.after) for each in truths)
        assert step.known.include(step.given) and not step.known.include(step.found)


@given(SEEDS)
def test_a_step_needs_only_the_rows_that_it_names_and_the_facts_that_it_gives(seed):
    clues = any_clues(seed)
    every = [
        (code, truth(code)) for code in brute_force(Clues("." * clues.lights, (), clues.rules))
    ]
    for step in chain(clues):
        rows, words = [clues.rows[n] for n in step.rows], str(argument(step, clues))
        assert all(str(n + 1) in words for n in step.rows)
        for code, facts in every if step.kind is not Kind.CARD else ():
            if facts.include(step.given) and not facts.include(step.found):
                assert any(answer(code, row.guess) != row.answer for row in rows), words


@given(SEEDS)
def test_hints_bring_any_notes_to_all_that_follows(seed):
    clues, chance = any_clues(seed), Chance(seed)
    column, colour = (
        (lambda: 1 + chance.below(clues.lights)),
        (lambda: chance.choice(clues.rules.palette)),
    )
    scribbles = [
        Cross(column(), colour()),
        Hold(column(), colour()),
        Count(colour(), 1),
        Between(colour(), 1, 3),
    ]
    state = after(screen(clues), scribbles[: chance.below(5)])
    truths, told = [truth(code) for code in brute_force(clues)], 0
    while reason := next_reason(state):
        assert all(each.include(reason.step.found) for each in truths)
        state, told = after(state, noting(state, reason.step)), told + 1
        assert told < 100
    steps = list(chain(clues))
    if steps and is_solved(steps[-1].after, clues.lights):
        assert (
            truth(
                "".join(
                    state.kept(n) or m.strip(".") or state.open_row[n]
                    for n, m in enumerate(clues.marks)
                )
            )
            == truths[0]
        )


@settings(max_examples=15)
@given(st.sampled_from([3, 4]), st.sampled_from(GRADES), SEEDS)
def test_a_puzzle_has_one_answer_and_a_hard_one_no_idle_row(lights, grade, seed):
    clues = Clues.given(make(lights, grade, seed))
    (code,) = brute_force(clues)
    assert truth(code).include(solution(clues)[-1].after)
    assert max(step.kind for step in solution(clues)).grade == grade
    for row in clues.rows if grade == HARD else ():
        assert len(brute_force(clues._replace(rows=tuple(set(clues.rows) - {row})))) > 1


@pytest.mark.parametrize("grade", GRADES)
def test_long_puzzles_are_solved_by_steps_of_their_grade(grade):
    for lights in LENGTHS[2:]:
        clues = Clues.given(make(lights, grade, 1))
        (code,) = codes_left(clues)
        steps = worked_through(screen(clues))
        assert steps[-1][1].open_row == code
        assert max(reason.step.kind for reason, _ in steps).grade == grade


def test_each_puzzle_of_the_book_needs_its_lessons_step_and_none_harder():
    assert [puzzle.number for puzzle in book()] == [*LESSON_OF] == [*range(1, BOOK_SIZE + 1)]
    for puzzle in book():
        clues, kind = Clues.given(puzzle), LESSON_OF[puzzle.number].kind
        assert remaining(clues) == 1
        assert max(step.kind for step in solution(clues)) is kind
        assert kind.grade == puzzle.grade
        for row in clues.rows if puzzle.grade == HARD else ():
            assert remaining(clues._replace(rows=tuple(r for r in clues.rows if r != row))) > 1


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (
            "LRR=0,0",
            "Row 1 reads 0 on the left: none of its colours is present. "
            "So the code has no Light Blue or Red.",
        ),
        (
            "RRR=2,2",
            "Row 1 reads 2 on the left, and only the row’s 3 Reds can count. "
            "So the code has exactly 2 Reds.",
        ),
        (
            "RGYP=1,1 RGYO=2,1",
            "Ignoring order, row 2 is row 1 with Orange instead of Pink, "
            "and it reads 1 more on the left. For that, Orange must count in row 2, "
            "and Pink can’t count in row 1. So the code has at least 1 Orange, and no Pink.",
        ),
    ],
)
def test_known_arguments(rows, words):
    assert str(next_reason(screen(Clues.given(puzzle_of(rows)))).argument) == words


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (39, "For that, Light Blue and Yellow must count in row 4, and Orange can’t count"),
        (53, "So light 2 is Red. That leaves no place for Light Blue. Now the code has no Light"),
        (57, "Now the code has only 1 place left for Pink, and no Dark Blue, so row 4 would"),
        (60, "The code has at least 2 Oranges, so they miss a second Orange"),
    ],
)
def test_an_argument_gives_the_ground_of_each_count_that_it_uses(number, words):
    clues = Clues.given(book()[number - 1])
    assert any(words in str(argument(step, clues)) for step in solution(clues))


def test_a_wrong_note_is_named_and_rubbed_out_and_never_trusted():
    state = after(screen(Clues.given(puzzle_of("LRR=0,0"))), [Hold(2, "R"), Count("G", 3)])
    reason = next_reason(state)
    assert reason.correction == "Your notes say that light 2 is Red. That can’t be right."
    state = after(state, noting(state, reason.step))
    assert (state.kept(1), dict(state.counts)) == ("", {"G": 3, "L": 0, "R": 0})
    assert next_reason(state) is None


def test_a_note_that_only_a_later_step_contradicts_is_named_at_once():
    state = after(screen(Clues.given(puzzle_of("LRR=0,0 GYD=1,0"))), [Hold(1, "G")])
    reason = next_reason(state)
    assert reason.step.rows == (0,)
    assert reason.correction == "Your notes say that light 1 is Green. A later step disproves that."
    assert after(state, noting(state, reason.step)).kept(0) == "G"


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        ({"rows": []}, "1 to 9 rows"),
        ({"rows": ["LRG=0,0"]}, "these leave 64"),
        ({"rows": ["LRG=0,1"]}, "these leave 0"),
        ({"rows": ["LRG=0,0", "LRGY=0,0"]}, "one length"),
        ({"rows": ["LRG"]}, "is not a row"),
        ({"rows": ["LRG=3,3"], "grade": "cruel"}, "grade"),
        ({"rows": ["LRG=3,3"], "number": 61}, "60 puzzles"),
    ],
)
def test_a_save_of_a_bad_puzzle_is_refused(puzzle, cause):
    with pytest.raises(Malformed, match=cause):
        Enigma.from_setup({"puzzle": {"grade": "easy", **puzzle}}, Chance(1))
