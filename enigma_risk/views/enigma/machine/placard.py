"""A game of one code has no I.Q., cards or wrenches. A placard and valves take their places."""

import calendar
from datetime import date
from typing import NamedTuple

from ....models.enigma.puzzle import Puzzle
from ....models.enigma.reasons.lessons import GRADE_TEXTS, LESSON_OF
from ....models.enigma.state import State
from ...scene import Scene, art
from .. import layout, mac
from .gauge import Leaf, paint_leaf

_GOLD = "#FFDD66"
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "June", "July", "Aug", "Sept", "Oct", "Nov", "Dec")


class Placard(NamedTuple):
    leaf: Leaf
    title: str
    subtitle: str
    text: str


def of_game(state: State) -> Placard:
    if state.challenge:
        grade = f"{state.puzzle.grade.capitalize()} puzzle" if state.puzzle else "One attempt"
        text = "Your result will stand beside your friend's."
        return Placard(Leaf("Lights", state.lights), state.kind, grade, text)
    if puzzle := state.puzzle:
        leaf = Leaf("No.", puzzle.number) if puzzle.number else Leaf("Lights", puzzle.lights)
        text = "Exactly one code fits these rows. Reason it out."
        return Placard(leaf, state.kind, puzzle.grade.capitalize(), text)
    on = date.fromisoformat(state.day)
    leaf, day = Leaf(_MONTHS[on.month - 1], on.day), calendar.day_name[on.weekday()]
    if state.practice:
        text = "Nothing that you do here changes the day's result."
    else:
        text = "The same code for everyone, and one attempt each."
    return Placard(leaf, state.kind, day, text)


def paint(scene: Scene, placard: Placard) -> None:
    card = layout.PLACARD
    scene.put(art("enigma/placard", "RGB"), *layout.GAUGE[:2])
    paint_leaf(scene, placard.leaf, layout.LEAF)
    scene.label(mac.BOLD, placard.title, card._replace(height=21), _GOLD)
    scene.write(mac.BOLD, placard.subtitle, card.centre[0], card.y + 30, mac.BLACK, 0.5)
    scene.paragraph(mac.SMALL, placard.text, card.inset(6)._replace(y=card.y + 51), mac.BLACK, 0.5)


def paint_lesson(scene: Scene, puzzle: Puzzle) -> None:
    """A card that says which steps a puzzle needs, in the place of the valves."""
    box, lesson = layout.VALVES, LESSON_OF.get(puzzle.number)
    title, text = (
        (lesson.title, lesson.text) if lesson else (puzzle.title, GRADE_TEXTS[puzzle.grade])
    )
    scene.fill(box, "#FFFFEE")
    scene.outline(box, mac.BLACK)
    scene.write(mac.BOLD, title, box.x + 6, box.y + 3, mac.MAROON)
    scene.paragraph(mac.SMALL, text, box.inset(6)._replace(y=box.y + 20), mac.BLACK)


def paint_valves(scene: Scene, state: State) -> None:
    """One glows for each row that is left."""
    scene.put(art("enigma/valves", "RGB"), *layout.VALVES[:2])
    for number in range(state.rows_left):
        scene.put(art("enigma/valve"), *layout.valve(number)[:2])
