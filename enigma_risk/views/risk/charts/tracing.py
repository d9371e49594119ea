"""Land for a map that has a picture: its own shapes, smoothed and with the gaps closed."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from ....models.risk.board import Plan
from ...scene import Box, Point
from .layout import Place, frame_for, label_ground
from .masks import above, closed, extents, only
from .terrain import Hill, highest

_MOST_SCATTER = 20  # how many times over the boxes round the territories may cover the view


class Tracing:
    def __init__(self, plan: Plan, view: Point) -> None:
        picture = Image.frombytes("L", plan.size, plan.regions)
        self._plan, self._view = plan, view
        self._edges = picture.getbbox() or (0, 0, *plan.size)  # without the sea round the land
        self._picture = picture.crop(self._edges)
        self._frame = frame_for(self._picture.size, view)
        self._whole = self._framed(view)
        self._boxes = extents(self._whole)

    @property
    def usable(self) -> bool:
        """A picture is no help if it lacks most territories, or scatters them like confetti."""
        covered = sum(box.width * box.height for box in self._boxes.values())
        scattered = covered > _MOST_SCATTER * self._view[0] * self._view[1]
        return 2 * len(self._boxes) > len(self._plan.points) and not scattered

    def places(self) -> list[Place]:
        """Where the labels go in the view. Markers may lie anywhere, so they are a last resort."""
        frame, (left, top, _, _) = self._frame, self._edges
        across, down = frame.width / self._picture.width, frame.height / self._picture.height
        return [
            self._deepest_point(number)
            if number in self._boxes
            else (frame.x + (x - left) * across, frame.y + (y - top) * down)
            for number, (x, y) in enumerate(self._plan.points, 1)
        ]

    def regions(self, size: Point, points: Sequence[Point], scale: float) -> Image.Image:
        """Territories that are too small for their labels at `points` swell."""
        coarse = self._framed(size)
        for number, point in enumerate(points, 1):
            ImageDraw.Draw(coarse).ellipse(label_ground(point, scale), number)
        # Wide enough to hide the picture's pixels, and to reach over its border lines.
        pixel = self._frame.width * size[0] / self._view[0] / self._picture.width
        radius = min(max(1.2, 1.6 * pixel), 6)
        blur = ImageFilter.GaussianBlur((radius, radius * 0.75))

        def hills() -> Iterator[Hill]:
            for number, box in extents(coarse).items():
                box = box.inset(-round(2 * radius))
                yield number, box, only(coarse.crop(box.edges), [number]).filter(blur)

        regions, _ = highest(hills(), size)
        land = closed(above(coarse, 0), round(radius))
        return ImageChops.darker(regions, above(land.filter(blur), 96))

    def _framed(self, size: Point) -> Image.Image:
        frame = Box(*(round(number * size[0] / self._view[0]) for number in self._frame))
        image = Image.new("L", size)
        image.paste(self._picture.resize(frame[2:], Image.Resampling.NEAREST), frame[:2])
        return image

    def _deepest_point(self, number: int) -> Point:
        """The spot deepest inside a territory."""
        box = self._boxes[number].inset(-1)
        mask = only(self._whole.crop(box.edges), [number])
        blur = ImageFilter.GaussianBlur((min(box.width / 6, 12), min(box.height / 6, 9)))
        depths = ImageChops.darker(mask.filter(blur), mask).tobytes()
        deepest, middle = max(depths), (box.height // 2, box.width // 2)
        spots = (divmod(i, box.width) for i, depth in enumerate(depths) if depth == deepest)
        y, x = min(spots, key=partial(math.dist, middle))
        return box.x + x, box.y + y
