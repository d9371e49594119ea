"""A hint for the open row, and the review of a used one. Every figure here is exact."""

from collections import Counter
from typing import NamedTuple

from ...errors import Illegal
from ..code import Answer
from .clues import Clues, fitting
from .codes import partition
from .search import cost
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
    skill: int  # the progress to be expected of the guess, as a percentage of the analyst's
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
    skill = min(100, round(100 * _progress(sizes, lights) / _progress(best_sizes, lights)))
    return Assessment(
        before=sizes.total(),
        after=sizes[answer],
        expected=_average(sizes),
        best=best,
        best_expected=_average(best_sizes),
        skill=skill,
        luck=_luck(sizes, answer, lights),
    )


def _reason(sizes: Counter[Answer], possible: bool) -> str:
    total, worst = sizes.total(), max(sizes.values())
    if total == 1:
        return "It is the only code that fits."
    if total == 2:
        return "Two codes fit. If it isn't this one, it is the other."
    verdict = "It could be the code, and" if possible else "A probe: it can't be the code, but"
    if worst == 1:
        return f"{verdict} its answer tells all {total} codes apart."
    average = _average(sizes)
    about = f"{average:.1f}" if average < 10 else f"{average:,.0f}"
    return f"{verdict} cuts {total:,} codes to about {about}, at worst {worst:,}."


def _average(sizes: Counter[Answer]) -> float:
    """An answer that n codes give comes up n times, and leaves n each time."""
    return sum(size * size for size in sizes.values()) / sizes.total()


def _progress(sizes: Counter[Answer], lights: int) -> int:
    """How much nearer the end a guess comes, by the measure that the search uses."""
    unbroken = (size for answer, size in sizes.items() if answer.exact < lights)
    return cost(sizes.total(), lights) - sum(cost(size, lights) for size in unbroken)


def _luck(sizes: Counter[Answer], given: Answer, lights: int) -> int:
    # To have broken the code is better than to have one left.
    to_go = {answer: size * (answer.exact < lights) for answer, size in sizes.items()}
    worse = sum(sizes[answer] for answer in sizes if to_go[answer] > to_go[given])
    level = sum(sizes[answer] for answer in sizes if to_go[answer] == to_go[given])
    return round(100 * (worse + level / 2) / sizes.total())
