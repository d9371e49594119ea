"""Turn the tables: Rosetta's guesses on the board, and an alert that asks for the two numbers."""

from ....controllers.actions import Action, Cancel, Confirm
from ....controllers.enigma.pages.tables import (
    Amend,
    EnterCode,
    GiveNumber,
    OwnUp,
    StartAgain,
    TablesSnapshot,
)
from ....models.enigma.state import UNKNOWN, State
from ....models.enigma.tables import Tables
from ....models.words import counted, listed
from ...frame import Frame
from ...scene import Scene
from .. import images, layout, mac
from ..machine import board, console, gauge, open_row, placard, status_bar, voice
from ..machine.painter import paint_cabinet
from ..remarks import Remark

_KEYS = {key: box._replace(x=box.x + 3, y=box.y - 8) for key, box in layout.KEYS.items()}


def paint(scene: Scene, snapshot: TablesSnapshot, frame: Frame) -> None:
    tables, entering = snapshot
    paint_cabinet(scene, tables.lights, frame)
    close_box = list(scene.spots)
    _board(scene, snapshot, frame)
    _placard(scene, tables)
    remark = "I won't look. I have people for that." if entering is not None else _remark(tables)
    voice.paint(scene, Remark(frame.refusal or remark), alarmed=bool(frame.refusal))
    if entering is None:
        _alert(scene, tables, frame)
    else:
        _code_alert(scene, len(entering) == tables.lights, frame)
    if entering is None and not tables.secret:
        _rows_to_correct(scene, tables)
    scene.spots += close_box
    status_bar.paint_with_rules(scene, _prompt(snapshot), frame)
    if tables.rows:
        status_bar.paint_button(scene, "New Game", StartAgain(), frame)


def _prompt(snapshot: TablesSnapshot) -> str:
    tables, entering = snapshot
    if entering is not None:
        return "Set the lights of your code, and then press Return."
    if tables.secret:
        return "Press Return to leave." if tables.over else "Watch, or press Esc to leave."
    if not tables.rows:
        return "Answer her guess, or enter your code (E). Esc leaves."
    return "Click a row to correct it. X takes one back. Esc saves and leaves."


def _board(scene: Scene, snapshot: TablesSnapshot, frame: Frame) -> None:
    tables, entering = snapshot
    code = (tables.secret or tables.code) if entering is None else entering
    board.paint_heading(scene, "Your code")
    board.paint_code(scene, tables.lights, code, frame, shut=not code and entering is None)
    board.paint_rows(scene, tables.lights, tables.rows, frame)
    if tables.guess and tables.amending is None:
        marks = UNKNOWN * tables.lights
        open_row.paint(
            scene, State(False, rows=tables.rows, guess=tables.guess, marks=marks), frame
        )


def _placard(scene: Scene, tables: Tables) -> None:
    leaf = gauge.Leaf("Row", tables.row + (not tables.over))
    text = "You hide the code, and Rosetta does the guessing."
    placard.paint(scene, placard.Placard(leaf, "Turn the Tables", "Her turn", text))


def _rows_to_correct(scene: Scene, tables: Tables) -> None:
    for row in range(len(tables.rows)):
        box = scene.spot(Amend(row), layout.row(tables.lights, row))
        if row == tables.row or (tables.stuck and row in tables.clash):
            scene.outline(box, mac.RED, 2)


def _code_alert(scene: Scene, complete: bool, frame: Frame) -> None:
    box = mac.alert(scene, layout.VERDICT, images.tile("icons", images.BULB))
    text = "What is your code? The answers will be filled in, and Rosetta sees only those."
    scene.paragraph(mac.BOLD, text, box, mac.BLACK)
    console.paint_keys(scene, _KEYS, frame)
    right, bottom = box.right + 1, box.bottom - 6
    mac.button(scene, "Back", right, bottom - 34, Cancel(), frame.pressed, width=46)
    if complete:
        mac.button(scene, "OK", right, bottom, Confirm(), frame.pressed, width=46)


def _remark(tables: Tables) -> str:
    if tables.stuck:
        rows = [str(row + 1) for row in tables.clash]
        if len(rows) == 1:
            return f"No code in the world gives that answer to row {rows[0]}."
        return f"Rows {listed(rows)} can't {'both' if len(rows) == 2 else 'all'} be true. Own up."
    if tables.code:
        return f"{counted(len(tables.rows), 'row')}. And I wasn't even plugged in."
    if tables.over:
        return "Out of rows? I demand a recount."
    if not tables.guess:
        return "Thinking. You should try it."
    if not tables.rows and not tables.secret:
        return f"Think of a code of {tables.lights} lights. Write it down: I know what you're like."
    if tables.row < len(tables.rows):
        return f"Row {tables.row + 1} again, and carefully this time."
    return (
        "It can only be this."
        if tables.remaining == 1
        else f"{tables.remaining:,} codes fit. How about this?"
    )


def _alert(scene: Scene, tables: Tables, frame: Frame) -> None:
    icon = images.tile("icons", images.STOP if tables.stuck else images.BULB)
    box = mac.alert(scene, layout.VERDICT, icon)
    scene.paragraph(mac.BOLD, _question(tables), box, mac.BLACK)
    buttons: dict[int, Action] = {number: GiveNumber(number) for number in tables.numbers}
    if tables.secret:
        buttons = {}
    elif tables.stuck:
        buttons = {row + 1: OwnUp(row) for row in tables.clash}
    for index, (number, action) in enumerate(buttons.items()):
        right, bottom = layout.VERDICT.x + 52 + index % 5 * 44, box.bottom - 60 + index // 5 * 28
        mac.button(scene, str(number), right, bottom, action, frame.pressed, width=34)
    if tables.over:
        mac.button(scene, "OK", box.right - 4, box.bottom - 4, Confirm(), frame.pressed)
    elif tables.secret:
        mac.button(scene, "Leave", box.right - 4, box.bottom - 4, Cancel(), frame.pressed)
    else:
        label = "Enter My Code"
        mac.button(scene, label, box.right - 4, box.bottom - 2, EnterCode(), frame.pressed)


def _question(tables: Tables) -> str:
    if tables.secret and not tables.over:
        return "Your code is shown at the top, and the answers are being filled in."
    if tables.guess and tables.present is None:
        question = "how many of my colours are in your code, wherever they stand?"
        return f"Row {tables.row + 1}: {question} Click the number, or type it."
    if tables.guess:
        return f"And how many of those {tables.present} are in the right place?"
    if tables.stuck:
        return "Those answers leave no code. Which row would you like to correct?"
    if tables.code:
        return "Your code is shown at the top."
    return "You win." if tables.over else "One moment…"
