"""The territories in their owners' colours, labelled with their names and armies."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from PIL import Image, ImageChops

from ....models.risk.board import Board
from ....models.risk.state import State
from ...font import lettering
from ...scene import Box, Point, Scene
from ..charts.chart import FULL, TINY, Chart
from ..charts.masks import mapped, only, stencil
from ..ega import (
    BLACK,
    BOLD,
    CHECKER,
    DARK_GREY,
    NARROW,
    PALETTE,
    PATTERNS,
    SHADES,
    WHITE,
    Pattern,
    dither,
)
from ..players import ink_of
from . import arrows
from .arrows import Arrow
from .camera import Camera

_TILE = 120  # a whole number of every pattern, so that they run on from tile to tile


class Marks(NamedTuple):
    lit: frozenset[int] = frozenset()  # worth a click
    aimed_at: frozenset[int] = frozenset()
    source: int | None = None
    only: frozenset[int] = frozenset()  # if there are any, all other territories are dimmed

    def sweeping(self, before: "Marks", reach: int) -> "Marks":
        """New marks on the territories up to `reach`, and those of `before` on the rest."""

        def mixed(new: frozenset[int], old: frozenset[int]) -> frozenset[int]:
            return frozenset(
                {land for land in new if land < reach} | {land for land in old if land >= reach}
            )

        return self._replace(
            lit=mixed(self.lit, before.lit), aimed_at=mixed(self.aimed_at, before.aimed_at)
        )


class Fill(NamedTuple):
    ink: str
    shaded: bool = False
    patterned: bool = False  # for the colour-blind aid

    @property
    def patterns(self) -> list[Pattern]:
        """What is dithered over the ink, in its shade."""
        return ([CHECKER] if self.shaded else []) + ([PATTERNS[self.ink]] if self.patterned else [])

    @property
    def shade(self) -> str:
        return SHADES.get(self.ink, BLACK)


def paint(
    scene: Scene,
    state: State,
    marks: Marks,
    flashing: int | None,
    patterned: bool,
    drawn: float,
    camera: Camera,
    arrow: Arrow | None = None,
) -> None:
    """As `drawn` rises to 1, the board draws itself: the land and its names, then the armies."""
    names, seats = state.board.names, set(state.owners)
    plain = {seat: Fill(ink_of(state, seat), patterned=patterned) for seat in seats}
    owned = [plain[owner] for owner in state.owners[: int(len(names) * drawn / 0.6)]]
    filled = [
        fill._replace(shaded=True) if land in marks.aimed_at else fill
        for land, fill in enumerate(owned)
    ]
    if marks.only:
        filled = [
            fill if land in marks.only else Fill(DARK_GREY) for land, fill in enumerate(filled)
        ]
    if flashing is not None and flashing < len(owned):
        flash = DARK_GREY if owned[flashing].ink == WHITE else WHITE
        filled[flashing] = Fill(flash, flashing in marks.aimed_at)
    _paint_fills(scene, filled, camera)
    if arrow:  # under the labels, so that it hides no figure
        arrows.paint(scene, arrow, camera)
    with_armies = len(names) * (drawn - 0.6) / 0.4
    dx, dy = camera.to_scene(0, 0)
    for land, size, (x, y) in _labels_in(camera.chart, camera.window, camera.board):
        if land < len(owned):
            armies, ink = state.armies[land] if land < with_armies else 0, owned[land].ink
            image = label(names[land], armies, ink, land in marks.lit, land == marks.source, size)
            width, height = image.size
            scene.put(image, x + dx - width // 2, y + dy - height // 2)


@lru_cache(maxsize=1)
def _labels_in(chart: Chart, window: Box, board: Board) -> list[tuple[int, Point, Point]]:
    """Each territory whose label is in view, with the label's size and its middle."""
    boxes = enumerate(chart.boxes[name] for name in board.names)
    return [(land, box[2:], box.centre) for land, box in boxes if box.meets(window)]


