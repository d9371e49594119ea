"""Risk's pictures: the backdrop, the large lettering, and the figures on the cards."""

from functools import cache
from typing import NamedTuple

from PIL import Image, ImageChops

from ...models.risk import cards
from ..scene import art
from . import ega
from .ega import BLACK, LIGHT_RED, WHITE, YELLOW

KIND_INKS = dict(
    zip((*cards.KINDS, cards.WILD), (ega.BLUE, ega.GREEN, ega.RED, ega.MAGENTA), strict=True)
)
_FIGURES = {
    "Infantry": """
        ......###....#..
        ......###....#..
        .......#.....#..
        .....#####...#..
        ....###########.
        ....#.###....#..
        ......###....#..
        .....##.##......
        .....##.##......
        ....###.###.....""",
    "Cavalry": """
        ..#.#...........
        .#####..........
        ###.###.........
        ##############..
        ....###########.
        ....##########.#
        ....##########.#
        ...##.#....#.#..
        ...#..#....#..#.
        ......#....#..#.""",
    "Cannon": """
        ................
        ###.............
        ########........
        .############...
        ....###...####..
        ....#..#.#..##..
        ....#...#...#...
        ....#..#.#..###.
        .....#.....#..##
        ......#####....#""",
    cards.WILD: """
        .......##.......
        .......##.......
        ......####......
        ################
        ..############..
        ....########....
        ....########....
        ...####..####...
        ..###......###..
        ..#..........#..""",
}


class Glow(NamedTuple):
    top: str
    middle: str
    foot: str


BURNING = Glow(YELLOW, LIGHT_RED, ega.RED)
FROZEN = Glow(ega.LIGHT_CYAN, ega.LIGHT_BLUE, ega.BLUE)
STEEL = Glow(WHITE, ega.GREY, ega.DARK_GREY)


@cache
def backdrop() -> Image.Image:
    """The world in green, under lines of latitude and longitude."""
    image = Image.new("RGB", ega.SIZE, ega.BLUE)
    image.paste(ega.LIGHT_BLUE, mask=ega.dither(ega.SIZE, ("#.", *["." * 2] * 28)))
    image.paste(ega.LIGHT_BLUE, mask=ega.dither(ega.SIZE, ("#" + "." * 39, ".")))
    regions = art("boards/world-40", "P")
    land = Image.frombytes("L", regions.size, regions.tobytes()).point([0] + [255] * 255, "1")
    for colour, x, y in (BLACK, 3, 24), (ega.LIGHT_GREEN, -1, 21), (ega.GREEN, 0, 22):
        image.paste(colour, (x, y, x + land.width, y + land.height), land)
    return image


@cache
def logo(text: str, zoom: int, glow: Glow = BURNING) -> Image.Image:
    """Huge letters that stand out from the screen."""
    letters = ega.BOLD.mask(f" {text} ")
    letters = letters.crop((7, -1, letters.width - 7, letters.height))
    size = letters.width * zoom * 4 // 3, letters.height * zoom
    # Blurring the enlargement, then cutting it at half grey, turns stairs into slopes.
    face = letters.resize(size, Image.Resampling.BILINEAR).point([0] * 120 + [255] * 136, "1")
    face = face.crop(face.getbbox())
    depth = zoom * 2 // 3
    image = Image.new("RGBA", (face.width + depth + 4, face.height + depth + 4))

    def stamp(colour: str, x: int, y: int, mask: Image.Image = face) -> None:
        image.paste(colour, (x, y, x + face.width, y + face.height), mask)

    for step in range(depth + 1):
        for dx, dy in (0, 0), (4, 0), (0, 4), (4, 4):
            stamp(BLACK, step + dx, step + dy)
    for step in range(depth, 0, -1):
        stamp(glow.foot if step % 2 else BLACK, step + 2, step + 2)
    stamp(WHITE, 1, 1)
    stamp(glow.top, 2, 2)
    for start, colour, pattern in (
        (0.35, glow.middle, ("#...", "..#.")),
        (0.5, glow.middle, ega.CHECKER),
        (0.68, glow.middle, ("#",)),
        (0.86, glow.foot, ega.CHECKER),
    ):
        band = ega.dither(face.size, pattern)
        band.paste(0, (0, 0, face.width, int(face.height * start)))
        stamp(colour, 2, 2, ImageChops.logical_and(face, band))
    return image


@cache
def figure(kind: str, ink: str, zoom: int = 1) -> Image.Image:
    image = Image.new("RGBA", (16, 10))
    image.paste(ink, mask=ega.dither(image.size, tuple(_FIGURES[kind].split())))
    return image.resize((16 * zoom, 10 * zoom), Image.Resampling.NEAREST)
