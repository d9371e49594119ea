"""The actions on the open row, and where each leaves the player."""

from ....models.enigma import edits
from ....models.enigma.game import Enigma
from ....models.enigma.state import UNKNOWN, State
from ....models.errors import Illegal
from . import actions
from .selection import InRow


def perform(game: Enigma, action: actions.RowAction, picked: int | None) -> InRow:
    state = game.state
    match action:
        case actions.SetLight(colour, None):
            game.play_together(edits.set_light(state, picked, colour))
            return _after_setting(game.state, picked)
        case actions.SetLight(colour, place):
            game.play_together(edits.set_light(state, place, colour))
        case actions.UseCard():
            game.play_together(edits.use_card(state, picked))
            return _after_setting(game.state, picked)
        case actions.PickSocket(place) if place in range(state.lights):
            return InRow(place)
        case actions.PickSocket():
            raise Illegal(f"There are only {state.lights} lights.")
        case actions.MoveLight(place, to) if state.open_row[place] != UNKNOWN:
            moves = edits.clear(state, place) if to is None else edits.swap(state, place, to)
            game.play_together(moves)
        case actions.TakeBack():
            game.play_together(edits.take_back(state, picked))
            if picked is not None:  # stay at the socket that has gone dark
                changed = zip(state.open_row, game.state.open_row, strict=True)
                return InRow(next((n for n, (a, b) in enumerate(changed) if a != b), picked))
        case actions.CopyRow(number):
            game.play_together(edits.copy_row(state, number))
        case actions.SetRow(colours):
            game.play_together(edits.set_row(state, colours))
        case actions.CopyEarlierRow():
            game.play_together(edits.copy_earlier_row(state))
        case actions.Keep(place):
            game.play_together(edits.keep(state, picked if place is None else place))
            return InRow(picked)
    return InRow()


def moved(state: State, selection: InRow, across: int) -> InRow:
    """Go round the row. From a full one, the first step is to one end or the other."""
    at = socket_in_use(state, selection)
    if at is None:
        return InRow(0 if across > 0 else state.lights - 1)
    return InRow((at + across) % state.lights)


def socket_in_use(state: State, selection: InRow) -> int | None:
    """Where a colour or a card would go now."""
    return edits.next_gap(state) if selection.picked is None else selection.picked


def _after_setting(state: State, picked: int | None) -> InRow:
    """Go on to the next empty socket. If there is none, stay, to try another colour."""
    if picked is None or state.row_full:
        return InRow(picked)
    gap = edits.next_gap(state, picked)
    return InRow() if gap == edits.next_gap(state) else InRow(gap)
