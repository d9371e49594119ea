"""The picture of a board: its sea, coasts, borders and routes, and what lies under the mouse."""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from ....assets import RESOURCES
from ...scene import Box, Point
from .. import ega
from ..ega import PALETTE
from .continents import coastal_bands
from .masks import above, borders, grown, mapped, only, stencil

# A chart is painted in indices of the palette, which take a quarter of the memory of RGB.
SEA, INK, DASH = map(PALETTE.index, (ega.BLUE, ega.BLACK, ega.WHITE))
FRONTIER = PALETTE.index(ega.WHITE)  # between the two strokes of a double line
_RGB = bytes.fromhex("".join(colour[1:] for colour in PALETTE))

# The sizes of a label: in bold; in the narrow font; with room for only the armies or the name.
FULL, SMALL, TINY = (26, 18), (19, 17), (19, 9)
CLICK_REACH = 3

# Offsets from a click, nearest first, so that the closer of two coasts wins.
_NEARBY = sorted(
    (
        (dx, dy)
        for dx in range(-CLICK_REACH, CLICK_REACH + 1)
        for dy in range(-CLICK_REACH, CLICK_REACH + 1)
    ),
    key=lambda offset: offset[0] ** 2 + offset[1] ** 2,
)


class Route(NamedTuple):
    """A dashed line for a border that is not an edge.

    Each line is x, y, x, y... A route that leaves the map's edge needs two.
    """

    between: tuple[str, str]
    lines: Sequence[Sequence[int]]
    one_way: bool = False


class Chart:
    """All of a board's picture that stays the same throughout a game.

    In `regions`, pixel value 0 is sea and i + 1 is the i-th territory of `continents`, which maps
    each territory to its continent's place in `colours`. Paste each `shape` over `ground` in its
    owner's colour, and multiply the whole by any `picture`.
    """

    picture: Image.Image | None = None

    def __init__(
        self,
        regions: Image.Image,
        continents: Mapping[str, int],
        colours: Sequence[str],
        labels: Mapping[str, Box],
        routes: Sequence[Route],
    ) -> None:
        self.size = regions.size
        self.boxes = dict(labels)
        self.routes = tuple(routes)
        self._names = list(continents)
        # Going through bytes keeps a palette image's indices; convert() would give their greys.
        self.regions = Image.frombytes("L", regions.size, regions.tobytes())
        self._shapes: dict[str, tuple[Image.Image, Point]] = {}

        frontiers = borders(mapped(self.regions, bytes([0, *(n + 1 for n in continents.values())])))
        double_lines = grown(frontiers)
        self.fills = ImageChops.subtract(self.regions, borders(self.regions))
        self.fills.paste(0, mask=stencil(double_lines))
        inks = bytes([0, *(PALETTE.index(colours[n]) for n in continents.values())])

        # The coastline is drawn on the water, which leaves thin peninsulas their colour.
        shore, bands = grown(above(self.regions, 0)), coastal_bands(self.regions, inks)
        self.ground = Image.new("P", self.size, SEA)
        self.ground.putpalette(_RGB)
        self.ground.paste(bands, mask=stencil(above(bands, 0)))
        self.ground.paste(INK, mask=stencil(shore))
        self.ground.paste(FRONTIER, mask=stencil(frontiers))
        self._draw_inland_bands(double_lines, inks)
        self.channels = self._clear_channels(shore)
        self._draw_routes(shore)

    def shape(self, name: str) -> tuple[Image.Image, Point]:
        """The mask of a territory's fill, cropped, and where its top left corner goes."""
        if name not in self._shapes:
            mask = only(self.fills, [self._names.index(name) + 1])
            box = mask.getbbox() or (0, 0, 1, 1)  # borders can swallow a tiny territory whole
            self._shapes[name] = mask.crop(box), (box[0], box[1])
        return self._shapes[name]

    def territory_at(self, x: int, y: int) -> str | None:
        """The territory whose label, land or nearby coast is at a point."""
        for name, box in self.boxes.items():
            if box.holds(x, y):
                return name
        width, height = self.regions.size
        if not (0 <= x < width and 0 <= y < height):
            return None
        # Cropping pads with sea, so the map's edges need no special care.
        side = 2 * CLICK_REACH + 1
        left, top = x - CLICK_REACH, y - CLICK_REACH
        around = self.regions.crop((left, top, left + side, top + side)).tobytes()
        for dx, dy in _NEARBY:
            if index := around[(dy + CLICK_REACH) * side + dx + CLICK_REACH]:
                return self._names[index - 1]
        return None

    def _draw_inland_bands(self, double_lines: Image.Image, inks: bytes) -> None:
        """Beside each double line, clear of the labels, and narrower on a crowded chart."""
        bands = grown(double_lines)
        if all(box[2:] == FULL for box in self.boxes.values()):
            bands = grown(bands)
        for box in self.boxes.values():
            bands.paste(0, (box.x + 4, box.y, box.right - 4, box.bottom))
        mask = stencil(ImageChops.darker(bands, above(self.fills, 0)))
        self.ground.paste(mapped(self.fills, inks), mask=mask)
        self.fills.paste(0, mask=mask)

    def _draw_routes(self, shore: Image.Image) -> None:
        lines = [list(line) for route in self.routes for line in route.lines]
        ashore, (width, height) = shore.tobytes(), self.size
        for line in lines:
            in_view = [(x, y) for x, y in trace(line) if 0 <= x < width and 0 <= y < height]
            afloat = [(x, y) for x, y in in_view if not ashore[y * width + x]]
            ImageDraw.Draw(self.ground).point(dashes(afloat), DASH)

    def _clear_channels(self, shore: Image.Image) -> Image.Image:
        """Dashes would be lost in the bands, so each route gets deep water. Returns its mask."""
        channels = Image.new("L", self.size)
        for line in (line for route in self.routes for line in route.lines):
            ImageDraw.Draw(channels).line(list(line), 255, width=5)
        afloat = stencil(ImageChops.subtract(channels, shore))
        self.ground.paste(SEA, mask=afloat)
        return afloat


