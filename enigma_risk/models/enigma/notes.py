"""The player's pencil marks, and asking for help. As moves, they are saved and undone like any."""

from dataclasses import dataclass
from typing import TypeVar

from ..errors import Illegal
from ..move import Move, Transition
from . import events
from .moves import place_of, require_colour, require_guessing
from .state import UNKNOWN, State, with_colour

K = TypeVar("K")

RUBBED_OUT = -1  # in place of a number


@dataclass(frozen=True)
class Cross(Move[State]):
    """Crosses a colour out of a column, or rubs the cross out again."""

    word = "cross"
    column: int  # counted from 1
    colour: str

    def apply(self, state: State) -> Transition[State]:
        place = _place(state, self.column, self.colour)
        return state._replace(crossed=state.crossed ^ {(place, self.colour)}), [events.Noted()]


@dataclass(frozen=True)
class Hold(Move[State]):
    """Keeps a colour in a column from row to row, or lets go of it again."""

    word = "hold"
    column: int
    colour: str

    def apply(self, state: State) -> Transition[State]:
        place = _place(state, self.column, self.colour)
        kept = UNKNOWN if state.kept(place) == self.colour else self.colour
        held = with_colour(state.held or UNKNOWN * state.lights, place, kept)
        given = state.given or UNKNOWN * state.lights
        if kept != UNKNOWN or given[place] != state.marks[place]:  # a card's light stays
            given = with_colour(given, place, kept)
        return state._replace(held=held, given=given), [events.Noted()]


@dataclass(frozen=True)
class Count(Move[State]):
    """Notes how often the code has a colour, or rubs that out."""

    word = "count"
    colour: str
    number: int = RUBBED_OUT

    def apply(self, state: State) -> Transition[State]:
        require_guessing(state)
        require_colour(state, self.colour)
        counts = _written(state, state.counts, self.colour, self.number)
        ranges = tuple(note for note in state.ranges if note[0] != self.colour)
        return state._replace(counts=counts, ranges=ranges), [events.Noted()]


@dataclass(frozen=True)
class Between(Move[State]):
    """Notes how often the code has a colour at least and at most, in place of its count."""

    word = "between"
    colour: str
    least: int
    most: int

    def apply(self, state: State) -> Transition[State]:
        state, noted = Count(self.colour).apply(state)
        if not 0 <= self.least < self.most <= state.lights:
            raise Illegal(
                f"A range goes from a lower to a higher count, of {state.lights} at most."
            )
        return state._replace(ranges=(*state.ranges, (self.colour, (self.least, self.most)))), noted


@dataclass(frozen=True)
class Pencil(Move[State]):
    """Writes a remembered number into an erased row. Nothing checks or trusts it."""

    word = "pencil"
    row: int  # counted from 1
    side: int  # 1 for the left column, and 2 for the right
    number: int = RUBBED_OUT

    def apply(self, state: State) -> Transition[State]:
        require_guessing(state)
        if self.row - 1 not in state.erased_rows or self.side not in (1, 2):
            raise Illegal("Only an erased number can be pencilled in.")
        pencilled = _written(state, state.pencilled, (self.row - 1, self.side - 1), self.number)
        return state._replace(pencilled=pencilled), [events.Noted()]


class Consult(Move[State]):
    """Calls in the analyst, which the hall of fame will show."""

    word = "consult"

    def apply(self, state: State) -> Transition[State]:
        require_guessing(state)
        return state._replace(helped=True), [events.Consulted()]


def _place(state: State, column: int, colour: str) -> int:
    require_colour(state, colour)
    return place_of(state, column)


def _written(
    state: State, notes: tuple[tuple[K, int], ...], key: K, number: int
) -> tuple[tuple[K, int], ...]:
    if not RUBBED_OUT <= number <= state.lights:
        raise Illegal(f"There are only {state.lights} lights.")
    others = tuple(note for note in notes if note[0] != key)
    return others if number == RUBBED_OUT else (*others, (key, number))
