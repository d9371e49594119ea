"""What can happen in Enigma. Rows and places are counted from 0."""

from dataclasses import dataclass

from ..observable import Event
from .code import Answer
from .scoring import Tally
from .state import Row, Wrench


@dataclass(frozen=True)
class ScreenOpened(Event):
    final = "the code has been set"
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
    final = "a punch card has been read"
    place: int
    colour: str


@dataclass(frozen=True)
class Answered(Event):
    final = "the lever has been pulled"
    row: int
    answer: Answer


@dataclass(frozen=True)
class WrenchStruck(Event):
    final = "a wrench has struck"
    wrench: Wrench
    rows: tuple[Row, ...]  # as they were before the damage


@dataclass(frozen=True)
class Ticked(Event):
    final = "the score has ticked"


@dataclass(frozen=True)
class WrenchesSwitched(Event):
    final = "the wrench switch has been moved"
    on: bool


@dataclass(frozen=True)
class CodeBroken(Event):
    tally: Tally


@dataclass(frozen=True)
class OutOfRows(Event):
    pass


@dataclass(frozen=True)
class Noted(Event):
    pass


@dataclass(frozen=True)
class Consulted(Event):
    final = "the analyst has been called in"
