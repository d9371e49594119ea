"""The charts of any board: a built-in one's, or those drawn for a player's map."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from PIL import Image

from ....models.risk.board import Board, Plan
from ...scene import Box, Point
from . import continents, layout, separate_regions
from .chart import Chart, MapChart, Route, built_in
from .route_finder import RouteFinder
from .terrain import Terrain
from .tracing import Tracing

# Nobody could follow more, and a map that joins all to all would take minutes to draw.
_MOST_ROUTES = 800


class ZoomLevels:
    """A map's charts, from the whole view to the closest, each drawn when it is first wanted."""

    def __init__(self, board: Board, plan: Plan, view: Point) -> None:
        self._board, self._view = board, view
        tracing = Tracing(plan, view) if plan.regions else None
        if tracing and tracing.usable:
            places = tracing.places()
        else:
            coincident = 2 * len(set(plan.points)) <= len(board)
            tracing = None
            places = layout.fitted(
                layout.from_borders(board.neighbours) if coincident else plan.points, view
            )
        # Labels that shuffle would stray from a picture's shapes, so a picture zooms sooner.
        most = layout.zoom_for(places, board.neighbours, view, 1.25 if tracing else 1.6)
        self._zooms = sorted({1, most, math.sqrt(most) if most > 1.9 else 1})
        largest = self._size(most)
        places = [(x * most, y * most) for x, y in places]
        if tracing:
            self._points = layout.spread(places, largest, 1)
        else:
            self._points = layout.spread(layout.evened_out(places, largest), largest, 1.25)
        self._land = tracing or Terrain(board, self._points, largest)
        self._charts: dict[float, Chart] = {}

    def __len__(self) -> int:
        return len(self._zooms)

    def __iter__(self) -> Iterator[Chart]:
        return (self[level] for level in range(len(self)))

    def __getitem__(self, level: int) -> Chart:
        zoom = self._zooms[level]
        if zoom not in self._charts:
            self._charts[zoom] = self._chart(zoom)
        return self._charts[zoom]

    def _size(self, zoom: float) -> Point:
        return round(self._view[0] * zoom), round(self._view[1] * zoom)

    def _chart(self, zoom: float) -> Chart:
        board, size, scale = self._board, self._size(zoom), zoom / self._zooms[-1]
        points = [(int(x * scale), int(y * scale)) for x, y in self._points]
        regions = self._land.regions(size, points, scale)
        # An edge can't show a direction, so a one-way border is a route.
        may_touch = [
            {other + 1 for other in neighbours if land in board.neighbours[other]}
            for land, neighbours in enumerate(board.neighbours)
        ]
        regions = separate_regions.separated(
            regions, may_touch, 2 if isinstance(self._land, Tracing) else 2.2 + 1.6 * scale
        )
        labels = layout.label_boxes(points)
        return MapChart(
            regions,
            _homes(board),
            continents.colours(board),
            dict(zip(board.names, labels, strict=True)),
            _routes(board, regions, labels, 4 if scale < 0.7 else 5),
        )


@lru_cache(maxsize=2)
def charts_of(board: Board, view: Point = layout.USUAL_VIEW) -> ZoomLevels | list[Chart]:
    """A board's chart at each zoom. The first shows it whole."""
    if board.plan:
        return ZoomLevels(board, board.plan, view)
    return [built_in(board.name, _homes(board), continents.colours(board))]


def _homes(board: Board) -> dict[str, int]:
    return {land.name: land.continent for land in board.territories}


def _routes(board: Board, regions: Image.Image, labels: Sequence[Box], cell: int) -> list[Route]:
    """A route for every border that isn't an edge. Short ones choose their ways first."""
    edges, finder = separate_regions.touching(regions), RouteFinder(regions, labels, cell)
    wanted = sorted(
        (math.dist(labels[land].centre, labels[other].centre), land, other)
        for land, neighbours in enumerate(board.neighbours)
        for other in neighbours
        if (land, other) not in edges and (land < other or land not in board.neighbours[other])
    )
    return [
        Route(
            (board.names[land], board.names[other]),
            finder.lines(land, other),
            land not in board.neighbours[other],
        )
        for _, land, other in wanted[:_MOST_ROUTES]
    ]
