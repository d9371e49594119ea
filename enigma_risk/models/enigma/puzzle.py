"""A puzzle: rows that are given with their answers, and that leave one code."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ..data import Data, check_keys, field, items
from ..errors import Malformed
from .code import LENGTHS, Answer, answer, is_code, read_row, written_row
from .scoring import ROWS

GRADES = EASY, MEDIUM, HARD = "easy", "medium", "hard"
MOST_ROWS = ROWS - 1  # the last is for the code
BOOK_SIZE = 60


class Puzzle(NamedTuple):
    rows: tuple[tuple[str, Answer], ...]
    grade: str
    number: int = 0  # in the book, if it is from there

    @classmethod
    def of(cls, code: str, guesses: Iterable[str], grade: str) -> Puzzle:
        return cls(tuple((guess, answer(code, guess)) for guess in guesses), grade)

    @classmethod
    def from_data(cls, data: Data) -> Puzzle:
        check_keys(data, cls._fields)
        rows = tuple(map(read_row, items(data, "rows", str)))
        puzzle = cls(rows, field(data, "grade", str), field(data, "number", int, 0))
        if not 1 <= len(rows) <= MOST_ROWS:
            raise Malformed(f"a puzzle has 1 to {MOST_ROWS} rows")
        if puzzle.lights not in LENGTHS or not all(is_code(g, puzzle.lights) for g, _ in rows):
            raise Malformed(
                f"a puzzle’s rows have one length, of {LENGTHS[0]} to {LENGTHS[-1]} colours"
            )
        if puzzle.grade not in GRADES:
            raise Malformed(f"a puzzle’s grade is one of {', '.join(GRADES)}")
        if not 0 <= puzzle.number <= BOOK_SIZE:
            raise Malformed(f"the book has {BOOK_SIZE} puzzles")
        return puzzle

    @property
    def data(self) -> Data:
        rows = [written_row(*row) for row in self.rows]
        return {"rows": rows, "grade": self.grade, "number": self.number}

    @property
    def lights(self) -> int:
        return len(self.rows[0][0])

    @property
    def title(self) -> str:
        return f"Puzzle {self.number}" if self.number else f"{self.grade.capitalize()} puzzle"
