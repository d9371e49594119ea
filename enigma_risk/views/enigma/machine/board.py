"""The left of the machine: the shutter, the rows of lamps and their counters."""

from functools import lru_cache

from PIL import Image

from ....models.enigma.code import COLOURS, Answer
from ....models.enigma.rules import USUAL, Rules
from ....models.enigma.state import SCREENS, UNKNOWN, Phase, Row, State
from ...frame import Frame
from ...scene import Box, Scene, art
from .. import images, layout, mac
from ..remarks import script

_GOLD, _GREEN, _UNLIT = "#FFCC33", "#1FB714", "#444455"
_SMUDGES = 4
_DRUM_OVER_PEGS = 17


def paint(scene: Scene, state: State, frame: Frame) -> None:
    """All but the open row."""
    if state.campaign:
        _progress(scene, state)
    elif state.puzzle:
        note = "challenge" if state.challenge else state.puzzle.grade if state.puzzle.number else ""
        paint_heading(scene, state.puzzle.title, note.upper())
    else:
        heading = state.day or f"{state.kind.capitalize()}, {state.lights} lights"
        paint_heading(scene, heading, "PRACTICE" if state.practice else _unseen(state.rules))
    _code(scene, state, frame)
    _marks(scene, state, frame)
    _closed_rows(scene, state)
    paint_rows(scene, state.lights, state.rows, frame)
    if state.campaign and state.screen == 1:
        _instructions(scene)


def paint_heading(scene: Scene, heading: str, note: str = "") -> None:
    box = layout.PROGRESS
    scene.write(mac.BOLD, heading, box.centre[0], box.y + (2 if note else 7), _GOLD, 0.5)
    scene.write(mac.SMALL, note, box.centre[0], box.y + 16, mac.WHITE, 0.5)


def paint_code(scene: Scene, lights: int, code: str, frame: Frame, shut: float) -> None:
    """The lamps at the top, with the shutter `shut` of the way down over them."""
    box = layout.shutter(lights)
    scene.put(_lamps(lights, code, frame.choices.colour_aid), layout.BAY.x, box.y)
    if height := round(box.height * shut):
        showing = Box(0, box.height - height, box.width, height)
        scene.put(images.cropped(f"shutter-{lights}", showing), box.x, box.y)


def paint_rows(scene: Scene, lights: int, rows: tuple[Row, ...], frame: Frame) -> None:
    for number, row in enumerate(rows):
        _used_row(scene, lights, number, row, frame)


def _unseen(rules: Rules) -> str:
    """The rules that the machine's own rows and keys don't show."""
    return ", ".join(rules._replace(colours=USUAL.colours, rows=USUAL.rows).differences).upper()


def _closed_rows(scene: Scene, state: State) -> None:
    """A blind covers the rows that the rules leave out, or that a puzzle has no use for."""
    rows = len(state.puzzle.rows) + 1 if state.puzzle else state.rules.rows
    if rows < USUAL.rows:
        x, y, width, _ = layout.row(state.lights, rows)
        blind = Box(0, 0, width, layout.BAY.bottom - y - 1)
        scene.put(images.cropped(f"blind-{state.lights}", blind), x, y)


def _progress(scene: Scene, state: State) -> None:
    box = layout.PROGRESS
    heading = f"Screen {state.screen} of {SCREENS}"
    scene.write(mac.BOLD, heading, box.centre[0], box.y + 3, _GOLD, 0.5)
    for n in range(SCREENS):
        colour = _GREEN if n < state.codes_broken else mac.WHITE if n < state.screen else _UNLIT
        scene.fill(layout.pip(n), colour)


def _code(scene: Scene, state: State, frame: Frame) -> None:
    if state.phase is Phase.GUESSING or not state.code:
        paint_code(scene, state.lights, "", frame, frame.timeline.progress("shut"))
    else:
        paint_code(scene, state.lights, state.code, frame, 1 - frame.timeline.progress("open"))


def _marks(scene: Scene, state: State, frame: Frame) -> None:
    for place, colour in enumerate(state.marks):
        if colour != UNKNOWN:
            middle = layout.mark(state.lights, place).centre
            images.centred(scene, images.tile("marks", COLOURS.index(colour)), *middle)
            if frame.choices.colour_aid:
                images.centred(scene, images.symbol(colour), *middle)


def _used_row(scene: Scene, lights: int, number: int, row: Row, frame: Frame) -> None:
    box = layout.row(lights, number)
    if not row.guess:
        scene.put(art(f"enigma/wreck-{lights}"), box.x, box.y)
        return
    scene.put(_lamps(lights, row.guess, frame.choices.colour_aid), layout.BAY.x, box.y)
    rolled = frame.timeline.progress(f"roll {number}")
    pegged = row.answer if frame.choices.pegs else None
    for side in range(2):
        counter = layout.counter(number, side)
        if pegged:
            counter = counter._replace(height=_DRUM_OVER_PEGS)
        if row.answer is None:
            images.centred(
                scene, images.tile("smudges", (number + 3 * side) % _SMUDGES), *counter.centre
            )
        else:
            # From blank, through every figure on the way.
            figures = ["", *map(str, range(row.answer[side] + 1))]
            step, turn = divmod(rolled * (len(figures) - 1), 1)
            old, new, *_ = *figures[int(step) :], ""
            images.drum(scene, counter, old, new, turn)
    if pegged:
        so_far = Answer(*(min(figure, int(rolled * pegged.present)) for figure in pegged))
        tray = images.pegs(so_far, lights, layout.COUNTERS.width - 2)
        scene.put(tray, layout.COUNTERS.x + 1, counter.bottom + 1)


def _instructions(scene: Scene) -> None:
    """The card that hangs in the works for the first screen."""
    card = layout.INSTRUCTIONS
    scene.put(art("enigma/instructions"), card.x, card.y)
    box = card.inset(6)._replace(y=card.y + 12)
    for heading, text in script("story")["instructions"].items():
        y = scene.paragraph(mac.BOLD, heading, box, mac.MAROON)
        y = scene.paragraph(mac.SMALL, text, box._replace(y=y), mac.BLACK)
        box = box._replace(y=y + 6)


@lru_cache(maxsize=32)
def _lamps(lights: int, colours: str, colour_aid: bool) -> Image.Image:
    """A row of lit lamps as one sprite, as wide as the bay."""
    image = Image.new("RGBA", (layout.BAY.width, layout.LAMP))
    for place, colour in enumerate(colours):
        x = layout.column(lights, place) - layout.LAMP // 2 - layout.BAY.x
        image.paste(images.lamp(colour, colour_aid), (x, 0))
    return image
