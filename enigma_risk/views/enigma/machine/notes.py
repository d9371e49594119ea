"""The player's notes: a grid of colours by columns, and numbers pencilled into erased rows."""

from functools import lru_cache

from PIL import Image, ImageDraw

from ....controllers.enigma.machine.actions import CrossOut, RuleOut, StepNumber, StepRange
from ....controllers.enigma.machine.notes import can_widen
from ....controllers.enigma.machine.selection import InNotes, InPencil, Selection
from ....models.enigma.code import COLOURS
from ....models.enigma.state import State
from ...scene import Box, Scene, art
from .. import images, layout, mac

_GRAPHITE, _RULED = "#444455", "#996633"


def paint_grid(scene: Scene, state: State, selection: Selection) -> None:
    lights, counts = state.lights, _counts(state)
    scene.put(art("enigma/notepad", "RGB"), layout.NOTES.x, layout.NOTES.y)
    for place, heading in enumerate(["All", *range(1, lights + 1), "Count"], -1):
        cell = layout.note(lights, place, 0)
        scene.write(mac.SMALL, str(heading), cell.centre[0], layout.NOTES.y, mac.BLACK, 0.5)
    for line, colour in enumerate(state.rules.palette):
        crossed = [(place, colour) in state.crosses for place in range(lights)]
        label = scene.spot(RuleOut(colour), layout.note(lights, -1, line))
        scene.label(mac.BOLD, colour, label, _RULED if all(crossed) else mac.BLACK)
        if all(crossed):
            scene.fill(Box(label.x + 5, label.centre[1], label.width - 10, 1), _GRAPHITE)
        for place in range(lights):
            cell = scene.spot(CrossOut(place, colour), layout.note(lights, place, line))
            scene.put(_cell(colour, cell.width, cell.height, crossed[place]), cell.x, cell.y)
            if state.marks[place] == colour:
                images.centred(scene, art("enigma/punched"), cell.right - 4, cell.y + 4)
        count = scene.spot(StepNumber(colour), layout.note(lights, lights, line))
        if can_widen(state, colour):
            count = _range_button(scene, colour, count)
        scene.label(mac.BOLD, counts.get(colour, ""), count, _GRAPHITE)
    if isinstance(selection, InNotes):
        cursor = layout.note(lights, selection.place, COLOURS.index(selection.colour))
        column = cursor._replace(y=layout.NOTES.y + 1, height=layout.NOTES.height - 2)
        scene.outline(column, mac.NAVY)
        scene.outline(cursor.inset(-2), mac.BLACK, 2)
        scene.outline(cursor, mac.WHITE)


def _range_button(scene: Scene, colour: str, count: Box) -> Box:
    """A small arrow at the right of a count. Returns what is left for the number."""
    button = scene.spot(StepRange(colour), count._replace(x=count.right - 11, width=11))
    for line in range(4):
        scene.fill(Box(button.x + 1 + line, button.y + 6 + line, 7 - 2 * line, 1), _RULED)
    return count._replace(width=count.width - 9)


def _counts(state: State) -> dict[str, str]:
    """`2`, `1+` or `0-2`."""
    return {colour: str(count) for colour, count in state.counts} | {
        colour: f"{least}+" if least and most == state.lights else f"{least}-{most}"
        for colour, (least, most) in state.ranges
    }


def paint_pencilled(scene: Scene, state: State, selection: Selection) -> None:
    """Each is on a slip of paper, in a thin hand, so that it can't pass for Rosetta's answer."""
    pencilled = dict(state.pencilled)
    for row in state.erased_rows:
        for side in range(2):
            counter = scene.spot(StepNumber((row, side)), layout.counter(row, side))
            slip = Box(counter.x + 4, counter.y + 2, 21, 22)
            if (row, side) in pencilled:
                scene.fill(slip, mac.WHITE)
                scene.outline(slip, mac.GREY)
                figure = str(pencilled[row, side])
                scene.write(mac.SMALL, figure, slip.centre[0] + 1, slip.y - 1, mac.GREY, 0.5, 2)
            if selection == InPencil(row, side):
                scene.outline(counter.inset(-3), mac.RED, 2)


def paint_crossed_keys(scene: Scene, state: State, place: int | None) -> None:
    """The keys of the colours that are crossed out of the column that the player is at."""
    for colour in COLOURS:
        if (place, colour) in state.crosses:
            scene.put(_key_cross(), *layout.KEYS[colour][:2])


@lru_cache(maxsize=64)
def _cell(colour: str, width: int, height: int, crossed: bool) -> Image.Image:
    image = Image.new("RGBA", (width, height))
    draw = ImageDraw.Draw(image)
    x, y = width // 2, height // 2
    if crossed:
        draw.line((x - 3, y - 3, x + 3, y + 3), _RULED)
        draw.line((x - 3, y + 3, x + 3, y - 3), _RULED)
    else:
        draw.rounded_rectangle((1, 1, width - 1, height - 2), 2, images.HUES[colour])
        symbol = images.symbol(colour)
        image.paste(symbol, (x - symbol.width // 2, y - symbol.height // 2), symbol)
    return image


@lru_cache(maxsize=1)
def _key_cross() -> Image.Image:
    image = Image.new("RGBA", (layout.KEY, layout.KEY))
    draw, near, far = ImageDraw.Draw(image), 7, layout.KEY - 9
    for colour, width in (mac.WHITE, 6), (mac.BLACK, 3):
        draw.line((near, near, far, far), colour, width)
        draw.line((near, far, far, near), colour, width)
    return image
