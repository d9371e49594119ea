"""A move with its reason, and what every level of play has in common."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ...move import Move
from .. import cards
from ..attacks import Blitz, Occupy, move_in_range
from ..moves import Count, Deal, Done, Place, Shift
from ..state import Phase, State
from ..trades import Draw, Trade

LONGEST_REASON = 44


class Advice(NamedTuple):
    move: Move[State]
    reason: str


Strategy = Callable[[State], Advice]

COUNT = Advice(Count(), "No attack is worth its losses")
DONE = Advice(Done(), "The armies stand where they are needed")


def routine(state: State) -> Advice | None:
    """The moves that take no thought. Cards are traded as soon as they make a set."""
    if state.phase is Phase.DEAL:
        return Advice(Deal(), "The territories must be dealt")
    if state.phase is Phase.DRAW:
        return Advice(Draw(), "A conquest earns a card")
    if state.phase is Phase.ARRANGE:
        return DONE
    if cards.may_trade(state) and (chosen := cards.best_set(state)):
        return Advice(Trade.best(state), f"The set brings {cards.value(state, chosen):,} armies")
    return None


def place(state: State, land: int, armies: int, reason: str) -> Advice:
    """As many of `armies` as there are, and as fit."""
    armies = min(max(1, armies), state.reserve, state.room(land))
    return Advice(Place(state.board.names[land], armies), reason)


def blitz(state: State, source: int, target: int, reason: str, keep: int = 1) -> Advice:
    return Advice(Blitz(state.board.names[source], state.board.names[target], keep), reason)


def occupy(state: State, armies: int, reason: str) -> Advice:
    """As near to `armies` as the rules allow."""
    allowed = move_in_range(state)
    return Advice(Occupy(min(max(armies, allowed[0]), allowed[-1])), reason)


def shift(state: State, source: int, target: int, armies: int, reason: str) -> Advice:
    names = state.board.names
    return Advice(Shift(names[source], names[target], min(armies, state.room(target))), reason)


def fronts(state: State) -> list[int]:
    """The player's territories that have an enemy to attack."""
    return [land for land in state.lands(state.player) if state.enemies(land)]


def with_room(state: State, lands: Iterable[int]) -> list[int]:
    """Those of `lands` that can take an army, or failing that any of the player's that can."""
    roomy = [land for land in lands if state.room(land)]
    return roomy or [land for land in state.lands(state.player) if state.room(land)]


def march(state: State) -> Advice:
    """Fortify by bringing the largest idle stack nearer to an enemy."""
    away = dict.fromkeys(fronts(state), 0)
    idle = [land for land in state.lands(state.player) if land not in away]
    for steps in range(1, len(idle) + 1):
        near = [
            land
            for land in idle
            if land not in away and any(n in away for n in state.board.neighbours[land])
        ]
        if not near:
            break
        away.update(dict.fromkeys(near, steps))
    for source in sorted(idle, key=lambda land: -state.armies[land]):
        nearer = [
            land for land in state.reach(source) if land in away and away[land] < away[source]
        ]
        if nearer:
            target = min(nearer, key=lambda land: (away[land], -state.armies[land]))
            return shift(state, source, target, state.armies[source] - 1, "Brings idle armies up")
    return DONE
