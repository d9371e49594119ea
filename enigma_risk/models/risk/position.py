"""A game may start from any position of the war that the rules allow."""

from ..data import Data
from ..errors import Malformed
from . import cards
from .mechanics import turns
from .outcome import victory
from .plain_data import state_from_data
from .rules import MOST_ARMIES
from .state import HIDDEN, NOBODY, Phase, State


def set_up(start: State, data: Data) -> State:
    """The position in `data`, or `Malformed`. If it names no phase, a turn is beginning."""
    try:
        _require("owners" in data and "armies" in data, 'it needs "owners" and "armies"')
        state = state_from_data(start._replace(round=1), {"first": data.get("turn", 0), **data})
        _check_board(state)
        _check_seats(state)
        _check_cards(state)
        _check_sightings(state)
        _require(not (victory(state) or state.ending or state.winners), "the game is won already")
        if "phase" not in data:
            state, _ = turns.begin_turn(state._replace(reserve=0), state.player)
        _check_turn(state)
    except Malformed as fault:
        raise type(fault)(f"the position is not legal: {fault}") from None
    return state._replace(viewer=None)


def _check_board(state: State) -> None:
    for name, owner, armies in zip(state.board.names, state.owners, state.armies, strict=True):
        _require(owner != NOBODY, f"{name} has no owner")
        _require(1 <= armies <= MOST_ARMIES, f"{name} must hold 1 to {MOST_ARMIES:,} armies")
    in_time = 1 <= state.round <= (state.last_round or state.round)
    _require(in_time, "the round must be from 1 to the last")


def _check_seats(state: State) -> None:
    rules, missions, capitals = state.rules, state.missions, state.capitals
    for seat in state.seats:
        name = state.players[seat].name
        _require(seat in state.owners or seat in state.out, f"{name} has no territory")
        _require(seat not in state.owners or seat not in state.out, f"{name} is out, but has land")
    once = len(set(state.out)) == len(state.out) == len(state.out_by)
    _require(once, '"out_by" must say who put out each of "out"')
    _require(state.player not in state.out, "the turn is that of a player who is out")
    _require(
        bool(missions) == rules.has_missions and None not in missions,
        "each player has a mission in a game of missions, and in no other",
    )
    rivals = {mission.rival for mission in missions if mission}
    _require(rivals <= {None, *state.seats}, "a mission names a seat that is not there")
    _require(
        len(set(capitals) - {HIDDEN}) == len(capitals) == len(state.seats) * rules.has_capitals,
        "each player has a capital of their own in a game of capitals, and in no other",
    )


def _check_cards(state: State) -> None:
    used = [*(card for hand in state.hands for card in hand), *state.traded]
    _require(state.rules.has_cards or not used, "these rules have no cards")
    _require(HIDDEN not in used, "every card must be named")
    for card in set(used):
        _require(used.count(card) == 1, f"the card {cards.name(state.board, card)} is there twice")
    _require(not any(state.hands[seat] for seat in state.out), "a player who is out holds cards")


def _check_sightings(state: State) -> None:
    _require(state.sight_of is None, "it must be whole, and not one side’s view")
    for land, there in enumerate(state.last_seen):
        name, sides = state.board.names[land], [old.side for old in there]
        known = len(set(sides)) == len(sides) and all(n < len(state.sides) for n in sides)
        _require(known, f"{name} can be remembered once by each side")
        for old in there:
            side = state.sides[old.side]
            _require(land not in state.sight(side), f"{name} is remembered, but is in sight")
            sound = 1 <= old.armies <= MOST_ARMIES and old.round <= state.round
            _require(sound and old.owner not in side, f"{name} can’t have been seen like that")


def _check_turn(state: State) -> None:
    battle, seat = state.battle, state.player
    fought = [state.owners[land] == seat for land in battle[:2]] if battle else []
    touches = battle is not None and battle.target in state.board.neighbours[battle.source]
    hostile = battle is not None and battle.target in state.enemies(battle.source)
    possible = {
        Phase.TRADE: len(state.hand) > cards.MOST_AT_START,
        Phase.PLACE: state.reserve > 0,
        Phase.ATTACK: len(state.hand) <= cards.MOST_AFTER_TAKING and not state.closing,
        Phase.AGAIN: hostile and fought == [True, False],
        Phase.MOVE_IN: touches and fought == [True, True],
        Phase.FORTIFY: state.rules.fortifies,
        Phase.DRAW: bool(state.pile or state.traded),
    }
    phase = state.phase.name.lower()
    _require(possible.get(state.phase, False), f'it can’t be in the phase "{phase}"')
    most = turns.room(state) if state.phase in (Phase.TRADE, Phase.PLACE) else 0
    _require(state.reserve <= most, f"a reserve of {state.reserve:,} can’t be placed")


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise Malformed(fault)
