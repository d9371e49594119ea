"""A small kit for pixel cartoons: shapes are sets of pixels, painted with outline and shading.

Shapes combine with `|`, `&` and `-`. A path is written "x,y x,y ..."; it is drawn as a smooth
curve through its points, except that a point ending in "!" is a sharp corner.
"""

from itertools import product
from math import cos, hypot, radians, sin
from typing import NamedTuple

from PIL import Image, ImageDraw

Pixel = tuple[int, int]
Shape = set[Pixel]
SIZE = 64


class Tones(NamedTuple):
    """Tones are the three colours of one material, lit from the upper left."""

    light: str
    mid: str
    dark: str


BLACK, WHITE = "#000000", "#FFFFFF"
BRASS = Tones("#FFFF99", "#FFCC33", "#CC9933")
BRONZE = Tones("#FFCC66", "#CC9933", "#996633")
STEEL = Tones("#EEEEEE", "#BBBBBB", "#888888")
SLATE = Tones("#BBBBBB", "#888888", "#666666")
COAL = Tones("#666666", "#333333", "#222222")
SNOW = Tones(WHITE, WHITE, "#CCCCFF")
SKIN = Tones("#FFFFCC", "#FFCC99", "#FF9966")
TAN = Tones("#FFCC99", "#CC9966", "#996633")
BROWN = Tones("#996633", "#663300", "#330000")
PINK = Tones("#FFCCCC", "#FF9999", "#CC6666")
RED = Tones("#FF6666", "#DD0806", "#990000")
ORANGE = Tones("#FFCC66", "#FF9933", "#CC6600")
LIME = Tones("#CCFF99", "#99FF66", "#66CC33")
GREEN = Tones("#66CC33", "#339933", "#006411")
SKY = Tones("#CCFFFF", "#66CCFF", "#3399CC")
BLUE = Tones("#6699FF", "#3366CC", "#333399")
PURPLE = Tones("#CC66CC", "#993399", "#660066")


def box(left: int, top: int, right: int, bottom: int, corner: int = 0) -> Shape:
    """A rectangle that includes its edges, with `corner` pixels cut off each corner."""
    return {
        (x, y)
        for x, y in product(range(left, right + 1), range(top, bottom + 1))
        if min(x - left, right - x) + min(y - top, bottom - y) >= corner
    }


def oval(x: float, y: float, across: float, down: float = 0) -> Shape:
    """An ellipse from its centre and radii; a circle if only one radius is given."""
    down = down or across
    pad = 0.49 if across > 2 else 0.4
    return {
        (px, py)
        for px, py in box(int(x - across), int(y - down), int(x + across) + 1, int(y + down) + 1)
        if hypot((px - x) / (across + pad), (py - y) / (down + pad)) <= 1
    }


def spline(path: str, closed: bool) -> list[complex]:
    """Points close together along a Catmull-Rom spline."""
    words = path.split()
    points = [complex(*map(int, word.rstrip("!").split(","))) for word in words]
    count = len(points)
    slopes = [
        0j
        if word.endswith("!") or not (closed or 0 < i < count - 1)
        else (points[(i + 1) % count] - points[i - 1]) / 2
        for i, word in enumerate(words)
    ]
    along = []
    for i, step in product(range(count if closed else count - 1), range(201)):
        j, t = (i + 1) % count, step / 200
        at = points[i] + (points[j] - points[i]) * t * t * (3 - 2 * t)
        along.append(at + t * (1 - t) * (slopes[i] * (1 - t) - slopes[j] * t))
    return along


def _trace(path: str, closed: bool) -> list[Pixel]:
    """The pixels along a path, thinned so that no step doubles up."""
    pixels: list[Pixel] = []
    for at in spline(path, closed):
        x, y = round(at.real), round(at.imag)
        if len(pixels) > 1 and abs(x - pixels[-2][0]) <= 1 and abs(y - pixels[-2][1]) <= 1:
            pixels.pop()
        pixels.append((x, y))
    return pixels


def line(*paths: str, radius: float = 0) -> Shape:
    """Open curves, one pixel wide unless the pen has a `radius`."""
    pixels = {pixel for path in paths for pixel in _trace(path, closed=False)}
    return {dot for x, y in pixels for dot in oval(x, y, radius)} if radius else pixels


def blob(path: str, reach: int = SIZE + 15) -> Shape:
    """The inside of a closed curve, as far as `reach` to the right and down."""
    mask = Image.new("1", (2 * SIZE, 2 * SIZE))
    ImageDraw.Draw(mask).polygon(_trace(path, closed=True), fill=1, outline=1)
    return {pixel for pixel in box(0, 0, reach, reach) if mask.getpixel(pixel)}


