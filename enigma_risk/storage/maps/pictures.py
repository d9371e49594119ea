"""Which territory each pixel of a map's picture belongs to."""

import io
import warnings
from collections.abc import Callable

from PIL import BmpImagePlugin, GifImagePlugin, Image, ImageChops, JpegImagePlugin, PngImagePlugin

from ...models.errors import Malformed, Refusal, quoted
from ...models.risk.board import LONGEST_SIDE, MOST_PIXELS
from .. import files
from .draft import Draft, TerritoryRecord, fault
from .sources import Source

LARGEST = 20 * files.MEGABYTE

_JPEG = b"\xff\xd8"
# By the first bytes of the file. `Image.open` would load readers that we have no use for.
_READERS: dict[bytes, Callable[[io.BytesIO], Image.Image]] = {
    b"BM": BmpImagePlugin.BmpImageFile,
    b"GI": GifImagePlugin.GifImageFile,
    b"\x89P": PngImagePlugin.PngImageFile,
    _JPEG: JpegImagePlugin.JpegImageFile,
}
_NO_TERRITORY = 255  # in Domination's blue channel
_MOST_RUNS = 300_000  # looked at in filling one picture, so that a maze can't hang the program
_TOO_LARGE = f"it is over the limit of {LONGEST_SIDE:,} pixels a side, or {MOST_PIXELS:,} in all"


def regions(draft: Draft, source: Source) -> tuple[tuple[int, int], bytes]:
    """`Plan.size` and `Plan.regions`, which are empty unless the picture shows every territory."""
    if draft.picture is None:
        draft.warnings.add(0, "the map names no picture")
        return (0, 0), b""
    line, name = draft.picture
    try:
        content = source.beside(name, LARGEST).content
        shapes = _shapes(draft, content)
    except files.TooLarge as excess:  # this stops the map, as a merely unusable picture doesn't
        raise fault(line, f"the picture {quoted(name, 60)} can't be used: {excess}") from None
    except Refusal as cause:
        draft.warnings.add(line, "the picture {} is not used: {}", quoted(name, 60), cause)
        return (0, 0), b""
    if content.startswith(_JPEG):
        advice = "a JPEG's colours are inexact, so its shapes may be wrong; a PNG's are exact"
        draft.warnings.add(line, "the picture {} is used, but {}", quoted(name, 60), advice)
    return shapes


def _shapes(draft: Draft, content: bytes) -> tuple[tuple[int, int], bytes]:
    image = _decoded(content)
    regions = (_flooded if draft.flooded else _numbered)(image, draft.territories)
    for number, land in enumerate(draft.territories, 1):
        if number not in regions:
            raise Malformed(f"it has no shape for {quoted(land.title)}")
    return image.size, regions


def _decoded(content: bytes) -> Image.Image:
    if content[:2] not in _READERS:
        raise Malformed("it is not a BMP, GIF, PNG or JPEG")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of transparency and sizes, which we judge ourselves
            image = _READERS[content[:2]](io.BytesIO(content))  # which reads only the header
            if max(image.size) > LONGEST_SIDE or image.width * image.height > MOST_PIXELS:
                raise files.TooLarge(_TOO_LARGE)
            return image.convert("RGB")
    except Refusal:
        raise
    except Image.DecompressionBombError:
        raise files.TooLarge(_TOO_LARGE) from None
    except Exception:  # Pillow has no one exception for a damaged file
        raise Malformed("it is damaged") from None


def _numbered(image: Image.Image, lands: list[TerritoryRecord]) -> bytes:
    """Domination: a pixel's blue is its territory's id."""
    numbers = {int(land.key): number for number, land in enumerate(lands, 1)}
    numbers[_NO_TERRITORY] = 0
    table = bytes(numbers.get(blue, 0) for blue in range(256))
    return image.getchannel("B").tobytes().translate(table)


def _flooded(image: Image.Image, lands: list[TerritoryRecord]) -> bytes:
    """Conquest: a territory is the patch of one colour around its x,y.

    It is filled a run at a time, a run being a stretch of one colour in one row.
    """
    width, height = image.size
    colours, starts = image.tobytes(), _run_starts(image)
    regions = bytearray(width * height)
    budget = _MOST_RUNS
    for number, land in enumerate(lands, 1):
        x, y = land.point or (-1, -1)
        if not (0 <= x < width and 0 <= y < height):
            raise Malformed(f"{quoted(land.title)} lies outside it")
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
    return bytes(regions)


def _run_starts(image: Image.Image) -> bytes:
    """A byte a pixel, 1 where a run starts, and a last 1 to end the last run."""
    red, green, blue = ImageChops.difference(image, ImageChops.offset(image, 1, 0)).split()
    changes = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    changes.paste(1, (0, 0, 1, image.height))
    return changes.point([0] + [1] * 255).tobytes() + b"\x01"
