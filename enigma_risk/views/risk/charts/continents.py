"""Each continent's colour, and the band of it that runs along its coasts and frontiers."""

from collections import Counter
from functools import lru_cache

from PIL import Image, ImageChops

from ....models.risk.board import Board, both_ways
from ...scene import Point
from .. import ega
from ..ega import PALETTE, Pattern, dither
from .masks import above, borders, grown, mapped, only, stencil

# The colours that no player has, each with the colour-blind aid's hatching.
_HATCHING: dict[str, Pattern] = {
    ega.GREY: ("#",),
    ega.RED: ("##...", ".##..", "..##.", "...##", "#...#"),
    ega.CYAN: (".",),
    ega.BROWN: ("#.", ".#"),
    ega.GREEN: ("#..",),
    ega.MAGENTA: ("#", "."),
    ega.LIGHT_BLUE: ("#...", "....", "..#.", "...."),
}
_HATCH = PALETTE.index(ega.WHITE)
_BAND = 3  # pixels of water beyond the coastline


@lru_cache(maxsize=8)
def colours(board: Board) -> list[str]:
    """By continent. Where colours must repeat, neighbours differ if they can."""
    if len(board.continents) == 1:
        return [ega.LIGHT_BLUE]
    joined, chosen = both_ways(board.neighbours), list[str]()
    for continent in board.continents:
        near = {board.territories[n].continent for land in continent.members for n in joined[land]}
        beside = Counter(colour for number, colour in enumerate(chosen) if number in near)
        chosen.append(min(_HATCHING, key=lambda colour: (beside[colour], chosen.count(colour))))
    return chosen


def bright_and_dark(board: Board) -> list[str]:
    """For a picture without owners, where a colour that repeats can be its bright twin."""
    plain = colours(board)
    twins = dict(zip(PALETTE[:8], PALETTE[8:], strict=True))
    return [
        twins.get(colour, colour) if plain[:number].count(colour) % 2 else colour
        for number, colour in enumerate(plain)
    ]


def coastal_bands(regions: Image.Image, inks: bytes) -> Image.Image:
    """The ink of the nearest region on the water round it, and 0 elsewhere.

    Narrow water keeps its blue, or else the two shores would seem to touch.
    """
    near = regions
    for _ in range(1 + _BAND):
        near = _widened(near)
    fringe = _widened(near)
    open_water = grown(only(fringe, [0]), 1 + _BAND)
    meetings = ImageChops.subtract(borders(fringe), grown(borders(regions), 4 + _BAND))
    fringe = ImageChops.darker(fringe, dither(regions.size, ega.CHECKER).convert("L"))
    bands = mapped(ImageChops.lighter(near, fringe), inks)
    return ImageChops.darker(bands, ImageChops.subtract(open_water, grown(meetings, 3)))


def hatched(ground: Image.Image, regions: Image.Image) -> Image.Image:
    """With a pattern on each band at sea. On land a plain one stands out from the players'."""
    image = ground.copy()
    afloat = ImageChops.darker(mapped(ground, bytes(range(16))), only(regions, [0]))
    for colour, pattern in _HATCHING.items():
        band = stencil(only(afloat, [PALETTE.index(colour)]))
        image.paste(_HATCH, mask=ImageChops.logical_and(band, dither(ground.size, pattern)))
    return image


@lru_cache(maxsize=32)
def swatch(size: Point, colour: str, patterned: bool) -> Image.Image:
    """A piece of a band, for a key."""
    image = Image.new("RGB", size, colour)
    if patterned:
        image.paste(ega.WHITE, mask=dither(size, _HATCHING[colour]))
    return image


def _widened(regions: Image.Image) -> Image.Image:
    return Image.composite(regions, grown(regions), stencil(above(regions, 0)))
