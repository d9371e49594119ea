"""Where a map's labels go: how large its chart must be, and how crowded labels make room."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import chain

from ...scene import Box, Point
from .chart import SMALL, TINY, label_box

ASPECT = 1.37  # how much taller than wide a pixel is shown
USUAL_VIEW = 532, 277  # of a map, on a screen of 640x350
BIG_BOARD = 43  # territories, which is more than the world has
ROOM = 40, 26  # what each label has to itself on the largest chart
MOST_ZOOM = 2.1  # zoomed out by this much, ROOM still holds a tiny label
_WHOLE_LABELS_ZOOM = 1.4  # and by this much, a small one with both name and armies
_LARGE_STACK = 30, 28  # a label keeps so much clear of others, for its square to grow into
_EDGE = 24, 18  # between the middle of a label and the edge of the chart

Place = tuple[float, float]


def from_borders(neighbours: Sequence[Sequence[int]]) -> list[Point]:
    """Points for a map that has none: the furthest territories are west, east, north and south."""
    lands = range(len(neighbours))
    west = _steps(neighbours, max(lands, key=_steps(neighbours, 0).__getitem__))
    east = _steps(neighbours, max(lands, key=west.__getitem__))
    north = _steps(neighbours, max(lands, key=lambda land: min(west[land], east[land])))
    south = _steps(
        neighbours, max(lands, key=lambda land: north[land] + min(west[land], east[land]))
    )
    rough = [complex(west[land] - east[land], north[land] - south[land]) for land in lands]
    # Leaning towards its neighbours parts a territory from others that are as many steps away.
    leaning = [
        10 * rough[land] + 10 * sum(rough[n] for n in (land, *others)) / (1 + len(others))
        for land, others in enumerate(neighbours)
    ]
    return [(round(place.real), round(place.imag)) for place in leaning]


def fitted(points: Sequence[Point], view: Point) -> list[Place]:
    """Fill the view with points, leaving room for the land round them."""
    xs, ys = zip(*points, strict=True)
    left, top, width, height = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    margin = min(64, 14 + 170 * view[1] / USUAL_VIEW[1] / math.sqrt(len(points)))
    room = view[0] - 2 * margin, view[1] - 2 * margin / ASPECT
    across, down = _scales((width, height), room, 1.6 * _extra_stretch(len(points)))
    return [
        (view[0] / 2 + (x - left - width / 2) * across, view[1] / 2 + (y - top - height / 2) * down)
        for x, y in points
    ]


def stretch_between(points: Sequence[Point], placed: Sequence[Point]) -> float:
    """How much wider a map's points look where they have been placed, from 1 to 2."""

    def proportions(points: Sequence[Point]) -> float:
        width, height = (max(1, max(each) - min(each)) for each in zip(*points, strict=True))
        return float(width / height)

    return min(max(1, proportions(placed) / ASPECT / proportions(points)), 2)


