"""The board: territories in their owners' colours, and the armies on them."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops

from ...models.risk.board import Board
from ...models.risk.state import State
from ..scene import Box, Point, Scene
from .camera import Camera
from .charts.chart import Chart
from .charts.masks import above, mapped, only, stencil
from .ega import BLACK, CHECKER, DARK_GREY, INKS, PALETTE, PATTERNS, SHADES, WHITE, Pattern, dither
from .labels import sprite

Coat = tuple[str, bool, bool]  # of a territory: its ink, whether shaded, whether patterned


class Marks(NamedTuple):
    """What is picked out on the board."""

    lit: frozenset[int] = frozenset()  # worth a click
    aimed_at: frozenset[int] = frozenset()
    source: int | None = None

    def sweeping(self, before: "Marks", reach: int) -> "Marks":
        """These marks on the territories up to `reach`, and the earlier ones on the rest."""

        def mixed(new: frozenset[int], old: frozenset[int]) -> frozenset[int]:
            return frozenset(
                {land for land in new if land < reach} | {land for land in old if land >= reach}
            )

        return Marks(
            mixed(self.lit, before.lit), mixed(self.aimed_at, before.aimed_at), self.source
        )


@lru_cache(maxsize=8)
def preview(board: Board, size: Point) -> Image.Image:
    """A thumbnail, coloured by continent."""
    from .charts.thumbnail import thumbnail

    return thumbnail(board, size)


def ink_of(state: State, player: int) -> str:
    return INKS[state.players[player].colour]


def paint(
    scene: Scene,
    state: State,
    marks: Marks,
    flashing: int | None,
    patterned: bool,
    drawn: float,
    camera: Camera,
) -> None:
    """As `drawn` rises to 1, the board draws itself: the land and its names, then the armies."""
    chart, names, window = camera.chart, state.board.names, camera.window
    inks = [ink_of(state, owner) for owner in state.owners][: int(len(names) * drawn / 0.6)]
    coats = [(ink, land in marks.aimed_at, patterned) for land, ink in enumerate(inks)]
    if flashing is not None and flashing < len(inks):
        flash = DARK_GREY if inks[flashing] == WHITE else WHITE
        coats[flashing] = flash, flashing in marks.aimed_at, False
    if state.board.plan:
        scene.put(_landscape(chart, window, tuple(coats)), *camera.viewport[:2])
    else:
        scene.put(chart.backdrop)
        for name, coat in zip(names, coats, strict=False):
            scene.put(_fill(chart, name, coat), *chart.shape(name)[1])
    with_armies = len(names) * (drawn - 0.6) / 0.4
    dx, dy = camera.viewport.x - window.x, camera.viewport.y - window.y
    for land, ink in enumerate(inks):
        box = chart.boxes[names[land]]
        if box.meets(window):
            armies = state.armies[land] if land < with_armies else 0
            look = names[land], armies, ink, land in marks.lit, land == marks.source, box[2:]
            image, x, y = sprite(look, box.centre, window)
            scene.put(image, x + dx, y + dy)


def _patterns(coat: Coat) -> list[Pattern]:
    """What is dithered over a coat's ink, in its shade."""
    ink, shaded, patterned = coat
    return ([CHECKER] if shaded else []) + ([PATTERNS[ink]] if patterned else [])


@lru_cache(maxsize=192)
def _fill(chart: Chart, name: str, coat: Coat) -> Image.Image:
    mask, _ = chart.shape(name)
    image = Image.new("RGBA", mask.size, coat[0])
    for pattern in _patterns(coat):
        image.paste(SHADES.get(coat[0], BLACK), mask=dither(mask.size, pattern))
    image.putalpha(mask)
    return image


@lru_cache(maxsize=1)
def _landscape(chart: Chart, window: Box, coats: tuple[Coat, ...]) -> Image.Image:
    """All the land in view as one sprite, since hundreds of fills at each zoom are too many."""
    image, fills = chart.ground.crop(window.edges), chart.fills.crop(window.edges)
    inks = bytes([0, *(PALETTE.index(ink) for ink, _, _ in coats)])
    image.paste(mapped(fills, inks), mask=stencil(above(fills, 0)))
    wearers = defaultdict(list)
    for number, coat in enumerate(coats, 1):
        for pattern in _patterns(coat):
            wearers[pattern].append(number)
    if wearers:
        shades = bytes([0, *(PALETTE.index(SHADES.get(ink, BLACK)) for ink, _, _ in coats)])
        mask = Image.new("L", image.size)
        for pattern, numbers in wearers.items():
            dots = ImageChops.darker(only(fills, numbers), _texture(image.size, pattern))
            mask = ImageChops.lighter(mask, dots)
        image.paste(mapped(fills, shades), mask=stencil(mask))
    return image.convert("RGB")


_texture = lru_cache(maxsize=8)(dither)
