"""The board: territories in their owners' colours, and the armies on them."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from ...models.risk.board import Board
from ...models.risk.state import State
from ..font import lettering
from ..scene import Scene
from . import chart as charts
from .chart import LABEL_HEIGHT, LABEL_WIDTH, Chart, label_box
from .ega import BLACK, BOLD, CHECKER, DARK_GREY, INKS, NARROW, PATTERNS, SHADES, WHITE, dither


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


@lru_cache(maxsize=4)
def chart_of(board: Board) -> Chart:
    continents = {land.name: board.continents[land.continent].name for land in board.territories}
    return charts.built_in(board.name, continents)


def ink_of(state: State, player: int) -> str:
    return INKS[state.players[player].colour]


def paint(
    scene: Scene, state: State, marks: Marks, flashing: int | None, patterned: bool, drawn: float
) -> None:
    """As `drawn` rises to 1, the board draws itself: the land and its names, then the armies."""
    chart, names = chart_of(state.board), state.board.names
    scene.put(chart.backdrop)
    inks = [ink_of(state, owner) for owner in state.owners][: int(len(names) * drawn / 0.6)]
    for land, ink in enumerate(inks):
        if land == flashing:
            ink = DARK_GREY if ink == WHITE else WHITE
        image = fill(
            chart, names[land], ink, land in marks.aimed_at, patterned and land != flashing
        )
        scene.put(image, *chart.shape(names[land])[1])
    with_armies = len(names) * (drawn - 0.6) / 0.4
    for land, ink in enumerate(inks):
        armies = state.armies[land] if land < with_armies else 0
        image = label(names[land], armies, ink, land in marks.lit, land == marks.source)
        left, top, _, _ = label_box(chart.labels[names[land]])
        scene.put(image, left - 1, top - 1)


@lru_cache(maxsize=1024)
def fill(chart: Chart, name: str, ink: str, shaded: bool, patterned: bool) -> Image.Image:
    mask, _ = chart.shape(name)
    image = Image.new("RGBA", mask.size, ink)
    if shaded:
        image.paste(SHADES.get(ink, BLACK), mask=dither(mask.size, CHECKER))
    if patterned:
        image.paste(SHADES[ink], mask=dither(mask.size, PATTERNS[ink]))
    image.putalpha(mask)
    return image


@lru_cache(maxsize=1024)
def label(name: str, armies: int, ink: str, lit: bool, selected: bool) -> Image.Image:
    """The name, on a patch of the owner's colour, over a dark square with the armies."""
    image = Image.new("RGBA", (LABEL_WIDTH + 2, LABEL_HEIGHT + 2))
    middle = image.width // 2
    image.paste(BLACK if selected else ink, (middle - 9, 0, middle + 8, 9))
    letters = lettering(BOLD, name, WHITE if selected else BLACK)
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
