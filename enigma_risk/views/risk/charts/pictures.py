"""The picture that a map's author drew: what it says of the land, and how it shows through."""

import io
import warnings
from functools import reduce
from typing import NamedTuple, cast

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps, JpegImagePlugin

from ....models.risk.board import LONGEST_PICTURE_SIDE, Plan
from .masks import above

_Colour = tuple[int, int, int]
_UNLIKE_SEA = 44  # a step in colour, out of 255
_BLUISH = 10  # more blue than red
_DARKEST = 110  # of an owner's colour under the author's lettering, out of 255


class Scenery(NamedTuple):
    """What a map has besides its territories, at the size of one chart."""

    shapes: Image.Image  # the territories as the author drew them
    ranges: Image.Image  # a mask of the picture's mountains
    barriers: Image.Image  # and of ours, which part strangers that the author let touch
    picture: Image.Image | None  # to show in place of our sea and the ranges

    @property
    def mountains(self) -> Image.Image:
        return ImageChops.lighter(self.ranges, self.barriers)


def decoded(jpeg: bytes) -> Image.Image | None:
    """It may come from any save or host, so it is judged by its header first."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image = JpegImagePlugin.JpegImageFile(io.BytesIO(jpeg))
            return image.convert("RGB") if max(image.size) <= LONGEST_PICTURE_SIDE else None
    except Exception:  # Pillow has no one exception for a damaged file
        return None


def discs(plan: Plan, picture: Image.Image) -> Plan:
    """For a picture that gives no shapes, a disc at each point, which hides little of it."""
    regions = Image.new("L", picture.size)
    places = [complex(*point) for point in plan.points]
    for number, (x, y) in enumerate(plan.points, 1):
        nearest = sorted(abs(complex(x, y) - other) for other in places)[1]
        radius = min(0.3 * nearest, max(picture.size) / 28)
        ImageDraw.Draw(regions).ellipse((x - radius, y - radius, x + radius, y + radius), number)
    return Plan(plan.points, picture.size, regions.tobytes())


def sea_colour(picture: Image.Image, land: Image.Image) -> _Colour:
    """The commonest colour where there is no territory, whatever the author chose for it."""
    size = 64, 64
    sample = picture.resize(size, Image.Resampling.NEAREST)
    sample.putalpha(ImageChops.invert(above(land.resize(size, Image.Resampling.NEAREST), 0)))
    rounded = sample.point(lambda level: level // 8 * 8 + 4)
    counts = cast(list[tuple[int, tuple[int, int, int, int]]], rounded.getcolors(64 * 64))
    _, (red, green, blue, _) = max(counts, key=lambda each: (each[1][3], each[0]))
    return red, green, blue


def unframed(picture: Image.Image, sea: _Colour) -> Image.Image:
    """With sea for its rim, where a ruled frame would be taken for mountains."""
    rim = min(picture.size) // 60
    return ImageOps.expand(ImageOps.crop(picture, rim), rim, sea)


def dry_ground(picture: Image.Image, sea: _Colour) -> Image.Image:
    """A mask of what is neither blue nor like the sea."""
    picture = picture.filter(ImageFilter.BoxBlur(1))
    steps = ImageChops.difference(picture, Image.new("RGB", picture.size, sea)).split()
    red, _, blue = picture.split()
    unlike = above(reduce(ImageChops.lighter, steps), _UNLIKE_SEA)
    # On a sea of parchment, the shallows are only bluer than the rest.
    bluish = min(_BLUISH, sea[2] - sea[0] + 2 * _BLUISH)
    return ImageChops.subtract(unlike, above(ImageChops.subtract(blue, red, offset=-bluish), 0))


def shading(picture: Image.Image) -> Image.Image:
    """Greys to multiply the owners' colours by, which are white but for lettering and relief.

    Only what is darker than its surroundings counts, so a dark picture hides no owner.
    """
    grey = picture.convert("L")
    depth = ImageChops.subtract(grey.filter(ImageFilter.BoxBlur(7)), grey, offset=-5)
    return depth.point(lambda level: max(_DARKEST, 255 - 5 * level // 2)).convert("RGB")
