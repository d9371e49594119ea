"""The picture of a board: its sea, coasts, borders and routes, and what lies under the mouse."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw

from enigma_risk.assets import RESOURCES

Point = tuple[int, int]
Box = tuple[int, int, int, int]

SEA = (0x00, 0x00, 0xAA)
SHALLOWS = (0x55, 0x55, 0xFF)
INK = (0x00, 0x00, 0x00)
DASH = (0xFF, 0xFF, 0xFF)
FRONTIER = (0xAA, 0xAA, 0xAA)  # between the two strokes of a double line

LABEL_WIDTH, LABEL_HEIGHT = 26, 18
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
_NONZERO = [0] + [255] * 255


@dataclass(frozen=True)
class Route:
    """A sea crossing. Each line is x, y, x, y...; one that leaves the map's edge needs two."""

    between: tuple[str, str]
    lines: Sequence[Sequence[int]]


class Chart:
    """Everything about a board's picture that stays the same throughout a game.

    In `regions`, pixel value 0 is sea and i + 1 is the i-th territory of `continents`, which maps
    each territory to its continent. Paste each `shape` over `backdrop` in its owner's colour.
    """

    def __init__(
        self,
        regions: Image.Image,
        continents: Mapping[str, str],
        labels: Mapping[str, Point],
        routes: Sequence[Route],
    ) -> None:
        self.labels = dict(labels)
        self.routes = tuple(routes)
        self._names = list(continents)
        # Going through bytes keeps a palette image's indices; convert() would give their greys.
        self._regions = Image.frombytes("L", regions.size, regions.tobytes())
        self._shapes: dict[str, tuple[Image.Image, Point]] = {}

        order = list(dict.fromkeys(continents.values()))
        table = [0] + [order.index(continent) + 1 for continent in continents.values()]
        frontiers = _borders(self._regions.point(table + [0] * (256 - len(table))))
        lines = ImageChops.lighter(_borders(self._regions), _grown(frontiers))
        self._fills = ImageChops.subtract(self._regions, lines)

        # The coastline is drawn on the water, which leaves thin peninsulas their colour.
        shore = _grown(self._regions.point(_NONZERO))
        self.backdrop = _sea(shore, self.routes)
        _paint(self.backdrop, INK, shore)
        _paint(self.backdrop, FRONTIER, frontiers)

    def shape(self, name: str) -> tuple[Image.Image, Point]:
        """Return the mask of a territory's fill, cropped, and where its top left corner goes."""
        if name not in self._shapes:
            table = [0] * 256
            table[self._names.index(name) + 1] = 255
            mask = self._fills.point(table)
            box = mask.getbbox() or (0, 0, 1, 1)  # borders can swallow a tiny territory whole
            self._shapes[name] = mask.crop(box), (box[0], box[1])
        return self._shapes[name]

    def territory_at(self, x: int, y: int) -> str | None:
        """Name the territory whose label, land or nearby coast is at a point."""
        for name, centre in self.labels.items():
            left, top, right, bottom = label_box(centre)
            if left <= x < right and top <= y < bottom:
                return name
        width, height = self._regions.size
        if not (0 <= x < width and 0 <= y < height):
            return None
        # Cropping pads with sea, so the map's edges need no special care.
        side = 2 * CLICK_REACH + 1
        left, top = x - CLICK_REACH, y - CLICK_REACH
        around = self._regions.crop((left, top, left + side, top + side)).tobytes()
        for dx, dy in _NEARBY:
            if index := around[(dy + CLICK_REACH) * side + dx + CLICK_REACH]:
                return self._names[index - 1]
        return None


def built_in(name: str, continents: Mapping[str, str]) -> Chart:
    """Load the chart of a board that comes with the game, such as "world-40"."""
    folder = RESOURCES / "boards"
    marks = json.loads((folder / f"{name}.chart.json").read_text(encoding="utf-8"))
    labels = {territory: (x, y) for territory, (x, y) in marks["labels"].items()}
    routes = [Route(tuple(route["between"]), route["lines"]) for route in marks["routes"]]
    with Image.open(folder / f"{name}.png") as regions:
        return Chart(regions, continents, labels, routes)


