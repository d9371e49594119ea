"""Land for a map that has a picture: its own shapes, smoothed and with the gaps closed."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from ....models.risk.board import Plan
from ...scene import Box, Point
from . import pictures
from .layout import Place, frame_for, label_ground
from .masks import above, closed, extents, grown, only
from .pictures import Scenery
from .terrain import Hill, highest

_CELL = 6  # pixels
_MOST_SCATTER = 20  # how many times over the boxes round the territories may cover the view


class Tracing:
    def __init__(self, plan: Plan, view: Point, picture: Image.Image | None) -> None:
        shapes = Image.frombytes("L", plan.size, plan.regions)
        self._plan, self._view, self._picture = plan, view, picture
        self._sea = pictures.sea_colour(picture, shapes) if picture else (0, 0, 0)
        self._edges = shapes.getbbox() or (0, 0, *plan.size)  # without the sea round the land
        self._shapes = shapes.crop(self._edges)
        self._frame = frame_for(self._shapes.size, view, len(plan.points))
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
        across, down = frame.width / self._shapes.width, frame.height / self._shapes.height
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
        pixel = self._frame.width * size[0] / self._view[0] / self._shapes.width
        radius = min(max(1.2, 1.6 * pixel), 6)
        blur = ImageFilter.GaussianBlur((radius, radius * 0.75))

        def hills() -> Iterator[Hill]:
            for number, box in extents(coarse).items():
                box = box.inset(-round(2 * radius))
                yield number, box, only(coarse.crop(box.edges), [number]).filter(blur)

        regions, _ = highest(hills(), size)
        land = closed(above(coarse, 0), round(radius))
        return ImageChops.darker(regions, above(land.filter(blur), 96))

    def scenery(self, traced: Image.Image, separated: Image.Image, pictured: bool) -> Scenery:
        """For the `regions` as they were before and after strangers were parted."""
        shapes, land = self._framed(traced.size), above(separated, 0)
        if picture := self._picture:
            whole = picture if pictured else pictures.unframed(picture, self._sea)
            picture = self._framed_picture(whole, traced.size)
            dry = pictures.dry_ground(picture, self._sea)
            water = ImageChops.subtract(only(shapes, [0]), dry)
            ranges = _adjoining(ImageChops.subtract(dry, land), land)
        else:
            water, ranges = only(closed(above(shapes, 0), 1), [0]), Image.new("L", traced.size)
        # Land that was taken from beside a river only widens the river.
        taken = ImageChops.subtract(ImageChops.subtract(above(traced, 0), land), grown(water, 4))
        barriers = _without_crumbs(taken, 1)
        ranges = ImageChops.subtract(ranges, above(traced, 0))
        widest_line = 1 + traced.width // 400
        ranges = grown(_without_crumbs(ranges, widest_line), 2)
        return Scenery(shapes, ranges, barriers, picture if pictured else None)

    def _frame_at(self, size: Point) -> Box:
        return Box(*(round(number * size[0] / self._view[0]) for number in self._frame))

    def _framed(self, size: Point) -> Image.Image:
        frame, image = self._frame_at(size), Image.new("L", size)
        image.paste(self._shapes.resize(frame[2:], Image.Resampling.NEAREST), frame[:2])
        return image

    def _framed_picture(self, picture: Image.Image, size: Point) -> Image.Image:
        """As much of the picture as the chart has room for, in line with the shapes."""
        frame, (left, top, _, _) = self._frame_at(size), self._edges
        wider, taller = picture.width / self._plan.size[0], picture.height / self._plan.size[1]
        across = wider * self._shapes.width / frame.width
        down = taller * self._shapes.height / frame.height
        # A transform only samples, and would lose the thin lines of a picture that shrinks.
        picture = picture.filter(
            ImageFilter.BoxBlur((max(0, across - 1) / 2, max(0, down - 1) / 2))
        )
        matrix = across, 0, left * wider - frame.x * across, 0, down, top * taller - frame.y * down
        return picture.transform(
            size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR, fillcolor=self._sea
        )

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


def _adjoining(ground: Image.Image, land: Image.Image) -> Image.Image:
    """The ground that runs on from the land. What lies out at sea is a title, a key or a frame."""
    cells = above(ground.reduce(_CELL), 200)
    reached = beside = grown(above(land.reduce(_CELL), 0))
    for _ in range(cells.height // 2):
        reached = ImageChops.darker(grown(reached), cells)
    near = ImageChops.lighter(grown(reached), beside)
    found = ImageChops.darker(ground, near.resize(ground.size, Image.Resampling.NEAREST))
    # With more of it than of the land, the territories are only markers on a backdrop.
    backdrop = found.histogram()[255] > land.histogram()[255]
    return Image.new("L", ground.size) if backdrop else found


def _without_crumbs(mask: Image.Image, radius: int) -> Image.Image:
    """Only the parts that have room for a square of this radius, and what is close to them."""
    cores = above(mask.filter(ImageFilter.BoxBlur(radius)), 254)
    return ImageChops.darker(mask, above(cores.filter(ImageFilter.BoxBlur(2 * radius)), 0))
