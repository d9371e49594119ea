"""An arrow from one territory to another, for an attack or a move."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from ....models.observable import Event
from ....models.risk import events
from ...scene import Box, Point, Scene
from ..ega import BLACK, LIGHT_CYAN, WHITE
from .camera import Camera

_STEPS = 32
_HEAD = 9  # pixels long
_SHORT = 56  # labels nearer than this leave no room between them, so the arrow goes round


class Arrow(NamedTuple):
    source: int
    target: int
    ink: str
    edge: str = BLACK


def arrow_for(event: Event) -> Arrow | None:
    match event:
        case events.Rolled(battle):
            return Arrow(battle.source, battle.target, WHITE)
        case events.Moved(_, source, target):
            return Arrow(source, target, LIGHT_CYAN)
    return None


def paint(scene: Scene, arrow: Arrow, camera: Camera) -> None:
    names, chart = camera.board.names, camera.chart
    ends = names[arrow.source], names[arrow.target]
    source, target = (chart.boxes[name] for name in ends)
    legs = [(source, target)]
    for route in chart.routes:
        if len(route.lines) == 2 and set(route.between) == set(ends):  # it runs round the world
            y, edges = route.lines[0][-1], (0, chart.size[0] - 1)
            out, back = edges if source.x < target.x else reversed(edges)
            legs = [(source, Box(out, y, 0, 0)), (Box(back, y, 0, 0), target)]
    for start, end in legs:
        image, corner = _arrow(start, end, arrow.ink, arrow.edge)
        scene.put(image, *camera.to_scene(*corner))


@lru_cache(maxsize=16)
def _arrow(start: Box, end: Box, ink: str, edge: str) -> tuple[Image.Image, Point]:
    """The picture of an arrow between two labels, and where its corner goes on the chart."""
    path = _curve(start, end)
    tip = path[-1]
    shaft = [point for point in path if abs(point - tip) >= _HEAD - 2] or path[:1]
    back = (shaft[-1] - tip) / (abs(shaft[-1] - tip) or 1)
    head = [tip, tip + back * (_HEAD + 5j), tip + back * (_HEAD - 5j)]
    corner = complex(min(p.real for p in path + head), min(p.imag for p in path + head)) - 4 - 4j
    far = complex(max(p.real for p in path + head), max(p.imag for p in path + head)) + 5 + 5j
    image = Image.new("RGBA", _pixel(far - corner))
    draw = ImageDraw.Draw(image)
    for colour, offsets in (edge, (1, -1, 1j, -1j, 2, 1 + 1j, 2 + 1j)), (ink, (0,)):
        for offset in offsets:
            draw.line(_pixels(shaft, corner - offset), colour, width=3, joint="curve")
            draw.polygon(_pixels(head, corner - offset), colour)
    return image, _pixel(corner)


def _curve(start: Box, end: Box) -> list[complex]:
    """The part of an arc between two boxes' middles that is outside both."""
    here, there = complex(*start.centre), complex(*end.centre)
    length = abs(there - here) or 1
    side = (there - here) / length * (1j if there.real < here.real else -1j)  # it bends upwards
    pull = length / 5 if length > _SHORT or not (start.width and end.width) else 44
    middle = (here + there) / 2 + side * min(pull, 44)
    steps = (n / _STEPS for n in range(_STEPS + 1))
    arc = [(1 - t) ** 2 * here + 2 * t * (1 - t) * middle + t**2 * there for t in steps]
    covers = start.inset(4), end.inset(1)
    return [p for p in arc if not any(box.holds(*_pixel(p)) for box in covers)] or arc


def _pixel(point: complex) -> Point:
    return round(point.real), round(point.imag)


def _pixels(points: Sequence[complex], origin: complex) -> list[Point]:
    return [_pixel(point - origin) for point in points]