def dots(path: str, radius: float = 0) -> Shape:
    """A pixel, or a disc of the given radius, at each point."""
    return line(*(f"{word} {word}" for word in path.split()), radius=radius)


def ring(x: float, y: float, radius: float, count: int) -> list[Pixel]:
    """Evenly spaced points on a circle, the first at three o'clock."""
    angles = (radians(360 * i / count) for i in range(count))
    return [(round(x + radius * cos(a)), round(y + radius * sin(a))) for a in angles]


def moved(shape: Shape, right: int, down: int) -> Shape:
    return {(x + right, y + down) for x, y in shape}


def paired(shape: Shape) -> Shape:
    """A shape and its reflection in the column x = 32."""
    return shape | {(SIZE - x, y) for x, y in shape}


def rim(shape: Shape) -> Shape:
    """The pixels just outside a shape."""
    steps = (1, 0), (-1, 0), (0, 1), (0, -1)
    return {(x + dx, y + dy) for x, y in shape for dx, dy in steps} - shape


def dither(shape: Shape) -> Shape:
    return {(x, y) for x, y in shape if (x + y) % 2 == 0}


def sprite(x: int, y: int, rows: str) -> Shape:
    """The "#" pixels of space-separated rows, with their top left at (x, y)."""
    return {
        (x + dx, y + dy)
        for dy, row in enumerate(rows.split())
        for dx, mark in enumerate(row)
        if mark == "#"
    }


class Easel:
    """An easel holds a square, transparent picture, on which later strokes cover earlier ones."""

    def __init__(self, size: int = SIZE) -> None:
        self.image = Image.new("RGBA", (size, size))

    def ink(self, shape: Shape, colour: str = BLACK) -> None:
        ImageDraw.Draw(self.image).point(list(shape), colour)

    def flat(self, shape: Shape, colour: str, outline: str = BLACK) -> None:
        self.ink(rim(shape), outline)
        self.ink(shape, colour)

    def shade(self, shape: Shape, tones: Tones, depth: int = 2) -> None:
        """Fill a shape, with a highlight and a shadow `depth` pixels deep that ends in dither."""
        self.ink(shape, tones.mid)
        self.ink(shape - moved(shape, 1, 1), tones.light)
        if depth > 1:
            self.ink(dither(shape - moved(shape, depth, depth)), tones.light)
            self.ink(dither(shape - moved(shape, -depth - 2, -depth - 1)), tones.dark)
        self.ink(shape - moved(shape, -depth, -max(1, depth - 1)), tones.dark)

    def solid(self, shape: Shape, tones: Tones, depth: int = 1) -> None:
        self.ink(rim(shape))
        self.shade(shape, tones, depth)

    def backdrop(self, edge: str, halo: str) -> None:
        self.ink(box(0, 0, SIZE, SIZE), edge)
        self.ink(oval(32, 30, 26) | dither(oval(32, 30, 32)), halo)

    def eye(self, x: int, y: int, radius: int, gaze: Pixel = (0, 0), lid: str = "") -> None:
        """A cartoon eye, half closed if its `lid` has a colour."""
        white = oval(x, y, radius)
        px, py = x + gaze[0], y + gaze[1]
        self.flat(white, WHITE)
        self.ink(oval(px, py, 2 if radius > 3 else 1.1) & white)
        if radius > 3:
            self.ink({(px - 1, py - 1)}, WHITE)
        if lid:
            self.flat(white & box(0, 0, SIZE, y - 2), lid)

    def mouth(self, shape: Shape, teeth: Shape | None = None, tongue: Shape | None = None) -> None:
        self.flat(shape, "#660000")
        self.ink(shape & (tongue or set()), RED.light)
        self.ink(shape & (teeth or set()), WHITE)

    def sparkle(self, x: int, y: int, colour: str = WHITE) -> None:
        self.ink(box(x - 2, y, x + 2, y) | box(x, y - 2, x, y + 2), colour)

    def lamp(self, x: float, y: float, radius: float, tones: Tones) -> None:
        """A lit glass dome."""
        glass = oval(x, y, radius)
        self.flat(glass, tones.dark)
        self.ink(glass & moved(glass, -1, -1), tones.mid)
        self.ink(dither(oval(x - 0.5, y - 0.5, radius * 0.65)), tones.light)
        self.ink(oval(x - radius / 3, y - radius / 3, radius / 5), WHITE)
