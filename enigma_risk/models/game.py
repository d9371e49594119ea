"""A game is its set-up and a list of moves."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar, Generic, TypeVar

from .chance import Chance
from .data import Data
from .errors import Malformed, Refusal, quoted
from .move import Move, Notation
from .observable import Event, Observable

S = TypeVar("S")


class Game(Observable, ABC, Generic[S]):
    """`play` is the one way to change a game. Observers hear the events of each move."""

    name: ClassVar[str]
    notation: Notation[S]

    def __init__(self, start: S, chance: Chance) -> None:
        super().__init__()
        self.start = self.state = start
        self.chance = chance
        self.moves: list[str] = []
        self.events: list[Event] = []  # of the last move

    @property
    @abstractmethod
    def setup(self) -> Data:
        """What was settled before the first move, fit for JSON."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    def seen(self) -> S:
        """The state without its secrets. Views get only this."""
        return self.state

    def play(self, move: Move[S]) -> None:
        """Make a move, or raise `Illegal` and change nothing, not even the dice to come."""
        chance = Chance(self.chance.state)
        move = move.decided(self.state, chance)
        self._record(move, str(move))
        self.chance = chance
        self.tell(*self.events)

    def replay(self, moves: Iterable[str]) -> None:
        """Repeat recorded moves, which carry their own chance."""
        for text in moves:
            try:
                self._record(self.notation.read(text), text)
            except Refusal as refusal:
                where = f"move {len(self.moves) + 1}, {quoted(text)}"
                raise Malformed(f"{where}, is not legal: {refusal}") from None

    def _record(self, move: Move[S], text: str) -> None:
        self.state, self.events = move.apply(self.state)
        self.moves.append(text)
