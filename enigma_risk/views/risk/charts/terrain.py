"""Land for a map that has only points, grown round its territories and the links between them.

Each territory is a hill with a ridge towards every neighbour that it can reach. A pixel belongs to
the highest hill there, or to the sea if all are low. Noise roughens the coasts and the borders.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from ....models.risk.board import Board
from ...scene import Box, Point
from .layout import ASPECT, label_ground
from .masks import above, closed, stencil

Hill = tuple[int, Box, Image.Image]  # a region's number, and its heights within a box

_RADII = 21, 58  # the least and the most of a hill, on the largest chart
_SEA_LEVEL = 88


class Terrain:
    """Land round a map's points, at any zoom.

    It works in complex numbers, on the largest chart with square pixels, and without the `stretch`
    that widens it to fill the view.
    """

    def __init__(self, board: Board, points: Sequence[Point], size: Point, stretch: float) -> None:
        self._size, self._stretch = size, stretch
        self._places = places = [complex(x / stretch, y * ASPECT) for x, y in points]
        self._radii, self._nearest = [], []
        for place, neighbours in zip(places, board.neighbours, strict=True):
            distances = [abs(place - other) for other in places]
            self._nearest.append(sorted(range(len(places)), key=distances.__getitem__)[1:32])
            gaps = [distances[other] for other in self._nearest[-1][:3]]
            gaps += sorted(distances[other] for other in neighbours)[:1]
            radius = 0.52 * sum(gaps) / len(gaps) if gaps else math.inf
            self._radii.append(min(max(radius, _RADII[0]), _RADII[1]))
        self._links = self._land_links(board)
        for land, neighbours in enumerate(board.neighbours):
            # The more routes a territory has, the more water it leaves for them.
            routes = len(neighbours) - len(self._links[land])
            self._radii[land] = max(_RADII[0], self._radii[land] * max(0.6, 1 - 0.12 * routes))

    def regions(self, size: Point, points: Sequence[Point], scale: float) -> Image.Image:
        """The land at `scale` times its largest size, with the labels at `points`."""
        rough = _noise(self._size, size)
        hills = (self._hill(land, scale, rough) for land in range(len(self._places)))
        regions, heights = highest(hills, size)
        # Land sinks towards the edges, so that coasts aren't cut off square.
        rim = Image.new("L", size)
        rim.paste(255, Box(0, 0, *size).inset(10).edges)
        heights = ImageChops.darker(heights, rim.filter(ImageFilter.BoxBlur(9)))
        heights = ImageChops.add(heights, rough, offset=-128)
        regions = ImageChops.darker(regions, closed(above(heights, _SEA_LEVEL), 2))
        for number, point in enumerate(points, 1):
            ImageDraw.Draw(regions).ellipse(label_ground(point, scale), number)
        return regions

    def _land_links(self, board: Board) -> list[set[int]]:
        """Choose, shortest first, the borders that can be on land without cutting anything."""
        places, radii = self._places, self._radii
        pairs = [
            (abs(places[one] - places[other]), one, other)
            for one, neighbours in enumerate(board.neighbours)
            for other in neighbours
            if one < other and one in board.neighbours[other]
        ]
        links: list[set[int]] = [set() for _ in places]
        for length, one, other in sorted(pairs):
            abroad = board.territories[one].continent != board.territories[other].continent
            if length > (radii[one] + radii[other]) * (1.6 if abroad else 2.1):
                continue
            start, middle = places[one], (places[one] + places[other]) / 2
            near = {n for n in self._nearest[one] if abs(places[n] - middle) < length} - {other}
            # Turned so that the link runs from 0 to 1 along the real axis.
            turned = {n: (places[n] - start) / (places[other] - start) for n in near}
            if not any(
                (0 < place.real < 1 and abs(place.imag) * length < _RADII[0] * 0.7)
                or any(_cuts(place, turned[far]) for far in links[n] & near)
                for n, place in turned.items()
            ):
                links[one].add(other)
                links[other].add(one)
        return links

    def _hill(self, land: int, scale: float, rough: Image.Image) -> Hill:
        places, radius, links = self._places, self._radii[land], sorted(self._links[land])
        here = places[land]
        shapes = [[here + radius * 1j ** (step / 3) for step in range(12)]]
        for other in links:
            ridge = (places[other] - here) / 2
            ridge += ridge / abs(ridge) * 6  # ridges overlap, or the blur would part them
            side = ridge / abs(ridge) * 0.7j * min(radius, self._radii[other])
            shapes.append([here + side, here + ridge + side, here + ridge - side, here - side])
        for one, other in combinations(links, 2):
            if other in self._links[one]:  # three that all meet leave no lake between them
                a, b = places[one], places[other]
                shapes.append([here, (here + a) / 2, (here + a + b) / 3, (here + b) / 2])

        across, down = scale * self._stretch, scale / ASPECT
        outlines = [[(p.real * across, p.imag * down) for p in shape] for shape in shapes]
        xs, ys = zip(*(corner for outline in outlines for corner in outline), strict=True)
        blur = min(radius * 0.5, 17) * scale
        left, top = int(min(xs) - blur), int(min(ys) - blur)
        box = Box(left, top, int(max(xs) + blur) - left, int(max(ys) + blur) - top)
        hill = Image.new("L", box[2:])
        draw = ImageDraw.Draw(hill)
        for outline in outlines:
            draw.polygon([(x - left, y - top) for x, y in outline], 255)
        hill = hill.filter(ImageFilter.BoxBlur((blur, blur / ASPECT)))
        # Each hill takes its noise from another place, or else borders would stay straight.
        x = int(land * 0.618 % 1 * (rough.width - box.width))
        y = int(land * 0.414 % 1 * (rough.height - box.height))
        bumps = rough.crop(box._replace(x=x, y=y).edges)
        hill = ImageChops.multiply(hill, ImageChops.add(bumps, bumps, 1.4, 25))
        return land + 1, box, hill


def highest(hills: Iterable[Hill], size: Point) -> tuple[Image.Image, Image.Image]:
    """Whose hill is highest at each pixel, and how high."""
    regions, heights = Image.new("L", size), Image.new("L", size)
    for number, box, hill in hills:
        higher = stencil(ImageChops.subtract(hill, heights.crop(box.edges), offset=127))
        regions.paste(number, box.edges, higher)
        heights.paste(hill, box.edges, higher)
    return regions, heights


def _noise(largest: Point, size: Point) -> Image.Image:
    """Clouds round a middle grey, which keep their shapes at every zoom."""

    def octaves() -> Iterator[Image.Image]:
        chance = Random(1986)
        for wavelength, strength in (36, 40), (16, 36), (7, 24):
            cells = largest[0] // wavelength, int(largest[1] * ASPECT) // wavelength
            levels = bytes(128 + (value - 128) * strength // 128 for value in range(256))
            dots = chance.randbytes(cells[0] * cells[1]).translate(levels)
            yield Image.frombytes("L", cells, dots).resize(size, Image.Resampling.BILINEAR)

    clouds = Image.new("L", size, 128)
    for octave in octaves():
        clouds = ImageChops.add(clouds, octave, offset=-128)
    return clouds


def _cuts(start: complex, end: complex) -> bool:
    """Whether a line crosses the real axis between 0 and 1."""
    if start.imag * end.imag >= 0:
        return False
    return 0 < start.real + (end.real - start.real) * start.imag / (start.imag - end.imag) < 1
