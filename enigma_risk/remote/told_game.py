"""A guest's stand-in for the referee. It decides nothing, and answers from what it was told."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from ..models.chance import Chance
from ..models.data import Data
from ..models.errors import Illegal, Malformed
from ..models.game import TurnStart
from ..models.move import Move, Transition
from ..models.observable import Observable, Observer
from ..models.risk.fog import UNFOGGED
from ..models.risk.game import Risk
from ..models.risk.state import Mark, State
from . import changes

MOST_MOVES = 300_000


class ToldGame(Observable):
    def __init__(self, id_: str, start: State, seat: int, ask: Callable[[Data], None]) -> None:
        """`ask` sends a request to the host, whose answer comes later."""
        super().__init__()
        self.id, self.seat = id_, seat
        self.turns: list[TurnStart] = []
        self.undo_refusal, self.may_redo = "the host has not answered", False
        self.marks: tuple[Mark, ...] = ()
        self._ask = ask
        self._unfogged: ToldGame | None = None  # the whole game, once the end has lifted its fog
        self._told: list[Transition[State]] = [
            (start.seen_by(None if seat == UNFOGGED else seat), [])
        ]

    @property
    def length(self) -> int:
        return len(self._told) - 1

    @property
    def view(self) -> State:
        return self.latest(self.seat)[0]

    @property
    def settled(self) -> int:
        """The last position that no undo can reach behind."""
        fixed = (n for n in range(self.length, 0, -1) if is_final(self._told[n]))
        return next(fixed, 0)

    def account(self, seat: int | None) -> ToldGame:
        whole = self._unfogged
        return whole if seat == UNFOGGED and whole and whole.view.ending else self

    @property
    def wants_unfogged(self) -> bool:
        view = self.view
        return view.rules.has_fog and bool(view.ending) and self.account(UNFOGGED) is self

    def add_unfogged(self, start: int, moves: Sequence[Data]) -> None:
        if not (self.wants_unfogged and moves):
            raise Malformed("there is no fog for it to lift")
        if not start or not self._unfogged:
            self._unfogged = ToldGame(self.id, self._told[0][0], UNFOGGED, self._ask)
        if start != self._unfogged.length:
            raise Malformed("its moves don’t follow on from those before")
        for told in self._unfogged.read(start, moves):
            self._unfogged.add(told)

    def observe(self, observer: Observer, seat: Callable[[], int | None] = lambda: None) -> None:
        """All that is here is the guest's to hear."""
        super().observe(observer)

    def latest(self, seat: int | None) -> Transition[State]:
        view, events = self._told[-1]
        return self._for(seat, (view._replace(marks=self.marks), events))

    def after(self, seat: int | None, position: int) -> Transition[State]:
        told = self.account(seat)._told
        return self._for(seat, told[min(position, len(told) - 1)])

    def history(
        self, seat: int | None, start: int = 0, stop: int | None = None
    ) -> Iterator[Transition[State]]:
        told = self.account(seat)._told[start + 1 : None if stop is None else stop + 1]
        return (self._for(seat, each) for each in told)

    def submit(self, seat: int | None, move: Move[State]) -> None:
        self._ask({"type": "move", "move": str(move)})

    def mark(self, seat: int, territory: str) -> None:
        self._ask({"type": "mark", "territory": territory})

    def play_computer(self) -> None:
        raise Illegal("The host plays the computers.")

    def play_unnoticed(self, seat: int | None) -> bool:
        return False

    def why_no_undo(self, seat: int | None) -> str:
        return self.undo_refusal

    def can_redo(self, seat: int | None) -> bool:
        return self.may_redo

    def undo(self, seat: int | None) -> None:
        if self.undo_refusal:
            raise Illegal(f"Can’t undo: {self.undo_refusal}.")
        self._ask({"type": "undo"})

    def redo(self, seat: int | None) -> None:
        self._ask({"type": "redo"})

    def rematch(self, chance: Chance) -> Risk:
        raise Illegal("The host begins a rematch, once everyone has asked for one.")

    def read(self, start: int, moves: Sequence[Data]) -> list[Transition[State]]:
        """What these moves led to, from an earlier position. Nothing changes yet."""
        if not 0 <= start <= self.length or start + len(moves) > MOST_MOVES:
            raise Malformed("its moves don’t follow on from those before")
        return list(changes.read(self._told[start][0], moves))

    def cut(self, position: int) -> None:
        del self._told[position + 1 :]
        self._unfogged = None
        self.turns = [turn for turn in self.turns if turn.position <= position]

    def add(self, told: Transition[State]) -> None:
        self._told.append(told)
        turn = told[0].round, told[0].player
        if not self.turns or self.turns[-1][1:] != turn:
            self.turns.append(TurnStart(self.length, *turn))

    def _for(self, seat: int | None, told: Transition[State]) -> Transition[State]:
        return told if seat in (self.seat, UNFOGGED) else (told[0].seen_by(None), told[1])


def is_final(told: Transition[State]) -> bool:
    return any(event.undo_barrier for event in told[1])
