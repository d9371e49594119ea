"""Which part of a board is in view, and how large."""

from collections.abc import Sequence

from ....models.risk.board import Board
from ...scene import Box, Point, around
from ..charts.chart import Chart

_SURROUNDINGS = 12  # pixels revealed round a label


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
