"""Who has won, and why."""

from typing import NamedTuple

from . import aims, missions
from .aim import HERO
from .state import Ending, State


class Outcome(NamedTuple):
    winners: tuple[int, ...]  # whole sides; a called game may have several, or none
    reason: Ending

    @property
    def called(self) -> bool:
        """Whether it was decided by counting territories and armies."""
        return self.reason in (Ending.AGREEMENT, Ending.LAST_ROUND)


def outcome(state: State) -> Outcome | None:
    """The result, or None while the game goes on."""
    return Outcome(state.winners, state.ending) if state.ending else None


def victory(state: State) -> Outcome | None:
    """The victory that the player has earned for their side, if any, at this moment.

    A scenario is settled whoever is on the move.
    """
    if state.aim:
        failed = aims.failure(state, state.aim)
        return _of_scenario(state, not failed) if failed or aims.done(state, state.aim) else None
    seat, owners, side = state.player, state.owners, state.side(state.player)
    if sum(map(owners.count, side)) == len(owners):
        return Outcome(side, Ending.CONQUEST)
    if (mission := missions.in_force(state, seat)) and missions.holds(state, seat, mission):
        return Outcome(side, Ending.MISSION)
    if state.capitals and all(owners[capital] in side for capital in state.capitals):
        return Outcome(side, Ending.CAPITALS)
    if len(state.out) == len(state.seats) - 1:
        return Outcome(side, Ending.LAST_PLAYER)
    return None


def by_count(state: State, reason: Ending) -> Outcome:
    """The result if the game is called now."""
    if aim := state.aim:
        return _of_scenario(state, state.round == aim.rounds and not aim.has_task)
    standings = [side_standing(state, seat) for seat in state.seats]
    return Outcome(tuple(seat for seat in state.seats if standings[seat] == max(standings)), reason)


def _of_scenario(state: State, won: bool) -> Outcome:
    return Outcome(state.side(HERO) if won else tuple(state.rivals(HERO)), Ending.AIM)


def winning_sides(state: State) -> list[tuple[int, ...]]:
    """More than one is a tie."""
    return [side for side in state.sides if side[0] in state.winners]


def standing(state: State, seat: int) -> tuple[int, int]:
    """Most territories wins, then most armies."""
    return state.owners.count(seat), state.strength(seat)


def side_standing(state: State, seat: int) -> tuple[int, int]:
    """The standing of a seat and its allies together."""
    side = state.side(seat)
    return sum(map(state.owners.count, side)), sum(map(state.strength, side))


def ranking(state: State) -> list[int]:
    """The seats, best first: any winner, then by standing, then those who lasted longest.

    Allies stand together.
    """

    def lasted(seat: int) -> int:
        return state.out.index(seat) if seat in state.out else len(state.out)

    def merit(side: tuple[int, ...]) -> tuple[bool, tuple[int, int], int]:
        return side[0] in state.winners, side_standing(state, side[0]), max(map(lasted, side))

    return [
        seat
        for side in sorted(state.sides, key=merit, reverse=True)
        for seat in sorted(side, key=lambda n: (standing(state, n), lasted(n)), reverse=True)
    ]