def built_in(name: str, continents: Mapping[str, int], colours: Sequence[str]) -> Chart:
    """Load the chart of a board that comes with the game, such as "world-40"."""
    folder = RESOURCES / "boards"
    marks = json.loads((folder / f"{name}.chart.json").read_text(encoding="utf-8"))
    labels = {territory: label_box((x, y)) for territory, (x, y) in marks["labels"].items()}
    routes = [Route(tuple(route["between"]), route["lines"]) for route in marks["routes"]]
    with Image.open(folder / f"{name}.png") as regions:
        return Chart(regions, continents, colours, labels, routes)


def label_box(centre: Point, size: Point = FULL) -> Box:
    return Box(centre[0] - size[0] // 2, centre[1] - size[1] // 2, *size)


def trace(line: Sequence[int]) -> Iterator[Point]:
    """The pixels of a line of x, y, x, y... in order."""
    corners = list(zip(line[::2], line[1::2], strict=True))
    for (x0, y0), (x1, y1) in pairwise(corners):
        steps = max(abs(x1 - x0), abs(y1 - y0))
        for step in range(steps):
            yield round(x0 + (x1 - x0) * step / steps), round(y0 + (y1 - y0) * step / steps)
    yield from corners[-1:]


def dashes(path: Sequence[Point], gap: int = 2) -> list[Point]:
    """Pick the pixels of as many whole dashes as fit, centred along a path."""
    # Pixels are taller than wide, so a level dash needs more of them than an upright one.
    level = len({x for x, _ in path}) > len({y for _, y in path})
    dash = 3 if level else 2
    spare = (len(path) + gap) % (dash + gap)
    used = path[spare // 2 : len(path) - (spare + 1) // 2]
    return [pixel for step, pixel in enumerate(used) if step % (dash + gap) < dash]
