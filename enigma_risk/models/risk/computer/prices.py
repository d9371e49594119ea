"""Quick estimates of what single conquests are worth, in armies, to steer the search."""

from .evaluation import Evaluation

_FINISHING = 0.7  # the share of a continent's price that comes with its last territory
_NEXT_DOOR = 0.8  # the share of the price of breaking one that comes with reaching its border


class Prices:
    """Prices put a rough worth on each conquest in one position, the armies lost apart."""

    def __init__(self, evaluation: Evaluation) -> None:
        self.evaluation, self.position = evaluation, evaluation.position
        at, power, weights = self.position, evaluation.power, evaluation.weights
        ground = power.ground
        self._ground = [ground(seat, n) - ground(seat, n - 1) for seat, n in enumerate(at.lands)]
        ours = at.lands[at.us]
        self._ground[at.us] = (ground(at.us, ours + 3) - ground(at.us, ours)) / 3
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
        return gain + self.evaluation.goals.prizes[target]

    def prospect(self, target: int, mine: int, armies: int) -> float:
        """What a conquest may lead to: the rest of its continent, or a rival's next door."""
        at, best = self.position, 0.0
        continent = at.map.continent_of[target]
        if missing := (at.map.member_masks[continent] & ~mine).bit_count():
            cost = missing * self._costs[continent]
            within_reach = min(1.0, armies / (cost + missing + 1)) ** 3
            best = max(0.0, within_reach * (_FINISHING * self._prizes[continent] - cost / 3))
        for land in at.map.targets[target]:
            other = at.map.continent_of[land]
            if self._breaks[other] and not at.map.member_masks[other] & mine:
                cost = at.losses[land]
                if armies > cost + 2:
                    best = max(best, _NEXT_DOOR * self._breaks[other] - cost / 2)
        return best
