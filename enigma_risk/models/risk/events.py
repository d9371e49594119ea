"""What can happen in Risk."""

from ..observable import Event
from .dice import Roll
from .state import Battle, CountUp


class Dealt(Event):
    final = "the territories have been dealt"


class Placed(Event):
    player: int
    land: int
    armies: int


class Moved(Event):
    player: int
    source: int
    target: int
    armies: int


class FirstPlayerDrawn(Event):
    final = "lots have been drawn"
    player: int


class TurnBegan(Event):
    player: int


class Rolled(Event):
    final = "dice have been rolled"
    battle: Battle
    losses: tuple[int, int]  # the attacker's and the defender's
    rolls: tuple[Roll, ...]  # more than one in a blitz


class Conquered(Event):
    player: int
    land: int
    loser: int


class Eliminated(Event):
    player: int


class CountedUp(Event):
    player: int
    count_up: CountUp
    forfeited: int  # armies for which there is no room


class Traded(Event):
    player: int
    armies: int
    match: int | None  # the territory that got extra armies


class CardDrawn(Event):
    final = "a card has been drawn"
    player: int


class SeatTaken(Event):
    final = "a seat has changed hands"
    player: int


class Ended(Event):
    final = "the game is over"
    called: bool  # rather than won by conquest
