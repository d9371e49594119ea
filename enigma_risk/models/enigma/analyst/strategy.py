"""The analyst's choice of a guess: from the book, or by a search that looks ahead near the end."""

from functools import lru_cache
from typing import NamedTuple

from ...chance import Chance
from ...errors import Illegal
from ..rules import USUAL, Rules
from ..state import UNKNOWN
from .book import OPENINGS, REPLIES
from .clues import Clues, fitting
from .codes import count, sample
from .search import Search, cost


class Effort(NamedTuple):
    sample: int  # beyond about so many codes, guesses are tried on a sample
    guesses: int
    few: int  # with no more codes than this, look a row further ahead
    finalists: int  # for this many guesses
    follow_ups: int  # trying so many next guesses after each answer


IN_PLAY = Effort(sample=3000, guesses=2000, few=60, finalists=4, follow_ups=120)


@lru_cache(maxsize=256)
def best_guess(clues: Clues) -> str:
    return _from_book(clues) or searched_guess(clues, IN_PLAY)


def searched_guess(clues: Clues, effort: Effort) -> str:
    codes = fitting(clues)
    left = count(codes)
    if not left:
        raise Illegal("no code fits these answers")
    chance = Chance(left)  # so the same codes always get the same guess
    one_in = 1 << ((left - 1) // effort.sample).bit_length()
    search = Search(sample(codes, clues.lights, one_in, chance), clues.rules, chance, one_in)
    ranked = search.run(effort.guesses)
    if left > effort.few or len(ranked) == 1:
        return ranked[0]
    # Guesses of equal cost are mostly one guess in other colours, so one stands for them all.
    distinct = {search.tried[guess]: guess for guess in reversed(ranked)}
    return min(
        (distinct[estimate] for estimate in sorted(distinct)[: effort.finalists]),
        key=lambda guess: sum(
            _cost_ahead(part, clues.rules, effort) for part in search.parts(guess)
        ),
    )


def _cost_ahead(codes: list[str], rules: Rules, effort: Effort) -> int:
    """A better estimate than `cost`, which knows only how many the codes are."""
    lights = len(codes[0])
    if len(codes) <= 2:
        return cost(len(codes), lights)
    search = Search(codes, rules, Chance(len(codes)))
    follow_up = search.run(effort.follow_ups)[0]
    return len(codes) * cost(1, lights) + search.tried[follow_up]


def _from_book(clues: Clues) -> str | None:
    if clues.marks != UNKNOWN * clues.lights or clues.rules._replace(rows=USUAL.rows) != USUAL:
        return None
    opening = OPENINGS[clues.lights]
    match list(clues.answered.values()):
        case []:
            return opening
        case [(guess, answer)] if guess == opening:
            return REPLIES[opening].get(answer)
    return None
