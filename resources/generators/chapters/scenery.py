"""Walls, floors, skies and light, for the chapters' pictures."""

from collections.abc import Callable
from itertools import product
from math import hypot
from random import Random

from enigma_risk.views.enigma import layout
from enigma_risk.views.enigma.mac import BOLD
from enigma_risk.views.scene import Box
from resources.generators.chapters.brush import Brush, Mask
from resources.generators.rosetta.kit import BLACK, BRASS, WHITE, Ramp, Sheet

WIDTH, HEIGHT = layout.BASEMENT[2:]
Glow = Callable[[float, float], float]  # the tone at a pixel


def stage() -> tuple[Sheet, Brush]:
    sheet = Sheet(WIDTH, HEIGHT)
    sheet.fill(sheet.box, BLACK)
    return sheet, Brush(sheet)


def glow(x: float, y: float, reach: float, peak: float = 0.9, least: float = 0.15) -> Glow:
    return lambda px, py: max(least, peak - hypot(px - x, 1.2 * (py - y)) / reach)


def wash(sheet: Sheet, box: Box, colours: Ramp, tone: Glow, inside: Mask | None = None) -> None:
    tile = Sheet(*sheet.image.size)
    across, down = box.width / 2, box.height / 2
    tile.shade(box, colours, lambda u, v: tone(box.x + (u + 1) * across, box.y + (v + 1) * down))
    sheet.image.paste(tile.image, (0, 0), inside or tile.image)


def masonry(sheet: Sheet, colours: Ramp, tone: Glow, width: int = 32, height: int = 13) -> None:
    random = Random(1911)
    sheet.fill(sheet.box, colours[1])
    for course, n in product(range(HEIGHT // height + 1), range(WIDTH // width + 2)):
        stone = Box(n * width - course % 2 * width // 2, course * height, width - 1, height - 1)
        _stone(sheet, stone, colours, tone(*stone.centre) + random.uniform(-0.05, 0.05))


def _stone(sheet: Sheet, box: Box, colours: Ramp, tone: float) -> None:
    sheet.shade(box, colours, lambda _, v: tone - 0.08 * v**3)


def floor(sheet: Sheet, top: int, colours: Ramp, tone: Glow, chequer: float = 0) -> None:
    """Boards that run to a vanishing point, or with `chequer`, tiles that differ by so much."""

    def lit(x: float, y: float) -> float:
        depth = y - top + 46
        across, away = (x - WIDTH / 2) / depth * 1.7 + 40, 330 / depth
        if chequer:
            return tone(x, y) + chequer * ((int(across) + int(away)) % 2 - 0.5)
        return tone(x, y) - 0.35 * (across % 1 < 0.07) + 0.04 * (int(across) % 3)

    wash(sheet, Box(0, top, WIDTH, HEIGHT - top), colours, lit)
    sheet.draw.line((0, top, WIDTH, top), BLACK)


def haze(sheet: Sheet, mask: Mask, colour: str, density: Glow) -> None:
    """A beam or a shadow: dots of one colour, through which the picture shows."""
    dots = Sheet(*sheet.image.size)
    left, top, right, bottom = mask.getbbox() or (0, 0, 0, 0)
    wash(dots, Box(left, top, right - left, bottom - top), [BLACK, WHITE], density, mask)
    sheet.image.paste(colour, (0, 0), dots.image.getchannel("R"))


def shadow(b: Brush, x: float, y: float, across: float, down: float = 6) -> None:
    haze(b.sheet, b.oval(x, y, across, down), BLACK, lambda *_: 0.55)


def stars(sheet: Sheet, box: Box, count: int) -> None:
    random = Random(count)
    for n in range(count):
        x, y = random.randrange(box.x, box.right), random.randrange(box.y, box.bottom)
        sheet.draw.point((x, y), WHITE)
        if n % 7 == 0:
            sheet.draw.point([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)], "#8888CC")


def skyline(sheet: Sheet, box: Box, colour: str, lit: float) -> None:
    """Houses up to the height of `box`, with a share of their windows `lit`."""
    random, x = Random(box.y), box.x
    while x < box.right:
        width, top = random.randrange(18, 34), box.y + random.randrange(box.height * 2 // 3)
        sheet.fill(Box(x, top, width, box.bottom - top), colour)
        if random.random() < 0.6:
            sheet.draw.polygon((x, top, x + width // 2, top - 11, x + width - 1, top), colour)
        sheet.fill(Box(x + 3, top - 9, 3, 9), colour)
        for pane in product(range(x + 4, x + width - 4, 6), range(top + 5, box.bottom - 4, 8)):
            if random.random() < lit:
                sheet.fill(Box(*pane, 3, 4), BRASS[7])
        x += width


def plaque(sheet: Sheet, text: str, x: int, y: int, colours: Ramp, ink: str = BRASS[8]) -> None:
    """Centred on x."""
    width = BOLD.width(text) + 14
    sheet.plate(Box(x - width // 2, y, width, 21), colours, 0.4)
    sheet.write(BOLD, text, x, y + 3, ink, BLACK)
