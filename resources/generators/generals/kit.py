"""The easel for the EGA, whose pixels are taller than wide, and the parts of a face.

A paint is one letter of `LETTERS`, or two in a chequer, or four in a square that repeats.
"""

from functools import partial

from enigma_risk.views.risk.ega import PALETTE
from enigma_risk.views.risk.portraits import HEIGHT, WIDTH
from resources.generators import easel
from resources.generators.easel import Easel, Pixel, Shape, Tones, box, line, moved, oval, rim

LETTERS = dict(zip("kbgcrmnsdBGCRMYW", PALETTE, strict=True))
ALL = box(0, 0, WIDTH, HEIGHT)
MIDDLE = WIDTH // 2
_TALL = 1.37  # a pixel's height, in widths

PALE = Tones("W", "WR", "R")
PEACH = Tones("WY", "WRRY", "Rn")
TANNED = Tones("Y", "RY", "Rn")
DARK = Tones("nR", "n", "nr")
FLORID = Tones("WR", "R", "Rr")
STEEL = Tones("W", "s", "d")
GOLD = Tones("W", "Y", "n")
SNOW = Tones("W", "W", "s")
COAL = Tones("d", "k", "k")
SCARLET = Tones("R", "r", "rk")
NAVY = Tones("B", "b", "bk")
GINGER = Tones("Y", "nR", "r")

blob = partial(easel.blob, reach=WIDTH)


def disc(x: float, y: float, radius: float) -> Shape:
    """What looks like a circle."""
    return oval(x, y, radius, radius / _TALL)


def discs(path: str, radius: float) -> list[Shape]:
    centres = (word.split(",") for word in path.split())
    return [disc(int(x), int(y), radius) for x, y in centres]


def flipped(shape: Shape) -> Shape:
    return {(WIDTH - x, y) for x, y in shape}


def both(shape: Shape) -> Shape:
    return shape | flipped(shape)


def bold(*paths: str) -> Shape:
    """Curves two pixels thick."""
    return line(*paths) | moved(line(*paths), 0, 1) | moved(line(*paths), 1, 0)


def above(y: int) -> Shape:
    return box(0, 0, WIDTH, y)


class EgaEasel(Easel):
    def ink(self, shape: Shape, colour: str = "k") -> None:
        if colour.startswith("#"):
            super().ink(shape, colour)
            return
        square = colour + colour[::-1] if len(colour) == 2 else colour * 4
        for place, letter in enumerate(square[:4]):
            part = {(x, y) for x, y in shape if x % 2 + 2 * (y % 2) == place}
            super().ink(part, LETTERS[letter])

    def shade(self, shape: Shape, tones: Tones, depth: int = 2) -> None:
        """In plain bands, since the tones are dithered already."""
        self.ink(shape, tones.mid)
        self.ink(shape - moved(shape, depth, 1), tones.light)
        self.ink(shape - moved(shape, -depth - depth // 2, -max(1, depth - 1)), tones.dark)

    def hat_shadow(self, hat: Shape, head: Shape, skin: Tones) -> None:
        self.ink(head & moved(hat, 0, 3), skin.dark)

    def open_eye(
        self,
        x: int,
        y: int,
        size: tuple[float, float] = (5, 3),
        gaze: Pixel = (0, 0),
        iris: str = "k",
    ) -> Shape:
        white, (px, py) = oval(x, y, *size), (x + gaze[0], y + gaze[1])
        self.flat(white, "W")
        self.ink(box(px - 2, py - 2, px + 2, py + 1, 1) & white, iris)
        self.ink(box(px - 1, py - 1, px + 1, py) & white)
        self.ink({(px - 1, py - 1)}, "W")
        return white

    def lid(self, white: Shape, edge: str, paint: str) -> None:
        """Covers an eye from above, down to the line `edge`."""
        lash = line(edge)
        covered = {(x, y - up) for x, y in lash for up in range(9)}
        self.ink(white & covered, paint)
        self.ink(lash & (white | rim(white)))

    def nose(self, shape: Shape, skin: Tones) -> None:
        """Outlined but for its bridge."""
        top = min(y for _, y in shape)
        self.ink(rim(shape) - above(top + 2))
        self.shade(shape, skin, 1)

    def grin(self, shape: Shape, teeth_to: int, tongue: Shape | None = None) -> None:
        self.flat(shape, "rk")
        self.ink(shape & (tongue or set()), "R")
        self.ink(shape & above(teeth_to), "W")

    def teeth(self, shape: Shape, gap: int | None = None) -> None:
        """Bared, and clenched along the row `gap`."""
        self.flat(shape, "W")
        self.ink({(x, y) for x, y in shape if x % 4 == 0}, "s")
        self.ink({(x, y) for x, y in shape if y == gap}, "d")

    def drop(self, x: int, y: int) -> None:
        self.solid(blob(f"{x},{y}! {x + 2},{y + 4} {x},{y + 5} {x - 2},{y + 4}"), Tones(*"WCc"))
