"""How much of a stack should stay behind, on the ways into what we hold."""

from typing import NamedTuple

from .break_ins import Holding
from .evaluation import Evaluation

_COVERS = (0.6, 1.0, 1.5)  # the sizes of guard that are tried, as shares of the threat


class Stack(NamedTuple):
    """A stack is the armies that a plan has left over, from which guards are taken."""

    home: int  # where it stands
    path: set[int]  # the territories that it has passed, `home` among them
    own: int  # its armies that can stay only along that path
    spare: int  # and those from the pool, which can also go to any taker


def post_guards(
    evaluation: Evaluation, armies: list[int], changed: set[int], mine: int, stack: Stack
) -> tuple[float, dict[int, int]]:
    """Move the best guards out of the stack, in `armies`. Return the posture, and the guards."""
    holdings = evaluation.holdings(mine)
    best, chosen = evaluation.posture.worth(armies, changed, mine, holdings), dict[int, int]()
    threats = _threats(evaluation, armies, holdings, stack) if stack.own + stack.spare else {}
    for share in _COVERS if threats else ():
        wanted = {
            post: more
            for post, (threat, cover) in threats.items()
            if (more := (share * threat - cover) / evaluation.position.price + 0.5) >= 1
        }
        if not wanted:
            continue
        scale = _affordable(wanted, stack)
        guards = {post: n for post, more in wanted.items() if (n := int(more * scale))}
        trial = _posted(armies, stack.home, guards)
        if (worth := evaluation.posture.worth(trial, {*changed, *guards}, mine, holdings)) > best:
            best, chosen = worth, guards
        if scale < 1:
            break
    armies[:] = _posted(armies, stack.home, chosen)
    return best, chosen


def _threats(
    evaluation: Evaluation, armies: list[int], holdings: list[Holding], stack: Stack
) -> dict[int, tuple[float, float]]:
    """For each post that the stack can man, the threat to it and the cover that it has."""
    cover, found = evaluation.break_ins.cover, {}
    for _, gates in holdings:
        for routes in gates:
            route = min(routes, key=lambda each: cover(each, armies) / each.threat)
            # A lone route is best held at its far end, and several where they meet.
            post = route.lands[0 if len(routes) == 1 else -1]
            reached = post in stack.path or (stack.spare and post in evaluation.position.takers)
            if reached and post != stack.home:
                found[post] = route.threat, cover(route, armies)
    return found


def _affordable(wanted: dict[int, float], stack: Stack) -> float:
    """The share of the wanted guards that the stack has the armies for."""
    scale = min(1.0, (stack.own + stack.spare + 0.5) / sum(wanted.values()))
    away = sum(more for post, more in wanted.items() if post not in stack.path)
    return min(scale, (stack.spare + 0.5) / away) if away else scale


def _posted(armies: list[int], home: int, guards: dict[int, int]) -> list[int]:
    armies = armies[:]
    for post, guard in guards.items():
        armies[post] += guard
        armies[home] -= guard
    return armies
