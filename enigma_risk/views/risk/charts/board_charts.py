"""The charts of any board: a built-in one's, or those drawn for a player's map."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from PIL import Image

from ....models.risk.board import Board, Plan
from ...scene import Box, Point
from . import continents, layout, pictures, separate_regions
from .chart import Chart, Route, built_in
from .map_chart import MapChart
from .route_finder import RouteFinder
from .terrain import Terrain
from .tracing import Tracing

# Nobody could follow more, and a map that joins all to all would take minutes to draw.
_MOST_ROUTES = 800


class ZoomLevels:
    """A map's charts, from the whole view to the closest, each drawn when it is first wanted."""

    def __init__(self, board: Board, plan: Plan, view: Point, pictured: bool) -> None:
        self._board, self._view, self._pictured = board, view, pictured
        picture = pictures.decoded(board.picture)
        if picture and pictured and not plan.regions:
            plan = pictures.discs(plan, picture)
        tracing = Tracing(plan, view, picture) if plan.regions else None
        if tracing and tracing.usable:
            places = tracing.places()
        else:
            coincident = 2 * len(set(plan.points)) <= len(board)
            tracing = None
            points = layout.from_borders(board.neighbours) if coincident else plan.points
            places = layout.fitted(points, view)
        # Labels that shuffle would stray from a picture's shapes, so a picture zooms sooner.
        most = layout.zoom_for(places, board.neighbours, view, 1.25 if tracing else 1.6)
        self._zooms = sorted({1, most, math.sqrt(most) if most > 1.9 else 1})
        largest = self._size(most)
        places = [(x * most, y * most) for x, y in places]
        if tracing:
            self._points = layout.spread(places, largest, 1)
            self._land: Tracing | Terrain = tracing
        else:
            self._points = layout.spread(layout.evened_out(places, largest), largest, 1.25)
            stretch = layout.stretch_between(points, self._points)
            self._land = Terrain(board, self._points, largest, stretch)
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
        drawn = self._land.regions(size, points, scale)
        # An edge can't show a direction, so a one-way border is a route.
        may_touch = [
            {other + 1 for other in neighbours if land in board.neighbours[other]}
            for land, neighbours in enumerate(board.neighbours)
        ]
        if isinstance(self._land, Tracing):
            regions = separate_regions.separated(drawn, may_touch, 2)
            scenery = self._land.scenery(drawn, regions, self._pictured)
        else:
            regions, scenery = separate_regions.separated(drawn, may_touch, 2.2 + 1.6 * scale), None
        labels = layout.label_boxes(points)
        mountains = scenery.mountains if scenery else None
        finder = RouteFinder(regions, mountains, labels, 4 if scale < 0.7 else 5)
        return MapChart(
            regions,
            _homes(board),
            continents.colours(board),
            dict(zip(board.names, labels, strict=True)),
            _routes(board, regions, labels, finder),
            scenery,
        )


@lru_cache(maxsize=2)
def charts_of(
    board: Board, view: Point = layout.USUAL_VIEW, pictured: bool = False
) -> ZoomLevels | list[Chart]:
    """A board's chart at each zoom. The first shows it whole.

    If `pictured`, a map lies on its author's picture, should it have a sound one.
    """
    if board.plan:
        return ZoomLevels(board, board.plan, view, pictured)
    return [built_in(board.name, _homes(board), continents.colours(board))]


def _homes(board: Board) -> dict[str, int]:
    return {land.name: land.continent for land in board.territories}


def _routes(
    board: Board, regions: Image.Image, labels: Sequence[Box], finder: RouteFinder
) -> list[Route]:
    """A route for every border that isn't an edge. Short ones choose their ways first."""
    edges = separate_regions.touching(regions)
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
