"""Hard pixels at any size: nearest neighbour up to a whole multiple, then bilinear down.

Pillow's box filter doesn't weigh by area, so with it one stem is 2 pixels wide and the next 3.
"""

from math import ceil, floor

from PIL import Image

# Pillow rounds a box to 32-bit floats. Multiples of this pass unchanged, so parts join exactly.
_PRECISION = 2**-12
_NEAREST, _BILINEAR = Image.Resampling.NEAREST, Image.Resampling.BILINEAR


class Stretch:
    """One axis of a picture: `native` pixels shown as `shown`. Spans are ranges."""

    def __init__(self, native: int, shown: int) -> None:
        self.native, self.shown = native, shown
        self.zoom = ceil(shown / native)
        # The length of a shown pixel, in pixels of the enlargement.
        self.step = floor(self.zoom * native / shown / _PRECISION) * _PRECISION

    def behind(self, span: range) -> range:
        """The native pixels that these shown ones are made from."""
        start = (span.start - 1) * self.step / self.zoom
        stop = (span.stop + 1) * self.step / self.zoom
        return range(max(0, floor(start)), min(self.native, ceil(stop)))

    def over(self, span: range) -> range:
        """The shown pixels that these native ones have a share in."""
        start, stop = span.start * self.zoom / self.step, span.stop * self.zoom / self.step
        return range(max(0, floor(start) - 1), min(self.shown, ceil(stop) + 1))

    def edges(self, span: range) -> tuple[float, float]:
        """Where `span` lies in an enlargement of the pixels behind it."""
        origin = self.zoom * self.behind(span).start
        return span.start * self.step - origin, span.stop * self.step - origin


def scaled(
    picture: Image.Image, across: Stretch, down: Stretch, xs: range, ys: range
) -> Image.Image:
    """A part of the enlarged picture, just as it would be in the whole."""
    if across.step == down.step == 1:
        left, right = xs.start / across.zoom, xs.stop / across.zoom
        box = left, ys.start / down.zoom, right, ys.stop / down.zoom
        return picture.resize((len(xs), len(ys)), _NEAREST, box)
    (left, right), (top, bottom) = across.edges(xs), down.edges(ys)
    columns, rows = across.behind(xs), down.behind(ys)
    width, height = len(columns), len(ys)
    part = picture.crop((columns.start, rows.start, columns.stop, rows.stop))
    if part.getcolors(1):  # all of one colour, as open sea is
        return part.resize((len(xs), height), _NEAREST)
    # Rows first, while they are still short.
    part = part.resize((width, len(rows) * down.zoom), _NEAREST)
    part = part.resize((width, height), _BILINEAR, (0, top, width, bottom))
    if across.step == 1:
        box = left / across.zoom, 0, right / across.zoom, height
        return part.resize((len(xs), height), _NEAREST, box)
    part = part.resize((width * across.zoom, height), _NEAREST)
    return part.resize((len(xs), height), _BILINEAR, (left, 0, right, height))
