"""Plans to take a whole set of territories in one turn, such as all of a rival's."""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from math import sqrt

from . import victories
from .advice import VARIANCE, finishing, likely
from .eliminations import LEAST_PER_LAND
from .evaluation import WON, Evaluation
from .plans import Plan, mixed
from .position import Position, mask

_MOST_LANDS = 36  # more are left to the chains
_DETOUR = 4  # the most territories of others that are crossed to reach one
_FORK = 1.2  # the armies wasted where a stack divides, since each part needs some to spare
_FORK_RANK = 2  # how many times over those count, in choosing a path
_STACK_COSTS = (1.5, 6.0)  # how unwilling a search is to use one more stack; each is tried
_LEAST_CHANCE, _SURE = 0.2, 0.95
_LUCK = 0.5  # how far a path may cost more than there is, in square roots of its cost
_LONE_DEFENDER = 1.2  # how much less a battle varies, since its last defender has one die
_WINDFALL = 2  # the armies that luck leaves, in square roots of a chain's length
_LAST_STAND = 2  # the most defenders that a failed hunt leaves
_HANDFULS = 12  # the pool is shared out in about so many
# What makes one path come before another, in armies:
_WAY_ON = 0.1  # for each way on from its end. Corners go first, so the stack need not come back
_BORROWED = 0.3  # for each army that it needs from the pool
_TIE_BREAK, _MOST_TIED = 0.001, 99  # less, for each army in its stack, up to so many


class Hunt:
    """Grows a tree of attacks from each stack, always to the cheapest wanted territory."""

    def __init__(self, position: Position, wanted: list[int], stack_cost: float) -> None:
        self.position, self.wanted, self._stack_cost = position, mask(wanted), stack_cost
        self.mine, self.pool = position.mine, float(position.pool)
        self._near = self._approaches(wanted)
        near = mask(self._near)
        bases = [land for land in position.fronts if position.map.target_masks[land] & near]
        self.base = {land: land for land in bases}  # of each territory in a tree
        self.spare = {land: position.armies[land] - 1.0 for land in bases}
        self.trees: dict[int, list[int]] = {}  # by base, in the order of conquest
        self._takers, self._forked = set(position.takers), set[int]()

    def _approaches(self, wanted: list[int]) -> set[int]:
        """The wanted territories, and those of others that lead to them in a few steps."""
        at = self.position
        near = edge = set(wanted)
        for _ in range(_DETOUR):
            edge = {s for land in edge for s in at.map.sources[land] if at.owners[s] != at.us}
            near = near | edge
        return near

    def grow(self, count: int) -> bool:
        """Plan to take so many of the wanted territories, if there are the armies."""
        return all(self._extend() for _ in range(count))

    def _extend(self) -> bool:
        """Add the cheapest path that there are armies for, by Dijkstra's method."""
        at = self.position
        queue: list[tuple[float, float, int, tuple[int, ...]]] = []
        others, funds = ~self.mine, {base: self._funds(base) for base in self.spare}
        for land, base in self.base.items():
            if at.map.target_masks[land] & others and funds[base] >= 1:
                fork = _FORK if land in self._forked else 0.0
                rank = _FORK_RANK * fork if base in self.trees else self._stack_cost
                queue.append((rank, fork, base, (land,)))
        heapify(queue)
        seen = set()
        while queue:
            rank, cost, base, path = heappop(queue)
            if len(path) > 1 and self.wanted >> path[-1] & 1:
                self._commit(base, cost, path)
                return True
            for land in at.map.targets[path[-1]]:
                if land in self._near and others >> land & 1 and (base, land) not in seen:
                    seen.add((base, land))
                    further = cost + (at.losses[land] + 1)
                    if further <= funds[base] + _LUCK * sqrt(further):
                        later = rank + self._rank(base, land, further)
                        heappush(queue, (later, further, base, (*path, land)))
        return False

    def _rank(self, base: int, land: int, cost: float) -> float:
        """What a territory adds to the rank of a path. One that is wanted must be taken anyway."""
        at, spare = self.position, self.spare[base]
        more, ways_on = at.losses[land] + 1, at.map.target_masks[land] & self.wanted & ~self.mine
        rank = _WAY_ON * ways_on.bit_count() if self.wanted >> land & 1 else more
        borrowed = min(more, max(0.0, cost - spare))
        return rank + (_BORROWED * borrowed - _TIE_BREAK * min(spare, _MOST_TIED))

    def _funds(self, base: int) -> float:
        return max(self.spare[base], 0) + (self.pool if base in self._takers else 0)

    def _commit(self, base: int, cost: float, path: tuple[int, ...]) -> None:
        self.base.update(dict.fromkeys(path, base))
        self.trees.setdefault(base, []).extend(path[1:])
        self._forked.update(path[:-1])
        self.mine |= mask(path)
        if base in self._takers:
            self.pool = max(0.0, self.pool - max(0.0, cost - max(self.spare[base], 0)))
        self.spare[base] -= cost

    def shares(self) -> tuple[float, dict[int, int], list[int]]:
        """The chance of success, the pool's best shares, and the bases, most doubtful first."""
        at = self.position
        spreads = {
            base: sqrt(sum(VARIANCE * at.armies[land] - _LONE_DEFENDER for land in tree))
            for base, tree in self.trees.items()
        }
        stations = {base: 0 for base in self.trees if base in self._takers}

        def lead(base: int) -> float:
            return (self.spare[base] + stations.get(base, 0)) / spreads[base]

        left = at.pool
        while left and stations:
            handful = 1 + left // _HANDFULS
            stations[min(stations, key=lead)] += handful
            left -= handful
        chance = 1.0
        for base in self.trees:
            chance *= likely(lead(base), 1.0)
        return chance, stations, sorted(self.trees, key=lead)


