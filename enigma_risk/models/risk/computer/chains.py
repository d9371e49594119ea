"""A beam search for a turn's attacks. It prices each roughly, and proposes the best few series.

A series is made of chains. In a chain, one stack takes one territory after another.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from heapq import nlargest
from math import log, sqrt
from operator import attrgetter

from ..analysis.odds import odds
from ..rules import DIVISOR, Rules
from .advice import LOGISTIC, VARIANCE, likely
from .evaluation import Evaluation

_SLACK = 4.0  # a series that has fallen so many armies behind the best is not followed
_LONG_SHOT = 0.3  # nor is a chain less likely than this
_SOURCES = 12  # the most territories that a series may start from
_OPENINGS = 4  # first attacks that are also tried as the start of a later chain
_EXACT = 60  # armies in a battle
_UNSPENT = 0.15  # the promise of an army that is still in the pool
_RESERVE = 1.6  # the armies that a chain keeps in hand, beyond a margin for its luck
_DIVIDED = 0.1  # the share of its worth that a chain loses by giving up some of the pool
_NEARLY = 3  # territories short of a continent, from when other stacks are asked to help
_TOO_STRONG = 9  # how many times over a target's losses count, if it outnumbers the stack
_SWITCHED = 2  # series at the head of the beam, which other stacks may carry on
_RUNNER_UP = 3  # a proposal must be worth one part in so many of the best, less the slack
_POOL_PER_SLACK = 20  # the armies in the pool that double that slack
_ALL_DICE = 3
_SPENT_PER_ATTACK = 0.5  # beyond its losses
# A battle is as good as won with a lead of some armies, a part of the defenders, and a margin for
# luck in square roots of them. It is hopeless with too few attackers for each defender.
_SURE_LEAD, _SURE_PART, _SURE_MARGIN = 10, 5, 6
_HOPELESS = 2 / 3
_LEAST_LEFT = 1.5  # after the narrowest of wins
_NEARLY_ONE = 1 - 1e-15
_BY_WORTH, _BY_PROMISE = attrgetter("worth"), attrgetter("promise")

_FINISHING = 0.7  # the share of a continent's price that comes with its last territory
_NEXT_DOOR = 0.8  # the share of the price of breaking one that comes with reaching its border
_REACH_POWER = 3  # how steeply a prospect fades when the stack is too small for it
_ONWARD_LOSSES, _NEXT_DOOR_LOSSES = 3, 2  # a prospect counts one part in so many of its losses
_LEFT_OVER = 2  # the armies, beyond its losses, that a stack needs to go next door


@dataclass(slots=True)
class Step:
    """The last attack of a series, with what the series is expected to come to."""

    before: Step | None
    source: int  # where this chain began
    target: int  # -1 before the chain's first attack
    head: int  # where its stack stands
    armies: int  # there
    drawn: int  # from the pool by this chain, which at first takes all that it may
    pool: int
    mine: int
    garrison: int = 1  # on the target, if the stack does not stay there
    fraction: float = 0.0  # of an army, lost in rounding `armies`
    spent: float = 0.0  # by this chain
    chance: float = 1.0  # of this chain's getting so far
    earlier: float = 1.0  # and of the earlier chains' success
    worth: float = 0.0
    sure: float = 0.0  # the worth if every attack succeeds
    promise: float = 0.0  # the worth, and a share of the prizes that lie further on

    @property
    def surplus(self) -> int:
        """The armies that the chain could do without, and still be likely to get here."""
        return max(0, round(self.armies - _RESERVE - sqrt(self.spent)))

    @property
    def unused(self) -> int:
        """What it can give back to the pool."""
        return min(self.drawn, self.surplus)

    def chains(self) -> list[list[Step]]:
        found: list[list[Step]] = [[]]
        step: Step | None = self
        while step:
            if step.target >= 0:
                found[0].insert(0, step)
            elif step.before:
                found.insert(0, [])
            step = step.before
        return found


class Search:
    """Finds the series of attacks that deserve a full evaluation."""

    def __init__(self, evaluation: Evaluation) -> None:
        self.evaluation, self.position = evaluation, evaluation.position
        at = self.position
        self._takers = set(at.takers)
        self._least = at.state.rules.least_moving_in(_ALL_DICE)
        self._prices = Prices(evaluation)

    def proposals(self, sources: list[int], width: int, depth: int) -> list[Step]:
        """Series that begin at one of `sources`, best first: one of each length, and some more."""
        at = self.position
        if len(sources) > _SOURCES:
            sources = nlargest(_SOURCES, sources, key=self._appeal)
        steps = self._extended([self._start(None, source) for source in sources])
        openings = nlargest(_OPENINGS, steps, key=_BY_PROMISE)
        found = nlargest(width, steps, key=_BY_WORTH)
        best, others = 0.0, []
        for _ in range(depth - 1):
            best = max(best, found[-1].worth, found[0].worth) if found else 0.0
            beam = self._beam(steps, width, best - _SLACK)
            steps = self._extended(beam)
            for step in beam[:_SWITCHED]:
                steps += self._switches(step, openings)
            if not steps:
                break
            top = nlargest(2, steps, key=_BY_WORTH)
            found.append(top[0])
            others += top[1:]
        slack = _SLACK * (1 + at.pool / _POOL_PER_SLACK)
        least = max([0.0, *map(_BY_WORTH, found)]) / _RUNNER_UP - slack
        found += nlargest(width // 2, others, key=_BY_WORTH)
        return sorted((step for step in found if step.worth > least), key=_BY_WORTH, reverse=True)

    def _appeal(self, source: int) -> float:
        at = self.position
        armies = at.armies[source] + at.pool
        return sqrt(at.armies[source]) + max(
            self._prices.gain(land, at.mine)
            - (1 if at.armies[land] < armies else _TOO_STRONG) * at.losses[land]
            for land in at.map.targets[source]
            if at.owners[land] != at.us
        )

    def _beam(self, steps: list[Step], width: int, least: float) -> list[Step]:
        """The most promising series, of which only half may stand in one continent."""
        beam: dict[tuple[int, int], Step] = {}
        places: list[int] = []
        for step in sorted(steps, key=_BY_PROMISE, reverse=True):
            if len(beam) == width or step.promise < least:
                break
            place, key = self.position.map.continent_of[step.target], (step.mine, step.head)
            if key not in beam and 2 * places.count(place) < width:
                beam[key] = step
                places.append(place)
        return list(beam.values())

    def _start(self, before: Step | None, source: int) -> Step:
        """A new chain. The one before gives back to the pool what it can spare."""
        at = self.position
        pool = before.pool + before.unused if before else at.pool
        drawn = pool if source in self._takers else 0
        step = Step(
            before, source, -1, source, at.armies[source] + drawn, drawn, pool - drawn, at.mine
        )
        if before:
            step.mine, step.earlier = before.mine, before.earlier * before.chance
            step.worth, step.sure = before.worth, before.sure
            if before.drawn and drawn:  # its odds were reckoned with the whole pool
                step.worth -= _DIVIDED * abs(before.worth)
        return step

    def _switches(self, step: Step, openings: list[Step]) -> list[Step]:
        """Attacks by other stacks that bear on this series: by the pool, or by a continent."""
        at, found = self.position, []
        used = {chain[0].source for chain in step.chains()}
        continent = at.map.continent_of[step.target]
        attacks = [(each.source, each.target) for each in openings if each.drawn and step.drawn]
        missing = at.map.member_masks[continent] & ~step.mine
        if 0 < missing.bit_count() <= _NEARLY:
            for land in at.map.members[continent]:
                if missing >> land & 1:
                    near = [n for n in at.map.sources[land] if at.mine >> n & 1 and n not in used]
                    attacks += [(max(near, key=at.armies.__getitem__), land)] if near else []
        for source, target in attacks:
            free = source not in used and not step.mine >> target & 1
            if free and (after := self._attack(self._start(step, source), target)):
                found.append(after)
        return found

    def _extended(self, steps: list[Step]) -> list[Step]:
        found = []
        for step in steps:
            for target in self.position.map.targets[step.head] if step.armies > 1 else ():
                if not step.mine >> target & 1 and (after := self._attack(step, target)):
                    found.append(after)
        return found

    def _attack(self, step: Step, target: int) -> Step | None:
        """The series after one more attack, unless that is a long shot."""
        at, evaluation = self.position, self.evaluation
        ours, theirs = step.armies, at.armies[target]
        win, left = _battle(ours, theirs, at.losses[target], at.state.rules)
        chance = step.chance * win
        if chance < _LONG_SHOT:
            return None

        harm, mine = evaluation.power.harm[at.owners[target]], step.mine | 1 << target
        gain = self._prices.gain(target, step.mine)
        if step.mine == at.mine:
            gain += evaluation.first_conquest
        # The stack is rounded to whole armies, and `sure` must match it.
        armies = max(1, round(left + step.fraction) - 1)
        fraction = left + step.fraction - 1 - armies
        success = gain + theirs * harm
        failure = min(theirs - 1, ours - 1) / 2 * harm - (ours - 1) * evaluation.weights.failure
        worth = step.worth + step.chance * (win * (success - ours + left) + (1 - win) * failure)
        sure = step.sure + success - (ours - armies - 1)
        head, garrison, open_to = target, 1, at.map.target_masks
        if not open_to[target] & ~mine and open_to[step.head] & ~mine:
            garrison = min(self._least, armies)  # a dead end is taken with as few as may be
            head, armies = step.head, armies + 1 - garrison
        prospect = self._prices.prospect(target, mine, armies)
        promise = worth + chance * prospect + _UNSPENT * min(step.drawn, armies)
        spent = step.spent + ours - left + _SPENT_PER_ATTACK
        return Step(
            step, step.source, target, head, armies, step.drawn, step.pool, mine,
            garrison, fraction, spent, chance, step.earlier, worth, sure, promise,
        )  # fmt: skip


@lru_cache(maxsize=4096)
def _battle(ours: int, theirs: int, losses: float, rules: Rules) -> tuple[float, float]:
    """The chance of a win, and the armies left after one. Only a small battle's are exact."""
    if ours > theirs + _SURE_LEAD + min(theirs, theirs / _SURE_PART + _SURE_MARGIN * sqrt(theirs)):
        return 1.0, ours - losses
    if ours < _HOPELESS * theirs or ours < 2:
        return 0.0, 0.0
    if ours + theirs <= _EXACT:
        win, _, left = odds(ours, theirs, rules)
        return win, left
    spread = sqrt(VARIANCE * theirs)
    win = likely(ours - 1 - losses, spread)
    # The mean of the part of that curve in which the attack succeeds.
    return win, _LEAST_LEFT - spread / LOGISTIC * log(1 - min(win, _NEARLY_ONE)) / win


