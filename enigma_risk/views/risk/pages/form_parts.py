"""What the forms are made of: a window, rows with a focus, choices, and a foot."""

from collections.abc import Container, Mapping

from ....controllers.actions import Action
from ....controllers.risk.pages.form import Focus, Row
from ...frame import Frame
from ...scene import Box, Scene
from .. import ega
from ..artwork import backdrop
from ..ega import BLACK, CYAN, DARK_GREY, GREY, LIGHT_RED, TEXT, WHITE, YELLOW

LEFT, WIDTH = 8, 624
MARGIN = LEFT + 20  # where labels begin
PITCH = 15
FOOT = 62


def window(scene: Scene, title: str, height: int) -> Box:
    box = Box(LEFT, (ega.SIZE[1] - height + 4) // 2, WIDTH, height)
    scene.put(backdrop())
    ega.window(scene, box, title)
    return box


def row(scene: Scene, name: Row, label: str, focus: Row, y: int) -> None:
    scene.spot(Focus(name), line(y))
    if name == focus:
        scene.write(TEXT, "►", LEFT + 10, y, YELLOW)
    scene.write(TEXT, label, MARGIN, y, WHITE if name == focus else GREY)


def line(y: int) -> Box:
    return Box(LEFT + 8, y - 1, WIDTH - 16, PITCH)


def rule(scene: Scene, y: int) -> None:
    scene.fill(Box(MARGIN, y, WIDTH - 40, 1), CYAN)


def choices(
    scene: Scene,
    labels: Mapping[Action, str],
    chosen: Action,
    at: tuple[int, int],
    padding: int,
    barred: Container[Action] = (),
) -> None:
    """A barred choice is dim, but takes a click, so that it can say why."""
    x, y = at
    for action, text in labels.items():
        box = scene.spot(action, Box(x, y, TEXT.width(text) + padding, 14))
        if action == chosen:
            scene.fill(box, CYAN)
        ink = BLACK if action == chosen else DARK_GREY if action in barred else CYAN
        scene.write(TEXT, text, x + padding // 2, y, ink)
        x = box.right + padding // 3


def advice(scene: Scene, box: Box, text: str, frame: Frame) -> None:
    note = Box(MARGIN, box.bottom - FOOT + 2, WIDTH - 40, 28)
    scene.paragraph(TEXT, frame.refusal or text, note, LIGHT_RED if frame.refusal else YELLOW)


def buttons(
    scene: Scene, box: Box, keys: str, labels: Mapping[Action, str], pointed: Action | None
) -> None:
    """The last row of a form: a note on its keys, and its buttons at the right."""
    x, y = box.right - 8, box.bottom - 27
    scene.write(ega.NARROW, keys, MARGIN, y + 6, GREY)
    for action, label in reversed(list(labels.items())):
        width = max(64, TEXT.width(label) + 32)
        x -= width + 12
        ega.button(scene, action, label, Box(x, y, width, 18), pointed, TEXT)
