"""What the player can see, and the codes that fit it."""

from functools import lru_cache
from typing import NamedTuple

from ..code import Answer
from ..state import Row
from .codes import Codes, count, matching, narrowed


class Clues(NamedTuple):
    """All that the player knows of the code: the punch cards' marks, and the rows."""

    marks: str  # for each column, the colour that a punch card told, or UNKNOWN
    rows: tuple[Row, ...]

    @property
    def lights(self) -> int:
        return len(self.marks)

    @property
    def answered(self) -> dict[int, tuple[str, Answer]]:
        """Guesses and answers by row index. A skipped or erased row tells nothing."""
        return {i: (row.guess, row.answer) for i, row in enumerate(self.rows) if row.answer}

    def after(self, guess: str, answer: Answer) -> "Clues":
        return Clues(self.marks, (*self.rows, Row(guess, answer)))


@lru_cache(maxsize=32)
def fitting(clues: Clues) -> Codes:
    """The codes that fit. In play the cache knows the earlier rows, so only the last is work."""
    if not clues.rows:
        return matching(clues.marks)
    guess, answer = clues.rows[-1]
    earlier = fitting(Clues(clues.marks, clues.rows[:-1]))
    return narrowed(earlier, guess, answer) if answer else earlier


def remaining(clues: Clues) -> int:
    """Exactly how many codes still fit."""
    return count(fitting(clues))
