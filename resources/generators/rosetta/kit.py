"""A kit for dithered metal and glass. A material is a ramp of colours, from dark to light."""

from collections.abc import Callable
from itertools import product
from math import atan2, cos, hypot, pi, sin, sqrt

from PIL import Image, ImageDraw

from enigma_risk.views.font import Font, lettering
from enigma_risk.views.scene import Box

Ramp = list[str]
Light = Callable[[float, float], float | None]  # the tone at a point, or None to leave it


def ramp(colours: str) -> Ramp:
    return [f"#{colour}" for colour in colours.split()]


BLACK, WHITE, CREAM = "#000000", "#FFFFFF", "#FFFFCC"
STEEL = ramp("000000 222222 444444 555555 777777 888888 AAAAAA BBBBBB CCCCCC DDDDDD FFFFFF")
IRON = ramp("000000 111122 222233 333344 444455 666677 9999AA")
BRASS = ramp("221100 442200 663300 996633 BB8833 CC9933 EEBB44 FFDD66 FFFF99 FFFFCC")
COPPER = ramp("221100 662200 993300 CC6633 FF9966 FFCC99")
WOOD = ramp("000000 221100 442200 562C05 663300 90713A")
PAPER = ramp("90713A CC9966 EECC99 FFEEBB FFFFCC FFFFFF")
BLUE = ramp("000033 222255 333366 555599 8888CC CCCCFF")
INK = ramp("110022 330066 4600A5 8844CC CC99FF")
GLASS = {
    "L": ramp("003366 0077BB 02ABEA 66DDFF CCFFFF"),
    "R": ramp("440000 990000 DD0806 FF3322 FF9988"),
    "G": ramp("003300 006411 1FB714 55EE33 CCFF99"),
    "Y": ramp("665500 CCBB00 FCF305 FFFF66 FFFFCC"),
    "D": ramp("000044 000088 0000D4 2233FF 8899FF"),
    "P": ramp("660044 F20884 FF55BB FF99DD FFDDFF"),
    "O": ramp("662200 CC4400 FF6402 FF9922 FFDD88"),
}
_BAYER = (0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5)


def dome(x: float, y: float) -> float:
    """The tone of a unit ball, lit from the upper left."""
    return 0.3 - 0.28 * (x + y) + 0.4 * sqrt(max(0, 1 - x * x - y * y))


def strip(tiles: list["Sheet"]) -> "Sheet":
    """Square pictures, one above the other."""
    size = tiles[0].image.width
    sheet = Sheet(size, size * len(tiles))
    for n, tile in enumerate(tiles):
        sheet.put(tile.image, 0, n * size)
    return sheet


