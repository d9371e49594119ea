"""Finds the way for a route: by water if it can, round labels, and clear of other routes."""

import math
from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import chain, pairwise

from PIL import Image, ImageChops

from ...scene import Box, Point
from .chart import trace
from .masks import above, closed, grown, only

# What it costs to cross a cell.
# A route along a coast or a strait would look like a border, so that costs more than open water.
_HOME, _WATER, _OFFSHORE, _COAST, _STRAIT, _LAND, _LABEL, _WALL = 2, 3, 4, 6, 10, 45, 250, 255
_TAKEN = 3  # more, for each half cell of a route already there
_ROUND_THE_WORLD = 0.7  # of the width; a longer route runs off the edges
_CLEAR = 3.3  # a straight line that costs no more than this for each cell will do
_ESTIMATE = 6  # the cost guessed for each cell to go; too high for the best way, but much quicker
# A map may join all to all, so the estimate grows with the cells searched, and at last routes
# go straight.
_CELLS_TO_DOUBLE, _MOST_CELLS = 8_000, 100_000
_MOST_ROUND, _MOST_ROUND_IN_ALL = 8_000, 40_000  # cells searched for one way by water, and for all


class RouteFinder:
    """Lays a chart's routes one by one, by an A* search of a coarse grid.

    A wall round the grid saves checking for its edges.
    """

    def __init__(
        self, regions: Image.Image, mountains: Image.Image | None, labels: Sequence[Box], cell: int
    ) -> None:
        self._size, self._pixels = regions.size, regions.tobytes()
        self._labels, self._cell = labels, cell
        columns, rows = regions.width // cell, regions.height // cell

        def sampled(image: Image.Image) -> Image.Image:
            whole_cells = 0, 0, columns * cell, rows * cell
            small = image.resize((columns, rows), Image.Resampling.NEAREST, whole_cells)
            return small.crop((-1, -1, columns + 1, rows + 1))

        coarse = sampled(regions)
        costs = Image.new("L", coarse.size, _WATER)
        ground = above(coarse, 0)
        if mountains:
            ground = ImageChops.lighter(ground, sampled(mountains))
        costs.paste(_OFFSHORE, mask=grown(ground, 2))
        costs.paste(_COAST, mask=grown(ground))
        costs.paste(_STRAIT, mask=closed(ground, 1))
        costs.paste(_LAND, mask=ground)
        for land, box in enumerate(labels):
            left, top, right, bottom = ((n + cell // 2) // cell + 1 for n in box.inset(-2).edges)
            costs.paste(_LABEL, (left, top, right, bottom))
            coarse.paste(land + 1, (left, top, right, bottom))
        walled = Image.new("L", coarse.size, _WALL)
        walled.paste(costs.crop((1, 1, columns + 1, rows + 1)), (1, 1))
        self._width = coarse.width
        self._owners = ImageChops.subtract(coarse, only(walled, [_WALL])).tobytes()
        self._costs = walled.tobytes()
        self._traffic = bytearray(len(self._costs))
        self._exits: list[int] = []
        self._searched = self._searched_round = 0
        by_open_water = grown(only(costs, [_COAST]))
        self._coastal = set(ImageChops.darker(coarse, by_open_water).tobytes())

    def lines(self, start: int, end: int) -> list[list[int]]:
        """A route's line from one territory to another, or its two if it runs off the edges."""
        here, there = self._labels[start].centre, self._labels[end].centre
        (width, height), homes = self._size, (start + 1, end + 1)
        legs = [(here, there)]
        across, down = abs(here[0] - there[0]) / width, abs(here[1] - there[1]) / height
        if across > _ROUND_THE_WORLD and down < 0.5 and self._blocked(here, there, homes):
            y = self._exit((here[1] + there[1]) // 2, height)
            out, back = (0, width - 1) if here[0] < there[0] else (width - 1, 0)
            legs = [(here, (out, y)), ((back, y), there)]
        ways = [self._way(*leg, homes) for leg in legs]
        paths = [list(trace(list(chain.from_iterable(way)))) for way in ways]
        paths[-1] = self._cut_short(paths[-1], end)
        paths[0] = self._cut_short(paths[0][::-1], start)[::-1]
        lines = []
        for way, path in zip(ways, paths, strict=True):
            for spot in map(self._spot, path[:: self._cell // 2]):
                self._traffic[spot] = min(self._traffic[spot] + _TAKEN, 40)
            corners = path[0], *(corner for corner in way if corner in path[1:-1]), path[-1]
            lines.append(list(chain.from_iterable(corners)))
        return lines

    def _exit(self, wanted: int, height: int) -> int:
        """Each route leaves at a height of its own, so that it can be picked up again."""
        free = (y for y in range(3, height - 3) if all(abs(y - used) > 5 for used in self._exits))
        self._exits.append(min(free, key=lambda y: abs(y - wanted), default=wanted))
        return self._exits[-1]

    def _spot(self, point: Point) -> int:
        column = min(point[0] // self._cell + 1, self._width - 2)
        row = min(point[1] // self._cell + 1, len(self._costs) // self._width - 2)
        return row * self._width + column

    def _blocked(self, start: Point, end: Point, homes: tuple[int, int]) -> bool:
        dear = self._cost(start, end, homes) > _CLEAR * math.dist(start, end)
        return dear or self._trespass(start, end, homes) > 0

    def _trespass(self, start: Point, end: Point, homes: tuple[int, int]) -> int:
        """How many pixels of a straight line are on the land of others."""
        pixels, width, allowed = self._pixels, self._size[0], (0, *homes)
        return sum(pixels[y * width + x] not in allowed for x, y in trace([*start, *end]))

    def _way(self, start: Point, end: Point, homes: tuple[int, int]) -> list[Point]:
        """The corners of a good way. `homes` are the two regions that it may cross freely."""
        if self._searched > _MOST_CELLS or not self._blocked(start, end, homes):
            return [start, end]
        cell, width = self._cell, self._width
        ends, spots = (self._spot(start), self._spot(end)), list[int]()
        if self._coastal >= set(homes) and self._searched_round < _MOST_ROUND_IN_ALL:
            spots, searched = self._search(*ends, homes, _LAND, _MOST_ROUND)
            self._searched_round += searched
        if not spots:
            spots, searched = self._search(*ends, homes, _WALL, len(self._costs))
            self._searched += searched
        middles = [
            (spot % width * cell - cell // 2, spot // width * cell - cell // 2)
            for spot in spots[1:-1]
        ]
        return self._straightened([start, *middles, end], homes)

    def _search(
        self, start: int, goal: int, homes: tuple[int, int], barred: int, most: int
    ) -> tuple[list[int], int]:
        """Any way over cells that cost less than `barred`, and how many were searched for it."""
        width, costs, owners, traffic = self._width, self._costs, self._owners, self._traffic
        steps = [(dy * width + dx, math.hypot(dx, dy)) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
        goal_y, goal_x = divmod(goal, width)
        estimate = _ESTIMATE * min(1 + self._searched / _CELLS_TO_DOUBLE, 4)
        came, queue = {start: start}, [(0.0, 0.0, start)]
        while goal not in came:
            if not queue or len(came) > most:
                return [], len(came)
            _, spent, spot = heappop(queue)
            for step, length in steps:
                if (there := spot + step) in came:
                    continue
                if (cost := _HOME if owners[there] in homes else costs[there]) < barred:
                    came[there] = spot
                    total = spent + (cost + traffic[there]) * length
                    guess = estimate * math.hypot(there % width - goal_x, there // width - goal_y)
                    heappush(queue, (total + guess, total, there))
        spots = [goal]
        while spots[-1] != start:
            spots.append(came[spots[-1]])
        return spots[::-1], len(came)

    def _straightened(self, corners: list[Point], homes: tuple[int, int]) -> list[Point]:
        """Straighten a way by halves, wherever that costs no more and crosses no more land."""
        if len(corners) < 3:
            return corners
        bent = sum(self._cost(*leg, homes) for leg in pairwise(corners))
        (x, y), (u, v) = corners[0], corners[-1]
        if self._cost((x, y), (u, v), homes) <= bent * 1.1:
            trespass = self._trespass((x, y), (u, v), homes)
            if not trespass or trespass <= sum(
                self._trespass(*leg, homes) for leg in pairwise(corners)
            ):
                return [(x, y), (u, v)]
        furthest = max(
            range(1, len(corners) - 1),
            key=lambda i: abs((corners[i][0] - x) * (v - y) - (corners[i][1] - y) * (u - x)),
        )
        first = self._straightened(corners[: furthest + 1], homes)
        return first + self._straightened(corners[furthest:], homes)[1:]

    def _cost(self, start: Point, end: Point, homes: tuple[int, int]) -> float:
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        count = max(1, max(abs(dx), abs(dy)) // self._cell)
        cost = 0
        for step in range(1, count + 1):
            spot = self._spot((x + dx * step // count, y + dy * step // count))
            cost += _HOME if self._owners[spot] in homes else self._costs[spot]
            cost += self._traffic[spot]
        return cost * math.hypot(dx, dy) / count

    def _cut_short(self, path: list[Point], land: int) -> list[Point]:
        """End a path a few pixels inside a territory, or at its label."""
        label, inland = self._labels[land].inset(-1), 0
        for step, (x, y) in enumerate(path):
            inland = inland + 1 if self._pixels[y * self._size[0] + x] == land + 1 else 0
            if inland > 3 or label.holds(x, y):
                return path[: max(step, 2)]
        return path
