"""A brush for large cartoons: smooth shapes, outlined in black and dithered as if they were round.

Paths are written as for the easel. A brush has its own origin, scale and tilt, so a figure is
described once and can stand anywhere.
"""

from __future__ import annotations

from cmath import rect
from math import pi, radians

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from enigma_risk.views.scene import Box
from resources.generators.easel import SIZE, Easel, Shape, Tones, spline
from resources.generators.rosetta.kit import BLACK, Ramp, Sheet

Mask = Image.Image  # as large as the sheet: white inside a shape, and black outside


class Brush:
    """A brush paints on a sheet. `tilt` is in degrees, clockwise, and `flip` mirrors."""

    def __init__(
        self,
        sheet: Sheet,
        x: float = 0,
        y: float = 0,
        scale: float = 1,
        tilt: float = 0,
        flip: bool = False,
    ) -> None:
        self.sheet, self.scale, self._tilt, self._flip = sheet, scale, tilt, flip
        self._origin, self._turn = complex(x, y), rect(scale, radians(tilt))

    def at(self, x: float, y: float, scale: float = 1, tilt: float = 0) -> Brush:
        """A brush whose origin, scale and tilt are reckoned from this one's."""
        tilt = self._tilt + (-tilt if self._flip else tilt)
        return Brush(self.sheet, *self.place(complex(x, y)), self.scale * scale, tilt, self._flip)

    def place(self, point: complex) -> tuple[float, float]:
        placed = self._origin + self._turn * (-point.conjugate() if self._flip else point)
        return placed.real, placed.imag

    def shape(self, path: str) -> Mask:
        return self._polygon(spline(path, closed=True))

    def oval(self, x: float, y: float, across: float, down: float = 0) -> Mask:
        circle = (rect(1, pi * n / 40) for n in range(80))
        down = down or across
        return self._polygon([complex(x + across * p.real, y + down * p.imag) for p in circle])

    def box(self, x: float, y: float, width: float, height: float) -> Mask:
        corners = (0, 0), (width, 0), (width, height), (0, height)
        return self._polygon([complex(x + right, y + down) for right, down in corners])

    def arch(self, x: float, top: float, radius: float, bottom: float) -> Mask:
        upright = self.box(x - radius, top + radius, 2 * radius, bottom - top - radius)
        return either(self.oval(x, top + radius, radius), upright)

    def stroke(self, path: str, radius: float, taper_to: float = 0) -> Mask:
        mask, points = self._blank(), spline(path, closed=False)
        draw = ImageDraw.Draw(mask)
        for n, point in enumerate(points):
            x, y = map(round, self.place(point))
            reach = radius + ((taper_to or radius) - radius) * n / len(points)
            reach = round(reach * self.scale)
            draw.ellipse((x - reach, y - reach, x + reach, y + reach), 255)
        return mask

    def line(self, *paths: str, colour: str = BLACK, width: int = 1) -> None:
        for path in paths:
            points = spline(path, closed=False)
            self.sheet.draw.line([*map(self.place, [*points[::20], points[-1]])], colour, width)

    def flat(self, mask: Mask, colour: str, outline: str | None = BLACK) -> None:
        if outline:
            for step in (1, 0), (-1, 0), (0, 1), (0, -1):
                self.sheet.image.paste(outline, step, mask)
        self.sheet.image.paste(colour, (0, 0), mask)

    def solid(
        self, mask: Mask, colours: Ramp, tone: float = 0.55, outline: str | None = BLACK
    ) -> None:
        """Lit from the upper left, and the rounder the larger it is."""
        if not (edges := mask.getbbox()):
            return
        box = Box(edges[0], edges[1], edges[2] - edges[0], edges[3] - edges[1])
        depth = max(1, min(9, round(mask.histogram()[255] / (box.width + box.height) / 3.5)))
        soft = mask.filter(ImageFilter.GaussianBlur(depth))
        ahead, behind = (ImageChops.offset(soft, by) for by in (-depth, depth))
        slope = ImageChops.subtract(ahead, behind, 2, 128).tobytes()

        def light(u: float, v: float) -> float:
            x, y = box.x + int((u + 1) * box.width / 2), box.y + int((v + 1) * box.height / 2)
            return tone + (slope[y * mask.width + x] - 128) / 210 - 0.05 * (u + v)

        tile = Sheet(*mask.size)
        tile.shade(box, colours, light)
        self.flat(mask, BLACK, outline)
        self.sheet.image.paste(tile.image, (0, 0), mask)

    def enlarged(self, shape: Shape) -> Mask:
        """An easel's shape, with the middle of the easel's lower edge at the origin."""
        small = Image.new("L", (2 * SIZE, 2 * SIZE))
        ImageDraw.Draw(small).point([(x + SIZE // 2, y + SIZE // 2) for x, y in shape], 255)
        back = 1 / self._turn
        start, side = -self._origin * back, -1 if self._flip else 1
        across = side * back.real, side * -back.imag, side * start.real + SIZE + 0.5
        down = back.imag, back.real, start.imag + 1.5 * SIZE
        size, affine = self.sheet.image.size, Image.Transform.AFFINE
        large = small.transform(size, affine, (*across, *down), Image.Resampling.BILINEAR)
        return large.filter(ImageFilter.GaussianBlur(0.5)).point(lambda v: 255 * (v > 104))

    def _polygon(self, points: list[complex]) -> Mask:
        mask = self._blank()
        ImageDraw.Draw(mask).polygon([self.place(point) for point in points], 255)
        return mask

    def _blank(self) -> Mask:
        return Image.new("L", self.sheet.image.size)


def both(one: Mask, other: Mask) -> Mask:
    return ImageChops.darker(one, other)


def either(one: Mask, *others: Mask) -> Mask:
    return ImageChops.lighter(one, either(*others)) if others else one


def without(one: Mask, other: Mask) -> Mask:
    return ImageChops.subtract(one, other)


def ramp_of(tones: Tones) -> Ramp:
    return [tones.dark, tones.mid, tones.mid, tones.light]


class Enlarger(Easel):
    """Paints with a brush, so a portrait comes out larger with its pixels as fine."""

    def __init__(self, brush: Brush) -> None:
        super().__init__()
        self._brush = brush

    def ink(self, shape: Shape, colour: str = BLACK) -> None:
        self._brush.flat(self._brush.enlarged(shape), colour, None)

    def flat(self, shape: Shape, colour: str, outline: str = BLACK) -> None:
        self._brush.flat(self._brush.enlarged(shape), colour, outline)

    def solid(self, shape: Shape, tones: Tones, depth: int = 1) -> None:
        self._brush.solid(self._brush.enlarged(shape), ramp_of(tones), 0.48)
