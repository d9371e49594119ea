"""How every level plays a scenario: for its aim, or against it."""

from collections.abc import Sequence
from heapq import heapify, heappop, heappush

from ..needs import Needs, needs
from ..state import State

_PER_LAND = 2  # the armies that a step costs, beyond its defenders
_KEPT = 1.4
_FEW = 3  # territories to be taken, which can each have a garrison


def strongholds(state: State) -> tuple[int, ...]:
    """The territories whose loss would lose their holder the game, or go far towards it."""
    if aim := state.aim:
        named = aim.take if len(aim.take) <= _FEW else ()
        return *aim.keep, *named, *([] if aim.capital is None else [aim.capital])
    return state.capitals


def weight(state: State, stronghold: int) -> float:
    """How many times the usual care it gets. To lose what must be kept is to lose at once."""
    return _KEPT if state.aim and stronghold in state.aim.keep else 1


def guarding(state: State) -> str:
    return "Guards what must not fall" if state.aim else "Guards a capital"


def next_needs(state: State) -> Needs | None:
    """The player's needs. Of the places where a capital may be, only the nearest is among them."""
    aim, needed = state.aim, needs(state, state.player)
    if not aim or not needed or aim.capital is not None:
        return needed
    hideouts = [land for land in needed.take if land in aim.find]
    others = [land for land in needed.take if land not in aim.find]
    return needed._replace(take=(*others, *_way(state, hideouts)[-1:]))


def with_the_way(state: State) -> Needs | None:
    """Those needs, with the cheapest way to the nearest of them."""
    needed = next_needs(state)
    return needed and needed._replace(take=tuple(sorted({*needed.take, *_way(state, needed.take)})))


def _way(state: State, wanted: Sequence[int]) -> tuple[int, ...]:
    """The territories to be taken, by Dijkstra's method. A large stack has a start on the rest."""
    queue = [(-state.armies[land], land, tuple[int, ...]()) for land in state.lands(state.player)]
    heapify(queue)
    side, seen = state.side(state.player), set[int]()
    while wanted and queue:
        cost, land, way = heappop(queue)
        if land in wanted:
            return way
        if land not in seen:
            seen.add(land)
            for step in state.board.neighbours[land]:
                if state.owners[step] not in side:
                    heappush(queue, (cost + state.armies[step] + _PER_LAND, step, (*way, step)))
    return ()
