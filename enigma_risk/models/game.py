"""A game is its set-up and a list of moves."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Iterator
from typing import ClassVar, Generic, NamedTuple, TypeVar

from .chance import Chance
from .data import Data
from .errors import Illegal, Malformed, Refusal, TooNew, quoted
from .move import Move, Notation, Transition
from .observable import Event, Observable

S = TypeVar("S")

_UNDO_DEPTH = 1000
_STRIDE = 32  # the most moves between the states that are kept, so that any moment is quick to find


class Summary(NamedTuple):
    """A summary describes a game in a list. Only `progress` and `over` come from its moves."""

    players: str
    progress: str
    over: bool
    kind: str = ""  # such as "Campaign": a game of each kind can be in progress at once
    board: str = ""
    rules: str = ""
    listed_elsewhere: bool = False  # once it is over, so Restore leaves its autosave out


class TurnStart(NamedTuple):
    position: int
    round: int
    turn: int  # tells it from its neighbours: in Risk, the player


class Game(Observable, ABC, Generic[S]):
    """A game is changed only by `play`, and its observers hear the events of each move."""

    name: ClassVar[str]
    notation: Notation[S]

    def __init__(self, start: S, chance: Chance) -> None:
        super().__init__()
        self.id = ""  # the same in every save of this game
        self.start = self.state = start
        self.chance = chance
        self.moves: list[str] = []
        self.events: list[Event] = []  # of the last move
        self.touched = False  # once a move has made it worth keeping
        self._barrier = "no move has been made"  # why undo can't go back past `_past`
        self._past: deque[Transition[S]] = deque(maxlen=_UNDO_DEPTH)
        self._undone: list[str] = []
        self.turns: list[TurnStart] = []
        self._kept: dict[int, Transition[S]] = {}  # by position: each turn's start, and more

    @property
    @abstractmethod
    def setup(self) -> Data:
        """What was settled before the first move, fit for JSON."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def summary(self) -> Summary: ...

    @property
    def length(self) -> int:
        return len(self.moves)

    @property
    def seen(self) -> S:
        """The state without its secrets."""
        return self.without_secrets(self.state)

    def touches(self, move: Move[S]) -> bool:
        """Whether the next move is a person's doing, unlike the deal or a computer's move."""
        return True

    def without_secrets(self, state: S) -> S:
        return state

    def in_hindsight(self, past: Transition[S]) -> Transition[S]:
        """An earlier moment, without what the player is not allowed to know now."""
        return past

    def replayed(self, position: int) -> Transition[S]:
        """An earlier moment as a replay may show it: without what was secret then, or is now."""
        state, events = self.in_hindsight(self.after(position))
        return self.without_secrets(state), events

    def play(self, move: Move[S]) -> None:
        """Make a move, or raise `Illegal` and change nothing, not even the dice to come."""
        chance = type(self.chance)(self.chance.state)
        move = move.decided(self.state, chance)
        self._record(move, str(move))
        self.chance = chance
        self._undone.clear()
        self.notify(*self.events)

    def replay(self, moves: Iterable[str]) -> None:
        """Repeat recorded moves, which carry their own chance."""
        for text in moves:
            try:
                self._record(self.notation.read(text), text)
            except Refusal as refusal:
                where = f"move {len(self.moves) + 1}, {quoted(text)}"
                kind = TooNew if isinstance(refusal, TooNew) else Malformed
                raise kind(f"{where}, is not legal: {refusal}") from None

    def turn_of(self, state: S) -> tuple[int, int]:
        """The round and the turn that a state is in, by which a replay can step."""
        return 0, 0

    def after(self, position: int) -> Transition[S]:
        """The state once so many moves had been made, and the events of the last of them."""
        nearest = next((n for n in range(position, 0, -1) if n in self._kept), 0)
        transition = self._kept.get(nearest, (self.start, []))
        for text in self.moves[nearest:position]:
            transition = self.notation.read(text).apply(transition[0])
        return transition

    def history(self, start: int = 0, stop: int | None = None) -> Iterator[Transition[S]]:
        """What each of `moves[start:stop]` led to."""
        state, _ = self.after(start)
        for text in self.moves[start:stop]:
            state, events = self.notation.read(text).apply(state)
            yield state, events

    @property
    def why_no_undo(self) -> str:
        return "" if self._past else self._barrier

    @property
    def previous(self) -> S:
        """The state that an undo would bring back."""
        return self._past[-1][0]

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        if self.why_no_undo:
            raise Illegal(f"Can’t undo: {self.why_no_undo}.")
        self.state, self.events = self._past.pop()
        self._undone.append(self.moves.pop())
        self._kept.pop(len(self.moves) + 1, None)
        if self.turns[-1].position > len(self.moves):
            self.turns.pop()
        self.notify()

    def redo(self) -> None:
        if not self._undone:
            raise Illegal("There is nothing to redo.")
        self.replay([self._undone.pop()])
        self.notify(*self.events)

    def _record(self, move: Move[S], text: str) -> None:
        before, touched = (self.state, self.events), self.touched or self.touches(move)
        self.state, self.events = move.apply(self.state)
        self.touched = touched
        self.moves.append(text)
        position, turn = len(self.moves), self.turn_of(self.state)
        if not self.turns or self.turns[-1][1:] != turn:
            self.turns.append(TurnStart(position, *turn))
        if position == self.turns[-1].position or position % _STRIDE == 0:
            self._kept[position] = self.state, self.events
        if len(self._past) == _UNDO_DEPTH:
            self._barrier = "that was too long ago"
        self._past.append(before)
        for event in self.events:
            if event.undo_barrier:
                self._barrier = event.undo_barrier
                self._past.clear()
