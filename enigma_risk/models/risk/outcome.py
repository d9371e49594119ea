"""Who has won, and why."""

from typing import NamedTuple

from . import missions
from .state import Ending, State


class Outcome(NamedTuple):
    winners: tuple[int, ...]  # a called game may have several, or none
    reason: Ending

    @property
    def called(self) -> bool:
        """Whether it was decided by counting territories and armies."""
        return self.reason in (Ending.AGREEMENT, Ending.LAST_ROUND)


def outcome(state: State) -> Outcome | None:
    """The result, or None while the game goes on."""
    return Outcome(state.winners, state.ending) if state.ending else None


def victory(state: State) -> Outcome | None:
    """The victory that the player has earned, if any, at this moment of their turn."""
    seat, owners = state.player, state.owners
    if owners.count(seat) == len(owners):
        return Outcome((seat,), Ending.CONQUEST)
    if (mission := missions.in_force(state, seat)) and missions.holds(state, seat, mission):
        return Outcome((seat,), Ending.MISSION)
    if state.capitals and all(owners[capital] == seat for capital in state.capitals):
        return Outcome((seat,), Ending.CAPITALS)
    if len(state.out) == len(state.seats) - 1:
        return Outcome((seat,), Ending.LAST_PLAYER)
    return None


def by_count(state: State, reason: Ending) -> Outcome:
    """The result if the game is called now."""
    best = standing(state, ranking(state)[0])
    return Outcome(tuple(seat for seat in state.seats if standing(state, seat) == best), reason)


def standing(state: State, seat: int) -> tuple[int, int]:
    """Most territories wins, then most armies."""
    return state.owners.count(seat), state.strength(seat)


def ranking(state: State) -> list[int]:
    """The seats, best first: any winner, then by standing, then those who lasted longest."""

    def merit(seat: int) -> tuple[bool, tuple[int, int], int]:
        lasted = state.out.index(seat) if seat in state.out else len(state.out)
        return seat in state.winners, standing(state, seat), lasted

    return sorted(state.seats, key=merit, reverse=True)
