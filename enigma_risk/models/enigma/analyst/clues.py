"""What the player can see, and the codes that fit it."""

from typing import NamedTuple

from ..code import Answer
from ..state import Row
from .codes import Codes, answering, common, count, matching


class Clues(NamedTuple):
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


def fitting(clues: Clues) -> Codes:
    codes = matching(clues.marks)
    for guess, answer in clues.answered.values():
        codes = common(codes, answering(guess, answer))
    return codes


def remaining(clues: Clues) -> int:
    """Exactly how many codes still fit."""
    return count(fitting(clues))
