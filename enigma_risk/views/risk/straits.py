"""Keeps a picture honest: water parts the territories that mustn't touch."""

from collections.abc import Sequence, Set

from PIL import Image, ImageChops, ImageFilter

from .masks import above, extents, grown, only, stencil

GAP = 4  # two coastlines, and water that can be seen between them
_SHORTEST_EDGE = 5


def parted(regions: Image.Image, friends: Sequence[Set[int]], width: float) -> Image.Image:
    """Flood the land that is near any but its `friends`. Both are the numbers of regions."""
    flooded = regions.copy()
    for number, box in extents(regions).items():
        edges = box.inset(-GAP - round(width)).edges
        before = regions.crop(edges)
        if strangers := set(before.tobytes()) - friends[number - 1] - {0, number}:
            # Both sides give way to a rounded strait, and then this one to whatever is too close.
            water = above(only(before, strangers).filter(ImageFilter.GaussianBlur(width)), 48)
            earlier = only(flooded.crop(edges), (n for n in strangers if n < number))
            close = earlier.filter(ImageFilter.BoxBlur(GAP))
            water = ImageChops.lighter(water, above(close, 0))
            flooded.paste(0, edges, stencil(ImageChops.darker(water, only(before, [number]))))
    # What is left may have spikes and crumbs.
    return ImageChops.darker(flooded, above(above(flooded, 0).filter(ImageFilter.BoxBlur(1)), 128))


def touching(regions: Image.Image) -> set[tuple[int, int]]:
    """The pairs of territories, each way round, that share an edge long enough to be seen."""
    pairs = set()
    for number, box in extents(regions).items():
        near = regions.crop(box.inset(-1).edges)
        rim = ImageChops.darker(near, grown(only(near, [number]))).tobytes()
        rim = rim.translate(None, bytes([0, number]))
        pairs |= {(number - 1, n - 1) for n in set(rim) if rim.count(n) >= _SHORTEST_EDGE}
    return {(one, other) for one, other in pairs if (other, one) in pairs}
