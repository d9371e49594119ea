"""How good a position is for the player on the move, once the rivals have replied.

The log odds of winning go with our power against the rivals', less what their replies would cost.
"""

from math import log

from .. import cards
from .break_ins import BreakIns, Holding
from .eliminations import USUAL_PER_LAND, Eliminations
from .goals import Goals
from .position import Position
from .posture import Posture
from .power import Power
from .weights import Weights, far_sighted

WON = 1e3  # the log odds of a game that is won
_MOST_POWER = 100.0  # that the worth of one rival fewer is a share of


class Evaluation:
    """An evaluation judges what plans would make of one position."""

    def __init__(self, position: Position, weights: Weights) -> None:
        self.position = at = position
        self.weights = weights = far_sighted(weights, at)
        self.goals = Goals(at, weights)
        self.break_ins, self._eliminations = BreakIns(at, weights), Eliminations(at, weights)
        self.power = Power(at, weights, self.goals, self._eliminations)
        self.posture = Posture(at, weights, self.break_ins)
        draws = at.state.rules.has_cards and not at.state.conquered
        self.first_conquest = weights.earned * self.power.card if draws else 0.0
        self.per_army = weights.steep / self.power.current[at.us]  # in log odds

    def holdings(self, mine: int) -> list[Holding]:
        """What we would have to defend, if we held `mine`."""
        at, found = self.position, []
        for continent, members in enumerate(at.map.member_masks):
            if not members & ~mine and (worth := self.power.continent_worths[continent]) > 0:
                stake = self.weights.stake * worth * self.goals.continents[continent]
                found.append((stake, at.map.gates[continent]))
        for land, stake in self.goals.stakes.items():
            if mine >> land & 1:
                found.append((stake, [land]))
        return self.break_ins.holdings(found, mine)

    def odds(self, armies: list[int], changed: set[int], mine: int, posture: float) -> float:
        """The log odds of winning, had the `changed` territories these armies and been ours."""
        at, weights, power = self.position, self.weights, self.power
        lands, strength = at.totals_after(armies, changed)
        beaten = [seat for seat in at.rivals if not lands[seat]]
        if len(beaten) == len(at.rivals) or self.goals.achieved(mine, armies):
            return WON
        powers, hand = power.after(lands, strength, armies, changed, mine), at.cards[at.us]
        extra, prizes = 0.0, posture
        if conquers := mine != at.mine:
            extra = self.first_conquest - weights.frontage * self.posture.frontage(changed, mine)
            for land in sorted(changed):
                if at.owners[land] != at.us:
                    prizes += self.goals.prizes[land]
            prizes -= weights.contact * self.posture.contact(mine)
        if beaten:
            taken = sum(at.cards[seat] for seat in beaten)
            fewer = weights.kill * min(powers[at.us], _MOST_POWER)
            extra += weights.taken * power.card * taken + fewer
            if (hand := hand + taken) > cards.MOST_AFTER_TAKING:
                sets = (hand - 2) // 3
                hand -= 3 * sets
                strength[at.us] += sets * at.set
                force = max(armies[land] for land in changed) + sets * at.set
                extra += self._second_kill(force, lands, strength)
        ours = log(max(1.0, powers[at.us] + extra))
        theirs = log(power.rivals) + power.aggression * log(power.combined(powers) / power.rivals)
        hand += conquers or at.state.conquered
        survival = self._eliminations.survival(lands, strength, hand)
        return weights.steep * (ours - theirs) + self.per_army * prizes + log(survival)

    def _second_kill(self, force: float, lands: list[int], strength: list[int]) -> float:
        """What it is worth to trade a beaten rival's cards at once, and go after another's."""
        at, power, best = self.position, self.power, 0.0
        for seat in at.rivals:
            cost = at.price * strength[seat] + USUAL_PER_LAND * lands[seat]
            if lands[seat] and force > cost:
                gain = self.weights.taken * power.card * at.cards[seat]
                gain += power.harm[seat] * power.current[seat] / 2 - at.price * strength[seat]
                best = max(best, gain * min(1.0, 2 * (force - cost) / cost))
        return best
