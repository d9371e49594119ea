"""The shapes of a random world: cells round its sites, with capes and straits, then crumpled."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, product

from PIL import Image, ImageDraw

from ...models.chance import Chance
from ...models.risk.board import Plan
from .geography import SPACING, Point, are_adjacent

_CELL = 56  # pixels from site to site
_MARGIN = 1.7  # of a cell, like all lengths here
_LAND_REACH, _SEA_REACH = 0.72, 0.62
_STRAIT = 0.3
_WAVES = (2.1, 0.42), (0.8, 0.21), (0.33, 0.095), (0.14, 0.04)  # lengths, and how far each pushes

Disc = tuple[complex, float, int]  # its middle, its radius, and the number that it paints


def plan(
    points: Sequence[Point], sea: Sequence[Point], near: Sequence[Sequence[int]], chance: Chance
) -> Plan:
    def place(point: Point) -> complex:
        return complex(*point) / SPACING + complex(_MARGIN, _MARGIN)

    places = [place(point) for point in points]
    width = _pixels(max(each.real for each in places) + _MARGIN)
    height = _pixels(max(each.imag for each in places) + _MARGIN)
    image = Image.new("L", (width, height))
    discs = [(each, _LAND_REACH, number) for number, each in enumerate(places, 1)]
    discs += [(place(point), _SEA_REACH, 0) for point in sea]
    _paint_nearest(image, discs)
    # Bays go first, or one could cut a cape adrift.
    for disc in sorted(_capes_and_bays(image, places, chance), key=lambda disc: disc[2]):
        _paint(image, *disc)
    for one, other in _straits(points, near, chance):
        middle, step = (places[one] + places[other]) / 2, (places[other] - places[one]) * 0.36j
        for fraction in range(-4, 5):
            _paint(image, middle + step * fraction / 4, _STRAIT / 2, 0)
    for length, push in _WAVES:
        image = _crumpled(image, _pixels(length), push * _CELL, chance)
    spots = tuple((_pixels(each.real), _pixels(each.imag)) for each in places)
    return Plan(spots, image.size, image.tobytes())


def _paint_nearest(image: Image.Image, discs: Sequence[Disc]) -> None:
    """Paint ever smaller discs, so that each pixel is left to the middle that is nearest."""
    for shrunk in range(_CELL):
        for middle, radius, number in discs:
            if radius > shrunk / _CELL:
                _paint(image, middle, radius - shrunk / _CELL, number)


def _paint(image: Image.Image, middle: complex, radius: float, number: int) -> None:
    x, y = middle.real, middle.imag
    edges = [_pixels(edge) for edge in (x - radius, y - radius, x + radius, y + radius)]
    ImageDraw.Draw(image).ellipse(edges, number)


def _capes_and_bays(
    image: Image.Image, places: Sequence[complex], chance: Chance
) -> Iterator[Disc]:
    """Where a territory faces open sea, it may put out a cape, or let in a bay."""
    for (number, place), _ in product(enumerate(places, 1), range(4)):
        way = 1j ** _between(0, 4, chance)
        ahead = [place + way * 0.8, *(place + way * 1.15 * 1j**turn for turn in (-0.2, 0, 0.2))]
        if any(image.getpixel((_pixels(spot.real), _pixels(spot.imag))) for spot in ahead):
            continue
        is_cape, bend = chance.below(2), _between(-0.12, 0.12, chance)
        for step in range(6):
            middle = place + way * 1j ** (bend * step) * (0.45 + 0.1 * step)
            if is_cape:
                yield middle, 0.22 - 0.025 * step, number
            else:
                yield middle, 0.08 + 0.035 * step, 0


def _straits(
    points: Sequence[Point], near: Sequence[Sequence[int]], chance: Chance
) -> Iterator[tuple[int, int]]:
    """The adjacent pairs that have water between: those with no border, and round some islands."""
    islands = [len(each) < 3 and chance.below(3) == 0 for each in near]
    for one, other in combinations(range(len(points)), 2):
        apart = other not in near[one] or islands[one] or islands[other]
        if apart and are_adjacent(points[one], points[other]):
            yield one, other


def _crumpled(image: Image.Image, step: int, push: float, chance: Chance) -> Image.Image:
    """Move each corner of a mesh at random. Nothing tears, so the same shapes still touch."""
    xs, ys = range(0, image.width + step, step), range(0, image.height + step, step)
    moved = {
        (x, y): (x + _between(-push, push, chance), y + _between(-push, push, chance))
        for x, y in product(xs, ys)
    }
    mesh = [
        (
            (x, y, x + step, y + step),
            (*moved[x, y], *moved[x, y + step], *moved[x + step, y + step], *moved[x + step, y]),
        )
        for x, y in product(xs[:-1], ys[:-1])
    ]
    return image.transform(image.size, Image.Transform.MESH, mesh)


def _between(low: float, high: float, chance: Chance) -> float:
    return low + (high - low) * chance.below(1024) / 1024


def _pixels(cells: float) -> int:
    return math.floor(cells * _CELL)
