"""Which part of a board is in view, and how large.

Zooming and panning change only the picture, so the controller never hears of them.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from ....controllers.actions import Action
from ....controllers.inputs import Click, Drag, Input, Key, KeyPress, Scroll
from ....controllers.risk.board.actions import Pick
from ....controllers.risk.board.snapshot import BoardSnapshot
from ....models.risk.board import Board
from ...scene import Box, Point, around
from ..charts.chart import Chart

_SURROUNDINGS = 12  # pixels revealed round a label

_ZOOM_KEYS: dict[Key | str, int] = {"+": 1, "=": 1, "-": -1}
_PAN_KEYS: dict[Key | str, Point] = {
    Key.LEFT: (-96, 0),
    Key.RIGHT: (96, 0),
    Key.UP: (0, -56),
    Key.DOWN: (0, 56),
}
_SCROLL_PIXELS = 48


class Camera:
    """Shows `window`, a part of `chart`, in `viewport`, a part of the scene."""

    def __init__(self, board: Board, viewport: Box, charts: Sequence[Chart], levels: int) -> None:
        """`charts` are the first of its zoom `levels`, and `supply` brings the rest."""
        self.board = board
        self.viewport = viewport
        self.window = viewport._replace(x=0, y=0)
        self.movable = levels > 1
        self._charts = charts
        self._levels = levels
        self._level = self._wanted = 0
        self._about = viewport.centre

    @property
    def chart(self) -> Chart:
        return self._charts[self._level]

    @property
    def zoomed(self) -> bool:
        return self._wanted > 0

    def copy_view(self, other: "Camera") -> None:
        """Zoom as far as a camera with another viewport, on the same middle."""
        closest = other.zoomed and other._wanted == other._levels - 1
        self.zoom(self._levels if closest else other._wanted)
        (x, y), (width, height) = other.window.centre, other.chart.size
        (from_x, from_y), (across, down) = self.window.centre, self.chart.size
        self.pan(x * across // width - from_x, y * down // height - from_y)

    def supply(self, charts: Sequence[Chart]) -> None:
        """Take more charts, and finish any zoom that was waiting for them."""
        self._charts = charts
        self.zoom(0, self._about)

    def zoom(self, step: int, about: Point | None = None) -> None:
        """Zoom in, or out if `step` is negative. The point of the scene `about` holds still."""
        self._about = about if about and self.viewport.holds(*about) else self.viewport.centre
        self._wanted = max(0, min(self._wanted + step, self._levels - 1))
        (x, y), (width, height) = self._to_chart(*self._about), self.chart.size
        self._level = min(self._wanted, len(self._charts) - 1)
        self.pan(x * self.chart.size[0] // width - x, y * self.chart.size[1] // height - y)

    def pan(self, dx: int, dy: int) -> None:
        """Look further right and down, as far as the chart goes."""
        window, (width, height) = self.window, self.chart.size
        self.window = window._replace(
            x=max(0, min(window.x + dx, width - window.width)),
            y=max(0, min(window.y + dy, height - window.height)),
        )

    def reveal(self, lands: Sequence[int]) -> None:
        """Scroll the least that shows some labels. If they can't all be shown, the last is."""
        boxes = [self.chart.boxes[self.board.names[land]].inset(-_SURROUNDINGS) for land in lands]
        for box in [around(boxes), boxes[-1]] if boxes else []:
            window = self.window
            self.pan(
                _least(box.x - window.x, box.right - window.right),
                _least(box.y - window.y, box.bottom - window.bottom),
            )

    def territory_at(self, x: int, y: int) -> str | None:
        return self.chart.territory_at(*self._to_chart(x, y)) if self.viewport.holds(x, y) else None

    def label_box(self, land: int) -> Box:
        return self.chart.boxes[self.board.names[land]].moved(*self.to_scene(0, 0))

    def to_scene(self, x: int, y: int) -> Point:
        return x - self.window.x + self.viewport.x, y - self.window.y + self.viewport.y

    def _to_chart(self, x: int, y: int) -> Point:
        return x - self.viewport.x + self.window.x, y - self.viewport.y + self.window.y


def _least(to_start: int, to_end: int) -> int:
    """The shortest scroll between one that lines up the starts and one that lines up the ends."""
    return sorted((to_start, 0, to_end))[1]


@dataclass(frozen=True)
class Zoom(Action):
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
