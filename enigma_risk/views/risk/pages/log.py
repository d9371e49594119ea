"""The log, in a window over the board."""

from ....controllers.actions import Cancel
from ....controllers.risk.pages.log import CopyLog, Line, LogSnapshot
from ....models.risk.state import State
from ...frame import Frame
from ...scene import Box, Scene
from .. import ega
from ..ega import BLACK, GREY, NARROW, TEXT, WHITE, YELLOW
from ..players import ink_of, name_of
from ..skin import SKIN

_WIDTH, _FOOTER = 588, 26
_NAME_ROOM = 108


def paint(scene: Scene, page: LogSnapshot, frame: Frame) -> None:
    rows = (scene.size[1] - 64 - _FOOTER) // TEXT.height
    box = SKIN.window(scene, (_WIDTH, rows * TEXT.height + _FOOTER), "Log", frame)
    pane = box._replace(height=rows * TEXT.height)
    if page.lines is None:
        scene.write(TEXT, "Reading the log…", *pane.centre, GREY, 0.5)
    else:
        start = max(0, len(page.lines) - rows)
        shown = frame.scroller.window(len(page.lines), rows, start=start, stops=page.rounds)
        for row, number in enumerate(shown):
            place = Box(pane.x, pane.y + row * TEXT.height, pane.width - 18, TEXT.height)
            _line(scene, page.state, page.lines[number], place, top=not row)
        SKIN.scroll_bar(scene, pane, frame)
    y = box.bottom - 18
    advice = "The log is on the clipboard." if page.copied else "↑ ↓ scroll   ← → a round   C copy"
    scene.write(NARROW, advice, box.x, y + 6, YELLOW if page.copied else GREY)
    ega.button(scene, CopyLog(), "COPY", Box(box.right - 148, y, 64, 18), frame.pointed, TEXT)
    ega.button(scene, Cancel(), "CLOSE", Box(box.right - 72, y, 70, 18), frame.pointed, TEXT)


def _line(scene: Scene, state: State, line: Line, box: Box, top: bool) -> None:
    """The `top` line always has its player's name, in case the turn began out of sight."""
    text, player, first, notable = line
    if player is None:
        scene.fill(box._replace(height=box.height - 1), ega.CYAN)
        scene.write(TEXT, text.upper(), box.x + 4, box.y, BLACK)
        return
    ink = ink_of(state, player)
    if top or first:
        scene.write(TEXT, name_of(state, player), box.x + 4, box.y, ink)
    scene.fill(Box(box.x + _NAME_ROOM - 5, box.y, 2, box.height), ink)
    text = TEXT.clipped(text, box.width - _NAME_ROOM - 4)
    scene.write(TEXT, text, box.x + _NAME_ROOM + 4, box.y, WHITE if notable else GREY)
