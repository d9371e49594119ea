"""The log, in a pane under the map. Pointing at a line lights the territories that it names."""

from dataclasses import dataclass

from ....controllers.actions import Action, Cancel
from ....controllers.risk.pages.log import CopyLog, Line, LogSnapshot
from ....models.risk.state import State
from ...frame import Frame
from ...scene import Box, Scene
from .. import ega
from ..ega import BLACK, BLUE, CYAN, GREY, NARROW, TEXT, WHITE, YELLOW
from ..players import ink_of, name_of
from ..skin import SKIN

HEIGHTS = range(92, 153)  # of the pane: as much as the window has pixels for
_PITCH = 10
_NAME_ROOM, _BUTTONS_ROOM = 80, 60
_KEYS = "↑ ↓ line", "← → round"


@dataclass(frozen=True)
class PointAtRow(Action):
    """A row of the pane, whichever line has been scrolled to it."""

    row: int


def paint(scene: Scene, page: LogSnapshot, box: Box, frame: Frame) -> tuple[int, ...]:
    """Returns the territories of the line that is pointed at."""
    ega.window(scene, box, shadow=False)
    ega.tab(scene, box, "LOG", CYAN)
    rows = (box.height - 12) // _PITCH
    pane = Box(box.x + 8, box.y + 8, box.width - 18 - _BUTTONS_ROOM, rows * _PITCH)
    _buttons(scene, Box(pane.right + 6, pane.y, _BUTTONS_ROOM - 6, pane.height), page.copied, frame)
    if page.lines is None:
        scene.label(TEXT, "Reading the log…", pane, GREY)
        return ()
    lit: tuple[int, ...] = ()
    start = max(0, len(page.lines) - rows)
    shown = frame.scroller.window(len(page.lines), rows, start=start, stops=page.rounds)
    for row, number in enumerate(shown):
        place = Box(pane.x, pane.y + row * _PITCH, pane.width - 16, _PITCH)
        scene.spot(PointAtRow(row), place)
        if frame.pointed == PointAtRow(row) and (lit := page.lines[number][-1]):
            scene.fill(place, BLUE)
        _line(scene, page.state, page.lines[number], place, top=not row)
    SKIN.scroll_bar(scene, pane, frame)
    return lit


def _buttons(scene: Scene, box: Box, copied: bool, frame: Frame) -> None:
    scene.lines(NARROW, _KEYS, box.x, box.y + 1, _PITCH, GREY)
    close = Box(box.x, box.bottom - 16, box.width - 2, 14)
    if copied:
        scene.write(NARROW, "Copied", close.centre[0], close.y - 29, YELLOW, 0.5)
    ega.button(scene, CopyLog(), "COPY", close.moved(0, -18), frame.pointed)
    ega.button(scene, Cancel(), "CLOSE", close, frame.pointed)


def _line(scene: Scene, state: State, line: Line, box: Box, top: bool) -> None:
    """The `top` line always has its player's name, in case the turn began out of sight."""
    text, player, first, notable, _ = line
    if player is None:
        scene.fill(box._replace(height=box.height - 1), CYAN)
        scene.write(NARROW, text.upper(), box.x + 2, box.y + 1, BLACK)
        return
    ink = ink_of(state, player)
    if top or first:
        scene.write(NARROW, name_of(state, player), box.x + 2, box.y + 1, ink)
    scene.fill(Box(box.x + _NAME_ROOM - 5, box.y, 2, box.height), ink)
    text = NARROW.clipped(text, box.width - _NAME_ROOM)
    scene.write(NARROW, text, box.x + _NAME_ROOM, box.y + 1, WHITE if notable else GREY)
