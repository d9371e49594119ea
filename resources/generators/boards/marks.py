"""Places a board's routes and labels."""

import math
from collections.abc import Sequence
from itertools import product

from PIL import Image, ImageChops, ImageFilter, ImageOps

from enigma_risk.views.risk.charts.chart import label_box, trace
from enigma_risk.views.risk.charts.masks import only
from enigma_risk.views.scene import Point
from resources.generators.boards.pixels import Grid, around, outline

NAME_MARGIN = 5  # a label's name is this much narrower than its box, on each side
SHORTEST_ROUTE = 17  # pixels; any shorter, and its dashes are lost among the shallows
_BLUR_MARGIN = 48  # pixels of sea put round the picture, so that its edge blurs as a coast does


def shortest_route(grid: Grid, pair: tuple[int, int], taken: set[Point]) -> list[int]:
    """Find a straight line over open water, which passes no other land and nothing `taken`."""
    coasts = (outline(grid, number)[::2] for number in pair)
    for start, end in sorted(product(*coasts), key=lambda ends: math.dist(*ends)):
        path = list(trace([*start, *end]))
        if (
            len(path) >= SHORTEST_ROUTE
            and not any(grid[pixel] for pixel in path[1:-1])
            and not any(grid.get(near) for pixel in path[2:-2] for near in around(pixel, 1))
            and taken.isdisjoint(near for pixel in path for near in around(pixel, 4))
            and all(grid.get(near, 0) in (0, *pair) for pixel in path for near in around(pixel, 4))
        ):
            return [*start, *end]
    raise ValueError(f"no straight route joins territories {pair}")


def trim(line: Sequence[int], grid: Grid) -> list[int]:
    """Shorten a route's line until only its two end pixels are on land."""
    path = list(trace(line))
    afloat = [step for step, pixel in enumerate(path) if not grid[pixel]]
    start, end = path[max(afloat[0] - 1, 0)], path[min(afloat[-1] + 1, len(path) - 1)]
    trimmed = [*start, *line[2:-2], *end]
    # New ends shift the pixels between them, which may then graze the coast.
    return trimmed if trimmed == list(line) else trim(trimmed, grid)


def place_label(land: Image.Image, taken: Image.Image) -> Point:
    """Find the spot deepest inland whose label is clear of `taken` and has its name on land."""
    # Beyond the picture counts as sea, and as taken.
    blurred = ImageOps.expand(land, _BLUR_MARGIN).filter(ImageFilter.GaussianBlur((14, 10)))
    depth, free = ImageOps.crop(blurred, _BLUR_MARGIN).tobytes(), ImageChops.invert(taken)

    def badness(spot: int) -> tuple[int, int, int]:
        left, top, right, bottom = label_box((spot % land.width, spot // land.width)).edges
        covered = free.crop((left, top, right, bottom)).tobytes().count(0)
        core = land.crop((left + NAME_MARGIN, top, right - NAME_MARGIN, bottom)).tobytes()
        # The name is black on the land's colour; the armies below it bring their own background.
        return covered, 4 * core[: len(core) // 2].count(0) + core.count(0), -depth[spot]

    best = min((spot for spot, value in enumerate(land.tobytes()) if value), key=badness)
    return best % land.width, best // land.width


def place_labels(
    regions: Image.Image, numbering: dict[str, int], lines: Sequence[Sequence[int]]
) -> dict[str, Point]:
    """Label every territory, keeping off the routes, other land and other labels."""
    taken = ImageChops.invert(only(regions, [0]))
    marks = Image.new("L", regions.size)
    for x, y in (pixel for line in lines for pixel in trace(line)):
        marks.putpixel((x, y), 255)
    labels = {}
    for name, number in numbering.items():
        land = only(regions, [number])
        labels[name] = place_label(
            land, ImageChops.lighter(marks, ImageChops.subtract(taken, land))
        )
        marks.paste(255, label_box(labels[name]).edges)
    return labels
