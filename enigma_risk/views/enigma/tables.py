"""Turn the tables: Rosetta's guesses on the board, and an alert that asks for the two numbers."""

from ...controllers.enigma.tables import Tables
from ...models.enigma.scoring import RANKS
from ...models.enigma.state import UNKNOWN, Phase, State
from ...models.words import counted, listed
from ..scene import Scene
from . import board, console, gauge, layout, mac, pages, parts
from .moment import Moment
from .remarks import Remark


def paint(scene: Scene, tables: Tables, moment: Moment) -> None:
    asking_new = bool(tables.guess) and tables.row == len(tables.rows)
    state = State(
        wrenches=False,
        phase=Phase.GUESSING if asking_new or not tables.rows else Phase.READY,
        iq=RANKS[-1].iq,
        length=tables.lights,
        code=tables.code,
        rows=tables.rows,
        guess=tables.guess,
        marks=UNKNOWN * tables.lights,
    )
    moment = moment._replace(remark=Remark(_remark(tables)))
    mac.desktop(scene, layout.WINDOW)
    pages.cabinet(scene, state, moment, active=True)
    board.paint(scene, state, moment, "Your code")
    gauge.paint(scene, state, moment)
    console.voice(scene, state, moment)
    spots = dict(scene.spots)
    _alert(scene, tables, moment)
    scene.spots |= spots
    for row in range(len(tables.rows)):
        box = scene.spots[f"row {row}"] = layout.row(tables.lights, row)
        if row == tables.row or (row in tables.clash and not tables.guess):
            mac.outline(scene, box, mac.RED, 2)
    pages.status(scene, "Click a row to correct it. X takes one back, and Esc leaves.", moment)


def _remark(tables: Tables) -> str:
    if tables.clash and not tables.guess:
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
    if not tables.rows:
        return f"Think of a code of {tables.lights} lights. Write it down: I know what you're like."
    if tables.row < len(tables.rows):
        return f"Row {tables.row + 1} again, and carefully this time."
    return (
        "It can only be this."
        if tables.remaining == 1
        else f"{tables.remaining:,} codes still fit. How about this?"
    )


def _alert(scene: Scene, tables: Tables, moment: Moment) -> None:
    stuck = bool(tables.clash) and not tables.guess
    box = mac.alert(scene, layout.VERDICT, parts.cel("icons", parts.STOP if stuck else parts.BULB))
    choices: list[int] = []
    if tables.guess and tables.present is None:
        question = "how many of my colours are in your code, wherever they stand?"
        text = f"Row {tables.row + 1}: {question}\n\nClick the number, or type it."
        choices = list(range(tables.lights + 1))
    elif tables.guess and tables.present is not None:
        text = f"And how many of those {tables.present} are in the right place?"
        choices = list(range(tables.present + 1))
    elif stuck:
        text, choices = (
            "Those answers leave no code. Which row would you like to correct?",
            [row + 1 for row in tables.clash],
        )
    else:
        text = (
            "Your code is shown at the top."
            if tables.code
            else "You win."
            if tables.over
            else "One moment…"
        )
    scene.paragraph(mac.BOLD, text, box, mac.BLACK)
    for index, number in enumerate(choices):
        right, bottom = layout.VERDICT.x + 52 + index % 5 * 44, box.bottom - 42 + index // 5 * 30
        mac.button(scene, str(number), right, bottom, str(number % 10), moment.pressed, width=34)
    if tables.over:
        mac.button(scene, "OK", box.right - 4, box.bottom - 4, "Return", moment.pressed)
