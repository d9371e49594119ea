"""A hint for the open row, and the review of a used one. Every figure here is exact."""

from collections import Counter
from math import log
from typing import NamedTuple

from ...errors import Illegal
from ..code import Answer
from .clues import Clues, fitting
from .codes import partition
from .strategy import best_guess


class Hint(NamedTuple):
    guess: str
    possible: bool  # it may be the code
    reason: str


class Assessment(NamedTuple):
    """Judges one row against the analyst's guess in the same position."""

    before: int  # codes that fit
    after: int
    expected: float  # the codes that this guess leaves on average
    best: str  # the analyst's guess
    best_expected: float
    possible: bool  # the guess might have been the code
    left: float  # like `expected`, but a broken code leaves none; rounded, as the review shows it
    best_left: float
    skill: int  # the cut from `before` to `left`, as a percentage of the analyst's
    luck: int  # the percentage of codes that would have left you worse off, with ties halved


def hint(clues: Clues) -> Hint:
    """The same clues always give the same hint. Raises `Illegal` if no code fits them."""
    guess = best_guess(clues)
    sizes = partition(fitting(clues), guess)
    possible = Answer(clues.lights, clues.lights) in sizes
    return Hint(guess, possible, _reason(sizes, possible))


def assess(clues: Clues, guess: str, answer: Answer) -> Assessment:
    """Judge a row by the clues that came before it."""
    codes, lights = fitting(clues), clues.lights
    sizes = partition(codes, guess)
    if answer not in sizes:
        raise Illegal("no code fits these answers")
    best = best_guess(clues)
    best_sizes = sizes if best == guess else partition(codes, best)
    before, left, best_left = sizes.total(), _left(sizes, lights), _left(best_sizes, lights)
    skill = 100 if left <= best_left else int(100 * _cut(before, left) / _cut(before, best_left))
    return Assessment(
        before=before,
        after=sizes[answer],
        expected=_average(sizes),
        best=best,
        best_expected=_average(best_sizes),
        possible=Answer(lights, lights) in sizes,
        left=left,
        best_left=best_left,
        skill=skill,
        luck=_luck(sizes, answer, lights),
    )


def _reason(sizes: Counter[Answer], possible: bool) -> str:
    total, worst = sizes.total(), max(sizes.values())
    if total == 1:
        return "It is the only code that fits."
    if total == 2:
        return "Two codes fit. If it isn't this one, it is the other."
    verdict = "It could be the code." if possible else "It can't be the code."
    if worst == 1:
        return f"{verdict} Its answer tells all {total} codes apart."
    average = _average(sizes)
    about = f"{average:.1f}" if average < 10 else f"{average:,.0f}"
    return f"{verdict} Of {total:,} codes it leaves about {about}, or {worst:,} at worst."


def _average(sizes: Counter[Answer]) -> float:
    """An answer that n codes give comes up n times, and leaves n each time."""
    return sum(size * size for size in sizes.values()) / sizes.total()


def _left(sizes: Counter[Answer], lights: int) -> float:
    left = _average(sizes) - (Answer(lights, lights) in sizes) / sizes.total()
    return round(left, 2 if left < 10 else 1 if left < 100 else 0)


def _cut(before: int, left: float) -> float:
    """Each halving counts alike. One is added, so that leaving none is not infinitely good."""
    return log((before + 1) / (left + 1))


def _luck(sizes: Counter[Answer], given: Answer, lights: int) -> int:
    # To have broken the code is better than to have one left.
    to_go = {answer: size * (answer.exact < lights) for answer, size in sizes.items()}
    worse = sum(sizes[answer] for answer in sizes if to_go[answer] > to_go[given])
    level = sum(sizes[answer] for answer in sizes if to_go[answer] == to_go[given])
    return round(100 * (worse + level / 2) / sizes.total())
