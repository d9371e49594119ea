"""What each key and each mouse gesture means at the machine."""

from ....models.enigma.code import COLOURS
from ....models.enigma.notes import RUBBED_OUT
from ....models.enigma.state import State
from ....models.errors import Malformed
from ...actions import Action, Cancel
from ...inputs import Click, Drop, Input, Key, KeyPress, Scroll
from ...pages import Keys
from ..page import BACK_KEYS, COLOUR_KEYS
from . import actions
from .selection import InNotes, InPencil, InRow, Selection

_ROW_KEYS: Keys = {
    **{key: actions.SetLight(colour) for key, colour in COLOUR_KEYS.items()},
    **dict.fromkeys(BACK_KEYS, actions.TakeBack()),
    Key.SPACE: actions.PullLever(),
    Key.ENTER: actions.PullLever(),
    Key.RIGHT: actions.MoveCursor(1),
    Key.TAB: actions.MoveCursor(1),
    Key.UP: actions.CopyEarlierRow(),
    Key.ESCAPE: Cancel(),
    "C": actions.UseCard(),
    "K": actions.Keep(),
    "N": actions.WriteNotes(),
    "E": actions.TakePencil(),
    "A": actions.ToggleAnalyst(),
    "I": actions.AskForHint(),
    "W": actions.NoteReason(),
    "S": actions.ShowCodes(),
    "Q": actions.AskToGiveUp(),
}
# In the grid and in the erased rows. Any other key means what it does in the row.
_WRITING_KEYS: Keys = {
    Key.LEFT: actions.MoveCursor(-1),
    Key.UP: actions.MoveCursor(0, -1),
    Key.DOWN: actions.MoveCursor(0, 1),
    Key.ENTER: actions.BackToRow(),
}
_NUMBER_KEYS: Keys = {
    **{str(number): actions.WriteNumber(number) for number in range(10)},
    **dict.fromkeys(["X", Key.BACKSPACE, Key.DELETE], actions.WriteNumber(RUBBED_OUT)),
}
_PENCIL_KEYS: Keys = {**_WRITING_KEYS, **_NUMBER_KEYS, "E": actions.BackToRow()}


def key_action(press: KeyPress, selection: Selection, state: State) -> Action | None:
    lights, palette = state.lights, state.rules.palette
    if press.shift and press.key in (Key.LEFT, Key.TAB):
        return actions.MoveCursor(-1)
    if isinstance(selection, InNotes) and press.key in set(COLOURS) - set(palette):
        raise Malformed(f"The colours are {' '.join(palette)}.")
    match selection:
        case InRow() if press.shifted_digit:
            return actions.PickSocket(int(press.shifted_digit) - 1)
        case InRow(int()) if press.key is Key.LEFT:
            return actions.MoveCursor(-1)
        case InNotes() if action := _notes_key(press, selection, lights):
            return action
        case InPencil() if press.key in _PENCIL_KEYS:
            return _PENCIL_KEYS[press.key]
    if isinstance(press.key, str) and press.key not in _ROW_KEYS:
        raise Malformed(f"The colour keys are {' '.join(palette)}, or 1 to {len(palette)}.")
    return _ROW_KEYS.get(press.key)


def mouse_action(gesture: Input) -> Action | None:
    """What the mouse means beyond a plain click."""
    match gesture:
        case Click(actions.PickSocket(place) | actions.Keep(place), right=True):
            return actions.Keep(place)
        case Click(actions.StepNumber(cell), right=True):
            return actions.StepNumber(cell, -1)
        case Scroll(actions.StepNumber(cell), down) if down:
            return actions.StepNumber(cell, -down)
        case Drop(
            actions.SetLight(colour) | actions.CopyRow(_, colour),
            actions.PickSocket(place) | actions.Keep(place),
        ) if colour:
            return actions.SetLight(colour, place)
        case Drop(actions.CopyRow(row), actions.CopyRow(same)) if row == same:  # a click that slid
            return actions.CopyRow(row)
        case Drop(actions.PickSocket(place), actions.PickSocket(to) | actions.Keep(to)):
            return actions.MoveLight(place, to)
        case Drop(actions.PickSocket(place)):
            return actions.MoveLight(place, None)
    return None


def _notes_key(press: KeyPress, cell: InNotes, lights: int) -> Action | None:
    counting = cell.place == lights
    if counting and press.key in _NUMBER_KEYS:
        return _NUMBER_KEYS[press.key]
    if counting and press.key in ("+", "=", "-"):
        return actions.WidenCount(upwards=press.key != "-")
    if colour := COLOUR_KEYS.get(press.shifted_digit or str(press.key)):
        if press.shifted_digit or (press.shift and press.key == colour):
            return actions.RuleOut(colour)
        if counting:
            return actions.MoveCursor(0, COLOURS.index(colour) - COLOURS.index(cell.colour))
        return actions.CrossOut(cell.place, colour)
    if press.key is Key.SPACE:
        return actions.StepNumber(cell.colour) if counting else actions.CrossOut(*cell)
    return actions.StopWritingNotes() if press.key == "N" else _WRITING_KEYS.get(press.key)
