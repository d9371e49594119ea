"""Makes the computers' moves, one at a time and at a pace that can be followed."""

import time
from dataclasses import dataclass
from enum import Enum, auto
from math import sqrt
from typing import NamedTuple

from ....models.risk.client import Client
from ....models.risk.events import Rolled
from ...actions import Action, Repeat
from ...focus import cycled
from ...inputs import Key
from ...pages import Keys
from ...services import AppServices, Timer

PACES = {"slow": 2.0, "normal": 1.0, "fast": 0.3}
_BATTLE_SECONDS, _OTHER_SECONDS, _OPENING_SECONDS, _RUSHED_SECONDS = 0.9, 0.35, 0.15, 0.01
_USUAL_TERRITORIES = 42  # a larger board has more moves in a round, so each gets less time
_MOVES_TO_DOUBLE = 12  # after so many of one turn on such a board, moves come twice as fast
_LEAST_SHARE = 0.12  # of those times; a conquest can still be seen
_SECONDS_FOR_DICE = 0.5  # the shortest wait in which they have time to tumble
_SLICE_SECONDS = 0.02  # of work at a stretch while skipping, so that the window stays alive


class PaceAction(Action):
    """The player changes how the computers' turns go by."""


class Pause(PaceAction):
    """The computers stop, or go on again."""


class Skip(PaceAction):
    """The computers play without delay, up to the next person's move."""


@dataclass(frozen=True)
class ChangePace(PaceAction):
    repeat = Repeat.ALWAYS
    step: int


KEYS: Keys = {
    Key.SPACE: Pause(),
    Key.ESCAPE: Pause(),
    Key.ENTER: Skip(),
    Key.LEFT: ChangePace(-1),
    Key.RIGHT: ChangePace(1),
}


class Flow(Enum):
    PACED = auto()
    PAUSED = auto()
    SKIPPING = auto()


class ComputersSnapshot(NamedTuple):
    pace: str
    flow: Flow


class ComputerTurns:
    def __init__(self, services: AppServices) -> None:
        self.pace = "normal"
        self.flow = Flow.PACED
        self._game: Client | None = None
        self._rushed = False
        self._timer = Timer(services)
        self._ahead = Timer(services)  # for moves that fog hides, made while another is on show

    def snapshot(self) -> ComputersSnapshot:
        return ComputersSnapshot(self.pace, self.flow)

    @property
    def hurried(self) -> bool:
        """Whether a computer has the move, and its battles come faster than dice can tumble."""
        game = self._game
        if game is None or not game.computers_turn:
            return False
        return PACES[self.pace] * _BATTLE_SECONDS * _share(game) < _SECONDS_FOR_DICE

    def perform(self, action: PaceAction) -> None:
        match action:
            case Pause():
                self.flow = Flow.PACED if self.flow is Flow.PAUSED else Flow.PAUSED
            case Skip():
                self.flow = Flow.SKIPPING
                self._timer.stop()
            case ChangePace(step):
                self.pace = cycled(list(PACES), self.pace, step)

    def follow(self, game: Client | None, rushed: bool = False) -> None:
        """`game` is None whenever the computers must wait. They are `rushed` if nobody watches."""
        self._game, self._rushed = game, rushed
        if game and not game.computers_turn and self.flow is Flow.SKIPPING:
            self.flow = Flow.PACED
        if game is None or self.flow is Flow.PAUSED or not game.computers_turn:
            self._timer.stop()
        elif self.flow is Flow.SKIPPING:
            self._timer.start(0.001, self._move)
        else:
            seconds = _RUSHED_SECONDS if rushed else _wait(game)
            self._timer.start(PACES[self.pace] * seconds, self._move)
            if game.view.in_fog:
                self._ahead.start(0.001, self._move_unnoticed)

    def stop(self) -> None:
        """Leave this game. Only the pace carries over to the next."""
        self.follow(None)
        self.flow = Flow.PACED

    def _move(self) -> None:
        deadline = time.perf_counter() + _SLICE_SECONDS
        noticed = True
        while game := self._game:
            length = game.length
            game.play_computer()
            noticed = game.length != length or not game.computers_turn
            if (noticed and self.flow is not Flow.SKIPPING) or time.perf_counter() > deadline:
                break
        # A timer that began with the first of these moves is overdue, and nothing would be painted.
        self._timer.stop()
        if not noticed:
            self._timer.start(0.001, self._move)
        self.follow(self._game, self._rushed)

    def _move_unnoticed(self) -> None:
        game = self._game
        if game and game.computers_turn and self.flow is Flow.PACED and game.play_unnoticed():
            self._ahead.start(0.001, self._move_unnoticed)


def _wait(game: Client) -> float:
    """How long the last move stays in view, at the normal pace."""
    if not game.view.round:
        return _OPENING_SECONDS * _share(game)
    fought = any(isinstance(event, Rolled) for event in game.events)
    return (_BATTLE_SECONDS if fought else _OTHER_SECONDS) * _share(game)


def _share(game: Client) -> float:
    """Of the full time for a move. A long turn gathers speed, and sooner on a large board."""
    made = game.length - game.turns[-1].position if game.turns else 0
    speed = max(1, sqrt(len(game.view.board) / _USUAL_TERRITORIES))
    return max(_LEAST_SHARE, 1 / (speed * (1 + speed * made / _MOVES_TO_DOUBLE)))
