"""Going back over a game, which itself is left alone."""

from bisect import bisect_left, bisect_right
from enum import Enum, auto
from itertools import groupby
from typing import Generic, Protocol, TypeVar

from .game import TurnStart
from .move import Transition
from .observable import Event

S = TypeVar("S", covariant=True)


class Stride(Enum):
    """A replay steps by one of these. In Enigma a turn is a row, and a round is a screen."""

    MOVE = auto()
    TURN = auto()
    ROUND = auto()


class Recording(Protocol[S]):
    @property
    def length(self) -> int: ...

    @property
    def turns(self) -> list[TurnStart]: ...

    def replayed(self, position: int) -> Transition[S]: ...


class Replay(Generic[S]):
    """A replay shows a game as it stood after `position` moves, and offers no way to change it."""

    seen: S  # the state, without its secrets
    events: tuple[Event, ...]  # of the move that led here

    def __init__(self, game: Recording[S]) -> None:
        self.game = game
        self.length = game.length
        rounds = groupby(game.turns, key=lambda turn: turn.round)
        self._stops = {
            Stride.MOVE: range(1, self.length + 1),
            Stride.TURN: [turn.position for turn in game.turns],
            Stride.ROUND: [next(turns).position for _, turns in rounds],
        }
        self.seek(1)

    def seek(self, position: int) -> None:
        """The first move is the earliest, since before it there is nothing on the board."""
        self.position = min(max(1, position), self.length)
        self.seen, events = self.game.replayed(self.position)
        self.events = tuple(events)

    def beyond(self, count: int, stride: Stride) -> int:
        """The position that is `count` strides on from here, or back if that is negative."""
        stops = self._stops[stride]
        if count < 0:
            return stops[max(0, bisect_left(stops, self.position) + count)]
        index = bisect_right(stops, self.position) + count - 1
        return stops[index] if index < len(stops) else self.length
