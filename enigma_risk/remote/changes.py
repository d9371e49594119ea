"""A seat's history as data: for each move, its events and what it changed in the seat's view."""

import hashlib
import json
from collections.abc import Iterable, Iterator

from ..models.data import Data, field, items
from ..models.errors import Malformed
from ..models.move import Transition
from ..models.risk.plain_data import event_from_data, event_to_data, state_to_data, view_from_data
from ..models.risk.rules import MOST_ARMIES
from ..models.risk.state import Phase, State


def write(before: State, history: Iterable[Transition[State]]) -> Iterator[Data]:
    old = _data(before)
    for view, events in history:
        new = _data(view)
        yield {"changes": _difference(old, new), "events": [event_to_data(view, e) for e in events]}
        old = new


def read(view: State, moves: Iterable[Data]) -> Iterator[Transition[State]]:
    whole, seat = _data(view), view.viewer
    for move in moves:
        changes = {
            key: whole[key] | value if type(value) is type(whole.get(key)) is dict else value
            for key, value in field(move, "changes", dict).items()
        }
        whole |= changes
        view = view_from_data(view, changes)
        _check(view, seat)
        yield view, [event_from_data(view, each) for each in items(move, "events", dict)]


def digest(view: State) -> str:
    """Of a view alone. One of the moves would let a guest find a rival's card by trying each."""
    return hashlib.sha256(json.dumps(_data(view), sort_keys=True).encode()).hexdigest()[:32]


def _data(view: State) -> Data:
    return {} if view.phase is Phase.DEAL else state_to_data(view)


def _difference(old: Data, new: Data) -> Data:
    """The keys that differ, and of an object that is in both, only its own that do."""
    changed = {key: value for key, value in new.items() if key not in old or old[key] != value}
    for key, value in changed.items():
        if type(value) is type(was := old.get(key)) is dict:
            changed[key] = {name: each for name, each in value.items() if was.get(name) != each}
    return changed


def _check(view: State, seat: int | None) -> None:
    """What the pages rely on, beyond the form of each value."""
    sound = (
        view.viewer == seat
        and view.phase is not Phase.DEAL
        and len(view.owners) == len(view.armies) == len(view.board)
        and max(view.armies) <= MOST_ARMIES
        and view.reserve <= MOST_ARMIES * len(view.board)
        and (view.phase is Phase.OVER) == (view.ending is not None)
        and (view.battle is not None or view.phase not in (Phase.AGAIN, Phase.MOVE_IN))
        and len(view.out) == len(view.out_by) < len(view.seats)
        and bool(view.capitals) == view.rules.has_capitals
        and all(each.rival in (None, *view.seats) for each in view.missions if each)
        and sum(map(len, view.hands)) + len(view.traded) <= len(view.board) + 2
    )
    if not sound:
        raise Malformed("it tells of a position that can’t arise")
