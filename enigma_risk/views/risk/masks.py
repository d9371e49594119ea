"""Work on whole masks and maps of regions at once, since a loop over pixels would be too slow."""

from collections.abc import Iterable

from PIL import Image, ImageChops

NONZERO = [0] + [255] * 255


def only(regions: Image.Image, numbers: Iterable[int]) -> Image.Image:
    """Mask the pixels that have one of some values."""
    table = bytearray(256)
    for number in numbers:
        table[number] = 255
    return Image.frombytes("L", regions.size, regions.tobytes().translate(table))


def stencil(mask: Image.Image) -> Image.Image:
    """With one bit a pixel Pillow copies, which is much faster than blending."""
    return mask.convert("1", dither=Image.Dither.NONE)


def shifted(image: Image.Image, dx: int, dy: int) -> Image.Image:
    """Move an image, filling with zero: ImageChops.offset would wrap around."""
    return image.crop((-dx, -dy, image.width - dx, image.height - dy))


def grown(mask: Image.Image) -> Image.Image:
    """Spread a mask by one pixel left, right, up and down."""
    spread = mask
    for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
        spread = ImageChops.lighter(spread, shifted(mask, dx, dy))
    return spread


def borders(regions: Image.Image) -> Image.Image:
    """Mask the land that has other land to its right or below: one side of every border."""
    found = Image.new("L", regions.size)
    for dx, dy in (-1, 0), (0, -1):
        beside = shifted(regions, dx, dy)
        # The smallest of the three is nonzero only where both are land and they differ.
        both = ImageChops.darker(regions, beside)
        unlike = ImageChops.darker(both, ImageChops.difference(regions, beside))
        found = ImageChops.lighter(found, unlike)
    return found.point(NONZERO)
