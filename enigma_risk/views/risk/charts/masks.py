"""Work on whole masks and maps of regions at once, since a loop over pixels would be too slow."""

from collections.abc import Iterable

from PIL import Image, ImageChops, ImageFilter

from ...scene import Box


def mapped(image: Image.Image, table: bytes) -> Image.Image:
    """Like Image.point, which spends longer on its table than on a small image."""
    return Image.frombytes("L", image.size, image.tobytes().translate(table.ljust(256, b"\0")))


def only(regions: Image.Image, numbers: Iterable[int]) -> Image.Image:
    """Mask the pixels that have one of some values."""
    table = bytearray(256)
    for number in numbers:
        table[number] = 255
    return mapped(regions, bytes(table))


def stencil(mask: Image.Image) -> Image.Image:
    """With one bit a pixel Pillow copies, which is much faster than blending."""
    return mask.convert("1", dither=Image.Dither.NONE)


def shifted(image: Image.Image, dx: int, dy: int) -> Image.Image:
    """Move an image, filling with zero: ImageChops.offset would wrap around."""
    return image.crop((-dx, -dy, image.width - dx, image.height - dy))


def grown(mask: Image.Image, steps: int = 1) -> Image.Image:
    """Spread a mask left, right, up and down, by a pixel for each step."""
    for _ in range(steps):
        before = mask
        for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
            mask = ImageChops.lighter(mask, shifted(before, dx, dy))
    return mask


def borders(regions: Image.Image) -> Image.Image:
    """Mask the land that has other land to its right or below: one side of every border."""
    found = Image.new("L", regions.size)
    for dx, dy in (-1, 0), (0, -1):
        beside = shifted(regions, dx, dy)
        # The smallest of the three is nonzero only where both are land and they differ.
        both = ImageChops.darker(regions, beside)
        unlike = ImageChops.darker(both, ImageChops.difference(regions, beside))
        found = ImageChops.lighter(found, unlike)
    return above(found, 0)


def above(image: Image.Image, level: int) -> Image.Image:
    """Mask the pixels that are brighter than `level`."""
    return mapped(image, bytes(level + 1).ljust(256, b"\xff"))


def closed(mask: Image.Image, radius: int) -> Image.Image:
    """Swell a mask and shrink it again, which fills its narrow gaps and small holes."""
    blur = ImageFilter.BoxBlur(radius)
    return ImageChops.lighter(mask, above(above(mask.filter(blur), 0).filter(blur), 254))


def extents(regions: Image.Image) -> dict[int, Box]:
    """The box round each region. Sets of rows and columns find them all in two passes."""

    def spans(image: Image.Image) -> dict[int, range]:
        pixels, width = image.tobytes(), image.width
        first: dict[int, int] = {}
        last = {}
        for row in range(image.height):
            for number in set(pixels[row * width : (row + 1) * width]):
                first.setdefault(number, row)
                last[number] = row
        return {number: range(first[number], last[number] + 1) for number in first if number}

    xs, ys = spans(regions.transpose(Image.Transpose.TRANSPOSE)), spans(regions)
    return {n: Box(xs[n].start, ys[n].start, len(xs[n]), len(ys[n])) for n in sorted(xs)}
