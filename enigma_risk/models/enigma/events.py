"""What can happen in Enigma. Rows and places are counted from 0."""

from dataclasses import dataclass

from ..observable import Event
from .code import Answer
from .scoring import Tally
from .state import Row, Wrench


@dataclass(frozen=True)
class ScreenOpened(Event):
    undo_barrier = "the code has been set"
    screen: int


@dataclass(frozen=True)
class LightSet(Event):
    place: int
    colour: str


@dataclass(frozen=True)
class LightTakenBack(Event):
    place: int


@dataclass(frozen=True)
class CardPunched(Event):
    undo_barrier = "a punch card has been read"
    place: int
    colour: str


@dataclass(frozen=True)
class Answered(Event):
    undo_barrier = "the lever has been pulled"
    row: int
    answer: Answer


@dataclass(frozen=True)
class WrenchStruck(Event):
    undo_barrier = "a wrench has struck"
    wrench: Wrench
    rows: tuple[Row, ...]  # as they were before the damage


class Ticked(Event):
    undo_barrier = "the score has ticked"


@dataclass(frozen=True)
class WrenchesSwitched(Event):
    undo_barrier = "the wrench switch has been moved"
    on: bool


@dataclass(frozen=True)
class CodeBroken(Event):
    tally: Tally


class OutOfRows(Event):
    """The last row was wrong, and the game is lost."""


class Slipped(Event):
    """The open row is not the puzzle's code."""

    undo_barrier = "the lever has been pulled"


class GaveUp(Event):
    undo_barrier = "the code has been shown"


class LightsSwapped(Event):
    """Two lights of the open row have changed places."""


class Noted(Event):
    """A pencil mark has been made or rubbed out."""


class Consulted(Event):
    undo_barrier = "the analyst has been called in"
