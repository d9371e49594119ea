"""Hard's search for a chain of attacks: one stack, taking one territory after another."""

from collections.abc import Iterable
from heapq import nlargest
from operator import attrgetter
from typing import NamedTuple

from ..odds import odds, toll
from .advice import impatience
from .outlook import Outlook

_WIDTH = 5  # chains that are followed further, at each length
_LONGEST = 12
_LONG_SHOT = 0.3  # a chain less likely than this is not followed


class Chain(NamedTuple):
    source: int
    keep: int  # armies that stay there
    head: int  # where the stack stands at the end
    armies: int  # its expected size by then
    worth: float = 0.0
    taken: tuple[int, ...] = ()
    chance: float = 1.0  # of getting this far
    promise: float = 0.0  # the worth, and a share of the prizes that lie further on


class Planner:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.state = outlook, outlook.state
        self._continents = [land.continent for land in self.state.board.territories]
        self._bounties = [outlook.bounty(seat) for seat in range(len(self.state.players))]
        # A sweep of a large board or of a beaten field has many moves, and needs little foresight.
        power = outlook.power[self.state.player]
        self.sweeping = power > 0.7 * sum(outlook.power)
        self._longest = 2 if self.sweeping else max(3, min(_LONGEST, 600 // len(self.state.board)))

    def best(
        self, starts: Iterable[Chain], gone: tuple[int, ...] = (), width: int = _WIDTH
    ) -> Chain | None:
        """The best chain that is worth more than nothing. `gone` is left to another stack."""
        owners, us, neighbours = self.state.owners, self.state.player, self.state.board.neighbours
        best, chains = None, [start._replace(taken=start.taken + gone) for start in starts]
        for _ in range(self._longest):
            longer = [
                step
                for chain in chains
                if chain.armies > 1
                for target in neighbours[chain.head]
                if owners[target] != us and target not in chain.taken
                if (step := self.step(chain, target))
            ]
            if not longer:
                break
            top = max(longer, key=attrgetter("worth"))
            if top.worth > (best.worth if best else 0):
                best = top
            chains = nlargest(width, longer, key=attrgetter("promise"))
        return best

    def step(self, chain: Chain, target: int) -> Chain | None:
        """The chain after one more attack, unless that is a long shot."""
        state, outlook = self.state, self.outlook
        ours, theirs = chain.armies, state.armies[target]
        if ours > 2 * theirs + 10:
            win, left = 1.0, ours - toll(theirs, state.rules)
        elif 3 * ours < 2 * theirs:
            return None
        else:
            win, _, left = odds(ours, theirs, state.rules)
        if chain.chance * win < _LONG_SHOT:
            return None

        lost = ours - win * left - (1 - win)
        felled = win * theirs + (1 - win) * min(theirs - 1, ours - 1) / 2
        gain, lure = self._gain(chain.taken, target)
        taken, head = (*chain.taken, target), target
        if not self._open(target, taken):
            head = chain.head  # a dead end is taken with as few as may be
            if not self.sweeping and not self._open(head, taken):
                gain -= outlook.weights.idle * left / impatience(state) ** 2
        worth = chain.chance * (win * gain + felled * outlook.harm[state.owners[target]] - lost)
        return Chain(
            chain.source,
            chain.keep,
            head,
            round(left) - 1,
            chain.worth + worth,
            taken,
            chain.chance * win,
            chain.promise + worth + chain.chance * win * lure,
        )

    def _open(self, land: int, taken: tuple[int, ...]) -> bool:
        owners, us = self.state.owners, self.state.player
        for other in self.state.board.neighbours[land]:
            if owners[other] != us and other not in taken:
                return True
        return False

    def _gain(self, taken: tuple[int, ...], target: int) -> tuple[float, float]:
        """What a conquest is worth after those in `taken`, and what it may lead to."""
        state, outlook, weights = self.state, self.outlook, self.outlook.weights
        continent, rival = self._continents[target], state.owners[target]
        missing, lands = outlook.missing[continent], outlook.lands[rival]
        for land in taken:
            missing -= self._continents[land] == continent
            lands -= state.owners[land] == rival
        prize, bounty = outlook.prize(continent), self._bounties[rival]
        gain = outlook.land * (1 + outlook.harm[rival]) - weights.spread
        gain += prize * weights.nearly ** (missing - 1) * (1 - weights.nearly)
        gain += bounty * weights.nearly ** (lands - 1) * (1 - weights.nearly)
        if missing == outlook.missing[continent]:
            gain += outlook.breach(continent)
        if not taken and not state.conquered:
            gain += outlook.card
        lure = prize / outlook.missing[continent] if missing > 1 else 0.0
        if 1 < lands <= self._longest:
            lure += bounty / outlook.lands[rival]
        return gain, lure

    def purpose(self, chain: Chain) -> str:
        """The chief thing that a chain does."""
        state, outlook = self.state, self.outlook
        rivals = [state.owners[land] for land in chain.taken]
        for rival in rivals:
            if rivals.count(rival) == outlook.lands[rival]:
                return f"Goes to finish off {state.players[rival].name}"
        entered = [self._continents[land] for land in chain.taken]
        aims = []
        for number in entered:
            title, holder = state.board.continents[number].title, outlook.holders[number]
            if entered.count(number) == outlook.missing[number]:
                aims.append((outlook.prize(number), f"Goes for all of {title}"))
            elif holder is not None:
                name = state.players[holder].name
                aims.append((outlook.breach(number), f"Breaks {name}'s hold on {title}"))
        if aims and max(aims)[0]:
            return max(aims)[1]
        if outlook.card and not state.conquered:
            return "Earns a card"
        if outlook.harm[rivals[0]] > outlook.price:
            return f"Presses the lead over {state.players[rivals[0]].name}"
        return f"Gains ground in {state.board.continents[entered[0]].title}"
