"""A map's pictures: which territory each pixel belongs to, and what its author drew."""

import io
import math
import warnings
from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from PIL import BmpImagePlugin, GifImagePlugin, Image, ImageChops, JpegImagePlugin, PngImagePlugin

from ...models.errors import Malformed, Refusal, quoted
from ...models.risk.board import LARGEST_PICTURE, LONGEST_PICTURE_SIDE, LONGEST_SIDE, MOST_PIXELS
from .. import files
from .draft import Draft, TerritoryRecord
from .sources import Source

LARGEST = 80 * files.MEGABYTE
_LONGEST_SIDE, _MOST_PIXELS = 10_000, 25_000_000  # of a picture, which shrinks to those of a plan
_TOO_LARGE = f"it is over the limit of {_LONGEST_SIDE:,} pixels a side, or {_MOST_PIXELS:,} in all"

_JPEG = b"\xff\xd8"
# By the first bytes of the file. `Image.open` would load readers that we have no use for.
_READERS: dict[bytes, Callable[[io.BytesIO], Image.Image]] = {
    b"BM": BmpImagePlugin.BmpImageFile,
    b"GI": GifImagePlugin.GifImageFile,
    _JPEG: JpegImagePlugin.JpegImageFile,
    b"\x89P": PngImagePlugin.PngImageFile,
}
_NO_TERRITORY = 255  # in Domination's blue channel
_MOST_RUNS = 1_000_000  # looked at in filling one picture, so that a maze can't hang the program
_FAINT = 6  # a step in colour, out of 255, that is noise rather than a border
_SPECK = 5  # pixels across, on average
_INEXACT = "its colours are too inexact to give shapes, as a JPEG's are"
_ANY = [0] + [255] * 255  # the table that makes a mask of all but 0


class Shapes(NamedTuple):
    size: tuple[int, int] = (0, 0)
    regions: bytes = b""  # as in a `Plan`
    shrunk: int = 1  # how many of the picture's pixels make one of these, each way


def shapes(draft: Draft, source: Source) -> Shapes:
    """Empty, with a warning, unless the picture shows every territory whole."""
    if draft.shapes is None:
        draft.warnings.add(0, "the map names no picture")
        return Shapes()
    line, name = draft.shapes
    try:
        content = source.beside(name, LARGEST).content
        if content.startswith(_JPEG):
            raise Malformed(_INEXACT)
        return _shapes(draft, _decoded(content))
    except Refusal as cause:
        draft.warnings.add(line, "the picture {} gives no shapes: {}", quoted(name, 60), cause)
        return Shapes()


def authors_picture(draft: Draft, source: Source, found: Shapes) -> tuple[bytes, Shapes]:
    """A JPEG that fits in a save, or nothing; and the scale of the map's points."""
    if draft.picture is None:
        return b"", found
    line, name = draft.picture
    try:
        image = _decoded(source.beside(name, LARGEST).content)
        shrunk = math.ceil(max(image.size) / LONGEST_PICTURE_SIDE)
        if not found.regions:
            for land in draft.territories:
                _point_in(image, land)
        image = image.reduce(shrunk)
        return _compressed(image), found if found.regions else Shapes(image.size, b"", shrunk)
    except Refusal as cause:
        # Most maps travel without their pictures, and one warning of that is enough.
        told = draft.picture == draft.shapes and not found.regions
        if not (told or isinstance(cause, files.Missing)):
            draft.warnings.add(line, "the picture {} is not shown: {}", quoted(name, 60), cause)
        return b"", found


def _point_in(image: Image.Image, land: TerritoryRecord) -> tuple[int, int]:
    x, y = land.point or (-1, -1)
    if not (0 <= x < image.width and 0 <= y < image.height):
        raise Malformed(f"{quoted(land.title)} lies outside it")
    return x, y


def _compressed(image: Image.Image) -> bytes:
    image.info.clear()  # or its comments would go to other players with it
    for quality in 90, 75, 50, 25:
        image.save(jpeg := io.BytesIO(), "JPEG", quality=quality, subsampling=0)
        if jpeg.tell() <= LARGEST_PICTURE:
            return jpeg.getvalue()
    raise Malformed(f"it can't be packed into the limit of {LARGEST_PICTURE // 1000} kB")


