"""The charts of a player's map, one for each zoom, each drawn when it is first wanted."""

import math
from collections.abc import Sequence

from PIL import Image

from ...models.risk.board import Board, Plan
from ..scene import Box, Point
from . import layout, straits, tracing
from .chart import Chart, Route
from .crossings import BridgedChart
from .pilot import Pilot
from .terrain import Terrain


class Atlas:
    def __init__(self, board: Board, plan: Plan, view: Point) -> None:
        self._board, self._view = board, view
        self._picture = _picture(plan)
        if self._picture:
            self._frame = layout.frame_for(self._picture.size, view)
            whole = Image.new("L", view)
            small = self._picture.resize(self._frame[2:], Image.Resampling.NEAREST)
            whole.paste(small, self._frame[:2])
            places = self._places_in(whole, plan)
        else:
            places = layout.fitted(plan.points, view)
        most = layout.zoom_for(places, board.neighbours, 1.25 if self._picture else 1.6)
        self.zooms = sorted({1, most, math.sqrt(most) if most > 1.9 else 1})
        largest = self._size(most)
        places = [(x * most, y * most) for x, y in places]
        if self._picture:
            self._points = layout.spread(places, largest, 1)
        else:
            self._points = layout.spread(layout.eased(places, largest), largest, 1.25)
        self._terrain = None if self._picture else Terrain(board, self._points, largest)
        self._charts: dict[float, Chart] = {}

    def __len__(self) -> int:
        return len(self.zooms)

    def __getitem__(self, level: int) -> Chart:
        zoom = self.zooms[level]
        if zoom not in self._charts:
            self._charts[zoom] = self._chart(zoom)
        return self._charts[zoom]

    def _size(self, zoom: float) -> Point:
        return round(self._view[0] * zoom), round(self._view[1] * zoom)

    def _places_in(self, whole: Image.Image, plan: Plan) -> list[layout.Place]:
        """A territory that the picture lacks is put at its marker."""
        assert self._picture
        hearts, frame = tracing.hearts(whole), self._frame
        left, top, _, _ = Image.frombytes("L", plan.size, plan.regions).getbbox() or (0, 0, 0, 0)
        across, down = frame.width / self._picture.width, frame.height / self._picture.height
        return [
            hearts.get(land, (frame.x + (x - left) * across, frame.y + (y - top) * down))
            for land, (x, y) in enumerate(plan.points)
        ]

    def _chart(self, zoom: float) -> Chart:
        board, size, scale = self._board, self._size(zoom), zoom / self.zooms[-1]
        points = [(int(x * scale), int(y * scale)) for x, y in self._points]
        if self._terrain:
            regions = self._terrain.regions(size)
        else:
            assert self._picture
            frame = Box(*(round(number * zoom) for number in self._frame))
            regions = tracing.traced(self._picture, frame, size, points, scale)
        # An edge can't show a direction, so a one-way border is a route.
        friends = [
            {other + 1 for other in neighbours if land in board.neighbours[other]}
            for land, neighbours in enumerate(board.neighbours)
        ]
        regions = straits.parted(regions, friends, 2.2 + 1.6 * scale if self._terrain else 2)
        labels = layout.label_boxes(points)
        return BridgedChart(
            regions,
            {land.name: str(land.continent) for land in board.territories},
            dict(zip(board.names, labels, strict=True)),
            _routes(board, regions, labels, 4 if scale < 0.7 else 5),
        )


def _picture(plan: Plan) -> Image.Image | None:
    """The map's own regions, without the sea round them."""
    if not plan.regions:
        return None
    picture = Image.frombytes("L", plan.size, plan.regions)
    return picture.crop(box) if (box := picture.getbbox()) else None


def _routes(board: Board, regions: Image.Image, labels: Sequence[Box], cell: int) -> list[Route]:
    """A route for every border that isn't an edge. Short ones choose their ways first."""
    edges, pilot = straits.touching(regions), Pilot(regions, labels, cell)
    wanted = sorted(
        (math.dist(labels[land].centre, labels[other].centre), land, other)
        for land, neighbours in enumerate(board.neighbours)
        for other in neighbours
        if (land, other) not in edges and (land < other or land not in board.neighbours[other])
    )
    return [
        Route(
            (board.names[land], board.names[other]),
            [[number for pixel in path for number in pixel] for path in pilot.lines(land, other)],
            land not in board.neighbours[other],
        )
        for _, land, other in wanted
    ]
