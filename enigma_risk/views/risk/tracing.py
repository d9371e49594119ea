"""Land for a map that has a picture: its own shapes, smoothed and with the gaps closed."""

from collections.abc import Iterator, Sequence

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
        deepest = max(depths)
        spots = [i for i, depth in enumerate(depths) if depth == deepest]
        y, x = divmod(spots[len(spots) // 2], box.width)
        found[number - 1] = box.x + x, box.y + y
    return found


def traced(
    picture: Image.Image, frame: Box, size: Point, points: Sequence[Point], scale: float
) -> Image.Image:
    """Redraw `picture` in `frame`. Territories too small for their labels at `points` swell."""
    coarse = Image.new("L", size)
    coarse.paste(picture.resize(frame[2:], Image.Resampling.NEAREST), frame[:2])
    for land, point in enumerate(points):
        ImageDraw.Draw(coarse).ellipse(footing(point, scale), land + 1)
    # Wide enough to hide the picture's pixels, and to reach over its border lines.
    radius = max(1.2, 1.6 * frame.width / picture.width)
    blur = ImageFilter.GaussianBlur((radius, radius * 0.75))

    def hills() -> Iterator[Hill]:
        for number, box in extents(coarse).items():
            box = box.inset(-round(2 * radius))
            yield number, box, only(coarse.crop(box.edges), [number]).filter(blur)

    regions, _ = highest(hills(), size)
    return ImageChops.darker(regions, above(above(coarse, 0).filter(blur), 84))