def _shapes(draft: Draft, image: Image.Image) -> Shapes:
    lands = draft.territories
    regions = (_flooded if draft.flooded else _numbered)(image, lands)
    size, shrunk = image.size, 1
    while max(size) > LONGEST_SIDE or math.prod(size) > MOST_PIXELS:
        shrunk += 1
        size = math.ceil(image.width / shrunk), math.ceil(image.height / shrunk)
    regions = regions.resize(size, Image.Resampling.NEAREST)
    for land, area in zip(lands, regions.histogram()[1:], strict=False):
        if not area:
            raise Malformed(f"it has no shape for {quoted(land.title)}")
    return Shapes(size, regions.tobytes(), shrunk)


def _decoded(content: bytes) -> Image.Image:
    if content[:2] not in _READERS:
        raise Malformed("it is not a BMP, GIF, JPEG or PNG")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of transparency and sizes, which we judge ourselves
            image = _READERS[content[:2]](io.BytesIO(content))  # which reads only the header
            if max(image.size) <= _LONGEST_SIDE and math.prod(image.size) <= _MOST_PIXELS:
                return image.convert("RGB")
    except Image.DecompressionBombError:
        pass
    except Exception:  # Pillow has no one exception for a damaged file
        raise Malformed("it is damaged") from None
    raise Malformed(_TOO_LARGE)


def _numbered(image: Image.Image, lands: list[TerritoryRecord]) -> Image.Image:
    """Domination: a pixel's blue is its territory's id."""
    numbers = {int(land.key): number for number, land in enumerate(lands, 1)}
    numbers[_NO_TERRITORY] = 0
    regions = image.getchannel("B").point([numbers.get(blue, 0) for blue in range(256)])
    # In a picture that was once a JPEG, the pixels of one id are specks among those of the next.
    runs, areas = regions.histogram(_steps(regions).point(_ANY))[1:], regions.histogram()[1:]
    if 2 * sum(area < _SPECK * count for count, area in zip(runs, areas, strict=True)) > len(lands):
        raise Malformed(_INEXACT)
    return regions


def _flooded(image: Image.Image, lands: list[TerritoryRecord]) -> Image.Image:
    """Conquest: a territory is the patch of one colour around its x,y.

    It is filled a run at a time, a run being a stretch of one colour in one row.
    """
    width, height = image.size
    steps = _steps(image)
    colours, starts = image.tobytes(), _run_starts(steps)
    regions = bytearray(width * height)
    budget = _MOST_RUNS
    for number, land in enumerate(lands, 1):
        x, y = _point_in(image, land)
        seed = y * width + x
        if regions[seed]:
            other = lands[regions[seed] - 1]
            raise Malformed(f"{quoted(other.title)} and {quoted(land.title)} share one shape")
        colour = colours[3 * seed : 3 * seed + 3]
        stretches = [(seed, seed + 1)]  # of pixels that touch the shape so far
        while stretches:
            at, stop = stretches.pop()
            while 0 <= at < min(stop, len(regions)):
                end = starts.find(1, at + 1)
                if not regions[at] and colours.startswith(colour, 3 * at):
                    start = starts.rfind(1, 0, at + 1)
                    regions[start:end] = bytes([number]) * (end - start)
                    stretches += (start - width, end - width), (start + width, end + width)
                at, budget = end, budget - 1
            if budget < 0:
                raise Malformed("its shapes are too intricate")
    filled = Image.frombytes("L", image.size, regions)
    _check_borders(filled, steps)
    return filled


def _check_borders(regions: Image.Image, steps: Image.Image) -> None:
    """In a picture that is shaded, or was once a JPEG, a patch of one colour ends at no border."""
    beside = ImageChops.offset(regions, 1, 0)
    coasts = ImageChops.lighter(regions, beside)
    coasts.paste(0, mask=ImageChops.darker(regions, beside).point(_ANY))
    faint = steps.point([255 * (step <= _FAINT) for step in range(256)])
    lengths = zip(coasts.histogram()[1:], coasts.histogram(faint)[1:], strict=True)
    if any(2 * unclear > whole for whole, unclear in lengths):
        raise Malformed(_INEXACT)


def _steps(image: Image.Image) -> Image.Image:
    """How much each pixel's colour differs from that on its left."""
    changes = (ImageChops.difference(band, ImageChops.offset(band, 1, 0)) for band in image.split())
    return reduce(ImageChops.lighter, changes)


def _run_starts(steps: Image.Image) -> bytes:
    """A byte a pixel, 1 where a run starts, and a last 1 to end the last run."""
    starts = steps.point([0] + [1] * 255)
    starts.paste(1, (0, 0, 1, steps.height))
    return starts.tobytes() + b"\x01"