def _paint_fills(scene: Scene, fills: Sequence[Fill], camera: Camera) -> None:
    """Sprites on the world, and tiles on any other board. Any beyond `fills` are left blank."""
    chart, window = camera.chart, camera.window
    if camera.board.is_world:
        scene.put(chart.backdrop)
        for name, fill in zip(camera.board.names, fills, strict=False):
            scene.put(_territory(chart, name, fill), *chart.shape(name)[1])
        return
    columns = range(window.x - window.x % _TILE, window.right, _TILE)
    rows = range(window.y - window.y % _TILE, window.bottom, _TILE)
    for x, y in product(columns, rows):
        box = Box(x, y, _TILE, _TILE)
        used = tuple((n, fills[n - 1]) for n in _regions_in(chart, box) if n <= len(fills))
        scene.put(_tile(chart, box, used), *camera.to_scene(x, y))


@lru_cache(maxsize=192)
def _territory(chart: Chart, name: str, fill: Fill) -> Image.Image:
    mask, _ = chart.shape(name)
    image = Image.new("RGBA", mask.size, fill.ink)
    for pattern in fill.patterns:
        image.paste(fill.shade, mask=dither(mask.size, pattern))
    image.putalpha(mask)
    return image


@lru_cache(maxsize=256)
def _regions_in(chart: Chart, box: Box) -> list[int]:
    counts = chart.fills.crop(box.edges).histogram()
    return [number for number, count in enumerate(counts) if number and count]


@lru_cache(maxsize=256)
def _tile(chart: Chart, box: Box, fills: tuple[tuple[int, Fill], ...]) -> Image.Image:
    """A move redraws only the tiles that it changes, and panning only those that come into view."""
    image, regions = chart.ground.crop(box.edges), chart.fills.crop(box.edges)
    inks, shades, by_pattern = bytearray(256), bytearray(256), defaultdict(list)
    for number, fill in fills:
        inks[number], shades[number] = PALETTE.index(fill.ink), PALETTE.index(fill.shade)
        for pattern in fill.patterns:
            by_pattern[pattern].append(number)
    image.paste(mapped(regions, bytes(inks)), mask=stencil(only(regions, dict(fills))))
    for pattern, numbers in by_pattern.items():
        dots = ImageChops.darker(only(regions, numbers), _texture(pattern))
        image.paste(mapped(regions, bytes(shades)), mask=stencil(dots))
    return image.convert("RGB")


@lru_cache(maxsize=8)
def _texture(pattern: Pattern) -> Image.Image:
    return dither((_TILE, _TILE), pattern)


@lru_cache(maxsize=768)
def label(
    name: str, armies: int, ink: str, lit: bool, selected: bool, size: Point = FULL
) -> Image.Image:
    """The name, on a patch of the owner's colour, over a dark square with the armies."""
    if size != FULL:
        return _narrow_label(name, armies, ink, lit, selected, size)
    image = Image.new("RGBA", (size[0] + 2, size[1] + 2))
    middle = image.width // 2
    letters = lettering(BOLD, name, WHITE if selected else BLACK)
    image.paste(BLACK if selected else ink, (middle - 9, 0, middle + 8, 9))
    image.paste(letters, (middle - 8, 1), letters)
    if armies:
        font = BOLD if armies < 1000 else NARROW
        bright = lit or selected
        digits = lettering(font, str(armies), BLACK if bright else ink)
        left, right = middle - digits.width // 2 - 2, middle + digits.width // 2 + 1
        image.paste(BLACK, (left, 9, right, 20))
        if bright:
            image.paste(WHITE, (left + 1, 10, right - 1, 19))
        image.paste(digits, (left + 2, 11), digits)
    return image


def _narrow_label(
    name: str, armies: int, ink: str, lit: bool, selected: bool, size: Point
) -> Image.Image:
    image = Image.new("RGBA", size)

    def plate(text: str, top: int, colour: str, paper: str) -> None:
        letters = lettering(NARROW, text, colour)
        left = (image.width - letters.width) // 2
        image.paste(paper, (left, top, left + letters.width + 1, top + 9))
        image.paste(letters, (left + 1, top + 1), letters)

    if size != TINY or not armies:
        plate(name, 0, *((WHITE, BLACK) if selected else (BLACK, ink)))
    if armies:
        count = str(armies) if armies < 1000 else f"{armies // 1000}k"
        plate(count, image.height - 9, *((BLACK, WHITE) if lit or selected else (ink, BLACK)))
    return image
