"""The planner's last move of a turn."""

from heapq import nlargest

from .advice import DONE, Advice, distances, shift
from .break_ins import posts
from .evaluation import Evaluation

_SOURCES, _TARGETS = 5, 6  # the most that are tried
_IDLE_FIRST = 3  # how many times over an idle stack counts, in choosing those sources


def fortify(evaluation: Evaluation) -> Advice:
    """The move that best closes a gap, brings up idle armies or joins two stacks."""
    at, state = evaluation.position, evaluation.position.state
    away, holdings = distances(state, at.fronts), evaluation.holdings(at.mine)
    guarded = posts(holdings)

    def steps(land: int) -> int:
        return away.get(land, len(at.owners))

    def odds(source: int, target: int, moved: int) -> float:
        armies, changed = at.armies[:], {source, target}
        armies[source] -= moved
        armies[target] += moved
        posture = evaluation.posture.worth(armies, changed, at.mine, holdings)
        if steps(source) and steps(target):  # idle still, but perhaps for less long
            nearer = 1 / steps(target) - 1 / steps(source)
            posture += evaluation.weights.idle * moved * nearer
        return evaluation.odds(armies, changed, at.mine, posture)

    def appeal(stack: int) -> int:
        return (at.armies[stack] - 1) * (_IDLE_FIRST if steps(stack) else 1)

    stacks = nlargest(_SOURCES, [land for land in at.ours if at.armies[land] > 1], key=appeal)
    best, advice = odds(at.ours[0], at.ours[0], 0) + 1e-9, DONE
    for source in stacks:
        spare = at.armies[source] - 1
        for target in nlargest(
            _TARGETS, state.reach(source), key=lambda n: (n in guarded, -steps(n), at.armies[n])
        ):
            divides = source in guarded or (target in guarded and not steps(source))
            for moved in filter(None, (spare, 2 * spare // 3, spare // 3) if divides else [spare]):
                if (found := odds(source, target, moved)) > best:
                    reason = "Brings idle armies up" if steps(source) else "Firms up the front"
                    best, advice = found, shift(state, source, target, moved, reason)
    return advice