class Sheet:
    """A sheet is a transparent picture, on which later strokes cover earlier ones."""

    def __init__(self, width: int, height: int = 0) -> None:
        self.image = Image.new("RGBA", (width, height or width))
        self.draw = ImageDraw.Draw(self.image)
        self.box = Box(0, 0, *self.image.size)

    def cut(self, box: Box) -> "Sheet":
        sheet = Sheet(box.width, box.height)
        sheet.put(self.image, -box.x, -box.y)
        return sheet

    def put(self, image: Image.Image, x: int, y: int) -> None:
        self.image.paste(image, (x, y), image)

    def fill(self, box: Box, colour: str | None, edge: str | None = None, radius: int = 0) -> None:
        corners = box.x, box.y, box.right - 1, box.bottom - 1
        self.draw.rounded_rectangle(corners, radius, colour, edge)

    def write(
        self, font: Font, text: str, x: int, y: int, ink: str, shadow: str = "", zoom: int = 1
    ) -> None:
        """Centred on x."""
        x -= font.width(text) * zoom // 2
        if shadow:
            self.put(lettering(font, text, shadow, zoom), x + 1, y + 1)
        self.put(lettering(font, text, ink, zoom), x, y)

    def outlined(self) -> "Sheet":
        sheet = Sheet(*self.image.size)
        for step in (1, 0), (-1, 0), (0, 1), (0, -1):
            sheet.image.paste(BLACK, step, self.image)
        sheet.put(self.image, 0, 0)
        return sheet

    def shade(self, box: Box, colours: Ramp, light: Light) -> None:
        """Dither `box`. `light` is asked about points from -1 to 1 each way."""
        for x, y in product(range(box.x, box.right), range(box.y, box.bottom)):
            tone = light(
                (2 * (x - box.x) + 1) / box.width - 1, (2 * (y - box.y) + 1) / box.height - 1
            )
            if tone is not None:
                step = tone * (len(colours) - 1) + (_BAYER[y % 4][x % 4] + 0.5) / 16
                self.draw.point((x, y), colours[min(len(colours) - 1, max(0, int(step)))])

    def disc(self, x: float, y: float, radius: float, colours: Ramp, light: Light = dome) -> None:
        box = Box(round(x - radius), round(y - radius), round(2 * radius), round(2 * radius))
        self.shade(box, colours, lambda u, v: light(u, v) if hypot(u, v) <= 1 else None)

    def spot(self, x: float, y: float, radius: float, colour: str) -> None:
        self.disc(x, y, radius, [colour])

    def bevel(self, box: Box, top: str, bottom: str) -> None:
        right, low = box.right - 1, box.bottom - 1
        self.draw.line((box.x, low, right, low, right, box.y), bottom)
        self.draw.line((box.x, low, box.x, box.y, right, box.y), top)

    def plate(self, box: Box, colours: Ramp, tone: float = 0.7, rivets: bool = False) -> None:
        """Raised metal, with a sheen across it."""
        self.shade(box, colours, lambda u, v: tone + 0.07 * sin(3.5 * u + 1.5 * v + 3) - 0.05 * v)
        self.fill(box, None, BLACK)
        self.bevel(box.inset(1), colours[-1], colours[len(colours) // 4])
        if rivets:
            for x, y in product((box.x + 6, box.right - 6), (box.y + 6, box.bottom - 6)):
                self.rivet(x, y, colours)

    def well(self, box: Box, colour: str = BLACK, rim: Ramp = STEEL) -> None:
        """A hole, with its rim just outside `box`."""
        self.bevel(box.inset(-2), rim[2], rim[-1])
        self.fill(box.inset(-1), colour, BLACK)

    def rivet(self, x: int, y: int, colours: Ramp = STEEL) -> None:
        self.spot(x + 0.5, y + 0.5, 2.5, colours[1])
        self.disc(x, y, 2, colours, lambda u, v: 0.75 - 0.4 * (u + v))

    def bezel(self, x: float, y: float, radius: float, colours: Ramp = BRASS) -> None:
        self.spot(x, y, radius, BLACK)
        self.disc(x, y, radius - 1, colours, lambda u, v: 0.6 - 0.3 * (u + v))

    def bulb(self, x: float, y: float, radius: float, glass: Ramp) -> None:
        """Lit glass: brightest round the filament, with a window reflected in it."""
        self.disc(x, y, radius, glass, lambda u, v: 0.88 - 0.62 * hypot(u, v - 0.12) ** 1.3)
        self.spot(x - radius * 0.4, y - radius * 0.45, max(1, radius / 5), WHITE)

    def pipe(self, box: Box, colours: Ramp = COPPER) -> None:
        upright = box.height > box.width
        self.shade(box, colours, lambda u, v: 0.9 - 0.6 * abs((u if upright else v) + 0.35))
        self.fill(box, None, BLACK)

    def gear(self, x: int, y: int, radius: int, colours: Ramp, tone: float = 0.6) -> None:
        teeth, tile = max(8, radius * 2 // 3), Sheet(2 * radius + 2)

        def light(u: float, v: float) -> float | None:
            far, angle = hypot(u, v) * radius, atan2(v, u)
            web = radius * 0.3 < far < radius * 0.8 - 6
            if (far > radius - 4 and sin(teeth * angle) < 0) or (web and cos(5 * angle + x) < 0.35):
                return None
            groove = 0.25 * (abs(far - radius + 6.5) < 0.6)
            return tone + 0.18 * cos(2 * angle - pi / 2) - 0.08 * (u + v) - groove

        tile.disc(radius + 1, radius + 1, radius, colours, light)
        self.put(tile.outlined().image, x - radius - 1, y - radius - 1)
        self.bezel(x, y, max(3, radius // 6), STEEL)

    def valve(self, x: int, y: int) -> None:
        """A glowing vacuum tube, 16 by 40, from its upper left."""
        self.fill(Box(x, y + 2, 16, 34), BLUE[1], BLUE[4], 7)
        self.fill(Box(x + 7, y, 2, 3), BLUE[4])
        glow = Box(x + 2, y + 8, 12, 24)
        self.shade(glow, GLASS["O"], lambda u, v: 1.1 - hypot(u, v) if hypot(u, v) < 1 else None)
        self.draw.line((x + 6, y + 30, x + 6, y + 15, x + 9, y + 15, x + 9, y + 30), CREAM)
        self.draw.line((x + 3, y + 7, x + 3, y + 14), WHITE)
        self.pipe(Box(x - 1, y + 32, 18, 8), BRASS)
