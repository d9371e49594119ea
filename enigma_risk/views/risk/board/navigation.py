"""Zooming and panning. They change only the picture, so the controller never hears of them."""

from dataclasses import dataclass

from ....controllers.actions import Action
from ....controllers.inputs import Click, Drag, Input, Key, KeyPress, Scroll
from ....controllers.risk.board.actions import Pick
from ....controllers.risk.board.snapshot import BoardSnapshot
from ...scene import Point
from .camera import Camera

_ZOOM_KEYS: dict[Key | str, int] = {"+": 1, "=": 1, "-": -1}
_PAN_KEYS: dict[Key | str, Point] = {
    Key.LEFT: (-96, 0),
    Key.RIGHT: (96, 0),
    Key.UP: (0, -56),
    Key.DOWN: (0, 56),
}
_SCROLL_PIXELS = 48


@dataclass(frozen=True)
class Zoom(Action):
    """One size larger, or smaller."""

    step: int


class Sea(Action):
    """A spot that does nothing, but by which the map can be dragged."""


def navigate(camera: Camera, gesture: Input, pointer: Point, page: object) -> bool:
    """Move the camera if that is what `gesture` means, and say whether it was."""
    board = page if isinstance(page, BoardSnapshot) else None
    typing = board and board.line.text
    selected = [] if board is None or board.source is None else [board.source]
    match gesture:
        case KeyPress(key) if key in _ZOOM_KEYS and not typing:
            camera.zoom(_ZOOM_KEYS[key])
            camera.reveal(selected)
        case Click(Zoom(step), right=False):
            camera.zoom(step)
            camera.reveal(selected)
        case KeyPress(key, shift=True) if key in _PAN_KEYS and not typing:
            camera.pan(*_PAN_KEYS[key])
        case Drag(Pick() | Sea(), by=(dx, dy)):
            camera.pan(-dx, -dy)
        case Scroll(across=across) if across:
            camera.pan(across * _SCROLL_PIXELS, 0)
        case Scroll(down=down) if camera.viewport.holds(*pointer):
            camera.zoom(-down, pointer)
        case Click(Sea(), right=False):
            pass
        case _:
            return False
    return True
