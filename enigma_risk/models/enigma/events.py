"""What can happen in Enigma. Rows and places are counted from 0."""

from ..observable import Event
from .code import Answer
from .scoring import Tally
from .state import Row, Wrench


class ScreenOpened(Event):
    final = "the code has been set"
    screen: int


class LightSet(Event):
    place: int
    colour: str


class LightTakenBack(Event):
    place: int


class CardPunched(Event):
    final = "a punch card has been read"
    place: int
    colour: str


class Answered(Event):
    final = "the lever has been pulled"
    row: int
    answer: Answer


class WrenchStruck(Event):
    final = "a wrench has struck"
    wrench: Wrench
    rows: tuple[Row, ...]  # as they were before the damage


class Ticked(Event):
    final = "the score has ticked"


class WrenchesSwitched(Event):
    final = "the wrench switch has been moved"
    on: bool


class CodeBroken(Event):
    tally: Tally


class OutOfRows(Event):
    pass


class Noted(Event):
    pass


class Consulted(Event):
    final = "the analyst has been called in"
