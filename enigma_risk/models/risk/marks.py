"""The territories that allies have marked for each other.

A mark is advice, like a line of chat, and no move. So it leaves no gap in an enemy's history, and
never stands in the way of an undo. `State.seen_by` decides who is told of it.
"""

from ..errors import Illegal
from ..move import Transition
from .events import Moved
from .state import Mark, State


class Marks:
    """At most one for each seat."""

    def __init__(self) -> None:
        self._held: dict[Mark, bool] = {}  # whether its side held the territory when it was made

    @property
    def standing(self) -> tuple[Mark, ...]:
        return tuple(self._held)

    def set(self, state: State, seat: int, land: int | None) -> None:
        """In place of the seat's last. None only withdraws that."""
        require_marks(state)
        self._held = {mark: held for mark, held in self._held.items() if mark.seat != seat}
        if land is not None:
            self._held[Mark(seat, land)] = state.owners[land] in state.side(seat)

    def follow(self, latest: Transition[State]) -> None:
        """A mark goes when its side takes or loses the territory, or an ally sends armies there."""
        state, happened = latest
        helped = {
            each.target for each in happened if isinstance(each, Moved) and each.ally is not None
        }
        self._held = {
            mark: held
            for mark, held in self._held.items()
            if held == (state.owners[mark.land] in state.side(mark.seat))
            and not (held and mark.land in helped)
            and not state.ending
        }


def require_marks(state: State) -> None:
    if not state.rules.has_teams:
        raise Illegal("A mark is for an ally, and this game has no teams.")
    if state.ending:
        raise Illegal("The game is over.")
