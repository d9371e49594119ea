"""The moves that make each change to the open row. Places are counted from 0."""

from ..errors import Illegal
from ..move import Move
from .moves import Card, Clear, Set, Swap
from .notes import Count, Cross, Hold
from .state import UNKNOWN, State

Moves = list[Move[State]]


def next_gap(state: State, start: int = 0) -> int | None:
    """The first empty socket from `start` on, going round the row."""
    places = [*range(start, state.lights), *range(start)]
    return next((place for place in places if state.open_row[place] == UNKNOWN), None)


def set_light(state: State, place: int | None, colour: str) -> Moves:
    """With no place, it goes in the first empty socket."""
    return _letting_go(state, [Set(_or_first_gap(state, place) + 1, colour)])


def use_card(state: State, place: int | None) -> Moves:
    return _letting_go(state, [Card(_or_first_gap(state, place) + 1)])


def take_back(state: State, picked: int | None) -> Moves:
    """Put out the picked light, or else the player's last before the socket that they are at."""
    row = state.open_row
    if picked is not None and row[picked] != UNKNOWN:
        return clear(state, picked)
    at = next_gap(state) if picked is None else picked
    lit = [place for place in range(state.lights) if row[place] != UNKNOWN]
    before = [place for place in lit if at is None or place < at]
    own = [place for place in lit if not state.is_given(place)]
    choices = [place for place in before if place in own] or own or before
    if not choices:
        raise Illegal("There is no light to take back.")
    return clear(state, choices[-1])


def clear(state: State, place: int) -> Moves:
    return _letting_go(state, [Clear(place + 1)])


def swap(state: State, one: int, other: int) -> Moves:
    alike = state.open_row[one] == state.open_row[other]
    return [] if alike else _letting_go(state, [Swap(one + 1, other + 1)])


def set_row(state: State, colours: str) -> Moves:
    changed = [place for place, colour in enumerate(colours) if colour != state.open_row[place]]
    return _letting_go(state, [Set(place + 1, colours[place]) for place in changed])


def copy_row(state: State, number: int) -> Moves:
    return set_row(state, _copy_of(state, state.rows[number].guess))


def copy_earlier_row(state: State) -> Moves:
    """The last row or, if the open row is a copy already, the one before that."""
    copies = [_copy_of(state, row.guess) for row in reversed(state.rows) if row.guess]
    copies = list(dict.fromkeys(copies))
    if not copies:
        raise Illegal("There is no earlier row to copy.")
    shown = copies.index(state.open_row) if state.open_row in copies else -1
    return set_row(state, copies[(shown + 1) % len(copies)])


def keep(state: State, place: int | None) -> Moves:
    """Keep a light or let it go. With no place, it is the last that the player set."""
    if place is None:
        lit = [n for n, colour in enumerate(state.open_row) if colour != UNKNOWN]
        own = [n for n in lit if not state.is_given(n)]
        place = max(own or lit, default=0)
    colour = state.kept(place) or state.open_row[place]
    if colour == UNKNOWN:
        raise Illegal(f"Set light {place + 1} first, and then you can keep it.")
    return [Hold(place + 1, colour)]


def cross(state: State, place: int, colour: str) -> Moves:
    """Cross a colour out of a column, or back in."""
    return _crossing(state, colour, _crossed_out(state, colour) ^ {place})


def rule_out(state: State, colour: str) -> Moves:
    """Cross a colour out of every column or, if it is already, out of none."""
    places = set(range(state.lights))
    return _crossing(state, colour, set() if _crossed_out(state, colour) == places else places)


def _crossed_out(state: State, colour: str) -> set[int]:
    return {place for place, crossed in state.crosses if crossed == colour}


def _crossing(state: State, colour: str, places: set[int]) -> Moves:
    """Leave crosses at `places` alone. A count of 0 would show them everywhere, so it goes."""
    written = {place for place, crossed in state.crossed if crossed == colour}
    moves: Moves = [Count(colour)] if (colour, 0) in state.counts else []
    return moves + [Cross(place + 1, colour) for place in sorted(written ^ places)]


def _or_first_gap(state: State, place: int | None) -> int:
    place = next_gap(state) if place is None else place
    if place is None:
        raise Illegal("The row is full. Pull the lever, or click a light to change it.")
    return place


def _copy_of(state: State, guess: str) -> str:
    return "".join(state.kept(place) or colour for place, colour in enumerate(guess))


def _letting_go(state: State, moves: Moves) -> Moves:
    """Also let go of each kept light that `moves` change, so no padlock is on another colour."""
    for move in moves:
        state, _ = move.apply(state)
    kept = {place: state.kept(place) for place in range(state.lights) if state.kept(place)}
    return moves + [
        Hold(n + 1, colour) for n, colour in kept.items() if state.open_row[n] != colour
    ]
