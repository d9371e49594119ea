"""What can happen in Enigma. Rows and places are counted from 0."""

from dataclasses import dataclass

from ..observable import Event
from .code import Answer
from .scoring import Tally
from .state import Row, Wrench


@dataclass(frozen=True)
class ScreenOpened(Event):
    """A new screen has opened, with a new code."""

    undo_barrier = "the code has been set"
    screen: int


@dataclass(frozen=True)
class LightSet(Event):
    """A light of the open row has been set."""

    place: int
    colour: str


@dataclass(frozen=True)
class LightTakenBack(Event):
    """A light of the open row has been taken back."""

    place: int


@dataclass(frozen=True)
class CardPunched(Event):
    """A punch card has told the colour of one place."""

    undo_barrier = "a punch card has been read"
    place: int
    colour: str


@dataclass(frozen=True)
class Answered(Event):
    """Rosetta has answered a row."""

    undo_barrier = "the lever has been pulled"
    row: int
    answer: Answer


@dataclass(frozen=True)
class WrenchStruck(Event):
    """A monkey wrench has done its damage."""

    undo_barrier = "a wrench has struck"
    wrench: Wrench
    rows: tuple[Row, ...]  # as they were before the damage


class Ticked(Event):
    """The score has lost a point to a ticking wrench."""

    undo_barrier = "the score has ticked"


@dataclass(frozen=True)
class WrenchesSwitched(Event):
    """Wrenches have been turned on or off."""

    undo_barrier = "the wrench switch has been moved"
    on: bool


@dataclass(frozen=True)
class CodeBroken(Event):
    """The player has guessed the code."""

    tally: Tally


class OutOfRows(Event):
    """The last row was wrong, and the game is lost."""


class GaveUp(Event):
    """The player has given up the screen, which ends the game."""

    undo_barrier = "the code has been shown"


class LightsSwapped(Event):
    """Two lights of the open row have changed places."""


class Noted(Event):
    """A pencil mark has been made or rubbed out."""


class Consulted(Event):
    """The player has asked the analyst for help."""

    undo_barrier = "the analyst has been called in"
