"""What a seat still needs in order to win, whatever the victory in force."""

from collections.abc import Iterable
from typing import NamedTuple

from . import aims, missions
from .aim import HERO, Aim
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
    """None while that is secret from whoever `state` is seen by, or not yet settled.

    In a scenario it is None too for a seat that needs only to last.
    """
    if state.aim:
        ours = seat in state.side(HERO)
        return _for_aim(state, state.aim) if ours else _against_aim(state, seat, state.aim)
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


def _for_aim(state: State, aim: Aim) -> Needs | None:
    hideouts = aim.find if aim.capital is None else (aim.capital,)
    quarry = (land for seat in aim.beat for land in state.lands(seat))
    named = _all_of(state, HERO, dict.fromkeys([*aim.take, *hideouts, *quarry, *aim.keep]))
    more = max(0, aim.territories - aims.territories(state))
    return named._replace(more=more) if aim.has_task else None


def _against_aim(state: State, seat: int, aim: Aim) -> Needs | None:
    """To break whichever of the player's duties looks the weakest."""
    if aim.stop and aim.stop.seat == seat:
        return Needs(more=aim.stop.territories - state.owners.count(seat))
    ways = [(land,) for land in aim.keep] + [tuple(state.lands(ally)) for ally in aim.protect]
    weakest = min(ways, key=lambda way: sum(state.armies[land] + 1 for land in way), default=())
    return Needs(weakest) if weakest else None


def _all_of(state: State, seat: int, lands: Iterable[int]) -> Needs:
    wanted, side = list(lands), state.side(seat)
    own = tuple(land for land in wanted if state.owners[land] in side)
    return Needs(tuple(land for land in wanted if land not in own), own)
