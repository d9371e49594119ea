"""Puts water between territories that share no border, so that touching means bordering."""

from collections import Counter
from collections.abc import Sequence, Set
from itertools import product
from typing import cast

from PIL import Image, ImageChops, ImageFilter

from .masks import above, extents, only, stencil

GAP = 4  # two coastlines, and water that can be seen between them
_SHORTEST_EDGE = 6
_STRIP = 100
_ColourCounts = list[tuple[int, tuple[int, int, int]]]


def separated(regions: Image.Image, may_touch: Sequence[Set[int]], width: float) -> Image.Image:
    """Flood land that is near a region that it may not touch. `may_touch` has region numbers."""
    flooded = regions.copy()
    for number, box in extents(regions).items():
        edges = box.inset(-GAP - round(width)).edges
        before = regions.crop(edges)
        if forbidden := set(before.tobytes()) - may_touch[number - 1] - {0, number}:
            # Both sides give way to a rounded strait, and the later one to whatever is too close.
            water = only(before, forbidden).filter(ImageFilter.GaussianBlur(width))
            if earlier := [other for other in forbidden if other < number]:
                close = only(flooded.crop(edges), earlier).filter(ImageFilter.BoxBlur(GAP))
                water = ImageChops.lighter(water, above(close, 0))
            # A stencil is set from 128 up, so this floods where the blur exceeds 48.
            water = ImageChops.add(water, only(before, [number]), offset=-176)
            flooded.paste(0, edges, stencil(water))
    # What is left may have spikes and crumbs.
    return ImageChops.darker(flooded, above(above(flooded, 0).filter(ImageFilter.BoxBlur(1)), 128))


def touching(regions: Image.Image) -> set[tuple[int, int]]:
    """The pairs of territories, each way round, that share an edge long enough to be seen."""
    lengths = Counter[tuple[int, int]]()
    # A strip at a time, since Pillow gives a colour four bytes.
    for top, (dx, dy) in product(range(0, regions.height, _STRIP), [(1, 0), (0, 1)]):
        here = regions.crop((0, top, regions.width, top + _STRIP))
        beside = regions.crop((dx, top + dy, regions.width + dx, top + dy + _STRIP))
        # As the bands of one image, each pixel and the next make a colour that Pillow can count.
        pairs = Image.merge("RGB", (here, beside, here))
        for count, (one, other, _) in cast(_ColourCounts, pairs.getcolors(1 << 16)):
            if one and other and one != other:
                lengths[one - 1, other - 1] += count
                lengths[other - 1, one - 1] += count
    return {pair for pair, length in lengths.items() if length >= _SHORTEST_EDGE}
