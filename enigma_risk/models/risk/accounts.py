"""A game as one seat has been told it."""

from bisect import bisect_right
from collections.abc import Iterator

from ..game import TurnStart
from ..move import Transition
from .fog import UNFOGGED, heard
from .game import Risk
from .state import State


class Account:
    """Without fog a seat hears of every move, so its positions are the game's."""

    def __init__(self, game: Risk, seat: int | None) -> None:
        self._game, self._seat = game, seat

    @property
    def length(self) -> int:
        return self._game.length

    @property
    def turns(self) -> list[TurnStart]:
        return self._game.turns

    def view(self, state: State) -> State:
        if self._seat == UNFOGGED:
            return state.with_secrets_of(None)
        return state.seen_by(self._seat)

    def latest(self, view: State) -> Transition[State]:
        """`view` is the seat's, of the game as it stands."""
        return view, self._game.events

    def after(self, position: int) -> Transition[State]:
        state, events = self._game.after(position)
        return self.view(state), events

    def history(self, start: int, stop: int | None) -> Iterator[Transition[State]]:
        return ((self.view(state), events) for state, events in self._game.history(start, stop))

    @property
    def has_last_move(self) -> bool:
        return True

    def undo(self) -> bool:
        """Follow an undo of the game's. Returns whether the seat had noticed that move."""
        return True


class FogAccount(Account):
    """Has only the moves that the seat noticed, so that not even their number tells of others."""

    def __init__(self, game: Risk, seat: int | None) -> None:
        super().__init__(game, seat)
        self._noticed = [0]  # the game's position for each of the seat's
        self._turns = [turn for turn in game.turns[:1] if not turn.position]
        self._reached, self._state = 0, game.start
        self._view = self.view(game.start)
        self._last: Transition[State] = self._view, []

    @property
    def length(self) -> int:
        self._catch_up()
        return len(self._noticed) - 1

    @property
    def turns(self) -> list[TurnStart]:
        self._catch_up()
        return self._turns

    def latest(self, view: State) -> Transition[State]:
        self._catch_up()
        told, events = self._last
        return view if view.battle == told.battle else view._replace(battle=told.battle), events

    def after(self, position: int) -> Transition[State]:
        position = min(position, self.length)
        if not position:
            return self.view(self._game.start), []
        return next(self._between(self._noticed[position] - 1, self._noticed[position]))

    def history(self, start: int, stop: int | None) -> Iterator[Transition[State]]:
        last = self.length if stop is None else min(stop, self.length)
        return self._between(self._noticed[min(start, last)], self._noticed[last])

    @property
    def has_last_move(self) -> bool:
        return self._noticed[self.length] == self._game.length

    def undo(self) -> bool:
        game = self._game
        noticed = self._noticed[-1] > game.length
        if self._reached > game.length:
            self._reached, self._state, self._view = game.length, game.state, self.view(game.state)
            del self._noticed[bisect_right(self._noticed, game.length) :]
            self._turns = [turn for turn in self._turns if turn.position <= self.length]
            self._last = self.after(self.length)
        return noticed

    def _between(self, start: int, stop: int) -> Iterator[Transition[State]]:
        """`start` and `stop` are positions of the game."""
        before = self.view(self._game.after(start)[0])
        for view, events in super().history(start, stop):
            if told := heard(before, view, events):
                yield told
            before = view

    def _catch_up(self) -> None:
        game = self._game
        while self._reached < game.length:
            state, events = game.notation.read(game.moves[self._reached]).apply(self._state)
            before, view, turn = self._view, self.view(state), game.turn_of(state)
            self._reached, self._state, self._view = self._reached + 1, state, view
            if told := heard(before, view, events):
                self._last = told
                self._noticed.append(self._reached)
                if not self._turns or self._turns[-1][1:] != turn:
                    self._turns.append(TurnStart(len(self._noticed) - 1, *turn))
