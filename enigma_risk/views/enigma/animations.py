"""When things move and sound, and the wrench that flies over the whole machine."""

from functools import lru_cache

from PIL import Image

from ...controllers.controller import Refused
from ...models.enigma import events
from ...models.enigma.scoring import rank
from ...models.enigma.state import UNKNOWN, Phase, State, Wrench
from ...models.observable import Event
from ..scene import Box, Point, Scene
from ..timeline import Timeline
from . import layout, mac
from .moment import Moment
from .parts import centred, portrait, swing
from .remarks import THROWERS

# In seconds.
_PRESS, _FLASH, _LEVER, _ROLL, _CARD, _SHUTTER, _TALLY = 0.12, 0.08, 0.4, 0.45, 0.4, 0.45, 0.9
_FLIGHT, _FALL, _GLOAT = 0.45, 0.6, 1.5

# Clear of the colour buttons, which go on working while the thrower gloats.
_THROWER = Box(481, 141, 130, 128 + mac.TITLE_BAR + 1)
_ZOOM = 0.1  # the share of the gloating that the window takes to open, and to close
_ARC = 80  # how far above a straight line the wrench flies
_SPINS = 2


def cue(timeline: Timeline, event: Event, state: State, dragged: bool = False) -> None:
    """Put the animations and sounds for `event` on the timeline. A `dragged` lever is down."""
    start, sound = timeline.start, timeline.sound
    match event:
        case events.ScreenOpened():
            start("shut", _SHUTTER)
            sound("shutter")
        case events.LightSet(place, colour):
            start(f"press {colour}", _PRESS)
            start(f"flash {place}", _FLASH)
            sound("light")
        case events.LightTakenBack():
            start("press X", _PRESS)
            sound("back")
        case events.CardPunched(place):
            start("card", _CARD)
            start(f"flash {place}", _FLASH, _CARD)
            sound("card")
        case events.Answered(row):
            start("lever down", 0 if dragged else _LEVER / 4)
            start("lever up", _LEVER, _LEVER / 4)
            start(f"roll {row}", _ROLL, _LEVER / 4)
            start("think", _ROLL)
            sound("lever")
            sound("counter", _LEVER / 4)
        case events.WrenchStruck(wrench):
            start("flight", _FLIGHT)
            start("fall", _FALL, _FLIGHT)
            start("gloat", _GLOAT)
            sound("wrench")
            sound(wrench.value, _FLIGHT)
        case events.Ticked():
            start("tick", _ROLL)
            sound("tick")
        case events.CodeBroken(tally):
            shown = _reveal(timeline, "won" if state.phase is Phase.WON else "broken")
            start("tally", _TALLY, shown)
            start("score", _ROLL, shown + _TALLY)
            sound("tally", shown)
            if rank(state.iq - tally.total) != rank(state.iq):
                sound("rank", shown + _TALLY)
        case events.OutOfRows():
            _reveal(timeline, "lost")
        case Refused():
            sound("refuse")


def _reveal(timeline: Timeline, fanfare: str) -> float:
    """Open the shutter once the counters have rolled, and return when it will be open."""
    timeline.start("open", _SHUTTER, _ROLL)
    timeline.sound("shutter", _ROLL)
    timeline.sound(fanfare, _ROLL + _SHUTTER / 2)
    return _ROLL + _SHUTTER


def rewound(state: State, moment: Moment) -> State:
    """The state to draw: without the answer, the damage or the card's colour, until they arrive."""
    if moment.timeline.progress("lever down") < 1 and state.rows:
        *rows, last = state.rows
        state = state._replace(phase=Phase.GUESSING, rows=tuple(rows), guess=last.guess)
    if moment.struck and moment.timeline.progress("flight") < 1:
        ticks = 0 if moment.struck.wrench is Wrench.TICK else state.ticks
        state = state._replace(rows=moment.struck.rows, ticks=ticks)
    if moment.timeline.progress("card") < 1 and state.guess:
        place = len(state.guess) - 1
        marks = state.marks[:place] + UNKNOWN + state.marks[place + 1 :]
        state = state._replace(guess=state.guess[:place], marks=marks)
    return state


def paint_wrench(scene: Scene, state: State, moment: Moment) -> None:
    timeline = moment.timeline
    if moment.struck is None or not timeline.playing("gloat"):
        return
    _thrower(scene, THROWERS[moment.struck.wrench], timeline.progress("gloat"))
    (from_x, from_y), (x, y) = _THROWER.centre, _target(moment.struck, state.lights)
    if (t := timeline.progress("flight")) < 1:
        height = from_y + (y - from_y) * t - _ARC * 4 * t * (1 - t)
        centred(scene, swing("wrench", _SPINS * t % 1), from_x + (x - from_x) * t, height)
    elif (t := timeline.progress("fall")) < 1:
        drop = scene.size[1] * t * (2 * t - 1)  # it bounces up first
        centred(scene, swing("wrench", 1 - t), x - 90 * t, y + 1.5 * drop)
        if t < 0.5:
            centred(scene, swing("bang", 2 * t), x, y)


def _thrower(scene: Scene, name: str, gloat: float) -> None:
    """A window that zooms open and shut, as the Finder's did."""
    shut = 1 - min(gloat, 1 - gloat) / _ZOOM
    if shut > 0:
        for step in 0.5, 0.75, 1:
            mac.outline(scene, _THROWER.inset(int(60 * shut * step)), mac.GREY)
    else:
        content = mac.window(scene, _THROWER, name)
        scene.put(_close_up(name), content.x, content.y)


def _target(struck: events.WrenchStruck, lights: int) -> Point:
    return {
        Wrench.SKIP: layout.row(lights, len(struck.rows)).centre,
        Wrench.ERASE: (layout.COUNTERS.centre[0], layout.row(lights, len(struck.rows) // 2).y),
        Wrench.TICK: layout.NEEDLE_HUB,
    }[struck.wrench]


@lru_cache(maxsize=len(THROWERS))
def _close_up(name: str) -> Image.Image:
    return portrait(name).resize((128, 128), Image.Resampling.NEAREST)
