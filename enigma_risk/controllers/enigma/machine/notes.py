"""The actions on the grid of notes and on erased rows, and where each leaves the player."""

from ....models.enigma import edits
from ....models.enigma.code import COLOURS
from ....models.enigma.game import Enigma
from ....models.enigma.notes import RUBBED_OUT, Between, Count, Pencil
from ....models.enigma.state import State
from ....models.errors import Illegal
from ...focus import cycled
from . import actions, row
from .selection import InNotes, InPencil, InRow, Selection


def perform(game: Enigma, action: actions.NoteAction, selection: Selection) -> Selection:
    """A click in the grid leaves the keys where they are, so the next colour still sets a light."""
    state = game.state
    match action, selection:
        case actions.WriteNotes(), _:
            at = row.socket_in_use(state, selection) if isinstance(selection, InRow) else None
            return InNotes(at or 0, COLOURS[0])
        case actions.TakePencil(), _:
            counters = _erased_counters(state)
            if not counters:
                raise Illegal("No number has been erased, so there is nothing to pencil in.")
            blank = (counter for counter in counters if counter not in dict(state.pencilled))
            return next(blank, counters[0])
        case actions.CrossOut(place, colour), _:
            game.play_together(edits.cross(state, place, colour))
            return InNotes(place, colour) if isinstance(selection, InNotes) else selection
        case actions.RuleOut(colour), _:
            game.play_together(edits.rule_out(state, colour))
        case actions.StepNumber(str() as colour, step), _:
            game.play(Count(colour, _stepped(state, written_count(state, colour), step)))
        case actions.StepNumber((int(number), int(side)), step), _:
            written = dict(state.pencilled).get((number, side))
            game.play(Pencil(number + 1, side + 1, _stepped(state, written, step)))
            return InPencil(number, side)
        case actions.WriteNumber(number), InNotes(_, colour):
            game.play(Count(colour, number))
        case actions.WidenCount(upwards), InNotes(_, colour):
            game.play(_widened(state, colour, upwards))
        case actions.StepRange(colour), _:
            game.play(_next_range(state, colour))
        case actions.WriteNumber(number), InPencil() as counter:
            game.play(Pencil(counter.row + 1, counter.side + 1, number))
            if number != RUBBED_OUT:
                return next((each for each in _erased_counters(state) if each > counter), InRow())
    return selection


def moved(state: State, selection: InNotes | InPencil, across: int, down: int) -> Selection:
    """The cursor goes round at the edges."""
    if isinstance(selection, InNotes):
        colour = cycled(state.rules.palette, selection.colour, down)
        return InNotes((selection.place + across) % (state.lights + 1), colour)
    return cycled(_erased_counters(state), selection, across + 2 * down)


def written_count(state: State, colour: str) -> int | None:
    """The number in a colour's count, whether that is `2`, `2+` or `0-2`."""
    least, most = state.noted_counts.get(colour, (None, None))
    return least or most


def can_widen(state: State, colour: str) -> bool:
    return written_count(state, colour) in range(1, state.lights)


def _widened(state: State, colour: str, upwards: bool) -> Between:
    if not can_widen(state, colour):
        raise Illegal(f"First type a count from 1 to {state.lights - 1}.")
    count = written_count(state, colour) or 0
    return Between(colour, count, state.lights) if upwards else Between(colour, 0, count)


def _next_range(state: State, colour: str) -> Count | Between:
    least, most = state.noted_counts.get(colour, (0, 0))
    return Count(colour, most) if not least and most else _widened(state, colour, least == most)


def _erased_counters(state: State) -> list[InPencil]:
    return [InPencil(number, side) for number in state.erased_rows for side in range(2)]


def _stepped(state: State, number: int | None, step: int) -> int:
    """Round and round through blank, 0, 1 and so on."""
    numbers = [RUBBED_OUT, *range(state.lights + 1)]
    return cycled(numbers, RUBBED_OUT if number is None else number, step)
