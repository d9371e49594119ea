"""What moves require, and the reason given when it is not so."""

from ...errors import Illegal
from ...words import counted
from ..rules import MOST_ARMIES
from ..state import Phase, State
from ..titles import titles

_NOT_NOW = {
    Phase.DEAL: "The territories have not been dealt.",
    Phase.CLAIM: "Claim an empty territory first.",
    Phase.CAPITAL: "Pick your capital first.",
    Phase.DEPLOY: "Deploy all your armies first.",
    Phase.ARRANGE: "Finish re-arranging first, with DONE.",
    Phase.ATTACK: "Now is the time to attack, or to end your attack.",
    Phase.AGAIN: "Now is the time to attack, or to end your attack.",
    Phase.MOVE_IN: "Move your armies in first.",
    Phase.TRADE: "You hold too many cards: TRADE a set first.",
    Phase.FORTIFY: "Fortify, or end your turn with DONE.",
    Phase.DRAW: "A card must be drawn first.",
    Phase.PLACE: "Place all your armies first.",
    Phase.OVER: "The game is over.",
    Phase.UNSEEN: "It is a rival’s turn.",
}


def require_phase(state: State, *phases: Phase) -> None:
    if state.phase not in phases:
        raise Illegal(_NOT_NOW[state.phase])


def require_own(state: State, name: str, or_allied: bool = False) -> int:
    land = state.board.find(name)
    if state.owners[land] not in (state.side(state.player) if or_allied else [state.player]):
        if state.in_fog:
            raise Illegal(f"{titles(state.board)[land]} is not yours.")
        owner = state.players[state.owners[land]]
        raise Illegal(f"{titles(state.board)[land]} belongs to {owner.name}.")
    return land


def require_spare(state: State, land: int, armies: int = 1) -> None:
    """One army always stays behind."""
    name, spare = titles(state.board)[land], state.armies[land] - 1
    if not spare:
        raise Illegal(f"{name} has only one army.")
    if armies > spare:
        raise Illegal(f"{name} can spare only {counted(spare, 'army')}.")


def require_room(state: State, land: int, armies: int) -> None:
    if max(1, armies) > state.room(land):
        raise Illegal(f"{titles(state.board)[land]} can hold at most {MOST_ARMIES:,} armies.")
    if armies < 1:
        raise Illegal("It takes at least one army.")


def require_right_way(state: State, source: int, target: int) -> None:
    """A one-way border can't be crossed against its arrow."""
    if source in state.board.neighbours[target] and target not in state.board.neighbours[source]:
        here, there = titles(state.board)[source], titles(state.board)[target]
        raise Illegal(f"That border is one-way: from {there} to {here} only.")


def require_attack(state: State, source_name: str, target_name: str) -> tuple[int, int]:
    require_phase(state, Phase.ATTACK, Phase.AGAIN)
    source, target = require_own(state, source_name), state.board.find(target_name)
    called = titles(state.board)
    if state.owners[target] == state.player:
        raise Illegal(f"{called[target]} is your own territory.")
    if (owner := state.owners[target]) in state.side(state.player):
        raise Illegal(f"{called[target]} belongs to your ally, {state.players[owner].name}.")
    if target not in state.board.neighbours[source]:
        require_right_way(state, source, target)
        raise Illegal(f"{called[source]} does not touch {called[target]}.")
    require_spare(state, source)
    return source, target
