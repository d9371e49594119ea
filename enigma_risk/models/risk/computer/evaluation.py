"""How good a position is for the player on the move, once the rivals have replied.

Each seat has a power, counted in armies: those on the board, its income for some turns, its cards
and its claims to continents. The odds of winning go with our power against the rivals'.
"""

from math import log, sqrt

from .. import cards
from .advice import impatience
from .goals import Goals
from .position import Position
from .replies import Holding, Replies
from .weights import Weights

WON = 1e3  # the log odds of a game that is won
_MOST_HARM = 4.0
_HANDFUL = 5  # armies


class Evaluation:
    """An evaluation judges what plans would make of one position."""

    def __init__(self, position: Position, weights: Weights) -> None:
        self.position, self.weights = position, weights
        at, state = position, position.state
        self.replies, self.goals = Replies(at, weights), Goals(at)
        self._breeding = state.rules.breeding
        self.card = weights.card * (at.set + weights.rise * state.rules.sets_rise) / 3
        draws = state.rules.has_cards and not state.conquered
        self.first_conquest = weights.earned * self.card if draws else 0.0
        self._exposed = [land for land in at.ours if at.map.source_masks[land] & ~at.mine]
        self._core = weights.core * (1 + max(at.income) + at.set / 3)
        self._pockets = at.pockets()
        self._stacks = [land for land in at.ours if at.armies[land] > 1]
        # Armies that are placed after the attacks can still guard what those have won.
        placed = state.rules.places_first or state.closing or not state.round
        self.late = 0 if placed else at.income[at.us]
        inside = 0.0 if self._breeding else weights.inside
        self.continent_worths = [
            weights.horizon
            * (continent.bonus + inside * len(continent.members))
            / (1 + weights.gates * len(gates))
            for continent, gates in zip(state.board.continents, at.map.gates, strict=True)
        ]
        self.claims = [self._claims(c, at.armies, at.mine) for c in range(len(at.holders))]
        self._claimed = [sum(each) for each in zip(*self.claims, strict=True)]
        self.power = self._powers(at.lands, at.strength, self._claimed)
        self.power[at.us] += at.pool
        self._field = self._norm(self.power)
        self.aggression = weights.aggression * impatience(state, weights.patience) ** 2
        # The worth of one army lost to each seat. Among several, an even trade is a loss.
        lead = self.aggression * self.power[at.us] / self._field
        self.harm = [
            min(_MOST_HARM, lead * (power / self._field) ** (weights.rivalry - 1))
            for power in self.power
        ]
        self.per_army = weights.steep / self.power[at.us]  # in log odds
        total = sum(self.power) - weights.base * (1 + len(at.rivals))
        self.sweeping = self.power[at.us] - weights.base > 0.72 * total

    def ground(self, seat: int, lands: int) -> float:
        """The power that a seat has by the number of its territories."""
        weights = self.weights
        if self._breeding:
            return -weights.spread * lands
        # A rival counts up before losing any; we are likely to lose some first.
        smooth = max(lands / 3, 2 + lands / 6)
        next_turn = smooth if seat == self.position.us else max(3, lands // 3) + 0.3
        return next_turn + weights.lands * smooth - weights.spread * lands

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
                claims[seat] = worth * weights.claim * share**weights.focus
        claims[at.us] *= self.goals.continents[continent]
        return claims

    def _powers(self, lands: list[int], strength: list[int], claimed: list[float]) -> list[float]:
        at, weights = self.position, self.weights
        power = [0.0] * len(lands)
        for seat in (at.us, *at.rivals):
            if lands[seat]:
                held = strength[seat] + self.ground(seat, lands[seat]) + claimed[seat]
                power[seat] = max(1.0, weights.base + held + self.card * at.cards[seat])
        for seat in at.rivals if len(at.rivals) > 1 else ():
            if at.cards[seat] > 1 and lands[seat]:
                hunter, taken = self.replies.spoils(seat, lands, strength)
                power[hunter] += weights.spoils * self.card * taken
        return power

    def _norm(self, power: list[float]) -> float:
        """The rivals' powers as one, in which the strongest counts most."""
        rivalry, total = self.weights.rivalry, 1e-9
        for seat in self.position.rivals:
            total += power[seat] ** rivalry
        return float(total ** (1 / rivalry))

    def holdings(self, mine: int) -> list[Holding]:
        """What we would have to defend, if we held `mine`."""
        at, found = self.position, []
        for continent, members in enumerate(at.map.member_masks):
            if not members & ~mine and (worth := self.continent_worths[continent]) > 0:
                stake = self.weights.stake * worth * self.goals.continents[continent]
                found.append((stake, at.map.gates[continent]))
        for land, stake in self.goals.stakes.items():
            if mine >> land & 1:
                found.append((stake, [land]))
        return self.replies.holdings(found, mine)

    def posture(
        self, armies: list[int], changed: list[int], mine: int, holdings: list[Holding]
    ) -> float:
        """What our armies gain or lose by where they stand. They are best massed, at the front."""
        at, idle, blocked, squares = self.position, 0, 0, 0
        open_land = ~(mine | self._pockets)
        for land in {*self._stacks, *changed}:
            spare = armies[land] - 1
            if not at.map.target_masks[land] & open_land:
                idle += spare
                continue
            squares += spare * spare
            if spare > _HANDFUL:
                for other in at.map.targets[land]:
                    if open_land >> other & 1 and 2 * at.armies[other] < spare:
                        break
                else:  # it has no cheap way out
                    blocked += spare
        late = self.late / max(1, sum(len(gates) for _, gates in holdings)) if self.late else 0.0
        # The last of a stack is worth the most: without one, a player is at everyone's mercy.
        massed = self._core * log(1 + sqrt(squares) / self._core)
        worth = self.weights.mass * massed - self.weights.idle * (idle + self.weights.blocked * blocked)
        return worth - self.replies.loss(holdings, armies, late)

    def odds(self, armies: list[int], changed: list[int], mine: int, posture: float) -> float:
        """The log odds of winning, had the `changed` territories these armies and been ours."""
        at, weights, us = self.position, self.weights, self.position.us
        if self.goals.achieved(mine, armies):
            return WON
        lands, strength, claimed = at.lands[:], at.strength[:], self._claimed[:]
        prizes, extra = posture, 0.0
        for land in sorted(changed):
            owner = at.owners[land]
            lands[owner] -= 1
            strength[owner] -= at.armies[land]
            lands[us] += 1
            strength[us] += armies[land]
            if owner != us:
                prizes += self.goals.prizes[land]
        for continent in sorted({at.map.continent_of[land] for land in changed}):
            before = self.claims[continent]
            for seat, claim in enumerate(self._claims(continent, armies, mine)):
                claimed[seat] += claim - before[seat]
        power, hand = self._powers(lands, strength, claimed), at.cards[us]
        if mine != at.mine:
            extra += self.first_conquest
        extra -= weights.frontage * self._frontage(changed, mine)
        if beaten := [seat for seat in at.rivals if not lands[seat]]:
            if len(beaten) == len(at.rivals):
                return WON
            taken = sum(at.cards[seat] for seat in beaten)
            extra += weights.taken * self.card * taken + weights.kill * min(power[us], 100.0)
            hand += taken
            if hand > cards.MOST_AFTER_TAKING:
                sets = (hand - 2) // 3
                hand -= 3 * sets
                strength[us] += sets * at.set
                force = max(armies[land] for land in changed) + sets * at.set
                extra += self._second_kill(force, lands, strength)
        hand += mine != at.mine or at.state.conquered
        field = log(self._field) + self.aggression * log(self._norm(power) / self._field)
        odds = weights.steep * (log(max(1.0, power[us] + extra)) - field) + self.per_army * prizes
        return odds + log(self.replies.survival(lands, strength, hand))

    def _frontage(self, changed: list[int], mine: int) -> int:
        """How many more of our territories could be attacked."""
        at, count = self.position, 0
        others = ~mine
        for land in self._exposed:
            count += bool(at.map.source_masks[land] & others)
        for land in changed:
            if at.owners[land] != at.us:
                count += bool(at.map.source_masks[land] & others)
        return count - len(self._exposed)

    def _second_kill(self, force: float, lands: list[int], strength: list[int]) -> float:
        """What it is worth to trade a beaten rival's cards at once, and go after another's."""
        at, best = self.position, 0.0
        for seat in at.rivals:
            cost = at.price * strength[seat] + 1.5 * lands[seat]
            if lands[seat] and force > cost:
                gain = self.weights.taken * self.card * at.cards[seat]
                gain += self.harm[seat] * self.power[seat] / 2 - at.price * strength[seat]
                best = max(best, gain * min(1.0, 2 * (force - cost) / cost))
        return best
