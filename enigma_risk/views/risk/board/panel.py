"""The panel under the board: the news, the prompt, and the command line or a replay's controls."""

from ....controllers.replay import ReplaySnapshot
from ....controllers.risk.board.command_line import EnterLine
from ....controllers.risk.pages.replay import ChangeSight
from ....controllers.text_field import FieldSnapshot
from ....models.replay import Stride
from ....models.risk.state import State
from ... import text_field
from ...dialogs import replay
from ...frame import Frame
from ...scene import Box, Scene
from .. import ega
from ..ega import CYAN, LIGHT_CYAN, LIGHT_RED, NARROW, TEXT, WHITE, YELLOW
from ..players import ink_of, name_of
from ..skin import SKIN
from ..teams import team_name
from .layout import Layout

_SIGHT_WIDTH = 88
_ROSTER_WIDTH = 158

_STRIDES = {Stride.MOVE: "MOVE", Stride.TURN: "TURN", Stride.ROUND: "ROUND"}
_REPLAY_KEYS = "Space plays   ← → move   ↑ ↓ turn   PgUp PgDn round   S speed   Esc leaves"


def text_row(panel: Box, row: int) -> Box:
    """Row 0 has the news, 1 the prompt and 2 the command line."""
    return Box(10, panel.y + 5 + 16 * row, roster_box(panel).x - 14, TEXT.height)


def roster_box(panel: Box) -> Box:
    """A wide screen has room for whole names."""
    width = _ROSTER_WIDTH + min(80, (panel.width - ega.SIZE[0]) // 2)
    return Box(panel.right - width, panel.y, width, panel.height)


def text_box(panel: Box) -> Box:
    """All that the list of players leaves."""
    return panel._replace(width=roster_box(panel).x - 2)


def border(scene: Scene, panel: Box, state: State, you: int | None) -> None:
    ega.window(scene, panel, shadow=False)
    if you is not None:
        ega.tab(scene, panel, f"You are {state.players[you].colour}", ink_of(state, you))


def words(scene: Scene, panel: Box, news: str, prompt: str, frame: Frame) -> None:
    _line(scene, frame.refusal or news, text_row(panel, 0), LIGHT_RED if frame.refusal else WHITE)
    _line(scene, prompt, text_row(panel, 1), YELLOW)


def command_line(
    scene: Scene, panel: Box, state: State, line: FieldSnapshot, aside: str, frame: Frame
) -> Box:
    """`aside` goes at the right, if the command leaves room for it. Returns that room."""
    left, y, _, height = row = text_row(panel, 2)
    seat = state.player if state.viewer is None else state.viewer
    x = scene.write(TEXT, f"{name_of(state, seat)}> ", left, y, ink_of(state, seat))
    field = Box(x, y, row.right - x, height)
    x = text_field.paint(scene, line, field, ega.field_style(WHITE), frame.caret_lit())
    for font in TEXT, NARROW:
        if x + 16 + font.width(aside) <= row.right:
            scene.write(font, aside, row.right - 2, y + (height - font.height) // 2, LIGHT_CYAN, 1)
            break
    return Box(x + 16, y, row.right - x - 16, height)


def accept_button(scene: Scene, panel: Box, frame: Frame) -> None:
    """Does by mouse what Enter does with a hint on the command line."""
    row = text_row(panel, 0)
    ega.button(scene, EnterLine(), "DO IT", Box(row.right - 52, row.y + 1, 48, 12), frame.pointed)


def _line(scene: Scene, text: str, box: Box, ink: str) -> None:
    font = TEXT if TEXT.width(text) <= box.width else NARROW
    y = box.y + (box.height - font.height) // 2
    scene.write(font, font.clipped(text, box.width), box.x, y, ink)


def replay_controls(scene: Scene, moment: ReplaySnapshot, layout: Layout, frame: Frame) -> None:
    """In place of the buttons and the command line."""
    row, keys = text_row(layout.panel, 1), text_row(layout.panel, 2)
    scene.write(TEXT, f"REPLAY  {replay.counter(moment)}", row.x, row.y, YELLOW)
    scene.write(NARROW, _REPLAY_KEYS, keys.x, keys.y + 3, CYAN)
    longest = replay.counter(moment._replace(position=moment.length))
    left = row.x + TEXT.width(f"REPLAY  {longest} ")
    done = layout.buttons._replace(x=layout.buttons.right - 44, width=44)
    steps = done._replace(x=done.x - 224, width=214)
    places = replay.Places(
        transport=done._replace(x=steps.x - 174, width=164),
        steps=steps,
        done=done,
        slider=Box(left, row.y, row.right - 6 - left, row.height),
        strides=_STRIDES,
    )
    replay.paint(SKIN, scene, moment, places, frame)
    if moment.has_sights:
        _sight_button(scene, moment.state, keys, frame)


def _sight_button(scene: Scene, state: State, row: Box, frame: Frame) -> None:
    whose = "all"
    if side := state.sight_of:
        whose = team_name(side[0]) if side[1:] else name_of(state, side[0])
    box = Box(row.right - 6 - _SIGHT_WIDTH, row.y + 1, _SIGHT_WIDTH, 11)
    text = NARROW.clipped(f"View: {whose}", box.width - 8)
    ega.button(scene, ChangeSight(), text, box, frame.pointed, NARROW)
