"""The order of play before the first turn.

Territories are dealt or claimed, and missions drawn. Then armies are deployed, and re-arranged if
they were deployed at once. Last, capitals are picked. Each goes round the table from `state.first`.
"""

from math import ceil

from ...chance import Chance
from ...errors import Illegal
from ...move import Transition
from ...observable import Event
from .. import events, missions
from ..rules import starting_armies
from ..state import HIDDEN, NOBODY, Phase, State
from . import turns

MOST_GOES = 8  # when deploying in turns
LEAST_IN_A_GO = 3


def next_seat(state: State) -> int:
    return (state.player + 1) % len(state.seats)


def is_last(state: State) -> bool:
    """Whether the player on the move is the last round the table."""
    return next_seat(state) == state.first


def undeployed(state: State, seat: int) -> int:
    """The armies that a seat has yet to deploy, in this go and in later ones."""
    return _allowance(state, seat) - state.strength(seat)


def missions_drawn(state: State, chance: Chance) -> str:
    """What chance adds to the move after which the territories stand as in `state`."""
    due = state.rules.has_missions and NOBODY not in state.owners
    return missions.draw(state, chance) if due else ""


def shared_out(state: State, drawn: str) -> Transition[State]:
    """Go on to the next claim or, once every territory is owned, to deploying."""
    if bool(drawn) != (state.rules.has_missions and NOBODY not in state.owners):
        raise Illegal("Missions are drawn once every territory is owned, in a game of missions.")
    if NOBODY in state.owners:
        return state._replace(phase=Phase.CLAIM), []
    happened: list[Event] = []
    if drawn:
        state, happened = (
            state._replace(missions=missions.dealt(state, drawn)),
            [events.MissionsDrawn()],
        )
    deploying = _go(state, state.first)
    # Claims are made in the open, but a deal is not.
    return deploying.remembering(state) if state.rules.claims else deploying, happened


def deployed(state: State) -> Transition[State]:
    """Go on to what is next, if this go's armies have all been placed."""
    if state.reserve:
        return state, []
    for step in state.seats:
        if undeployed(state, seat := (next_seat(state) + step) % len(state.seats)) > 0:
            return _go(state, seat), []
    if state.rules.deploys_in_turns:
        return arranged(state)
    return state._replace(phase=Phase.ARRANGE, player=state.first), []


def arranged(state: State) -> Transition[State]:
    """Every army stands where it will start."""
    if HIDDEN in state.capitals:
        return state._replace(phase=Phase.CAPITAL, player=state.first), []
    return first_turn(state)


def first_turn(state: State) -> Transition[State]:
    return turns.begin_turn(state._replace(round=1), state.first)


def _go(state: State, seat: int) -> State:
    reserve = undeployed(state, seat)
    if state.rules.deploys_in_turns:
        in_all = _allowance(state, seat) - state.owners.count(seat)
        reserve = min(reserve, max(LEAST_IN_A_GO, ceil(in_all / MOST_GOES)))
    return state._replace(phase=Phase.DEPLOY, player=seat, reserve=reserve)


def _allowance(state: State, seat: int) -> int:
    extra = state.extra[seat] if state.extra else 0
    return starting_armies(len(state.seats), len(state.board)) + extra
