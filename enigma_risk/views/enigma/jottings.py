"""The player's notes on the machine: crosses over each column, and padlocks on held lights."""

from functools import lru_cache

from PIL import Image, ImageDraw

from ...models.enigma.code import COLOURS
from ...models.enigma.state import UNKNOWN, State
from ..scene import Scene, art
from . import layout, mac, parts
from .moment import Moment

_GOLD = "#FFCC33"


def paint(scene: Scene, state: State, moment: Moment) -> None:
    row = layout.row(state.lights, len(state.rows))
    for place in range(state.lights):
        box = scene.spots[f"column {place}"] = layout.mark(state.lights, place)
        crossed = "".join(colour for colour in COLOURS if (place, colour) in state.crossed)
        if state.marks[place] == UNKNOWN and (crossed or moment.column is not None):
            scene.put(_tally(crossed), box.x, box.y + 1)
        if place == moment.column:
            mac.outline(scene, box.inset(-2), _GOLD, 2)
        x = layout.column(state.lights, place)
        if place < len(state.guess):
            scene.spots[f"lamp {place}"] = row._replace(x=x - layout.LAMP // 2, width=layout.LAMP)
        if state.held[place : place + 1].strip(UNKNOWN):
            parts.centred(scene, art("enigma/padlock"), x + 10, row.bottom - 9)
    for number, used in enumerate(state.rows):
        if used.guess:
            scene.spots[f"row {number}"] = layout.row(state.lights, number)
    column = len(state.guess) if moment.column is None else moment.column
    for colour in COLOURS:
        if (column, colour) in state.crossed:
            scene.put(_cross(), *layout.KEYS[colour][:2])


@lru_cache(maxsize=128)
def _tally(crossed: str) -> Image.Image:
    """A bar for each colour, in the order of the keys. One that is crossed out is cut down."""
    image = Image.new("RGB", (29, 13))
    for index, colour in enumerate(COLOURS):
        image.paste(
            parts.HUES[colour], (1 + 4 * index, 11 if colour in crossed else 1, 4 + 4 * index, 12)
        )
    return image


@lru_cache(maxsize=1)
def _cross() -> Image.Image:
    image = Image.new("RGBA", (layout.KEY, layout.KEY))
    draw, near, far = ImageDraw.Draw(image), 7, layout.KEY - 9
    for colour, width in (mac.WHITE, 6), (mac.BLACK, 3):
        draw.line((near, near, far, far), colour, width)
        draw.line((near, far, far, near), colour, width)
    return image
