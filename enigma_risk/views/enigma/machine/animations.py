"""When the machine's parts move and sound."""

from ....controllers.controller import Refused
from ....models.enigma import events
from ....models.enigma.state import UNKNOWN, Phase, State, Wrench, with_colour
from ....models.observable import Event
from ...timeline import Timeline

# In seconds.
_PRESS, _FLASH, _LEVER, _ROLL, _CARD, _SHUTTER, _TALLY = 0.12, 0.08, 0.4, 0.45, 0.4, 0.45, 0.9
_FLIGHT, _FALL, _GLOAT = 0.45, 0.6, 1.5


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
        case events.LightsSwapped() | events.WrenchesSwitched():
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
            start("think", _ROLL)
            sound("lever")
            roll_counters(timeline, row, after=_LEVER / 4)
        case events.WrenchStruck(wrench):
            start("flight", _FLIGHT)
            start("fall", _FALL, _FLIGHT)
            start("gloat", _GLOAT)
            sound("wrench")
            sound(wrench.value, _FLIGHT)
        case events.Ticked():
            start("tick", _ROLL)
            sound("tick")
        case events.CodeBroken():
            shown = _reveal(timeline, "won" if state.phase is Phase.WON else "broken")
            start("tally", _TALLY, shown)
            start("score", _ROLL, shown + _TALLY)
            sound("tally", shown)
            if state.promoted:
                sound("rank", shown + _TALLY)
        case events.OutOfRows() | events.GaveUp():
            _reveal(timeline, "lost")
        case Refused():
            sound("refuse")


def roll_counters(timeline: Timeline, row: int, after: float = 0) -> None:
    timeline.start(f"roll {row}", _ROLL, after)
    timeline.sound("counter", after)


def _reveal(timeline: Timeline, fanfare: str) -> float:
    """Open the shutter once the counters have rolled, and return when it will be open."""
    timeline.start("open", _SHUTTER, _ROLL)
    timeline.sound("shutter", _ROLL)
    timeline.sound(fanfare, _ROLL + _SHUTTER / 2)
    return _ROLL + _SHUTTER


def rewound(
    state: State,
    struck: events.WrenchStruck | None,
    punched: events.CardPunched | None,
    timeline: Timeline,
) -> State:
    """The state to draw: without the answer, the damage or the card's colour, until they arrive."""
    if timeline.progress("lever down") < 1 and state.rows:
        *rows, last = state.rows
        state = state._replace(phase=Phase.GUESSING, rows=tuple(rows), guess=last.guess)
    if struck and timeline.progress("flight") < 1:
        ticks = 0 if struck.wrench is Wrench.TICK else state.ticks
        state = state._replace(rows=struck.rows, ticks=ticks)
    if punched and timeline.progress("card") < 1:
        guess, marks = (
            with_colour(row, punched.place, UNKNOWN) for row in (state.open_row, state.marks)
        )
        state = state._replace(guess=guess, marks=marks)
    return state
