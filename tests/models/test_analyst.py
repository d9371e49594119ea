from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from enigma_risk.models.chance import Chance
from enigma_risk.models.enigma.analyst import (
    Clues,
    assess,
    contradiction,
    hint,
    objection,
    remaining,
)
from enigma_risk.models.enigma.analyst.book import OPENINGS, REPLIES
from enigma_risk.models.enigma.analyst.clues import fitting
from enigma_risk.models.enigma.analyst.codes import partition, sample
from enigma_risk.models.enigma.analyst.strategy import best_guess
from enigma_risk.models.enigma.analyst.trials import play, play_all
from enigma_risk.models.enigma.code import COLOURS, LENGTHS, Answer, answer
from enigma_risk.models.enigma.state import Row
from enigma_risk.models.errors import Illegal
from resources.generators.book import page


def clues_of(marks, *rows):
    """Rows are written as `RGYD21`."""
    return Clues(marks, tuple(Row(row[:-2], Answer(*map(int, row[-2:]))) for row in rows))


def any_code(random, lights):
    return "".join(random.choices(COLOURS, k=lights))


def position(random, lights, rows, unmarked=3):
    """True clues to a random code, with punch cards enough to keep brute force quick."""
    secret, hidden = any_code(random, lights), random.sample(range(lights), unmarked)
    marks = "".join("." if column in hidden else secret[column] for column in range(lights))
    guesses = [any_code(random, lights) for _ in range(rows)]
    return Clues(marks, tuple(Row(guess, answer(secret, guess)) for guess in guesses))


def brute_force(clues):
    codes = map("".join, product(*(COLOURS if mark == "." else mark for mark in clues.marks)))
    rows = [row for row in clues.rows if row.answer]
    return [code for code in codes if all(answer(code, row.guess) == row.answer for row in rows)]


@pytest.mark.parametrize("lights", LENGTHS)
def test_counts_match_brute_force(lights):
    random = Random(lights)
    assert remaining(Clues("." * lights, ())) == 7**lights
    for rows in (0, 1, 1, 2, 2, 3, 6):
        clues = position(random, lights, rows, unmarked=min(lights, 3 + rows % 2))
        codes = brute_force(clues)
        assert remaining(clues) == len(codes)
        assert sorted(sample(fitting(clues), lights, 1, Chance(0))) == sorted(codes)
        for guess in any_code(random, lights), codes[0]:
            assert partition(fitting(clues), guess) == Counter(answer(c, guess) for c in codes)


def test_counts_at_eight_lights_match_combinatorics():
    assert remaining(clues_of("........", "LLLLLLLL88")) == 1
    assert remaining(clues_of("........", "LLLLLLLL33")) == 56 * 6**5
    assert remaining(clues_of("........", "LLRRGGYY00")) == 3**8
    sizes = partition(fitting(clues_of("........")), "LLRGYDPO")
    assert sizes.total() == 7**8
    assert sum(size for given, size in sizes.items() if given.present == 8) == 40320 // 2


def test_the_classic_table_of_six_colours():
    sizes = partition(fitting(clues_of("....", "OOOO00")), "LLRR")
    by_right = sorted(sizes, key=lambda given: given[::-1])
    assert [sizes[a] for a in by_right] == [256, 256, 96, 16, 1, 256, 208, 36, 114, 32, 4, 20, 1]


def test_skipped_and_erased_rows_tell_nothing_but_keep_their_number():
    plain = clues_of("....", "RRGG21")
    gaps = Clues("....", (Row("", None), Row("LRGY", None), *plain.rows))
    assert (remaining(gaps), hint(gaps)) == (remaining(plain), hint(plain))
    assert "row 3" in objection(gaps, "OOOO")
    assert contradiction(gaps.after("RRGG", Answer(0, 0))) == (2, 3)


@pytest.mark.parametrize(
    ("clues", "begun", "reason"),
    [
        (("....", "OOOO00", "RGYD20"), "RYGL", "row 2 would have read 3 and 1, not 2 and 0"),
        (("....", "RGYD20"), "R", "row 1 would have read at least 1 on the right, not 0"),
        (("....", "RGYD30"), "OO", "row 1 would have read at most 2 on the left, not 3"),
        (("...", "LRG30"), "RL", "row 1 couldn't have read 3 and 0, whichever lights come next"),
        ((".D..",), "RR", "the punch card says that light 2 is Dark Blue"),
        (("...R", "RRRR11"), "R", "with the punch card, row 1 rules it out"),
        (("....", "LLLL22", "PPPP00", "RRRR22"), "O", "rows 1 and 3 together rule it out"),
    ],
)
def test_objections_name_their_grounds(clues, begun, reason):
    assert objection(clues_of(*clues), begun) == f"Can't be the code: {reason}."


