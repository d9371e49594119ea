"""The moves that change any socket of the open row, rather than the next one.

Each leaves `guess` at full length, with the given lights in it and UNKNOWN in its gaps.
"""

from dataclasses import dataclass

from ..errors import Illegal
from ..move import Move, Transition
from . import events
from .moves import place_of, require_colour, with_guess
from .state import UNKNOWN, State, with_colour


@dataclass(frozen=True)
class Set(Move[State]):
    """This move sets the light of a column, whether or not it was lit."""

    word = "set"
    column: int  # counted from 1
    colour: str

    def apply(self, state: State) -> Transition[State]:
        place = place_of(state, self.column)
        require_colour(self.colour)
        guess = with_colour(state.open_row, place, self.colour)
        return with_guess(state, guess, events.LightSet(place, self.colour))


@dataclass(frozen=True)
class Clear(Move[State]):
    """This move puts out the light of a column."""

    word = "clear"
    column: int

    def apply(self, state: State) -> Transition[State]:
        place = place_of(state, self.column)
        if state.open_row[place] == UNKNOWN:
            raise Illegal(f"Light {self.column} is not set.")
        guess = with_colour(state.open_row, place, UNKNOWN)
        return with_guess(state, guess, events.LightTakenBack(place))


@dataclass(frozen=True)
class Swap(Move[State]):
    """This move exchanges the lights of two columns, of which one may be empty."""

    word = "swap"
    column: int
    other: int

    def apply(self, state: State) -> Transition[State]:
        one, other, row = place_of(state, self.column), place_of(state, self.other), state.open_row
        guess = with_colour(with_colour(row, one, row[other]), other, row[one])
        return with_guess(state, guess, events.LightsSwapped())
