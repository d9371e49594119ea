"""Whole turns: each proposed series of attacks, with its guards, judged by the rivals' replies."""

from heapq import nlargest
from math import exp, log
from typing import NamedTuple

from .break_ins import Holding, posts
from .chains import Search, Step
from .evaluation import WON, Evaluation
from .position import Position

_CERTAIN = 60.0  # log odds, beyond which `exp` could overflow
_UNDERRATED = 4.0  # the armies by which the search may have underrated a series
_HOMES = 2  # of each kind, where the pool is tried
_COVERS = (0.6, 1.0, 1.5)  # the sizes of guard that are tried, as shares of the threat


class Plan(NamedTuple):
    odds: float  # of winning the game, as a logarithm
    stations: dict[int, int]  # where the pool goes
    chains: list[list[int]]  # each is a territory of ours, and then the conquests made from it
    guards: list[int]  # the territories on which armies are to stay
    aim: str = ""  # of a hunt
    wins: float = 0.0  # the chance that a hunt ends the game in this turn


class Stack(NamedTuple):
    """The armies that a plan has left over, from which guards are taken."""

    home: int  # where it stands
    path: set[int]  # the territories that it has passed, `home` among them
    own: int  # its armies that can stay only along that path
    spare: int  # and those from the pool, which can also go to any taker


def mixed(chance: float, success: float, failure: float) -> float:
    """The log odds of winning after a gamble, from those after each of its outcomes."""
    wins = losses = 0.0
    for weight, odds in ((chance, success), (1 - chance, failure)):
        ratio = exp(max(-_CERTAIN, min(_CERTAIN, odds)))
        wins, losses = wins + weight * ratio / (1 + ratio), losses + weight / (1 + ratio)
    return log(wins / losses)


def best_plan(evaluation: Evaluation, width: int, depth: int) -> Plan:
    """The best of making no attack, and of the series that a search of this size proposes."""
    at, best = evaluation.position, _standing(evaluation, _homes(evaluation))
    if at.pool:
        sources = [land for land in at.fronts if land in at.takers]
    else:
        sources = [land for land in at.fronts if at.armies[land] > 1]
    unmoved = best.odds
    for step in Search(evaluation).proposals(sources, width, depth):
        # The search does not see that a series would fulfil a mission, so then all are judged.
        at_most = unmoved + evaluation.per_army * (step.worth + _UNDERRATED)
        if at_most < best.odds and not evaluation.goals.needs:
            break
        plan = _carried_out(evaluation, step)
        # The search has priced the failures. The evaluation corrects its price of success.
        correction = plan.odds - unmoved - evaluation.per_army * step.sure
        chance = step.chance * step.earlier
        weight = chance if correction > 0 else (1 + chance) / 2
        odds = unmoved + evaluation.per_army * step.worth + weight * correction
        if plan.odds >= WON:  # a failure would cost the armies, and no more
            odds = mixed(chance, WON, unmoved - evaluation.per_army * step.spent)
        if odds > best.odds:
            best = plan._replace(odds=odds)
    return best


def guarding(evaluation: Evaluation) -> Plan:
    """The guards that are worth their place, if the rest of the pool is wanted somewhere else."""
    at = evaluation.position
    guarded = posts(evaluation.holdings(at.mine))
    elsewhere = [land for land in at.fronts if land in at.takers and land not in guarded]
    homes = nlargest(1, elsewhere, key=at.armies.__getitem__)
    return _standing(evaluation, homes or _homes(evaluation))


def _standing(evaluation: Evaluation, homes: list[int]) -> Plan:
    """The best plan without an attack, in which the pool waits at one of `homes`, guards apart."""
    at, plans = evaluation.position, []
    for home in homes:
        armies = at.armies[:]
        armies[home] += at.pool
        stack = Stack(home, {home}, 0, at.pool)
        posture, guards = _post_guards(evaluation, armies, {home}, at.mine, stack)
        odds = evaluation.odds(armies, {home, *guards}, at.mine, posture)
        plans.append(Plan(odds, {home: armies[home] - at.armies[home]} | guards, [], [*guards]))
    return max(plans, key=lambda plan: plan.odds)


def _homes(evaluation: Evaluation) -> list[int]:
    """Where a pool might wait: with the largest stacks, or in the continents that we may take."""
    at = evaluation.position
    if len(at.takers) <= _HOMES:
        return at.takers or at.ours[:1]
    fronts = [land for land in at.fronts if land in at.takers] or at.takers
    fronts = sorted(fronts, key=at.armies.__getitem__, reverse=True)
    largest = {at.map.continent_of[land]: land for land in reversed(fronts)}
    wanted = [continent for continent in largest if at.holders[continent] is None]
    wanted = nlargest(
        _HOMES, wanted, key=lambda continent: evaluation.power.claims[continent][at.us]
    )
    return list(dict.fromkeys([*fronts[:_HOMES], *map(largest.__getitem__, wanted)]))


def _carried_out(evaluation: Evaluation, last: Step) -> Plan:
    """The plan if all its attacks succeed. What is left of the pool joins its main stack."""
    at, chains = evaluation.position, last.chains()
    armies, stations = at.armies[:], {}
    for chain in chains:
        end = chain[-1]
        armies[end.source] = 1
        for step in chain:
            armies[step.target] = step.garrison
        armies[end.head], stations[end.source] = end.armies - end.unused, end.drawn - end.unused
    paths = [_path(chain) for chain in chains]
    # Armies from the pool reach a conquest by way of the territory where its chain begins.
    sources = {land: path[0] for path in paths for land in path}
    main = max(chains, key=lambda chain: (chain[-1].drawn > 0, chain[-1].spent))
    stack = _gathered(at, armies, main, last.mine, at.pool - sum(stations.values()))
    changed = {*sources, stack.home}
    posture, guards = _post_guards(evaluation, armies, changed, last.mine, stack)
    for post, guard in guards.items():
        if post not in stack.path:
            source = sources.get(post, post)
            stations[source] = stations.get(source, 0) + guard
    source = sources.get(stack.home, stack.home)
    stations[source] = stations.get(source, 0) + at.pool - sum(stations.values())
    odds = evaluation.odds(armies, {*changed, *guards}, last.mine, posture)
    return Plan(odds, stations, paths, [*guards])


def _gathered(at: Position, armies: list[int], chain: list[Step], mine: int, spare: int) -> Stack:
    """Add the pool's `spare` armies to a chain's stack, in `armies`, and keep it at the front."""

    def fronts(lands: list[int]) -> list[int]:
        return [land for land in lands if at.map.target_masks[land] & ~mine]

    end, path = chain[-1], _path(chain)
    stack = Stack(end.head, set(path), end.surplus - end.unused, spare)
    if not fronts([end.head]):
        if passed := fronts(path):  # the stack need not follow to a dead end
            armies[end.head] -= stack.own
            armies[passed[-1]] += stack.own
            stack = stack._replace(home=passed[-1])
        elif others := fronts(at.takers):
            home = max(others, key=armies.__getitem__)
            stack = Stack(home, {home}, 0, spare)
    armies[stack.home] += spare
    return stack


def _path(chain: list[Step]) -> list[int]:
    return [chain[0].source, *(step.target for step in chain)]


def _post_guards(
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
            # A lone route is best held at its far end, and several where they meet.
            post = routes[0].lands[0 if len(routes) == 1 else -1]
            reached = post in stack.path or (stack.spare and post in evaluation.position.takers)
            if reached and post != stack.home:
                route = min(routes, key=lambda each: cover(each, armies) / each.threat)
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
