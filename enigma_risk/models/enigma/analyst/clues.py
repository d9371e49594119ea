"""What the player can see, and the codes that fit it."""

from functools import lru_cache
from typing import NamedTuple

from ...chance import Chance
from ..code import Answer
from ..puzzle import Puzzle
from ..rules import USUAL, Rules
from ..state import UNKNOWN, Row, State
from .codes import Codes, count, matching, narrowed, sample


class Clues(NamedTuple):
    """All that the player knows of the code: the punch cards' marks, the rows and the rules."""

    marks: str  # for each column, the colour that a punch card told, or UNKNOWN
    rows: tuple[Row, ...]
    rules: Rules = USUAL

    @classmethod
    def of(cls, state: State) -> "Clues":
        return cls(state.marks, state.rows, state.rules)

    @classmethod
    def given(cls, puzzle: Puzzle) -> "Clues":
        return cls(UNKNOWN * puzzle.lights, tuple(Row(*row) for row in puzzle.rows))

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


def codes_left(clues: Clues) -> list[str]:
    """Every code that fits, in the order of the colour keys. It is for when there are few."""
    codes = sample(fitting(clues), clues.lights, 1, Chance(0))
    return sorted(codes, key=lambda code: [*map(clues.rules.palette.index, code)])


def remaining(clues: Clues) -> int:
    """Exactly how many codes still fit."""
    return count(fitting(clues))
