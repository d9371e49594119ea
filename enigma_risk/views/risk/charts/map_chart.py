"""The chart of a player's map, which may have mountains, routes over land and its own picture."""

from collections.abc import Mapping, Sequence
from itertools import cycle

from PIL import Image, ImageChops, ImageDraw

from ...scene import Box, Point
from .. import ega
from ..ega import PALETTE, dither
from .chart import DASH, INK, SEA, Chart, Route, dashes, trace
from .masks import above, grown, only, stencil
from .pictures import Scenery, shading

ARROW, ROCK, _WHITE = map(PALETTE.index, (ega.YELLOW, ega.DARK_GREY, ega.WHITE))
_ROUTE_COLOURS = [PALETTE.index(each) for each in (ega.LIGHT_CYAN, ega.LIGHT_GREEN, ega.PINK)]
_PEAKS = (  # lit from the left
    "....o.......",
    "...oo#......",
    "..o..##.....",
    ".o....##....",
    "..........o.",
    ".........oo#",
    "#.......o..#",
    "##.....o....",
)


class MapChart(Chart):
    def __init__(
        self,
        regions: Image.Image,
        continents: Mapping[str, int],
        colours: Sequence[str],
        labels: Mapping[str, Box],
        routes: Sequence[Route],
        scenery: Scenery | None,
    ) -> None:
        self._scenery, self._one_continent = scenery, len(colours) == 1
        super().__init__(regions, continents, colours, labels, routes)
        del self._scenery  # which is as large as the chart

    def _draw_routes(self, shore: Image.Image) -> None:
        """Each runs from dot to dot. Over land its dashes stand apart, unlike any border."""
        if self._scenery:
            self._draw_scenery(self._scenery, shore)
        marks, land = Image.new("L", self.size), self.regions.tobytes()
        mark = ImageDraw.Draw(marks)
        colours, taken, ends = cycle(_ROUTE_COLOURS), set[int](), []
        for route in self.routes:
            paths = [list(trace(line)) for line in route.lines]
            # Where routes meet, a colour of its own lets the eye keep to one.
            blocks = {y // 3 * self.size[0] + x // 3 for path in paths for x, y in path}
            colour = ARROW if route.one_way else next(colours) if blocks & taken else DASH
            taken |= blocks
            for path in paths:
                ashore = any(land[y * self.size[0] + x] for x, y in path[6:-6])
                mark.point(dashes(path, 4 if ashore or self.picture else 2), colour)
            ends.append((paths[0][0], paths[-1][-8:], colour, route.one_way))
        self._lay(marks, ImageChops.subtract(above(marks, 0), only(self.ground, [SEA])))
        marks.paste(0, (0, 0, *self.size))
        # Arrowheads go last, so that no dot hides one.
        for start, path, colour, one_way in sorted(ends, key=lambda end: end[3]):
            if one_way:
                mark.polygon(_arrowhead(path), colour)
            for x, y in [start] if one_way else [start, path[-1]]:
                mark.rectangle((x - 1, y - 1, x + 1, y), colour)
        self._lay(marks, above(marks, 0))

    def _lay(self, marks: Image.Image, outlined: Image.Image) -> None:
        """Put marks on top of all else, with a black edge round those that are `outlined`."""
        outlines, mask = stencil(grown(outlined)), stencil(above(marks, 0))
        self.fills.paste(0, mask=outlines)
        self.ground.paste(INK, mask=outlines)
        self.ground.paste(marks, mask=mask)
        if self.picture:
            self.picture.paste(ega.WHITE, mask=mask)

    def _draw_scenery(self, scenery: Scenery, shore: Image.Image) -> None:
        shapes, ranges, barriers, picture = scenery
        mountains = barriers if picture else scenery.mountains
        if picture:  # the bands give way to the author's mountains, and a lone one says nothing
            bare = Image.new("L", self.size, 255) if self._one_continent else ranges
            self.ground.paste(SEA, mask=stencil(ImageChops.subtract(bare, shore)))
        self.ground.paste(INK, mask=stencil(ImageChops.subtract(grown(mountains), shore)))
        mask = stencil(ImageChops.subtract(mountains, shore))
        self.ground.paste(ROCK, mask=mask)
        for sign, ink in ("o", _WHITE), ("#", INK):
            pattern = tuple("".join(".#"[dot == sign] for dot in row) for row in _PEAKS)
            self.ground.paste(ink, mask=ImageChops.logical_and(mask, dither(self.size, pattern)))
        self.ground.paste(INK, mask=ImageChops.logical_and(mask, self.channels))  # passes
        if picture:
            # Where we have moved a border, the author's line would mislead.
            moved = above(ImageChops.difference(self.fills, shapes), 0)
            unmoved = ImageChops.subtract(above(self.fills, 0), grown(moved, 2))
            self.picture = Image.new("RGB", self.size, ega.WHITE)
            self.picture.paste(shading(picture), mask=stencil(unmoved))
            water = stencil(only(self.ground, [SEA]))
            self.picture.paste(picture, mask=water)
            self.ground.paste(_WHITE, mask=water)


def _arrowhead(path: Sequence[Point]) -> list[Point]:
    """A triangle at the end of a route's last few pixels."""
    tip = complex(*path[-1])
    back = complex(*path[0]) - tip
    back /= abs(back) or 1
    corners = tip, tip + back * (6 + 3j), tip + back * (6 - 3j)
    return [(round(corner.real), round(corner.imag)) for corner in corners]