def frame_for(picture: Point, view: Point, territories: int) -> Box:
    """Where a picture with square pixels goes in the view."""
    across, down = _scales(picture, (view[0] - 16, view[1] - 20), 1.2 * _extra_stretch(territories))
    width, height = max(1, round(picture[0] * across)), max(1, round(picture[1] * down))
    return Box((view[0] - width) // 2, (view[1] - height) // 2, width, height)


def zoom_for(
    places: Sequence[Place], neighbours: Sequence[Sequence[int]], view: Point, slack: float
) -> float:
    """How much to enlarge a map so that most of its labels have room where they are.

    Up to a zoom of `slack`, labels shuffle instead, which is better than making the player scroll.
    """
    gaps = [ROOM[0] * 1.0] * len(places)
    for one, other in _close_pairs(places, ROOM[0]):
        (x, y), (u, v) = places[one], places[other]
        gap = max(abs(x - u), abs(y - v) * ROOM[0] / ROOM[1])
        gaps[one], gaps[other] = min(gaps[one], gap), min(gaps[other], gap)
    zoom = ROOM[0] / max(1, sorted(gaps)[len(gaps) // 4])
    larger = view[0] * view[1] / (USUAL_VIEW[0] * USUAL_VIEW[1])
    most = min(MOST_ZOOM, max(_WHOLE_LABELS_ZOOM, MOST_ZOOM / larger**0.35))
    far = sum(
        math.dist(places[land], places[other]) > 2.5 * ROOM[0] * math.sqrt(larger)
        for land, others in enumerate(neighbours)
        for other in others
    )
    if len(places) > 40 and far > len(places):  # so many long routes need open water
        return most
    # With more borders than this a map can't be flat, and routes must cross.
    tangled = sum(map(len, neighbours)) > 5.4 * len(places)
    if zoom < slack and len(places) <= 56 * larger and not tangled:
        return 1
    return min(max(zoom * 1.25, 1.6), most)


def evened_out(places: Sequence[Place], size: Point) -> list[Place]:
    """Enlarge the crowded parts of a map smoothly, so that neighbours stay side by side.

    Each step looks along one direction, and draws the points towards an even spread in the order
    that they have. The method is known as sliced optimal transport.
    """
    count, (width, height) = len(places), size
    points = [complex(x / width, y / height) for x, y in places]
    golden = (5**0.5 - 1) / 2
    even = [complex((n + 0.5) / count, n * golden % 1) * 0.9 + 0.05 + 0.05j for n in range(count)]
    for step in range(60):
        if step % 4 == 0:
            places = [(point.real * width, point.imag * height) for point in points]
            crowds = Counter(chain.from_iterable(_close_pairs(places, 1.5 * ROOM[0])))
            if sum(crowd > 6 for crowd in crowds.values()) <= count // 12:
                break
        turn = 1j ** (2 * step * golden)
        along = [(point / turn).real for point in points]
        order = sorted(range(count), key=along.__getitem__)
        for land, goal in zip(order, sorted((point / turn).real for point in even), strict=True):
            points[land] += 0.15 * (goal - along[land]) * turn
    return list(places)


def spread(places: Sequence[Place], size: Point, clearance: float) -> list[Point]:
    """Move places as little as we can until each has ROOM, or better `clearance` times that."""
    # In these units ROOM is a square of side 1. Aiming beyond the mark gets there sooner.
    across, down = ROOM[0] + 2, ROOM[1] + 2
    xs, ys = [x / across for x, _ in places], [y / down for _, y in places]
    left, right = _EDGE[0] / across, (size[0] - _EDGE[0]) / across
    top, bottom = _EDGE[1] / down, (size[1] - _EDGE[1]) / down
    pairs: list[tuple[int, int]] = []
    for step in range(32):
        if step % 8 == 0:
            places = [(x * across, y * down) for x, y in zip(xs, ys, strict=True)]
            pairs = _close_pairs(places, ROOM[0] * 1.5)[: 12 * len(xs)]
        for one, other in pairs:
            dx, dy = xs[other] - xs[one], ys[other] - ys[one]
            # Round margins come first, since square ones alone would line the labels up in rows.
            gap = math.hypot(dx, dy) / clearance if step < 16 else max(abs(dx), abs(dy))
            if gap < 1:
                if gap < 0.01:
                    dx, dy, gap = math.cos(one + other) / 2, math.sin(one + other) / 2, 0.5
                push = (1 / gap - 1) / (4 if step < 16 else 2)
                xs[one], xs[other] = xs[one] - dx * push, xs[other] + dx * push
                ys[one], ys[other] = ys[one] - dy * push, ys[other] + dy * push
        xs = [left if x < left else right if x > right else x for x in xs]
        ys = [top if y < top else bottom if y > bottom else y for y in ys]
    points = [(round(x * across), round(y * down)) for x, y in zip(xs, ys, strict=True)]
    return _without_overlaps(points, size)


def label_boxes(points: Sequence[Point]) -> list[Box]:
    """Give each label the largest size that keeps clear of the others."""
    boxes = [label_box(point, TINY) for point in points]
    near: list[list[int]] = [[] for _ in points]
    for one, other in _close_pairs(points, ROOM[0]):
        near[one].append(other)
        near[other].append(one)
    roomy = not any(
        label_box(points[land], _LARGE_STACK).meets(label_box(points[other]))
        for land in range(len(points))
        for other in near[land]
    )
    if roomy:
        return [label_box(point) for point in points]
    for land, point in enumerate(points):
        box = label_box(point, SMALL)
        if not any(box.inset(-1).meets(boxes[other]) for other in near[land]):
            boxes[land] = box
    return boxes


def label_ground(place: Place, scale: float) -> tuple[float, float, float, float]:
    """The edges of the oval of land that is certain to be under a label."""
    (x, y), across, down = place, 14 * scale, 11 * scale
    return x - across, y - down, x + across, y + down


def _steps(neighbours: Sequence[Sequence[int]], start: int) -> list[int]:
    """How many borders lie between `start` and each territory; 0 for one that can't be reached."""
    steps, queue = {start: 0}, [start]
    for land in queue:
        for other in neighbours[land]:
            if other not in steps:
                steps[other] = steps[land] + 1
                queue.append(other)
    return [steps.get(land, 0) for land in range(len(neighbours))]


def _extra_stretch(territories: int) -> float:
    """A big board needs the room more than its true proportions."""
    return 1.5 if territories >= BIG_BOARD else 1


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


def _without_overlaps(points: Sequence[Point], size: Point) -> list[Point]:
    """Pushing may leave a few overlaps, so each label in turn takes the nearest free spot."""
    width, height = size
    taken = bytearray(width * height)
    settled = []
    for x, y in points:
        if taken[y * width + x]:
            x, y = _nearest_free(taken, size, x, y)
        settled.append((x, y))
        left, right = max(0, x - ROOM[0] + 1), min(width, x + ROOM[0])
        for row in range(max(0, y - ROOM[1] + 1), min(height, y + ROOM[1])):
            taken[row * width + left : row * width + right] = b"\1" * (right - left)
    return settled


def _nearest_free(taken: bytearray, size: Point, x: int, y: int) -> Point:
    width, height = size
    best, spot = math.inf, (x, y)
    for row in sorted(range(_EDGE[1], height - _EDGE[1]), key=lambda row: abs(row - y)):
        if abs(row - y) >= best:
            break
        start = row * width
        before = taken.rfind(0, start + _EDGE[0], start + x)
        after = taken.find(0, start + x, start + width - _EDGE[0])
        for column in (found - start for found in (before, after) if found >= 0):
            if (distance := math.hypot(column - x, row - y)) < best:
                best, spot = distance, (column, row)
    return spot
