"""What a seat still needs in order to win, whatever the victory in force."""

from collections.abc import Iterable
from typing import NamedTuple

from . import missions
from .mission import Mission
from .state import HIDDEN, State


class Needs(NamedTuple):
    """The shortest way to win from here: all of `take` and `more`, and still `keep`."""

    take: tuple[int, ...] = ()  # territories that must be conquered
    keep: tuple[int, ...] = ()  # the side's own, that must not be lost
    more: int = 0  # further territories, any, that must be held with `armies` on each
    armies: int = 1

    @property
    def steps(self) -> int:
        """The fewest territories that are still to be taken or manned."""
        return max(len(self.take), self.more)


def needs(state: State, seat: int) -> Needs | None:
    """None while that is secret from whoever `state` is seen by, or not yet settled."""
    if state.rules.has_missions:
        mission = missions.in_force(state, seat)
        return for_mission(state, seat, mission) if mission else None
    if state.rules.has_capitals:
        return None if HIDDEN in state.capitals else _all_of(state, seat, state.capitals)
    return Needs(tuple(land for rival in state.rivals(seat) for land in state.lands(rival)))


def for_mission(state: State, seat: int, mission: Mission) -> Needs:
    """Where it leaves a choice of continents, those that are nearest to being held are meant."""
    if mission.rival is not None:
        return Needs(tuple(state.lands(mission.rival)))
    mission, continents = missions.shorter_way(state, seat, mission), state.board.continents

    def resistance(number: int) -> int:
        to_take = _all_of(state, seat, continents[number].members).take
        return sum(state.armies[land] + 1 for land in to_take)

    free = sorted(set(range(len(continents))) - set(mission.continents), key=resistance)
    wanted = (*mission.continents, *free[: mission.others])
    named = _all_of(state, seat, (land for each in wanted for land in continents[each].members))
    more = max(0, mission.territories - missions.guarded(state, seat, mission.armies))
    return named._replace(more=more, armies=mission.armies)


def _all_of(state: State, seat: int, lands: Iterable[int]) -> Needs:
    wanted, side = list(lands), state.side(seat)
    own = tuple(land for land in wanted if state.owners[land] in side)
    return Needs(tuple(land for land in wanted if land not in own), own)
