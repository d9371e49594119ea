"""The other likely reply to a turn: a rival puts us out, or another player, for the cards."""

from heapq import heappop, heappush
from math import inf, sqrt
from typing import NamedTuple

from .advice import VARIANCE, likely
from .position import SET_SIZE, Position
from .weights import Weights

# What putting a player out costs for each of their territories, beyond beating the armies:
LEAST_PER_LAND = 0.7  # once the way there is paid for
USUAL_PER_LAND = 1.5  # with a guess at the way
_WORTH_FEARING = 0.6  # the least force that counts, as a share of what our armies would cost
_MISSION = 0.25  # what it adds to the will to put us out, that it may be someone's mission
_SPENDABLE = 0.7  # the share of the armies that a rival loses which it could have used on us
_MOST_LIKELY = 0.95
# How far a guess at the cost may be out, as a share of it: for us, and for another player.
_OUR_DOUBT, _THEIR_DOUBT = 0.1, 0.3
_LEAST_SPREAD = 2  # and in armies, for another player
_WAY_TO_PREY = 2  # the armies that one rival spends to reach another


class Hunter(NamedTuple):
    """A rival who might put us out in their next turn."""

    seat: int
    force: float  # less what it costs to reach us all


class Eliminations:
    """Who could put whom out. `lands` and `strength` are as a plan leaves them."""

    def __init__(self, position: Position, weights: Weights) -> None:
        self.position, self.weights = position, weights
        at = position
        self._malice = weights.malice + _MISSION * at.state.rules.has_missions
        self._force = self._forces()
        least = _WORTH_FEARING * at.price * at.strength[at.us]
        self._hunters = [
            Hunter(seat, self._force[seat] - self._detour(seat))
            for seat in at.rivals
            if self._force[seat] + at.set * (at.cards[seat] >= SET_SIZE) > least
            and len(at.rivals) > 1
        ]

    def survival(self, lands: list[int], strength: list[int], cards: int) -> float:
        """The chance that nobody puts us out before our next turn."""
        at, chance = self.position, 1.0
        cost = at.price * strength[at.us] + LEAST_PER_LAND * lands[at.us]
        spread = sqrt(VARIANCE * strength[at.us]) + _OUR_DOUBT * cost + 1
        will = self.weights.fear * min(1.0, self._malice + cards * at.set / SET_SIZE / cost)
        for seat, force in self._hunters:
            if lands[seat]:
                lost = at.strength[seat] - at.lands[seat] - strength[seat] + lands[seat]
                lead, trades = force - _SPENDABLE * lost - cost, at.chance_of_set(seat)
                able = trades * likely(lead + at.set, spread) + (1 - trades) * likely(lead, spread)
                chance *= 1 - min(_MOST_LIKELY, will * able)
        return chance

    def spoils(self, prey: int, lands: list[int], strength: list[int]) -> tuple[int, float]:
        """The rival most able to put another out, and the cards that they can expect by it."""
        at, hunter, most = self.position, prey, 0.0
        for seat in at.rivals:
            force = self._force[seat] + at.chance_of_set(seat) * at.set
            if seat != prey and lands[seat] and force > most:
                hunter, most = seat, force
        cost = at.price * strength[prey] + USUAL_PER_LAND * lands[prey] + _WAY_TO_PREY
        chance = likely(most - cost, _LEAST_SPREAD + _THEIR_DOUBT * cost) if most else 0.0
        return hunter, at.cards[prey] * chance

    def _forces(self) -> list[float]:
        """What each seat could bring to one campaign: its largest stack, and half of the rest."""
        at = self.position
        largest = [1] * len(at.lands)
        for land, owner in enumerate(at.owners):
            if at.armies[land] > largest[owner]:
                largest[owner] = at.armies[land]
        return [
            at.due(seat) + (largest[seat] - 1 + at.strength[seat] - at.lands[seat]) / 2
            for seat in range(at.neutral)
        ]

    def _detour(self, seat: int) -> float:
        """The armies that a rival would spend on others, to reach the farthest land of ours."""
        at, left = self.position, self.position.lands[self.position.us]
        queue = [(0.0, land) for land, owner in enumerate(at.owners) if owner == seat]
        seen = {land for _, land in queue}
        while queue:
            cost, land = heappop(queue)
            if at.owners[land] == at.us and not (left := left - 1):
                return cost
            for other in at.map.targets[land]:
                if other not in seen:
                    seen.add(other)
                    toll = 0 if at.owners[other] == at.us else at.losses[other] + 1
                    heappush(queue, (cost + toll, other))
        return inf