def label_box(centre: Point) -> Box:
    """Return the box that a label fills; as in Pillow, its right and bottom are exclusive."""
    left, top = centre[0] - LABEL_WIDTH // 2, centre[1] - LABEL_HEIGHT // 2
    return left, top, left + LABEL_WIDTH, top + LABEL_HEIGHT


def trace(line: Sequence[int]) -> Iterator[Point]:
    """Yield the pixels of a line of x, y, x, y... in order."""
    corners = list(zip(line[::2], line[1::2], strict=True))
    for (x0, y0), (x1, y1) in pairwise(corners):
        steps = max(abs(x1 - x0), abs(y1 - y0))
        for step in range(steps):
            yield round(x0 + (x1 - x0) * step / steps), round(y0 + (y1 - y0) * step / steps)
    yield from corners[-1:]


def _paint(image: Image.Image, colour: tuple[int, ...], mask: Image.Image) -> None:
    """Fill a mask. With one bit a pixel Pillow copies, which is much faster than blending."""
    image.paste(colour, mask=mask.convert("1", dither=Image.Dither.NONE))


def _shifted(image: Image.Image, dx: int, dy: int) -> Image.Image:
    """Move an image, filling with zero: ImageChops.offset would wrap around."""
    return image.crop((-dx, -dy, image.width - dx, image.height - dy))


def _grown(mask: Image.Image) -> Image.Image:
    """Spread a mask by one pixel left, right, up and down."""
    grown = mask
    for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
        grown = ImageChops.lighter(grown, _shifted(mask, dx, dy))
    return grown


def _borders(regions: Image.Image) -> Image.Image:
    """Mask the land that has other land to its right or below: one side of every border."""
    borders = Image.new("L", regions.size)
    for dx, dy in (-1, 0), (0, -1):
        beside = _shifted(regions, dx, dy)
        # The smallest of the three is nonzero only where both are land and they differ.
        both = ImageChops.darker(regions, beside)
        unlike = ImageChops.darker(both, ImageChops.difference(regions, beside))
        borders = ImageChops.lighter(borders, unlike)
    return borders.point(_NONZERO)


def _dither(size: Point, tile: Sequence[str]) -> Image.Image:
    """Repeat a small pattern, in which # is set, into a mask."""
    width, height = size
    rows = [(bytes(255 * (dot == "#") for dot in row) * width)[:width] for row in tile]
    return Image.frombytes("L", size, b"".join(rows[y % len(rows)] for y in range(height)))


def _sea(shore: Image.Image, routes: Sequence[Route]) -> Image.Image:
    """Paint the water: shallows that thin out away from the shore, and the dashed routes."""
    near = _grown(_grown(shore))
    far = _grown(_grown(near))
    shallows = ImageChops.lighter(
        ImageChops.darker(near, _dither(shore.size, ["#.", ".#"])),
        ImageChops.darker(far, _dither(shore.size, ["#...", "....", "..#.", "...."])),
    )
    sea = Image.new("RGB", shore.size, SEA)
    _paint(sea, SHALLOWS, shallows)

    draw = ImageDraw.Draw(sea)
    lines = [list(line) for route in routes for line in route.lines]
    # Dashes would be lost in the dither, so every route gets a channel of deep water.
    for line in lines:
        draw.line(line, SEA, width=5)
    ashore, (width, height) = shore.tobytes(), shore.size
    for line in lines:
        in_view = [(x, y) for x, y in trace(line) if 0 <= x < width and 0 <= y < height]
        draw.point(_dashes([(x, y) for x, y in in_view if not ashore[y * width + x]]), DASH)
    return sea


def _dashes(path: Sequence[Point]) -> list[Point]:
    """Pick the pixels of as many whole dashes as fit, centred along a path."""
    # Pixels are taller than wide, so a level dash needs more of them than an upright one.
    level = len({x for x, _ in path}) > len({y for _, y in path})
    dash, gap = (3 if level else 2), 2
    spare = (len(path) + gap) % (dash + gap)
    used = path[spare // 2 : len(path) - (spare + 1) // 2]
    return [pixel for step, pixel in enumerate(used) if step % (dash + gap) < dash]
