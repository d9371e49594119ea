"""The order of play: what follows by itself once a move is made."""

from ..move import Outcome
from . import events
from .rules import MOST_ARMIES, ROUNDS_OF_WARNING, starting_armies
from .state import CountUp, Phase, State


def deployment(state: State, player: int) -> State:
    """`player`'s turn to deploy; after the last of them, the first one's turn to re-arrange."""
    if player == len(state.players):
        return state._replace(phase=Phase.ARRANGE, player=0)
    reserve = starting_armies(len(state.players), len(state.board)) - state.strength(player)
    return state._replace(phase=Phase.DEPLOY, player=player, reserve=reserve)


def begin_turn(state: State, player: int) -> Outcome[State]:
    state, happened = attacking(state._replace(player=player, battle=None, count_up=None))
    return state, [events.TurnBegan(player), *happened]


def attacking(state: State) -> Outcome[State]:
    """Ready for an attack command. A player who can't attack counts up."""
    state = state._replace(phase=Phase.ATTACK)
    # With nothing to place either, the turn waits for COUNT rather than flash by.
    if any(map(state.can_attack_from, range(len(state.board)))) or not _placeable(state):
        return state, []
    return count_up(state)


def bonus(state: State, player: int) -> CountUp:
    held = tuple(each for each in state.board.continents if state.holder(each) == player)
    if state.rules.reinforcements == "armies":
        armies = state.strength(player)
        return CountUp(armies, armies // 3, held)
    lands = state.owners.count(player)
    return CountUp(lands, max(3, lands // 3), held)


def count_up(state: State) -> Outcome[State]:
    counted, reserve = bonus(state, state.player), _placeable(state)
    event = events.CountedUp(state.player, counted, counted.total - reserve)
    state, happened = placing(state._replace(phase=Phase.PLACE, reserve=reserve, count_up=counted))
    return state, [event, *happened]


def placing(state: State) -> Outcome[State]:
    """Go on to what is next, if the reserve has all been placed."""
    if not state.last_round and MOST_ARMIES in state.armies:
        state = state._replace(last_round=state.round + ROUNDS_OF_WARNING)
    if state.reserve:
        return state, []
    if state.phase is Phase.DEPLOY:
        return deployment(state, state.player + 1), []
    return end_turn(state)


def end_turn(state: State) -> Outcome[State]:
    player = state.player
    while True:
        player = (player + 1) % len(state.players)
        if player == state.first:
            if state.round == state.last_round:
                return finish(state)
            state = state._replace(round=state.round + 1)
        if player in state.owners:
            return begin_turn(state, player)


def standing(state: State, player: int) -> tuple[int, int]:
    """Most territories wins, then most armies."""
    return state.owners.count(player), state.strength(player)


def finish(state: State) -> Outcome[State]:
    standings = [standing(state, player) for player in range(len(state.players))]
    winners = tuple(player for player, each in enumerate(standings) if each == max(standings))
    called = len(set(state.owners)) > 1
    return state._replace(phase=Phase.OVER, reserve=0, winners=winners), [events.Ended(called)]


def _placeable(state: State) -> int:
    return min(bonus(state, state.player).total, sum(map(state.room, state.lands(state.player))))