def hunts(evaluation: Evaluation) -> Iterator[Plan]:
    """A plan for each rival who might be put out in this turn, and for the victory in force."""
    at = evaluation.position
    force = at.pool + sum(at.armies[land] - 1 for land in at.fronts)
    # In fog most hunts miss, and with onlookers about that is ruinous.
    for rival in [] if at.state.in_fog and len(at.rivals) > 1 else at.rivals:
        cost = at.price * at.strength[rival] + LEAST_PER_LAND * at.lands[rival]
        if at.lands[rival] <= _MOST_LANDS and cost < force:
            wanted = [land for land, owner in enumerate(at.owners) if owner == rival]
            if hunt := _best_hunt(at, wanted, len(wanted)):
                yield _judged(evaluation, hunt, finishing(at.state, rival))
    for wanted, count, aim in _objectives(evaluation):
        least = sum(sorted(at.losses[land] + LEAST_PER_LAND for land in wanted)[:count])
        if 0 < count <= _MOST_LANDS and least < force and (hunt := _best_hunt(at, wanted, count)):
            yield _judged(evaluation, hunt, aim)


def _objectives(evaluation: Evaluation) -> Iterator[tuple[list[int], int, str]]:
    """Territories, how many of them to take, and why."""
    at, needs, state = evaluation.position, evaluation.goals.needs, evaluation.position.state
    if not needs:
        return
    if needs.take:
        yield list(needs.take), len(needs.take), "Goes for the win"
    elif needs.armies == 1:
        others = [land for land, owner in enumerate(at.owners) if owner != at.us]
        yield others, needs.more, "Goes for the win"
    for capital in needs.take if state.rules.has_capitals and len(needs.take) > 1 else ():
        yield [capital], 1, victories.aim(state)


def _best_hunt(position: Position, wanted: list[int], count: int) -> Hunt | None:
    best, most = None, _LEAST_CHANCE
    for stack_cost in _STACK_COSTS:
        hunt = Hunt(position, wanted, stack_cost)
        if not hunt.grow(count):
            break
        if (chance := hunt.shares()[0]) > most:
            best, most = hunt, chance
        if len(hunt.trees) == 1 or chance > _SURE:
            break
    return best


def _judged(evaluation: Evaluation, hunt: Hunt, aim: str) -> Plan:
    """A hunt that fails has spent its armies, and leaves the quarry's cards to someone else."""
    at = evaluation.position
    chance, stations, bases = hunt.shares()
    chains = [[base, *hunt.trees[base]] for base in bases]
    armies, changed = at.armies[:], {land for chain in chains for land in chain}
    for land in changed:
        armies[land] = 1
    if not stations and at.pool:  # it is not needed, and waits at the front
        home = max(at.takers, key=lambda land: (land in at.fronts, at.armies[land]))
        stations, changed = {home: at.pool}, {*changed, home}
        armies[home] += at.pool
    failed = armies[:]
    for number, chain in enumerate(chains):
        left = hunt.spare[chain[0]] + stations.get(chain[0], 0)
        # A doubtful hunt that succeeds has been lucky, and has more left than the average.
        armies[chain[-1]] += round(max(left, 0) + (1 - chance) * sqrt(len(chain)) * _WINDFALL)
        failed[chain[-1]] = armies[chain[-1]] if number else 1
    last = chains[0][-1]
    failed[last] = min(at.armies[last], _LAST_STAND)

    def odds(armies: list[int], changed: set[int], mine: int) -> float:
        posture = evaluation.posture.worth(armies, changed, mine, evaluation.holdings(mine))
        return evaluation.odds(armies, changed, mine, posture)

    success = odds(armies, changed, hunt.mine)
    failure = odds(failed, changed - {last}, hunt.mine & ~(1 << last))
    expected = mixed(chance**evaluation.weights.doubt, success, failure)
    return Plan(expected, stations, chains, [], aim, chance * (success >= WON))
