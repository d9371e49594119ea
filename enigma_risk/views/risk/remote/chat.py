"""The status line beneath the board, and the chat that opens from it."""

from collections.abc import Sequence

from ....controllers.actions import Cancel, Confirm
from ....controllers.risk.remote.chat import CHAT_KEY, ChatSnapshot, SwitchListeners
from ....controllers.risk.remote.status import OpenChat, Status
from ....remote.table import Remark
from ... import text_field
from ...frame import Frame
from ...scene import Box, Scene
from .. import ega
from ..board.layout import PANEL_HEIGHT
from ..ega import BLACK, BLUE, CYAN, GREY, INKS, LIGHT_RED, NARROW, RED, WHITE, YELLOW
from ..skin import SKIN

STATUS_HEIGHT = 13
PITCH = 9
_ROWS = 5
_LEAST_FOR_CHAT = 60

Line = tuple[str, str, str]  # the speaker's name on the first of a remark's, their ink, the words


def paint_status(scene: Scene, status: Status, frame: Frame) -> None:
    """Along the foot of the scene."""
    box = Box(0, scene.size[1] - STATUS_HEIGHT, scene.size[0], STATUS_HEIGHT)
    scene.fill(box, RED if status.alarm else BLUE)
    left, right, y = 4, box.right - 3, box.y + 3
    for action, label in reversed(status.offers):
        right -= NARROW.width(label) + 8
        button = Box(right, box.y + 1, NARROW.width(label) + 7, 10)
        ega.button(scene, action, label, button, frame.pointed, NARROW)
        right -= 4
    if status.alarm:
        scene.write(NARROW, NARROW.clipped(status.notice, right - left), left, y, WHITE)
        return
    button = Box(2, box.y + 1, NARROW.width(f"{CHAT_KEY} CHAT") + 7, 10)
    left = button.right + 7
    notice = NARROW.clipped(status.notice, right - left - _LEAST_FOR_CHAT)
    scene.write(NARROW, notice, right, y, YELLOW, 1)
    right -= NARROW.width(notice) + 10
    scene.spot(OpenChat(), box._replace(width=right))
    ega.button(scene, OpenChat(), "CHAT", button, frame.pointed, NARROW, CHAT_KEY)
    if remark := status.remark:
        name = NARROW.clipped(f"{_speaker(remark)}:", right - left)
        left = scene.write(NARROW, name, left, y, INKS.get(remark.colour, GREY)) + 4
        scene.write(NARROW, NARROW.clipped(remark.text, max(0, right - left)), left, y, WHITE)
    else:
        hint = NARROW.clipped(f"Press {CHAT_KEY} to say something.", right - left)
        scene.write(NARROW, hint, left, y, CYAN)


def paint_chat(scene: Scene, page: ChatSnapshot, frame: Frame) -> None:
    height = PANEL_HEIGHT + STATUS_HEIGHT
    box = Box(0, scene.size[1] - height, scene.size[0], height)
    scene.spot(Cancel(), Box(0, 0, box.width, box.y))
    ega.window(scene, box, shadow=False)
    ega.tab(scene, box, "CHAT   Enter sends, Esc closes", CYAN)
    pane = Box(10, box.y + 6, box.width - 80, _ROWS * PITCH)
    lines = lines_of(page.remarks, pane.width - 18)
    # Each new remark is selected, which brings it into view; the wheel still goes back.
    earlier = len(lines_of(page.remarks[: len(page.remarks) - page.back - 1], pane.width - 18))
    shown = frame.scroller.window(len(lines), _ROWS, earlier if page.back else len(lines) - 1)
    paint_lines(scene, lines[shown.start : shown.stop], pane)
    if len(lines) > _ROWS:
        SKIN.scroll_bar(scene, pane, frame)
    field = Box(pane.x, pane.bottom, pane.width, 14)
    scene.fill(field, BLUE)
    text_field.paint(
        scene,
        page.line,
        Box(field.x + 2, field.y, field.width - 4, 14),
        ega.field_style(WHITE),
        frame.caret_lit(),
    )
    if frame.refusal:
        note = Box(pane.x, pane.bottom - PITCH, pane.width, PITCH)
        scene.fill(note, BLACK)
        scene.write(NARROW, frame.refusal, note.x, note.y, LIGHT_RED)
    button = Box(pane.right + 6, field.y, 54, 12)
    ega.button(scene, Confirm(), "SEND", button, frame.pointed)
    ega.button(scene, Cancel(), "CLOSE", button.moved(0, -16), frame.pointed)
    if page.allied is not None:
        scene.write(NARROW, "To (Tab):", button.x, button.y - 43, GREY)
        label = "ALLIES" if page.allied else "ALL"
        ega.button(scene, SwitchListeners(), label, button.moved(0, -33), frame.pointed)


def lines_of(remarks: Sequence[Remark], width: int) -> list[Line]:
    lines = []
    for remark in remarks:
        name, colour, text = _speaker(remark), remark.colour, remark.text
        parts = NARROW.wrapped(text, width - NARROW.width(f"{name}: "))
        lines += [("" if n else name, INKS.get(colour, GREY), part) for n, part in enumerate(parts)]
    return lines


def paint_lines(scene: Scene, lines: Sequence[Line], box: Box) -> None:
    for row, (name, ink, text) in enumerate(lines):
        y = box.y + row * PITCH
        x = scene.write(NARROW, f"{name}:", box.x, y, ink) if name else box.x + 8
        scene.write(NARROW, text, x + 4, y, WHITE)


def _speaker(remark: Remark) -> str:
    return f"{remark.name}, to allies" if remark.allied else remark.name