class Prices:
    """A rough worth for each conquest, in armies and losses apart, to steer the search."""

    def __init__(self, evaluation: Evaluation) -> None:
        self.evaluation, self.position = evaluation, evaluation.position
        at, power, weights = self.position, evaluation.power, evaluation.weights
        ground = power.ground
        self._ground = [ground(seat, n) - ground(seat, n - 1) for seat, n in enumerate(at.lands)]
        ours = at.lands[at.us]
        self._ground[at.us] = (ground(at.us, ours + DIVISOR) - ground(at.us, ours)) / DIVISOR
        self._gains: dict[int, float] = {}
        # By continent:
        self._missing = [(members & ~at.mine).bit_count() for members in at.map.member_masks]
        self._prizes: list[float] = []  # for taking it all
        self._costs: list[float] = []  # of each territory that is missing, on average
        self._breaks: list[float] = []
        for number, holder in enumerate(at.holders):
            claims = power.claims[number]
            worth = power.continent_worths[number] * evaluation.goals.continents[number]
            self._prizes.append(weights.kept * worth - claims[at.us])
            losses = [at.losses[n] for n in at.map.members[number] if at.owners[n] != at.us]
            self._costs.append(sum(losses) / max(1, len(losses)))
            harm = 0.0 if holder is None else power.harm[holder] * claims[holder]
            self._breaks.append(weights.broken * harm)

    def gain(self, target: int, mine: int) -> float:
        """What a conquest is worth, if we hold `mine` before it."""
        at = self.position
        if target not in self._gains:
            self._gains[target] = self._gain_alone(target)
        gain, continent = self._gains[target], at.map.continent_of[target]
        missing = (at.map.member_masks[continent] & ~mine).bit_count()
        if missing == self._missing[continent]:
            gain += self._breaks[continent]
        return gain + _FINISHING * self._prizes[continent] if missing == 1 else gain

    def _gain_alone(self, target: int) -> float:
        """The part that does not depend on other conquests."""
        at, power = self.position, self.evaluation.power
        owner, continent = at.owners[target], at.map.continent_of[target]
        denied = self._ground[owner]
        if at.holders[continent] is None:
            theirs = [at.armies[n] for n in at.map.members[continent] if at.owners[n] == owner]
            denied += power.claims[continent][owner] * at.armies[target] / sum(theirs)
        progress = (1 - _FINISHING) * self._prizes[continent] / self._missing[continent]
        gain = self._ground[at.us] + power.harm[owner] * denied + progress
        # Each conquest thins the stack and is likely to lengthen the front.
        toll = power.weights.mass + power.weights.frontage
        return gain + self.evaluation.goals.prizes[target] - toll

    def prospect(self, target: int, mine: int, armies: int) -> float:
        """What a conquest may lead to: the rest of its continent, or a rival's next door."""
        at, best = self.position, 0.0
        continent = at.map.continent_of[target]
        if missing := (at.map.member_masks[continent] & ~mine).bit_count():
            cost = missing * self._costs[continent]
            within_reach = min(1.0, armies / (cost + missing + 1)) ** _REACH_POWER
            prize = _FINISHING * self._prizes[continent] - cost / _ONWARD_LOSSES
            best = max(0.0, within_reach * prize)
        for land in at.map.targets[target]:
            other = at.map.continent_of[land]
            if self._breaks[other] and not at.map.member_masks[other] & mine:
                cost = at.losses[land]
                if armies > cost + _LEFT_OVER:
                    best = max(best, _NEXT_DOOR * self._breaks[other] - cost / _NEXT_DOOR_LOSSES)
        return best
