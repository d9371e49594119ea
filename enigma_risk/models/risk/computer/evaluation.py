"""How good a position is for the player on the move, once the rivals have replied.

The log odds of winning go with our power against the rivals', less what their replies would cost.
"""

from math import log, sqrt

from .. import cards
from .break_ins import BreakIns, Holding
from .eliminations import USUAL_PER_LAND, Eliminations
from .goals import Goals
from .position import SET_SIZE, Position
from .power import Power
from .tempers import tempered
from .weights import Weights, far_sighted

WON = 1e3  # the log odds of a game that is won
_MOST_POWER = 100.0  # that the worth of one rival fewer is a share of
_LEAST_KEPT = 2  # cards, after the trades that a beaten rival's force
_SURE_KILL = 0.5  # the force to spare, as a share of the cost, with which a second kill is certain

_HANDFUL = 5  # so few armies are never thought of as blocked
_WAY_OUT = 2  # nor are those that outnumber a neighbour so many times over
_STACK = 3  # the fewest armies of a rival that are worth keeping away from


class Evaluation:
    """Judges what plans would make of one position."""

    def __init__(self, position: Position, weights: Weights) -> None:
        self.position = at = position
        self.weights = weights = far_sighted(tempered(at.state, weights), at)
        self.goals = Goals(at, weights)
        self.break_ins, self._eliminations = BreakIns(at, weights), Eliminations(at, weights)
        self.power = Power(at, weights, self.goals, self._eliminations)
        self.posture = Posture(at, weights, self.break_ins)
        draws = at.state.rules.has_cards and not at.state.conquered
        self.first_conquest = weights.earned * self.power.card if draws else 0.0
        self.per_army = self.power.per_army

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
                sets = (hand - _LEAST_KEPT) // SET_SIZE
                hand -= SET_SIZE * sets
                strength[at.us] += sets * at.set
                force = max(armies[land] for land in changed) + sets * at.set
                extra += self._second_kill(force, lands, strength)
        powers[at.us] += extra
        hand += conquers or at.state.conquered
        survival = self._eliminations.survival(lands, strength, hand)
        return power.odds(powers) + self.per_army * prizes + log(survival)

    def _second_kill(self, force: float, lands: list[int], strength: list[int]) -> float:
        """What it is worth to trade a beaten rival's cards at once, and go after another's."""
        at, power, best = self.position, self.power, 0.0
        for seat in at.rivals:
            cost = at.price * strength[seat] + USUAL_PER_LAND * lands[seat]
            if lands[seat] and force > cost:
                gain = self.weights.taken * power.card * at.cards[seat]
                gain += power.harm[seat] * power.current[seat] / 2 - at.price * strength[seat]
                best = max(best, gain * min(1.0, (force - cost) / _SURE_KILL / cost))
        return best


class Posture:
    """Rewards armies that are massed at the front, and that guard what we hold."""

    def __init__(self, position: Position, weights: Weights, break_ins: BreakIns) -> None:
        self.position, self.weights, self._break_ins = position, weights, break_ins
        at, state = position, position.state
        self._core = weights.core * (1 + max(at.income) + at.set / SET_SIZE)
        self._pockets = at.pockets()
        self._stacks = {land for land in at.ours if at.armies[land] > 1}
        self._exposed = [land for land in at.ours if at.map.source_masks[land] & ~at.mine]
        self._distant_stacks = [
            land
            for land, armies in enumerate(at.armies)
            if armies >= _STACK
            and at.owners[land] in at.rivals
            and not at.map.target_masks[land] & at.mine
        ]
        # Armies that are placed after the attacks can still guard what those have won.
        placed = state.rules.places_first or state.closing or not state.round
        self._late = 0 if placed else at.income[at.us]

    def worth(
        self, armies: list[int], changed: set[int], mine: int, holdings: list[Holding]
    ) -> float:
        """In armies, had the `changed` territories these armies and been ours."""
        at, weights = self.position, self.weights
        idle = blocked = squares = 0
        open_land = ~(mine | self._pockets)
        for land in self._stacks | changed:
            spare = armies[land] - 1
            if not at.map.target_masks[land] & open_land:
                idle += spare
                continue
            squares += spare * spare
            if spare > _HANDFUL:
                for other in at.map.targets[land]:
                    if open_land >> other & 1 and _WAY_OUT * at.armies[other] < spare:
                        break
                else:  # it has no cheap way out
                    blocked += spare
        # The last of a stack is worth the most: without one, a player is at everyone's mercy.
        massed = self._core * log(1 + sqrt(squares) / self._core)
        worth = weights.mass * massed - weights.idle * (idle + weights.blocked * blocked)
        late = self._late and self._late / max(1, sum(len(gates) for _, gates in holdings))
        return worth - self._break_ins.loss(holdings, armies, late)

    def frontage(self, changed: set[int], mine: int) -> int:
        """How many more of our territories could be attacked."""
        at, count = self.position, 0
        others = ~mine
        for land in self._exposed:
            count += bool(at.map.source_masks[land] & others)
        for land in changed:
            if at.owners[land] != at.us:
                count += bool(at.map.source_masks[land] & others)
        return count - len(self._exposed)

    def contact(self, mine: int) -> int:
        """The armies in the rivals' stacks that could not attack us before, and now could."""
        at, count = self.position, 0
        for land in self._distant_stacks:
            if at.map.target_masks[land] & mine and not mine >> land & 1:
                count += at.armies[land] - 1
        return count
