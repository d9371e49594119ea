"""Where a map's labels go: how large its chart must be, and how crowded labels make room."""

import math
from collections.abc import Sequence
from itertools import product

from ..scene import Box, Point
from .chart import FULL, SMALL, TINY, label_box

ASPECT = 1.37  # how much taller than wide a pixel is shown
ROOM = 40, 27  # what each label has to itself on the largest chart
MOST_ZOOM = 2.1  # zoomed out by this much, ROOM still holds a tiny label
_EDGE = 22, 16  # between the middle of a label and the edge of the chart

Place = tuple[float, float]


def fitted(points: Sequence[Point], view: Point) -> list[Place]:
    """Fill the view with points, leaving room for the land round them."""
    xs, ys = zip(*points, strict=True)
    left, top, width, height = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    margin = min(56, 14 + 130 / math.sqrt(len(points)))
    room = view[0] - 2 * margin, view[1] - 2 * margin / ASPECT
    across, down = _scales((width, height), room, 1.6)
    return [
        (view[0] / 2 + (x - left - width / 2) * across, view[1] / 2 + (y - top - height / 2) * down)
        for x, y in points
    ]


def frame_for(picture: Point, view: Point) -> Box:
    """Where a picture with square pixels goes in the view."""
    across, down = _scales(picture, (view[0] - 16, view[1] - 12), 1.12)
    width, height = max(1, round(picture[0] * across)), max(1, round(picture[1] * down))
    return Box((view[0] - width) // 2, (view[1] - height) // 2, width, height)


def zoom_for(places: Sequence[Place]) -> float:
    """How much to enlarge a map so that most of its labels have room where they are."""
    gaps = [ROOM[0] * 1.0] * len(places)
    for one, other in _close_pairs(places, ROOM[0]):
        (x, y), (u, v) = places[one], places[other]
        gap = max(abs(x - u), abs(y - v) * ROOM[0] / ROOM[1])
        gaps[one], gaps[other] = min(gaps[one], gap), min(gaps[other], gap)
    zoom = ROOM[0] / max(1, sorted(gaps)[len(gaps) // 3])
    # Labels can shuffle a little, which is better than making the player scroll.
    if zoom < 1.5 and len(places) <= 64:
        return 1
    return min(max(zoom * 1.1, 1.5), MOST_ZOOM)


def spread(places: Sequence[Place], size: Point) -> list[Point]:
    """Move places as little as we can until each has ROOM."""
    xs, ys = [x for x, _ in places], [y for _, y in places]
    across, down = ROOM[0] + 2, ROOM[1] + 2  # aiming beyond the mark gets there sooner
    pairs: list[tuple[int, int]] = []
    for step in range(60):
        if step % 6 == 0:
            pairs = _close_pairs(list(zip(xs, ys, strict=True)), ROOM[0] * 1.4)[: 12 * len(xs)]
        for one, other in pairs:
            dx, dy = (xs[other] - xs[one]) / across, (ys[other] - ys[one]) / down
            if -1 < dx < 1 and -1 < dy < 1:
                if abs(dx) < 0.01 > abs(dy):
                    dx, dy = math.cos(one + other) / 10, math.sin(one + other) / 10
                push = (1 / max(abs(dx), abs(dy)) - 1) / 2
                dx, dy = dx * push * across, dy * push * down
                xs[one], xs[other] = xs[one] - dx, xs[other] + dx
                ys[one], ys[other] = ys[one] - dy, ys[other] + dy
        xs = [min(max(x, _EDGE[0]), size[0] - _EDGE[0]) for x in xs]
        ys = [min(max(y, _EDGE[1]), size[1] - _EDGE[1]) for y in ys]
    return _settled([(round(x), round(y)) for x, y in zip(xs, ys, strict=True)], size)


def label_boxes(points: Sequence[Point]) -> list[Box]:
    """Give each label the largest size that keeps clear of the others."""
    boxes = [label_box(point, TINY) for point in points]
    near: list[list[int]] = [[] for _ in points]
    for one, other in _close_pairs(points, ROOM[0]):
        near[one].append(other)
        near[other].append(one)
    roomy = not any(
        label_box(points[land]).inset(-3).meets(label_box(points[other]))
        for land in range(len(points))
        for other in near[land]
    )
    for land, point in enumerate(points):
        box = label_box(point, FULL if roomy else SMALL)
        if not any(box.meets(boxes[other]) for other in near[land]):
            boxes[land] = box
    return boxes


def _scales(size: Point, room: Place, stretch: float) -> Place:
    """The scales across and down that fill `room`, but distort by no more than `stretch`."""
    across, down = room[0] / max(1, size[0]), room[1] / max(1, size[1])
    return min(across, down * ASPECT * stretch), min(down, across / ASPECT * stretch)


def _close_pairs(places: Sequence[Place], reach: float) -> list[tuple[int, int]]:
    """The pairs that are less than `reach` apart across, and as near to the eye up and down."""
    order = sorted(range(len(places)), key=places.__getitem__)
    pairs = []
    for rank, one in enumerate(order):
        x, y = places[one]
        for other in order[rank + 1 :]:
            if places[other][0] - x >= reach:
                break
            if abs(places[other][1] - y) * ASPECT < reach:
                pairs.append((one, other))
    return pairs


def _settled(points: Sequence[Point], size: Point) -> list[Point]:
    """Pushing may leave a few overlaps, so each label in turn takes the nearest free spot."""
    width, height = size
    taken = bytearray(width * height)
    spots = list(
        product(range(_EDGE[0], width - _EDGE[0], 5), range(_EDGE[1], height - _EDGE[1], 3))
    )
    settled = []
    for x, y in points:
        if taken[y * width + x]:
            spots = [(u, v) for u, v in spots if not taken[v * width + u]]
            x, y = min(spots, key=lambda spot: abs(spot[0] - x) + abs(spot[1] - y))
        settled.append((x, y))
        left, right = max(0, x - ROOM[0] + 1), min(width, x + ROOM[0])
        for row in range(max(0, y - ROOM[1] + 1), min(height, y + ROOM[1])):
            taken[row * width + left : row * width + right] = b"\1" * (right - left)
    return settled
