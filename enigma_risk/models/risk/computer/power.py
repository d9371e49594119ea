"""Each seat's power, counted in armies.

It is the armies on the board, the income of some turns, the cards, and the claims to continents.
"""

from math import log

from ..rules import DIVISOR, LEAST_SHARE
from .advice import duel, impatience
from .eliminations import Eliminations
from .goals import Goals
from .position import SET_SIZE, Position
from .weights import Weights

_MOST_HARM = 4.0
_ALARMING = 0.1  # the further share of all power over which a leader comes to be a runaway
_SWEEPING = 0.72  # the share of all power with which a game is as good as won
_REMAINDER = 0.3  # the income that is counted for territories short of the next three
_SMALL_INCOME, _SMALL_DIVISOR = 2, 6  # a line that smooths away the minimum income
_TRACE = 1e-9  # of power, so that beaten rivals still have a logarithm


class Power:
    """Worked out for one position, and then again for what each plan makes of it."""

    def __init__(
        self, position: Position, weights: Weights, goals: Goals, eliminations: Eliminations
    ) -> None:
        self.position, self.weights = position, weights
        self._goals, self._eliminations = goals, eliminations
        at, state = position, position.state
        self._breeding = state.rules.breeding
        self.card = weights.card * (at.set + weights.rise * state.rules.sets_rise) / SET_SIZE
        self.continent_worths = self._continent_worths()
        # By continent, and then by seat.
        self.claims = [self._claims(c, at.armies, at.mine) for c in range(len(at.holders))]
        self._claimed = [sum(each) for each in zip(*self.claims, strict=True)]
        self.current = self._by_seat(at.lands, at.strength, self._claimed)
        self.current[at.us] += at.pool
        self._rivals = self._combined(self.current)
        # Against a runaway leader, the other rivals' power counts as partly our own.
        self._leader = max(at.rivals, key=self.current.__getitem__)
        alarm = self._alarm()
        self._coalition = weights.coalition * alarm
        self._others = [seat for seat in at.rivals if seat not in state.side(self._leader)]
        self._ours = self._with_coalition(self.current)
        aggression = weights.aggression * impatience(state, weights.patience) ** 2
        self._aggression = aggression + alarm * max(0.0, 1 - aggression)
        self.per_army = weights.steep / self._ours  # in log odds
        # By seat, the worth of one army that it loses. Among several, an even trade is a loss.
        lead = self._aggression * self._ours / self._rivals
        self.harm = [
            min(_MOST_HARM, lead * (power / self._rivals) ** (weights.rivalry - 1))
            - self._coalition * (seat in self._others)
            for seat, power in enumerate(self.current)
        ]

    def _alarm(self) -> float:
        """From 0 to 1, how surely the strongest of several rivals is running away with the game."""
        alarm = (self._share(self._leader) - self.weights.runaway) / _ALARMING
        return 0.0 if duel(self.position.state) else max(0.0, min(1.0, alarm))

    def _share(self, seat: int) -> float:
        """A seat's share of all power, beyond that of merely being in the game."""
        base, seats = self.weights.base, 1 + len(self.position.rivals)
        return (self.current[seat] - base) / max(1.0, sum(self.current) - base * seats)

    def _with_coalition(self, by_seat: list[float]) -> float:
        ours = by_seat[self.position.us]
        for seat in self._others if self._coalition else ():
            ours += self._coalition * max(0.0, by_seat[seat] - self.weights.base)
        return max(1.0, ours)

    def odds(self, by_seat: list[float]) -> float:
        """The log odds of winning, if the seats came to have these powers."""
        now = log(self.current[self.position.us] / self._rivals)
        gained = log(self._with_coalition(by_seat) / self._ours)
        dealt = log(self._rivals / self._combined(by_seat))
        return self.weights.steep * (now + gained + self._aggression * dealt)

    @property
    def sweeping(self) -> bool:
        """Whether all that is left to do is to take the rest of the board."""
        return self._share(self.position.us) > _SWEEPING

    def after(
        self, lands: list[int], strength: list[int], armies: list[int], changed: set[int], mine: int
    ) -> list[float]:
        """By seat, had the `changed` territories these armies and been ours."""
        claimed = self._claimed[:]
        for continent in sorted({self.position.map.continent_of[land] for land in changed}):
            before = self.claims[continent]
            for seat, claim in enumerate(self._claims(continent, armies, mine)):
                claimed[seat] += claim - before[seat]
        return self._by_seat(lands, strength, claimed)

    def _combined(self, by_seat: list[float]) -> float:
        """The rivals' powers as one, in which the strongest counts most."""
        rivalry, total = self.weights.rivalry, _TRACE
        for seat in self.position.rivals:
            total += by_seat[seat] ** rivalry
        return float(total ** (1 / rivalry))

    def ground(self, seat: int, lands: int) -> float:
        """The power that a seat has by the number of its territories."""
        weights = self.weights
        if self._breeding:
            return -weights.spread * lands
        income = max(lands / DIVISOR, _SMALL_INCOME + lands / _SMALL_DIVISOR)
        if seat == self.position.us:
            return income + weights.lands * income - weights.spread * lands
        # A rival counts up before losing any, so its next income is known.
        due = max(LEAST_SHARE, lands // DIVISOR) + _REMAINDER
        return due + weights.lands * weights.their_lands * income - weights.spread * lands

    def _continent_worths(self) -> list[float]:
        weights, at = self.weights, self.position
        inside = 0.0 if self._breeding else weights.inside
        return [
            weights.horizon
            * (continent.bonus + inside * len(continent.members))
            / (1 + weights.gates * len(gates))
            for continent, gates in zip(at.state.board.continents, at.map.gates, strict=True)
        ]

    def _claims(self, continent: int, armies: list[int], mine: int) -> list[float]:
        """What a continent adds to each seat's power, whether it is held or only within reach."""
        at, weights, worth = self.position, self.weights, self.continent_worths[continent]
        claims, members = [0.0] * len(at.lands), at.map.members[continent]
        force, count, total = [0] * len(claims), [0] * len(claims), 0
        for land in members:
            owner = at.us if mine >> land & 1 else at.owners[land]
            force[owner] += armies[land]
            count[owner] += 1
            total += armies[land]
        for seat in range(at.neutral):
            if count[seat] == len(members):
                claims[seat] = worth if seat == at.us else worth * weights.theirs
            elif count[seat] and worth > 0:
                cost = at.price * (total - force[seat]) + len(members) - count[seat]
                ready = force[seat] + weights.reach * at.income[seat]
                share = ready / (ready + weights.contest * cost)
                most = weights.claim if seat == at.us else weights.their_claim
                claims[seat] = worth * most * share**weights.focus
        claims[at.us] *= self._goals.continents[continent]
        return claims

    def _by_seat(self, lands: list[int], strength: list[int], claimed: list[float]) -> list[float]:
        at, weights = self.position, self.weights
        power = [0.0] * len(lands)
        for seat in (at.us, *at.rivals):
            if lands[seat]:
                held = strength[seat] + self.ground(seat, lands[seat]) + claimed[seat]
                power[seat] = max(1.0, weights.base + held + self.card * at.cards[seat])
        for seat in at.rivals if len(at.rivals) > 1 else ():
            if at.cards[seat] > 1 and lands[seat]:
                hunter, taken = self._eliminations.spoils(seat, lands, strength)
                power[hunter] += weights.spoils * self.card * taken
        return power
