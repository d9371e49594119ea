"""The order of play: what follows by itself once a move is made.

A turn opens with any bonus placed before the attack, and any trade. Then come the attacks. It
closes with any bonus placed after them, fortifying, and a card for a conquest.
"""

from collections.abc import Callable

from ...move import Transition
from .. import cards, events
from ..outcome import Outcome, by_count, victory
from ..rules import MOST_ARMIES, ROUNDS_OF_WARNING
from ..state import CountUp, Ending, Phase, State

_ROUNDS_TO_EXHAUST = 40
_ROUNDS_TO_DEADLOCK = 200  # three armies a turn would take 3,000 more to fill a territory


def begin_turn(state: State, player: int) -> Transition[State]:
    state = state._replace(
        player=player, battle=None, count_up=None, conquered=False, matched=False, closing=False
    )
    if won := victory(state):  # as when a mission has changed since the player's last turn
        state, ended = finish(state, won)
        return state, [events.TurnBegan(player), *ended]
    state, counted = _count_up(state) if state.rules.places_first else (state, [])
    state, then = trading(state)
    return state, [events.TurnBegan(player), *counted, *then]


def trading(state: State) -> Transition[State]:
    if len(state.hand) > cards.MOST_AT_START:
        return state._replace(phase=Phase.TRADE), []
    return placing(state._replace(phase=Phase.PLACE))


def placing(state: State) -> Transition[State]:
    """Go on to what is next, if the reserve has all been placed."""
    if state.reserve:
        return state, []
    return _fortifying(state) if state.closing else attacking(state)


def attacking(state: State) -> Transition[State]:
    """Ready for an attack command. A player who can't attack counts up."""
    if len(state.hand) > cards.MOST_AFTER_TAKING:
        return trading(state)
    state = state._replace(phase=Phase.ATTACK)
    if cards.may_trade(state) and len(state.hand) >= 3:  # set or no set, which is secret
        return state, []
    return idle_attack_ended(state)


def idle_attack_ended(state: State) -> Transition[State]:
    """Count up, if there is no attack to make. A move that follows the attack implies this."""
    if state.phase is not Phase.ATTACK or any(
        map(state.can_attack_from, state.lands(state.player))
    ):
        return state, []
    # With nothing else to do either, the turn waits for COUNT rather than flash by.
    due = not state.rules.places_first and _count_up(state)[0].reserve
    return close(state) if due or _can_fortify(state) else (state, [])


def close(state: State) -> Transition[State]:
    state = state._replace(phase=Phase.PLACE, closing=True)
    state, counted = (state, []) if state.rules.places_first else _count_up(state)
    state, then = placing(state)
    return state, counted + then


def drawing(state: State) -> Transition[State]:
    if state.conquered and (state.pile or state.traded):
        return state._replace(phase=Phase.DRAW), []
    return end_turn(state)


def end_turn(state: State) -> Transition[State]:
    player = state.player
    while True:
        player = (player + 1) % len(state.seats)
        if player == state.first:
            if state.round in (state.last_round, state.aim and state.aim.rounds):
                return finish(state, by_count(state, Ending.LAST_ROUND))
            state = state._replace(round=state.round + 1)
        if player in state.owners:
            return begin_turn(state, player)


def unless_won(state: State, then: Callable[[State], Transition[State]]) -> Transition[State]:
    """A game is won at the very moment when the victory holds. Otherwise `then` follows."""
    return finish(state, won) if (won := victory(state)) else then(state)


def finish(state: State, result: Outcome) -> Transition[State]:
    state = state._replace(
        phase=Phase.OVER, reserve=0, winners=result.winners, ending=result.reason
    )
    return state, [events.Ended(result)]


def deadlock(state: State) -> str:
    """Why the war can never end, or "". Anyone may then call the game, and the call counts."""
    playing = (seat for seat in state.seats if seat in state.owners)
    # On a tiny board, everyone can be left with too few armies to breed. In fog nobody knows.
    exhaustible = state.round > _ROUNDS_TO_EXHAUST and not state.in_fog
    if exhaustible and not any(bonus(state, seat).total for seat in playing):
        return "Nobody will ever earn another army"
    return "This war would never end" if state.round > _ROUNDS_TO_DEADLOCK else ""


def bonus(state: State, player: int) -> CountUp:
    """What the player would count up now."""
    rules = state.rules
    if player not in state.seats:  # the neutral army earns nothing
        return CountUp(0, 0, (), rules.reinforcements)
    held = tuple([each for each in state.board.continents if state.holder(each) == player])
    counted = state.strength(player) if rules.breeding else state.owners.count(player)
    return CountUp(counted, rules.share(counted), held, rules.reinforcements)


def reinforced(state: State, *changes: tuple[int, int]) -> State:
    """The state after each (territory, gain). The first territory to fill starts the countdown."""
    armies = state.armies_with(*changes)
    if any(armies[land] == MOST_ARMIES for land, _ in changes):
        called = state.round + ROUNDS_OF_WARNING
        return state._replace(armies=armies, last_round=min(called, state.last_round or called))
    return state._replace(armies=armies)


def room(state: State) -> int:
    """How many more armies the player's territories can hold."""
    return MOST_ARMIES * state.owners.count(state.player) - state.strength(state.player)


def _count_up(state: State) -> Transition[State]:
    counted = bonus(state, state.player)
    reserve = min(counted.total, room(state))
    event = events.CountedUp(state.player, counted, counted.total - reserve)
    return state._replace(reserve=reserve, count_up=counted), [event]


def _fortifying(state: State) -> Transition[State]:
    return (state._replace(phase=Phase.FORTIFY), []) if _can_fortify(state) else drawing(state)


def _can_fortify(state: State) -> bool:
    return state.rules.fortifies and any(map(state.reach, state.lands(state.player)))
