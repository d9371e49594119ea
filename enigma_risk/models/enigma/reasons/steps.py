"""The ladder of steps by which a code is worked out."""

from __future__ import annotations

from enum import Enum, IntEnum, auto
from typing import NamedTuple

from ..puzzle import EASY, HARD, MEDIUM
from .facts import ALL_PLACES, Facts


class Kind(IntEnum):
    """From the simplest up. `words.TITLES` names each for the player."""

    CARD = auto()
    ONE_COLOUR = auto()
    ABSENT = auto()
    NOT_HERE = auto()
    PRESENT = auto()
    ONE_PLACE = auto()
    IN_PLACE = auto()
    LEFT_SPENT = auto()
    RIGHT_SPENT = auto()
    USED_UP = auto()
    FULL = auto()
    LIMIT = auto()
    EQUAL = auto()
    TWO_LEFTS = auto()
    TWO_RIGHTS = auto()
    MISSED = auto()
    SUPPOSE = auto()

    @property
    def grade(self) -> str:
        return next(grade for grade, top in HARDEST.items() if self <= top)


HARDEST = {EASY: Kind.LIMIT, MEDIUM: Kind.MISSED, HARD: Kind.SUPPOSE}


class Source(Enum):
    LEFT = auto()  # a row's left number
    RIGHT = auto()
    COLUMN = auto()  # a light has one colour
    LENGTH = auto()  # the counts add up to the number of lights
    MISSED = auto()  # the code's lights that the left numbers of some rows don't count


class Total(NamedTuple):
    """Exactly `number` of these claims are true."""

    source: Source
    claims: int
    number: int
    rows: tuple[int, ...] = ()


class Step(NamedTuple):
    kind: Kind
    known: Facts  # all that had been found before it
    given: Facts  # the part of that on which it rests
    found: Facts  # nothing, in the step at which a supposition fails
    totals: tuple[Total, ...] = ()
    inner: tuple[Step, ...] = ()  # what would follow if `found` were false

    @property
    def rows(self) -> tuple[int, ...]:
        return tuple(sorted({row for total in self.all_totals for row in total.rows}))

    @property
    def all_totals(self) -> list[Total]:
        return [total for step in (self, *self.inner) for total in step.totals]

    @property
    def after(self) -> Facts:
        return self.known.plus(self.found)

    @property
    def is_minor(self) -> bool:
        """Whether it only caps a count, which is worth telling when a later step rests on it."""
        after = self.after
        return after.yes == self.known.yes and not (after.no ^ self.known.no) & ALL_PLACES
