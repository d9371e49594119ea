"""The territories in their owners' colours, labelled with their names and armies."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import filterfalse, product
from typing import NamedTuple

from PIL import Image, ImageChops

from ....models.risk.board import Board
from ....models.risk.state import State
from ...scene import Box, Point, Scene
from ..charts.chart import Chart
from ..charts.continents import hatched
from ..charts.masks import mapped, only, stencil
from ..ega import (
    BLACK,
    CHECKER,
    DARK_GREY,
    PALETTE,
    PATTERNS,
    SHADES,
    WHITE,
    Pattern,
    dither,
)
from ..players import ink_of
from ..teams import team_of
from . import arrows
from .arrows import Arrow
from .camera import Camera
from .labels import label, old_label, pile

_TILE = 120  # a whole number of every pattern, so that they run on from tile to tile
_FOG: Pattern = ("#...", "....", "..#.", "....")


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
    fogged: bool = False  # then the ink is that of the last owner seen, or DARK_GREY

    @property
    def paper(self) -> str:
        return SHADES.get(self.ink, self.ink) if self.fogged else self.ink

    @property
    def dithers(self) -> list[tuple[Pattern, str]]:
        """What lies over the paper, in order, and in which colours."""
        aid = [PATTERNS[self.ink]] if self.patterned else []
        if not self.fogged:
            return [(each, SHADES.get(self.ink, BLACK)) for each in [CHECKER] * self.shaded + aid]
        return [(CHECKER, DARK_GREY), (aid[0] if aid else _FOG, BLACK)]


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
    for land in filterfalse(state.shows, range(len(owned))):
        old = state.sighting(land)
        ink = ink_of(state, old.owner) if old else DARK_GREY
        owned[land] = Fill(ink, patterned=patterned and bool(old), fogged=True)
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
    _paint_fills(scene, filled, patterned, camera)
    with_armies = len(names) * (drawn - 0.6) / 0.4
    dx, dy = camera.to_scene(0, 0)
    teams = {seat: team_of(state, seat) for seat in seats}
    piles, labels = Scene(scene.size), Scene(scene.size)
    for land, size, (x, y) in _labels_in(camera.chart, camera.window, camera.board):
        if land < len(owned) and owned[land].fogged:
            old = state.sighting(land) if land < with_armies else None
            image, (left, top) = old_label(names[land], old, size)
            labels.put(image, x + dx + left, y + dy + top)
        elif land < len(owned):
            armies, ink = state.armies[land] if land < with_armies else 0, owned[land].ink
            if counters := pile(armies, camera.chart, names[land]):
                image, (left, top) = counters
                piles.put(image, x + dx + left, y + dy + top)
            team = teams[state.owners[land]]
            lit, selected = land in marks.lit, land == marks.source
            image, (left, top) = label(names[land], armies, ink, lit, selected, size, team)
            labels.put(image, x + dx + left, y + dy + top)
    scene.add(piles)
    if arrow:
        arrows.paint(scene, arrow, camera)
    scene.add(labels)  # last, so that nothing hides a figure


@lru_cache(maxsize=1)
def _labels_in(chart: Chart, window: Box, board: Board) -> list[tuple[int, Point, Point]]:
    """Each territory whose label is in view, with the label's size and its middle."""
    boxes = enumerate(chart.boxes[name] for name in board.names)
    return [(land, box[2:], box.centre) for land, box in boxes if box.meets(window)]


def _paint_fills(scene: Scene, fills: Sequence[Fill], patterned: bool, camera: Camera) -> None:
    """Sprites on the world, and tiles on any other board. Any beyond `fills` are left blank."""
    chart, window = camera.chart, camera.window
    if camera.board.is_world:
        scene.put(_backdrop(chart, patterned))
        for name, fill in zip(camera.board.names, fills, strict=False):
            scene.put(_territory(chart, name, fill), *chart.shape(name)[1])
        return
    columns = range(window.x - window.x % _TILE, window.right, _TILE)
    rows = range(window.y - window.y % _TILE, window.bottom, _TILE)
    for x, y in product(columns, rows):
        box = Box(x, y, _TILE, _TILE)
        used = tuple((n, fills[n - 1]) for n in _regions_in(chart, box) if n <= len(fills))
        scene.put(_tile(chart, box, used, patterned), *camera.to_scene(x, y))


@lru_cache(maxsize=2)
def _backdrop(chart: Chart, patterned: bool) -> Image.Image:
    return (hatched(chart.ground, chart.regions) if patterned else chart.ground).convert("RGB")


@lru_cache(maxsize=192)
def _territory(chart: Chart, name: str, fill: Fill) -> Image.Image:
    mask, _ = chart.shape(name)
    image = Image.new("RGBA", mask.size, fill.paper)
    for pattern, colour in fill.dithers:
        image.paste(colour, mask=dither(mask.size, pattern))
    image.putalpha(mask)
    return image


@lru_cache(maxsize=256)
def _regions_in(chart: Chart, box: Box) -> list[int]:
    counts = chart.fills.crop(box.edges).histogram()
    return [number for number, count in enumerate(counts) if number and count]


@lru_cache(maxsize=256)
def _tile(
    chart: Chart, box: Box, fills: tuple[tuple[int, Fill], ...], patterned: bool
) -> Image.Image:
    """A move redraws only the tiles that it changes, and panning only those that come into view."""
    image, regions = _ground(chart, box, patterned).copy(), chart.fills.crop(box.edges)
    inks, by_dither = bytearray(256), defaultdict(list)
    for number, fill in fills:
        inks[number] = PALETTE.index(fill.paper)
        for layer, (pattern, colour) in enumerate(fill.dithers):
            by_dither[layer, pattern, colour].append(number)
    image.paste(mapped(regions, bytes(inks)), mask=stencil(only(regions, dict(fills))))
    for (_, pattern, colour), numbers in sorted(by_dither.items()):
        dots = ImageChops.darker(only(regions, numbers), _texture(pattern))
        image.paste(PALETTE.index(colour), mask=stencil(dots))
    image = image.convert("RGB")
    return ImageChops.multiply(image, chart.picture.crop(box.edges)) if chart.picture else image


@lru_cache(maxsize=256)
def _ground(chart: Chart, box: Box, patterned: bool) -> Image.Image:
    ground = chart.ground.crop(box.edges)
    return hatched(ground, chart.regions.crop(box.edges)) if patterned else ground


@lru_cache(maxsize=8)
def _texture(pattern: Pattern) -> Image.Image:
    return dither((_TILE, _TILE), pattern)
