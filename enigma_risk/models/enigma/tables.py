"""Turn the tables: the player thinks of a code, and Rosetta breaks it."""

from __future__ import annotations

from typing import NamedTuple

from ..errors import Illegal
from . import analyst
from .code import Answer, answer, is_code
from .scoring import ROWS
from .state import UNKNOWN, Row


class Tables(NamedTuple):
    """One moment of the game. Each step returns the next, or raises `Illegal`.

    Whenever it is `thinking`, the next step is `thought`, which is slow enough for a thread.
    """

    lights: int
    rows: tuple[Row, ...] = ()
    guess: str = ""  # Rosetta's, awaiting its answer
    present: int | None = None  # the first of the two numbers, once given
    amending: int | None = None  # an earlier row that is being answered again
    remaining: int = 0  # codes that fit the rows
    clash: tuple[int, ...] = ()  # rows whose answers can't all be true
    thinking: bool = True  # the rows have changed, and Rosetta has yet to study them
    secret: str = ""  # the player's code, if they have entered it; `thought` never reads it

    @property
    def code(self) -> str:
        """The player's, once Rosetta has it."""
        right = (row.guess for row in self.rows if row.answer == (self.lights, self.lights))
        return "" if self.clash or self.guess else next(right, "")

    @property
    def over(self) -> bool:
        return bool(self.code) or (len(self.rows) == ROWS and not self.clash and not self.guess)

    @property
    def stuck(self) -> bool:
        """Whether no code fits, so that the player must choose a row to correct."""
        return bool(self.clash) and not self.guess

    @property
    def row(self) -> int:
        """The one being answered."""
        return len(self.rows) if self.amending is None else self.amending

    @property
    def numbers(self) -> range:
        """What may be given as the next number of the answer."""
        if not self.guess:
            return range(0)
        return range(1 + (self.lights if self.present is None else self.present))

    def thought(self) -> Tables:
        """Rosetta studies the rows, and either guesses or finds that they clash."""
        clues = analyst.Clues(UNKNOWN * self.lights, self.rows)
        clash = analyst.contradiction(clues)
        guess = "" if clash or self.over else analyst.hint(clues).guess
        remaining = analyst.remaining(clues)
        return self._replace(guess=guess, remaining=remaining, clash=clash, thinking=False)

    def answered(self, number: int) -> Tables:
        """Give the colours present, and then, unless that was none, those in the right place."""
        if not self.guess:
            raise Illegal("There is no guess to answer.")
        if number not in self.numbers and self.present is None:
            raise Illegal(f"There are only {self.lights} lights.")
        if number not in self.numbers:
            raise Illegal(f"Only {self.present} are present, you said.")
        if self.present is None and number:
            return self._replace(present=number)
        given = Answer(self.present or 0, number)
        if given == (self.lights, self.lights - 1):
            raise Illegal("With every colour present, one light alone can’t be out of place.")
        row = Row(self.guess, given)
        return Tables(self.lights, (*self.rows[: self.row], row, *self.rows[self.row + 1 :]))

    def with_secret(self, code: str) -> Tables:
        """Enter the player's code, which also puts right any answer that was wrong."""
        if not is_code(code, self.lights):
            raise Illegal(f"Your code needs {self.lights} lights.")
        rows: tuple[Row, ...] = ()
        for row in self.rows:
            rows += (Row(row.guess, answer(code, row.guess)),)
            if row.guess == code:
                break
        return Tables(self.lights, rows, secret=code)

    def answered_from_secret(self) -> Tables:
        """Fill in the answer to Rosetta's guess."""
        return self._replace(rows=(*self.rows, Row(self.guess, None))).with_secret(self.secret)

    def taken_back(self) -> Tables:
        """Take back the first number of this answer, or else the whole of the last row."""
        if self.present is not None:
            return self._replace(present=None)
        return Tables(self.lights, self.rows[:-1]) if self.rows else self

    def amended(self, row: int) -> Tables:
        """Begin to answer an earlier row again, counted from 0."""
        if row not in range(len(self.rows)):
            raise Illegal(f"Row {row + 1} has no answer yet.")
        guess = self.rows[row].guess
        return self._replace(amending=row, guess=guess, present=None, thinking=False)
