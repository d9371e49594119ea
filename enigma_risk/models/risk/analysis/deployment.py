"""Placing armies for a player who would rather not."""

from ..computer import advise
from ..moves import Place
from ..state import State


def placements(state: State) -> list[Place]:
    """Where Hard would place the reserve: one go of a deployment, or a turn's new armies."""
    state, moves = state.holding(()), []  # whether to trade is left to the player
    while state.reserve:
        move = advise("hard", state).move
        assert isinstance(move, Place)
        moves.append(move)
        armies = state.armies_with((state.board.find(move.territory), move.armies))
        state = state._replace(armies=armies, reserve=state.reserve - move.armies)
    return moves
