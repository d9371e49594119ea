"""The form that sets up a game."""

from collections.abc import Mapping

from ...controllers.risk.form import BOARD, OTHER_MAP, SET, START, Form
from ...models.names import LONGEST
from ...models.risk.players import COLOURS, LEVELS
from ..scene import Box, Scene
from . import ega
from .ega import BLACK, GREY, INKS, LIGHT_CYAN, LIGHT_RED, NARROW, TEXT, WHITE, YELLOW
from .hello import sky

_LEFT, _WIDTH = 8, 624
_SEAT_PITCH, _RULE_PITCH = 17, 15
_NAME, _COLOUR, _LEVEL, _RULE = 100, 280, 412, 156
# For each row: its label, the labels of its values, and its advice.
_RULES = {
    SET: (
        "Rule set",
        {"1986": "1986", "board": "board game"},
        "A set chooses all the rows below, and each can then be changed.",
    ),
    BOARD: (
        "Board",
        {"world-40": "40 lands", "world-42": "42 lands", OTHER_MAP: "other map…"},
        "Enter shows the boards, and your own Conquest and Domination maps.",
    ),
    "reinforcements": (
        "Reinforcements",
        {"armies": "armies / 3", "territories": "territories / 3"},
        "In 1986 armies bred armies, which rewards waiting and, with two players, starting. "
        "Counting territories (at least 3 armies) rewards conquest.",
    ),
    "placed": (
        "Placed",
        {"after": "after attacking", "before": "before attacking"},
        "When in a turn the reinforcements come.",
    ),
    "dice": (
        "Dice compared",
        {"highest": "the highest", "pairs": "two pairs"},
        "Two pairs cost two armies a roll, and favour a large attacker.",
    ),
    "moving_in": (
        "Moving in",
        {"one": "at least 1", "dice": "at least the dice"},
        "The fewest armies that must move into a conquest.",
    ),
    "fortifying": (
        "Fortifying",
        {"none": "none", "neighbour": "to a neighbour", "path": "along your land"},
        "One move of armies at the end of each turn.",
    ),
    "cards": (
        "Cards",
        {"none": "none", "rising": "rising", "fixed": "fixed"},
        "A turn with a conquest earns a card, and three make a set. "
        "Rising sets bring 4, 6, 8, 10, 12, 15, 20… armies; fixed ones 4, 6, 8 or 10.",
    ),
}


def paint(
    scene: Scene, form: Form, pointed: str | None, refusal: str, cursor: bool, patterned: bool
) -> None:
    rules = [row for row in form.rows if row in _RULES]
    height = 96 + _SEAT_PITCH * len(form.seats) + _RULE_PITCH * len(rules) + 8 * bool(rules)
    box = Box(_LEFT, (ega.SIZE[1] - height + 4) // 2, _WIDTH, height)
    scene.put(sky())
    ega.window(scene, box, "SEATS" if form.running else "NEW GAME")
    y = box.y + 14
    for heading, x in ("Name", _NAME + 4), ("Colour", _COLOUR + 4), ("Played by", _LEVEL + 4):
        scene.write(TEXT, heading, x, y, LIGHT_CYAN)
    for seat in range(len(form.seats)):
        y += _SEAT_PITCH
        _seat(scene, form, seat, y, cursor, patterned)
    y += 8
    for option in rules:
        y += _RULE_PITCH
        label, values, _ = _RULES[option]
        if option == BOARD and form.board.plan:
            values = values | {OTHER_MAP: TEXT.clipped(form.board.title, 260)}
        _row(scene, form, option, label, y)
        _choices(scene, option, values, form.value(option), _RULE, y, 12)
    note = Box(_LEFT + 20, box.bottom - 60, _WIDTH - 40, 28)
    scene.paragraph(TEXT, refusal or _advice(form), note, LIGHT_RED if refusal else YELLOW)
    y = box.bottom - 27
    scene.write(NARROW, "↑ ↓ move   ← → change   Enter next   Esc back", note.x, y + 6, GREY)
    ega.button(scene, "Escape", "BACK", Box(448, y, 64, 18), pointed, TEXT)
    label = ("► " if form.row == START else "") + ("RESUME" if form.running else "START")
    ega.button(
        scene, START, label, Box(524, y, 88, 18), START if form.row == START else pointed, TEXT
    )


def _advice(form: Form) -> str:
    if form.running:
        return "A computer can take over from someone who leaves, and hand back later."
    if form.row in _RULES:
        return _RULES[form.row][2]
    if form.row == START:
        return "Enter deals the territories."
    return (
        "Type a name, or leave it. ← → pick a colour; a taken one is swapped.\n"
        "Tab gives the seat to a computer."
    )


def _row(scene: Scene, form: Form, row: str, label: str, y: int) -> None:
    scene.spots[row] = Box(_LEFT + 8, y - 1, _WIDTH - 16, 15)
    if form.row == row:
        scene.write(TEXT, "►", _LEFT + 10, y, YELLOW)
    scene.write(TEXT, label, _LEFT + 20, y, WHITE if form.row == row else GREY)


def _seat(scene: Scene, form: Form, seat: int, y: int, cursor: bool, patterned: bool) -> None:
    row, (name, colour, level) = str(seat), form.seats[seat]
    editing = form.row == row and not form.running
    _row(scene, form, row, f"Player {seat + 1}", y)
    field = Box(_NAME, y - 1, 8 * LONGEST + 16, 15)
    scene.fill(field, BLACK if form.running else ega.BLUE)
    x = scene.write(TEXT, TEXT.clipped(name, field.width - 16), field.x + 4, y, INKS[colour])
    if not name:
        scene.write(TEXT, colour, x + 8 * editing, y, GREY)
    if editing and cursor:
        scene.fill(Box(x, y + 1, 8, 12), GREY)
    for number, choice in enumerate([colour] if form.running else COLOURS):
        box = scene.spots[f"{row}={choice}"] = Box(_COLOUR + 2 + number * 20, y - 2, 20, 17)
        if choice == colour:
            scene.fill(box, WHITE)
            scene.fill(box.inset(1), BLACK)
        chip = box.inset(3 if choice == colour else 4)
        scene.put(ega.swatch((chip.width, chip.height), INKS[choice], patterned), chip.x, chip.y)
    _choices(scene, row, {each: each for each in LEVELS}, level, _LEVEL, y, 8)


def _choices(
    scene: Scene, row: str, labels: Mapping[str, str], chosen: str, x: int, y: int, padding: int
) -> None:
    for value, text in labels.items():
        box = scene.spots[f"{row}={value}"] = Box(x, y, TEXT.width(text) + padding, 14)
        if value == chosen:
            scene.fill(box, ega.CYAN)
        scene.write(TEXT, text, x + padding // 2, y, BLACK if value == chosen else ega.CYAN)
        x = box.right + 4
