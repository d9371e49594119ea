"""Land for a map that has a picture: its own shapes, smoothed and with the gaps closed."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from ..scene import Box, Point
from .layout import footing
from .masks import above, extents, only
from .terrain import Hill, highest


def hearts(regions: Image.Image) -> dict[int, Point]:
    """The spot deepest inside each territory, since a map's own markers may lie anywhere."""
    found = {}
    for number, box in extents(regions).items():
        box = box.inset(-1)
        mask = only(regions.crop(box.edges), [number])
        blur = ImageFilter.GaussianBlur((min(box.width / 6, 12), min(box.height / 6, 9)))
        depths = ImageChops.darker(mask.filter(blur), mask).tobytes()
        deepest, middle = max(depths), (box.height // 2, box.width // 2)
        spots = (divmod(i, box.width) for i, depth in enumerate(depths) if depth == deepest)
        y, x = min(spots, key=partial(math.dist, middle))
        found[number - 1] = box.x + x, box.y + y
    return found


def traced(
    picture: Image.Image, frame: Box, size: Point, points: Sequence[Point], scale: float
) -> Image.Image:
    """Redraw `picture` in `frame`. Territories too small for their labels at `points` swell."""
    coarse = Image.new("L", size)
    coarse.paste(picture.resize(frame[2:], Image.Resampling.NEAREST), frame[:2])
    for number, point in enumerate(points, 1):
        ImageDraw.Draw(coarse).ellipse(footing(point, scale), number)
    # Wide enough to hide the picture's pixels, and to reach over its border lines.
    radius = min(max(1.2, 1.6 * frame.width / picture.width), 6)
    blur = ImageFilter.GaussianBlur((radius, radius * 0.75))

    def hills() -> Iterator[Hill]:
        for number, box in extents(coarse).items():
            box = box.inset(-round(2 * radius))
            yield number, box, only(coarse.crop(box.edges), [number]).filter(blur)

    regions, _ = highest(hills(), size)
    # Swelling and then shrinking the land fills in whatever is narrower than the swelling.
    land, swelling = above(coarse, 0), ImageFilter.BoxBlur(round(radius))
    closed = above(above(land.filter(swelling), 0).filter(swelling), 254)
    return ImageChops.darker(regions, above(ImageChops.lighter(land, closed).filter(blur), 96))