@pytest.mark.parametrize("lights", LENGTHS)
def test_an_objection_comes_just_when_no_code_begins_so(lights):
    random = Random(lights)
    for rows in range(4):
        clues = position(random, lights, rows)
        codes = brute_force(clues)
        for length in range(lights + 1):
            begun = (random.choice(codes)[: max(0, length - 1)] + random.choice(COLOURS))[:length]
            line = objection(clues, begun)
            assert bool(line) != any(code.startswith(begun) for code in codes)
            assert len(line) <= 90


def test_a_contradiction_is_a_smallest_one():
    random, sizes = Random(1), set()
    for _ in range(20):
        guesses = [any_code(random, 3) for _ in range(4)]
        rows = tuple(Row(guess, answer(any_code(random, 3), guess)) for guess in guesses)
        allowed = [set(brute_force(Clues("...", (row,)))) for row in rows]
        subsets = (some for size in range(1, 5) for some in combinations(range(4), size))
        empty = (some for some in subsets if not set.intersection(*(allowed[i] for i in some)))
        smallest = next(empty, ())
        assert contradiction(Clues("...", rows)) == smallest
        sizes.add(len(smallest))
    assert sizes >= {0, 2, 3}


def test_no_hint_or_review_without_a_code():
    for rows in ["LRGY43"], [OPENINGS[4] + "43"], ["LLLL11", "LLLL22"]:
        with pytest.raises(Illegal):
            hint(clues_of("....", *rows))
    with pytest.raises(Illegal):
        assess(clues_of("...."), "LRGY", Answer(4, 3))


def test_hints_are_repeatable_and_true():
    random, kinds = Random(2), set()
    for lights, rows in product((3, 6, 8), range(4)):
        clues = position(random, lights, rows)
        codes, advice = brute_force(clues), hint(clues)
        best_guess.cache_clear()
        assert hint(Clues(clues.marks, clues.rows[::-1])) == advice
        assert advice.possible == (advice.guess in codes) != ("can't be" in advice.reason)
        worst = max(Counter(answer(code, advice.guess) for code in codes).values())
        assert worst == 1 or f"Of {len(codes)} codes" in advice.reason
        assert worst == 1 or advice.reason.endswith(f"or {worst} at worst.")
        kinds.add(advice.possible)
    assert kinds == {True, False}


def test_the_longest_reasons_fit_a_line():
    for clues in clues_of("........"), clues_of("........", "LLLLLLLL11"):
        assert len(hint(clues).reason) <= 100


def test_a_review_matches_brute_force():
    clues = clues_of("....", "LLRG21")
    sizes = Counter(answer(code, "LRRO") for code in brute_force(clues))
    review = assess(clues, "LRRO", Answer(2, 0))
    before, after = sizes.total(), sizes[2, 0]
    assert (review.before, review.after, review.best) == (before, after, hint(clues).guess)
    assert review.expected == pytest.approx(sum(size**2 for size in sizes.values()) / before)
    worse = sum(size if size > after else size / 2 for size in sizes.values() if size >= after)
    assert review.luck == round(100 * worse / before)
    assert 0 < assess(clues, "OOOO", Answer(0, 0)).skill < review.skill < 100


def test_the_ends_of_skill_and_luck():
    clues = clues_of("...", "LRG31")  # three codes, each with two of these swapped
    assert assess(clues, "LRG", Answer(3, 1))[-2:] == (0, 50)
    assert assess(clues, hint(clues).guess, Answer(3, 3))[-2:] == (100, 83)
    assert assess(clues_of("LRG"), "LRG", Answer(3, 3))[-2:] == (100, 50)


@pytest.mark.parametrize("rows", [["LRG31"], ["LLR10"], ["LRG31", "RLG30"]])
def test_skill_follows_from_the_figures_beside_it(rows):
    clues = clues_of("...", *rows)
    code, *_ = brute_force(clues)
    judged = [assess(clues, guess, answer(code, guess)) for guess in brute_force(clues_of("..."))]
    marks = sorted({(each.left, each.skill) for each in judged})
    assert len(dict(marks)) == len(marks) > 1
    assert [skill for _, skill in marks] == sorted((skill for _, skill in marks), reverse=True)
    assert all((each.skill == 100) == (each.left <= each.best_left) for each in judged)


def test_the_last_code_leaves_none_and_any_other_guess_leaves_it():
    right, wrong = (assess(clues_of("LRG"), g, answer("LRG", g)) for g in ("LRG", "LRR"))
    assert [(each.left, each.skill) for each in (right, wrong)] == [(0, 100), (1, 0)]


def test_three_lights_beat_greatest_entropy():
    start = clues_of("...")
    games = list(play_all(start))
    assert sorted(game.rows[-1].guess for game in games) == sorted(brute_force(start))
    assert Counter(play(start, brute_force(start))) == Counter(games)
    assert sum(len(game.rows) for game in games) / len(games) < 4.33


def test_the_book_is_what_its_script_derives():
    assert page(3) == (OPENINGS[3], REPLIES[OPENINGS[3]])
