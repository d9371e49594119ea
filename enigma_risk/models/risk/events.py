"""What can happen in Risk."""

from dataclasses import dataclass

from ..observable import Event
from .mechanics.dice import Roll
from .outcome import Outcome
from .state import Battle, CountUp


class Dealt(Event):
    undo_barrier = "the territories have been dealt"


@dataclass(frozen=True)
class Claimed(Event):
    player: int
    land: int


class MissionsDrawn(Event):
    """Each player has drawn a mission, which the event keeps secret."""

    undo_barrier = "missions have been drawn"


@dataclass(frozen=True)
class CapitalPicked(Event):
    """A player has picked a capital, which the event keeps secret."""

    player: int


class CapitalsShown(Event):
    undo_barrier = "the capitals have been shown"


@dataclass(frozen=True)
class Placed(Event):
    player: int
    land: int
    armies: int


@dataclass(frozen=True)
class Moved(Event):
    """A player has moved armies: to re-arrange, to move in or to fortify."""

    player: int
    source: int
    target: int
    armies: int
    ally: int | None = None  # whose they have become, if it is an ally's territory


@dataclass(frozen=True)
class FirstPlayerDrawn(Event):
    undo_barrier = "lots have been drawn"
    player: int


@dataclass(frozen=True)
class TurnBegan(Event):
    player: int


@dataclass(frozen=True)
class Rolled(Event):
    """Dice have been rolled, once or for a whole blitz."""

    undo_barrier = "dice have been rolled"
    battle: Battle
    losses: tuple[int, int]  # the attacker's and the defender's
    rolls: tuple[Roll, ...]  # more than one in a blitz


@dataclass(frozen=True)
class Conquered(Event):
    player: int
    land: int
    loser: int


@dataclass(frozen=True)
class Glimpsed(Event):
    """All that a seat notices of a battle or a move whose other end is in fog."""

    player: int
    land: int
    before: int  # the armies that were there
    armies: int


@dataclass(frozen=True)
class Eliminated(Event):
    player: int


@dataclass(frozen=True)
class CountedUp(Event):
    player: int
    count_up: CountUp
    forfeited: int  # armies for which there is no room


@dataclass(frozen=True)
class Traded(Event):
    player: int
    armies: int
    match: int | None  # the territory that got extra armies


@dataclass(frozen=True)
class CardDrawn(Event):
    """A player has drawn a card, which the event keeps secret."""

    undo_barrier = "a card has been drawn"
    player: int


@dataclass(frozen=True)
class SeatTaken(Event):
    """A seat has passed from a person to a computer, or back."""

    undo_barrier = "a seat has changed hands"
    player: int


@dataclass(frozen=True)
class Resigned(Event):
    undo_barrier = "a player has resigned"
    player: int


@dataclass(frozen=True)
class Ended(Event):
    undo_barrier = "the game is over"
    outcome: Outcome


KINDS = {kind.__name__: kind for kind in Event.__subclasses__() if kind.__module__ == __name__}
