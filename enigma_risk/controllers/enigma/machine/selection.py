"""Where the keys are at work on the machine. Rows, places and sides are counted from 0."""

from typing import NamedTuple


class InRow(NamedTuple):
    picked: int | None = None  # a socket; otherwise they fill the first empty one


class InNotes(NamedTuple):
    place: int  # the one after the last column holds the counts
    colour: str


class InPencil(NamedTuple):
    row: int
    side: int


Selection = InRow | InNotes | InPencil
