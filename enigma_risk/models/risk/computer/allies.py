"""How every level plays beside an ally."""

from functools import lru_cache

from ..board import Board
from ..state import State


def fenced(state: State) -> State:
    """The state on a board whose borders with the allies' land are closed."""
    allies = state.allies(state.player)
    allied = frozenset(land for land, owner in enumerate(state.owners) if owner in allies)
    return state._replace(board=_closed(state.board, allied)) if allied else state


@lru_cache(maxsize=4)
def _closed(board: Board, allied: frozenset[int]) -> Board:
    territories = [
        each._replace(neighbours=tuple(n for n in each.neighbours if allied.isdisjoint((land, n))))
        for land, each in enumerate(board.territories)
    ]
    continents = [
        each if allied.isdisjoint(each.members) else each._replace(bonus=0)
        for each in board.continents
    ]
    return Board(board.name, board.title, territories, continents, missions=board.missions)
