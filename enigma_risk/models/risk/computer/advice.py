"""A move with its reason, and what every level of play has in common."""

from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from math import exp, inf
from typing import NamedTuple

from ...move import Move
from .. import cards
from ..attacks import move_in_range
from ..board import Board
from ..mechanics import turns
from ..moves import Blitz, Call, Count, Deal, Done, Draw, Occupy, Place, Shift, Trade
from ..state import Phase, State

LONGEST_REASON = 44
VARIANCE = 2.2  # of an attacker's losses, for each defender
LOGISTIC = 1.7  # the slope at which the logistic curve is nearest to the normal one
_MOST_EXPONENT = 40.0  # beyond which a chance is as good as certain
_PATIENT_ROUNDS = 20


class Advice(NamedTuple):
    move: Move[State]
    reason: str


COUNT = Advice(Count(), "No attack is worth its losses")
DONE = Advice(Done(), "The armies stand where they are needed")


def routine(state: State) -> Advice | None:
    """The moves that take no thought."""
    if state.phase is Phase.DEAL:
        return Advice(Deal(), "The territories must be dealt")
    if state.phase is Phase.DRAW:
        return Advice(Draw(), "A conquest earns a card")
    if state.phase is Phase.ATTACK and (why := turns.deadlock(state)):
        return Advice(Call(), why)
    return None


def rivals(state: State) -> list[int]:
    """The seats that are still in the game against the player. The neutral army has none."""
    return [seat for seat in state.rivals(state.player) if seat in state.owners]


def duel(state: State) -> bool:
    """Whether one rival side is left. Nobody else then gains by a fight."""
    return len(set(map(state.side, rivals(state)))) == 1


def impatience(state: State, rounds: float = _PATIENT_ROUNDS) -> float:
    """1 for so many rounds, and then ever more. Boldness grows with it, so stand-offs end."""
    return max(1.0, state.round / rounds)


def likely(lead: float, spread: float) -> float:
    """The chance that a lead outlasts luck of this standard deviation."""
    return 1 / (1 + exp(max(-_MOST_EXPONENT, min(_MOST_EXPONENT, -LOGISTIC * lead / spread))))


def trade(state: State) -> Advice | None:
    """The best set, if there is one and this is the time."""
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


def finishing(state: State, rival: int) -> str:
    return f"Goes to finish off {state.players[rival].name}"


def fronts(state: State) -> list[int]:
    """The player's territories that have an enemy to attack."""
    return [land for land in state.lands(state.player) if state.enemies(land)]


def with_room(state: State, lands: Iterable[int]) -> list[int]:
    """Those of `lands` that can take an army, or failing that any of the player's that can."""
    roomy = [land for land in lands if state.room(land)]
    return roomy or [land for land in state.lands(state.player) if state.room(land)]


@lru_cache(maxsize=4)
def attack_sources(board: Board) -> list[list[int]]:
    """From where each territory can be attacked. A border may be one-way."""
    sources: list[list[int]] = [[] for _ in board.neighbours]
    for source, targets in enumerate(board.neighbours):
        for target in targets:
            sources[target].append(source)
    return sources


def distances(state: State, goals: Iterable[int], seats: Collection[int] = ()) -> dict[int, int]:
    """The steps to the nearest goal, from wherever there is a way.

    The way leads through the land of `seats`, or else through the player's own.
    """
    seats = seats or (state.player,)
    steps, sources = dict.fromkeys(goals, 0), attack_sources(state.board)
    queue = list(steps)
    for land in queue:
        for source in sources[land]:
            if source not in steps and state.owners[source] in seats:
                steps[source] = steps[land] + 1
                queue.append(source)
    return steps


def fortify_forward(state: State, guard: Callable[[int], int] = lambda _: 1) -> Advice:
    """Fortify by bringing the largest idle stack, less its `guard`, nearer to an enemy."""
    away = distances(state, fronts(state))
    idle = {land: state.armies[land] - guard(land) for land in away if away[land]}
    for source in sorted(idle, key=idle.__getitem__, reverse=True):
        nearer = [land for land in state.reach(source) if away.get(land, inf) < away[source]]
        if nearer and idle[source] > 0:
            target = min(nearer, key=lambda land: (away[land], -state.armies[land]))
            return shift(state, source, target, idle[source], "Brings idle armies up")
    return DONE
