"""The bar at the foot of the window, which says what can be done now."""

from ....controllers.actions import Action, Cancel, Close
from ....controllers.enigma.machine import actions
from ....controllers.enigma.machine.page import MachineSnapshot
from ....controllers.enigma.machine.selection import InNotes, InPencil, InRow
from ....controllers.enigma.page import SHOW_RULES
from ....models.enigma.code import COLOUR_NAMES
from ....models.enigma.scoring import DOCK
from ....models.enigma.state import UNKNOWN, State
from ...frame import Frame
from ...scene import Box, Scene
from .. import layout, mac

_BAR = layout.PROMPT
_RULES = Box(_BAR.right - 56, _BAR.y, 57, _BAR.height + 1)
_ROWS_BEFORE_NOTES = 3  # by then there is enough to be worth writing down


def paint(scene: Scene, text: str) -> None:
    scene.fill(_BAR, mac.WHITE)
    scene.fill(_BAR._replace(height=1), mac.BLACK)
    scene.write(mac.BOLD, text, _BAR.x + 8, _BAR.y + 2, mac.BLACK)


def paint_with_rules(scene: Scene, text: str, frame: Frame) -> None:
    paint(scene, text)
    _button(scene, "Help", SHOW_RULES, _RULES, frame)


def paint_button(scene: Scene, label: str, action: Action, frame: Frame) -> None:
    """To the left of the one for the rules."""
    width = mac.SMALL.width(label) + 14
    _button(scene, label, action, _RULES._replace(x=_RULES.x - width + 1, width=width), frame)


def _button(scene: Scene, label: str, action: Action, button: Box, frame: Frame) -> None:
    scene.spot(action, button)
    down = frame.pressed == action
    scene.fill(button, mac.BLACK if down else mac.PALE)
    scene.outline(button, mac.BLACK)
    mark = scene.keys.mark(action, label)
    mac.label(scene, mac.SMALL, mark, button, mac.WHITE if down else mac.BLACK)


def paint_prompt(scene: Scene, prompt: str, warning: str, pausable: bool, frame: Frame) -> None:
    """A `warning` takes the prompt's place. It is one that the speech balloon has no room for."""
    paint_with_rules(scene, "" if warning else prompt, frame)
    if warning:
        text = mac.SMALL.clipped(warning, _BAR.width - 72)
        scene.write(mac.SMALL, text, _BAR.x + 8, _BAR.y + 4, mac.MAROON)
    elif pausable and mac.BOLD.width(prompt) <= _BAR.width - 136:
        paint_button(scene, "Esc pauses", Cancel(), frame)


def prompt(machine: MachineSnapshot, pointed: Action | None) -> str:
    """Each aid is named when it first becomes useful."""
    state = machine.state
    match machine.selection:
        case InNotes(place, colour) if place == state.lights:
            return f"Type the count of {COLOUR_NAMES[colour]}. + adds “or more”, and - “or less”."
        case InNotes(place):
            return f"A colour's key crosses it out of column {place + 1}. N leaves the notes."
        case InPencil(row):
            return f"Row {row + 1}: type the number, or click again to count up. E ends."
    return _about(pointed, state) or _in_row(machine, machine.selection)


def _about(spot: Action | None, state: State) -> str:
    """What a click would do, on the spots that don't say so themselves."""
    match spot:
        case actions.SwitchWrenches() if state.wrenches:
            return f"Click to stop the wrenches, for {DOCK} points of each screen's bonus."
        case actions.SwitchWrenches():
            return "Click to let the wrenches fly again."
        case actions.AskToGiveUp():
            return "Click to give up this screen, and see the code (Q)."
        case Close():
            return "Click to put this game away. Continue will bring it back."
        case actions.ShowCodes():
            return "Click to see the codes that still fit (S)."
        case actions.CopyRow(row):
            return f"Click to copy row {row + 1}, or drag one of its lights into your row."
        case actions.Keep(int(place)) if state.kept(place):
            return f"Light {place + 1} is kept from row to row. Click to let it go."
        case actions.Keep():
            return "Click to keep this light from row to row (K)."
        case actions.RuleOut(colour):
            return f"Click to cross {COLOUR_NAMES[colour]} out of every column."
        case actions.StepNumber(str(colour)):
            return f"Click to count how often the code has {COLOUR_NAMES[colour]}."
        case actions.StepRange():
            return "Click to make this count “or more”, “or less”, or exact again."
    return ""


def _in_row(machine: MachineSnapshot, selection: InRow) -> str:
    state, place, advice = machine.state, machine.socket, machine.advice
    if advice and advice.reason:
        again = "to do that and get the next hint" if state.puzzle else "to be given a guess"
        return f"Press W to write this into your notes, or I {again}."
    if advice and advice.codes:
        return "Click a code to set it. S or Escape puts the list away."
    if place is None:
        if not state.rows:
            return "Pull the lever (Space), or take a light back (X)."
        return "Pull the lever (Space), or change a light (click it, or Shift+number)."
    if selection.picked is not None and state.open_row[place] != UNKNOWN:
        lever = "Space pulls" if state.row_full else "← → move"
        return f"Light {place + 1}: choose a colour, or drag it. X clears, K keeps, {lever}."
    if advice and advice.hint and advice.exhausted and state.has_notes:
        return "Nothing more follows, so here is a guess. Press I again to set it."
    if advice and advice.hint:
        return "Press I again to set the analyst's guess, or choose your own colours."
    return f"Choose a colour for light {place + 1}{_alternative(machine)}."


def _alternative(machine: MachineSnapshot) -> str:
    state = machine.state
    if state.puzzle:
        return ", write in the notes (N), or take a hint (I)"
    if machine.advice and machine.advice.few_left:
        return ", or see the codes that are left (S)"
    if state.erased_rows and not state.pencilled:
        return ", or click a smudge to pencil it in (E)"
    if not state.guess and any(row.guess for row in state.rows):
        if len(state.rows) == _ROWS_BEFORE_NOTES and not (machine.notes_shown or state.has_notes):
            return ", or note what you know (N)"
        return ", or copy a row (click it, or press ↑)"
    if state.cards and state.marks[machine.socket or 0] == UNKNOWN:
        return ", or use a punch card (C)"
    return f" ({' '.join(state.rules.palette)}, or 1 to {state.rules.colours})"
