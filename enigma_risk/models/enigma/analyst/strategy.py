"""The analyst's choice of a guess."""

from functools import lru_cache

from ...chance import Chance
from ...errors import Illegal
from .clues import Clues, fitting
from .codes import count, sample
from .search import Search

PANEL = 4000
EFFORT = 2500


@lru_cache(maxsize=256)
def best_guess(clues: Clues) -> str:
    codes = fitting(clues)
    left = count(codes)
    if not left:
        raise Illegal("no code fits these answers")
    chance = Chance(left)
    one_in = 1 << ((left - 1) // PANEL).bit_length()
    search = Search(sample(codes, clues.lights, one_in, chance), chance, one_in)
    return search.run(EFFORT)[0]
