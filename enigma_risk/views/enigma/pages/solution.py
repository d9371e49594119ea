"""The end of a puzzle: an alert that says how it went, or a step of its reasoning."""

from ....controllers.actions import Action, Cancel, Close, Confirm
from ....controllers.enigma.machine.page import MachineSnapshot
from ....controllers.enigma.pages.challenges import PassOn
from ....controllers.enigma.pages.solution import (
    ShowBook,
    ShowStep,
    SolutionSnapshot,
    TurnStep,
)
from ....models.enigma.puzzle import BOOK_SIZE, EASY, HARD, MEDIUM
from ....models.enigma.state import Phase
from ....models.words import counted, listed
from ...frame import Frame
from ...scene import Box, Scene
from .. import images, layout, mac
from ..machine import slip, status_bar
from ..machine.painter import MachinePainter, code_in_view

_TILE, _IN_A_LINE = 15, 15
_FILLS = {EASY: mac.WHITE, MEDIUM: "#FFDD66", HARD: "#FF9999"}


def paint(machine: MachinePainter, scene: Scene, page: SolutionSnapshot, frame: Frame) -> None:
    shown = machine.paint_parts(
        scene, MachineSnapshot(page.state, notes_shown=True, gone_back=page.gone_back), frame
    )
    scene.spots[:] = [spot for spot in scene.spots if spot[0] == Close()]
    if page.number:
        _step(scene, page, frame)
        keys = "Return or → goes on, ← goes back, and Escape ends."
        advice = f"Step {page.number} of {len(page.reasons)}. {keys}"
    else:
        if code_in_view(shown.state, frame):
            _alert(scene, page, frame)
        advice = "Press V to see the steps, or Return to go on."
    status_bar.paint_with_rules(scene, advice, frame)
    if not (page.number or page.state.challenge):
        status_bar.paint_button(scene, "Send to a Friend", PassOn(), frame)


def _step(scene: Scene, page: SolutionSnapshot, frame: Frame) -> None:
    reason, lines = page.reasons[page.number - 1], (len(page.reasons) - 1) // _IN_A_LINE + 1
    foot = 36 + _TILE * lines
    slip.paint_grounds(scene, page.state, reason.step)
    box = slip.paint_reason(scene, reason, slip.TALL, foot)
    for n, each in enumerate(page.reasons):
        line, column = divmod(n, _IN_A_LINE)
        tile = Box(
            box.x + 8 + _TILE * column, box.bottom - foot + _TILE * line, _TILE + 1, _TILE + 1
        )
        current = n + 1 == page.number
        scene.fill(
            scene.spot(ShowStep(n + 1), tile), mac.NAVY if current else _FILLS[each.step.kind.grade]
        )
        scene.outline(tile, mac.BLACK)
        scene.label(mac.SMALL, str(n + 1), tile.moved(1, 0), mac.WHITE if current else mac.BLACK)
    buttons: list[tuple[str, Action]] = [("Back", TurnStep(-1)), ("Next", Confirm())]
    slip.paint_buttons(scene, box, [("Done", Cancel()), *buttons], frame)


def _alert(scene: Scene, page: SolutionSnapshot, frame: Frame) -> None:
    won = page.state.phase is Phase.WON
    box = mac.alert(
        scene, layout.VERDICT, images.tile("icons", images.BULB if won else images.STOP)
    )
    scene.paragraph(mac.BOLD, _outcome(page), box, mac.BLACK)
    # Clear of the lever, so that a double click there can't dismiss the alert unread.
    right, bottom = layout.LEVER.x - 8, box.bottom - 2
    if page.reasons:
        label = f"View the {counted(len(page.reasons), 'Step')}"
        mac.button(scene, label, right, bottom - 32, ShowStep(1), frame.pressed, 167)
    if won and not page.state.challenge:
        button = mac.button(scene, "Next Puzzle", right, bottom, Confirm(), frame.pressed, 96)
        mac.button(scene, "Book", button.x - 12, bottom, ShowBook(), frame.pressed)
    else:
        mac.button(scene, "OK", right, bottom, Confirm(), frame.pressed)
    scene.write(mac.SMALL, "or Return", right + 10, box.bottom - 18, mac.BLACK)


def _outcome(page: SolutionSnapshot) -> str:
    state = page.state
    assert state.puzzle
    if state.phase is Phase.LOST:
        return "You gave up.\n\nThe code is at the top, and the steps show how it follows."
    aids = ["hints"] * state.helped + [counted(state.slips, "wrong answer")] * bool(state.slips)
    aids += ["an earlier save"] * page.gone_back
    how = f"It took {listed(aids)}." if aids else "No hint, and no wrong answer."
    if not page.counts:
        how = "That was practice. Your first result stands."
    elif state.puzzle.number and not (aids or state.challenge):
        how += " That earns a star."
    last = "\nThat ends the book." * (state.puzzle.number == BOOK_SIZE)
    return f"{state.puzzle.title} is solved!{last}\n\n{how}"
