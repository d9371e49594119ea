"""One of the rivals' likely replies to a turn: breaking into what we hold."""

from typing import NamedTuple

from .position import OUTPOSTS, Position
from .weights import Weights

_OTHER_GATES = 0.7  # one break is enough, so the risks at all but the weakest gate count for less
_CROSSING = 0.5  # what it costs to pass through a territory, beyond beating its armies
_NEW_LAND = 1.5  # and in all, through one that the plan has only just taken


class Route(NamedTuple):
    """A way for a rival to reach a gate, through these territories of ours."""

    threat: float  # the armies that could attack the first of them
    lands: tuple[int, ...]  # the last is the gate


class Holding(NamedTuple):
    """Something of ours, such as a continent, that is lost with any of its gates."""

    stake: float  # in armies
    gates: list[list[Route]]


def posts(holdings: list[Holding]) -> set[int]:
    """The territories on which armies guard something."""
    routes = (route for _, gates in holdings for routes in gates for route in routes)
    return {land for route in routes for land in route.lands}


class BreakIns:
    """What the rivals could bring to each gate, and what that would cost us."""

    def __init__(self, position: Position, weights: Weights) -> None:
        self.position, self.weights = position, weights
        at = position
        self._added = [
            weights.massed * (at.due(seat) + at.chance_of_set(seat) * at.set)
            for seat in range(at.neutral)
        ]
        # Most plans change nothing near a territory, so routes are kept by who holds what round it.
        self._routes: dict[tuple[int, int], list[Route]] = {}
        self._best_routes: dict[tuple[int, int, int], Route] = {}
        self._pressures: dict[int, float] = {}

    def holdings(self, stakes: list[tuple[float, list[int]]], mine: int) -> list[Holding]:
        """The routes to each stake's gates, if we held `mine`."""
        around, holdings = self.position.map.surroundings[OUTPOSTS], []
        for stake, gates in stakes:
            found = []
            for gate in gates:
                if not (others := around[gate] & ~mine):
                    continue
                if (gate, others) not in self._routes:
                    self._routes[gate, others] = self._routes_to(gate, mine)
                if routes := self._routes[gate, others]:
                    found.append(routes)
            if found:
                holdings.append(Holding(stake, found))
        return holdings

    def cover(self, route: Route, armies: list[int]) -> float:
        """What a route would cost its attacker."""
        price, cost = self.position.price, -_CROSSING  # the gate itself need not be crossed
        for land in route.lands:
            cost += price * armies[land] + _CROSSING
        return cost

    def loss(self, holdings: list[Holding], armies: list[int], late: float) -> float:
        """What we can expect to lose of our holdings, with `late` more armies at each gate."""
        weights, loss = self.weights, 0.0
        for stake, gates in holdings:
            worst, safe = 0.0, 1.0
            for routes in gates:
                ratio = min([(self.cover(each, armies) + late) / each.threat for each in routes])
                risk = weights.will / (1 + (ratio * weights.daring) ** weights.sharp)
                worst, safe = max(worst, risk), safe * (1 - _OTHER_GATES * risk)
            loss += stake * (1 - safe * (1 - worst) / (1 - _OTHER_GATES * worst))
        return loss

    def _routes_to(self, gate: int, mine: int) -> list[Route]:
        """The direct route, and those through our land outside that bring a larger threat."""
        geography = self.position.map
        direct = self._route(gate, 0, mine)
        routes = [direct] if direct.threat else []
        for near in geography.sources[gate]:
            if mine >> near & 1 and near not in geography.gates[geography.continent_of[gate]]:
                route = self._route(near, OUTPOSTS - 1, mine)
                if route.threat > direct.threat + len(route.lands) and gate not in route.lands:
                    routes.append(Route(route.threat, (*route.lands, gate)))
        return routes

    def _route(self, land: int, steps: int, mine: int) -> Route:
        """The way to a territory of ours, through so many others, that leaves a rival the most."""
        at = self.position
        key = land, steps, at.map.surroundings[steps][land] & ~mine
        if known := self._best_routes.get(key):
            return known
        best = Route(most := self._threat(land, mine), (land,))
        for near in at.map.sources[land] if steps and not most else ():
            if mine >> near & 1 and (route := self._route(near, steps - 1, mine)).threat:
                left = route.threat
                for each in route.lands:
                    left -= at.losses[each] + 1 if at.owners[each] == at.us else _NEW_LAND
                if left > most:
                    best, most = Route(route.threat, (*route.lands, land)), left
        self._best_routes[key] = best
        return best

    def _threat(self, land: int, mine: int) -> float:
        most = 0.0
        for near in self.position.map.sources[land]:
            if not mine >> near & 1 and (pressure := self._pressure(near)) > most:
                most = pressure
        return most

    def _pressure(self, land: int) -> float:
        """The most armies that could attack from a territory: its owner's, or a passer-by's."""
        if land not in self._pressures:
            at, added = self.position, self._added
            owner, toll = at.owners[land], at.losses[land] + 1
            most = 0.0 if owner == at.neutral else at.armies[land] - 1 + added[owner]
            for near in at.map.sources[land]:
                if (other := at.owners[near]) not in (at.us, at.neutral):
                    passing = at.armies[near] - 1 + added[other] - toll
                    if other == owner:  # a stack behind the lines comes up a turn later
                        passing = self.weights.behind * passing
                    most = max(most, passing)
            self._pressures[land] = most
        return self._pressures[land]
