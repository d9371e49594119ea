"""The page that steps, plays and scrubs through a replay, for any game."""

from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from ..models.observable import Event
from ..models.replay import Replay, Stride
from .actions import Action, Cancel, Repeat
from .focus import cycled
from .inputs import Drag, Drop, Input, Key
from .pages import Keys, Page, Tab

SPEEDS = {"1×": (0.6, 1), "4×": (0.15, 1), "20×": (0.06, 2), "200×": (0.06, 20)}  # seconds, moves


class PlayOrPause(Action):
    """The replay starts or stops running by itself."""


class SeekStart(Action):
    """The replay goes to its first move."""


class SeekEnd(Action):
    """The replay goes to its last move."""


@dataclass(frozen=True)
class Seek(Action):
    position: int


@dataclass(frozen=True)
class Step(Action):
    repeat = Repeat.ALWAYS
    count: int
    stride: Stride = Stride.MOVE


class ChangeSpeed(Action):
    repeat = Repeat.ALWAYS


class ReplaySnapshot(NamedTuple):
    """One moment of a replay. Each game's view paints it with that game's board."""

    state: Any  # without its secrets
    events: tuple[Event, ...]
    position: int
    length: int
    playing: bool
    speed: str
    has_sights: bool = False  # there is a choice of whose view it shows


class ReplayPage(Page):
    replay: Replay[Any]
    stride: ClassVar = Stride.MOVE  # by which it plays
    pace: ClassVar = 1  # how many moves' time such a stride is given
    keys: ClassVar[Keys] = {
        Key.SPACE: PlayOrPause(),
        Key.LEFT: Step(-1),
        Key.RIGHT: Step(1),
        Key.UP: Step(-1, Stride.TURN),
        Key.DOWN: Step(1, Stride.TURN),
        Key.PAGE_UP: Step(-1, Stride.ROUND),
        Key.PAGE_DOWN: Step(1, Stride.ROUND),
        Key.HOME: SeekStart(),
        Key.END: SeekEnd(),
        "S": ChangeSpeed(),
        Key.ESCAPE: Cancel(),
    }

    def __init__(self, tab: Tab, replay: Replay[Any]) -> None:
        super().__init__(tab)
        self.replay = replay
        self._playing = False
        self._speed = next(iter(SPEEDS))
        self._timer = self.new_timer()

    def snapshot(self) -> ReplaySnapshot:
        replay = self.replay
        return ReplaySnapshot(
            replay.seen, replay.events, replay.position, replay.length, self._playing, self._speed
        )

    def action_for(self, gesture: Input) -> Action | None:
        match gesture:
            case Drag(Seek(), Seek() as seek) | Drop(Seek(), Seek() as seek):
                return seek
        return super().action_for(gesture)

    def perform(self, action: Action) -> None:
        position, length = self.replay.position, self.replay.length
        match action:
            case PlayOrPause():
                self._go(1 if position == length else position, playing=not self._playing)
            case Seek(wanted):
                self._go(wanted)
            case SeekStart():
                self._go(1)
            case SeekEnd():
                self._go(length)
            case Step(count, stride):
                self._go(self.replay.beyond(count, stride))
            case ChangeSpeed():
                self._speed = cycled(list(SPEEDS), self._speed)
            case Cancel():
                self.tab.pages.pop()

    def follow(self, event: Event) -> None:
        """It stands still while it is out of sight, or behind a dialog."""
        if self._playing and self.active:
            self._timer.start(SPEEDS[self._speed][0] * self.pace, self._advance)
        else:
            self._timer.stop()

    def _advance(self) -> None:
        self._go(self.replay.beyond(SPEEDS[self._speed][1], self.stride), playing=True)

    def _go(self, position: int, playing: bool = False) -> None:
        replay = self.replay
        next_stops = replay.position + 1, replay.beyond(1, self.stride)
        one_step = position > replay.position and position in next_stops
        replay.seek(position)
        self._playing = playing and replay.position < replay.length
        self._timer.stop()
        if self._playing:
            self._timer.start(SPEEDS[self._speed][0] * self.pace, self._advance)
        self.tab.notify(*(replay.events if one_step else ()))
