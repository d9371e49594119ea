"""What the player can see, and the codes that fit it."""

from functools import lru_cache
from typing import NamedTuple

from ..code import Answer
from ..rules import USUAL, Rules
from ..state import Row, State
from .codes import Codes, count, matching, narrowed


class Clues(NamedTuple):
    """All that the player knows of the code: the punch cards' marks, the rows and the rules."""

    marks: str  # for each column, the colour that a punch card told, or UNKNOWN
    rows: tuple[Row, ...]
    rules: Rules = USUAL

    @classmethod
    def of(cls, state: State) -> "Clues":
        return cls(state.marks, state.rows, state.rules)

    @property
    def lights(self) -> int:
        return len(self.marks)

    @property
    def answered(self) -> dict[int, tuple[str, Answer]]:
        """Guesses and answers by row index. A skipped or erased row tells nothing."""
        return {i: (row.guess, row.answer) for i, row in enumerate(self.rows) if row.answer}

    def after(self, guess: str, answer: Answer) -> "Clues":
        return self._replace(rows=(*self.rows, Row(guess, answer)))


@lru_cache(maxsize=32)
def fitting(clues: Clues) -> Codes:
    """The codes that fit. In play the cache knows the earlier rows, so only the last is work."""
    if not clues.rows:
        return matching(clues.marks, clues.rules)
    guess, answer = clues.rows[-1]
    earlier = fitting(clues._replace(rows=clues.rows[:-1]))
    return narrowed(earlier, guess, answer) if answer else earlier


def remaining(clues: Clues) -> int:
    """Exactly how many codes still fit."""
    return count(fitting(clues))
