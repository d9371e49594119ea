"""How every level plays beside an ally.

A level knows nothing of allies. It plans on a board from which some borders have been taken out:
those with the allies' land, and those into whatever is being left to them.
"""

from collections.abc import Callable
from functools import lru_cache
from math import inf

from ..board import Board, Continent
from ..mechanics.turns import bonus
from ..moves import Shift
from ..state import Phase, State
from . import marks, victories
from .advice import Advice, distances, fronts, impatience, place, shift

_STACK = 4  # the fewest armies that need a way out
_ROOM = 3  # the territories that a way out should lead to
_NEW_ARMIES = 3  # that an ally is sure to have before attacking

Level = Callable[[State], Advice]


def advise(state: State, level: Level) -> Advice:
    allies = state.allies(state.player)
    allied = frozenset(land for land, owner in enumerate(state.owners) if owner in allies)
    duty = marks.duty(state)
    if not allied and not state.marks and not duty:
        return victories.manned(state, level(state))
    left = _left_to_allies(state)
    task = marks.task(state, left) or duty
    if task and (heeded := task.advise(state)):
        return heeded
    held = task.post if task and task.holds_back(state) else None
    view = state._replace(board=_without_borders(state.board, allied, left, held))
    advice = victories.manned(view, level(view))
    if task:
        return task.restrained(state, advice)
    return _support(state, view, advice) or advice


@lru_cache(maxsize=4)
def _without_borders(
    board: Board, allied: frozenset[int], left: frozenset[int], held: int | None
) -> Board:
    """No way leads to `allied` or `left`, or from `allied` or `held`."""
    closed = allied | left
    territories = [
        each._replace(neighbours=())
        if land in allied or land == held
        else each._replace(neighbours=tuple(n for n in each.neighbours if n not in closed))
        for land, each in enumerate(board.territories)
    ]
    continents = [  # one that an ally shares will pay nothing
        each if allied.isdisjoint(each.members) else each._replace(bonus=0)
        for each in board.continents
    ]
    return Board(board.name, board.title, territories, continents, missions=board.missions)


def _left_to_allies(state: State) -> frozenset[int]:
    """The enemies' territories that are an ally's way out, or in a continent that one is taking."""
    us, side = state.player, state.side(state.player)
    hostile = {land for land, owner in enumerate(state.owners) if owner not in side}
    own, exits, continents = _ways_out(state, us), set[int](), set[int]()
    for ally in state.allies(us):
        # A way out for both belongs to the larger stack, or each would wait for the other.
        theirs = _ways_out(state, ally)
        exits |= {land for land in theirs if (theirs[land], ally) > (own.get(land, 0), us)}
        for continent in state.board.continents:
            if _is_taking(state, ally, continent):
                continents |= hostile.intersection(continent.members)
    left = exits | continents
    if left >= hostile:
        return frozenset()
    idle = left.issuperset(enemy for land in state.lands(us) for enemy in state.enemies(land))
    if idle and (impatience(state) > 1 or not state.rules.fortifies):
        left = exits
    return frozenset(left.difference(victories.targets(state) if left else ()))


def _is_taking(state: State, ally: int, continent: Continent) -> bool:
    """Whether the ally leads there, in armies or territories, and is strong enough to finish."""
    members, owners, armies = continent.members, state.owners, state.armies
    theirs = [armies[land] for land in members if owners[land] == ally]
    ours = [armies[land] for land in members if owners[land] == state.player]
    if continent.bonus <= 0 or (sum(theirs), ally) < (sum(ours), state.player) or not theirs:
        return False
    enemy = sum(armies[land] for land in members if owners[land] not in state.side(ally))
    if 2 * len(theirs) >= len(members):
        return sum(theirs) + bonus(state, ally).total > enemy
    return sum(theirs) - len(theirs) > enemy + sum(ours)


def _ways_out(state: State, seat: int) -> dict[int, int]:
    """The territories whose conquest would shut in a seat or a stack of theirs, and its armies."""
    lands, found = state.lands(seat), dict[int, int]()
    stacks = [[land] for land in lands if state.armies[land] >= _STACK]
    for start in [lands, *stacks] if lands else []:
        size, room = max(state.armies[land] for land in start), _room(state, start)
        for land in room:
            if state.armies[land] < size + _NEW_ARMIES and len(_room(state, start, land)) < len(
                room
            ):
                found[land] = max(size, found.get(land, 0))
    return found


def _room(state: State, start: list[int], closed: int | None = None) -> list[int]:
    """The first few territories that armies could go on to conquer from `start`."""
    side, found = state.side(state.owners[start[0]]), start[:]
    for land in found:
        for other in state.board.neighbours[land]:
            if state.owners[other] not in side and other != closed and other not in found:
                found.append(other)
        if len(found) >= len(start) + _ROOM:
            break
    return found[len(start) :][:_ROOM]


def _support(state: State, view: State, advice: Advice) -> Advice | None:
    """Armies that can't get at an enemy go to an ally who can."""
    if not state.rules.fortifies or state.phase not in (Phase.PLACE, Phase.FORTIFY):
        return None
    own, steps = distances(view, fronts(view)), _steps_to_enemies(state)
    stuck = [land for land in state.lands(state.player) if land not in own and land in steps]
    if state.phase is Phase.PLACE:
        if own or not (roomy := list(filter(state.room, stuck))):
            return None
        land = min(roomy, key=lambda land: (steps[land], -state.armies[land]))
        return place(state, land, state.reserve, "Gathers armies for its ally")
    spare = {land: state.armies[land] - marks.guard(state, land) for land in stuck}
    least = advice.move.armies if isinstance(advice.move, Shift) else 1
    for source in sorted(set(stuck) - set(state.capitals), key=spare.__getitem__, reverse=True):
        reach = state.reach(source) if spare[source] >= least else []
        # An ally's front is of more use than one of our own that is being left to them.
        ranks = {land: (steps.get(land, inf), state.owners[land] == state.player) for land in reach}
        target = min(reach, key=lambda land: (ranks[land], -state.armies[land]), default=None)
        if target is not None and ranks[target] < (steps[source], not steps[source]):
            return shift(state, source, target, spare[source], "Sends idle armies to its ally")
    return None


def _steps_to_enemies(state: State) -> dict[int, int]:
    """Through the land of the player's whole side, from wherever there is a way."""
    side = state.side(state.player)
    goals = [land for seat in side for land in state.lands(seat) if state.enemies(land)]
    return distances(state, goals, side)
