"""Sparring partners for Hard, with none of its judgement, so that it learns more than itself.

The holder takes a continent, guards it, and attacks whoever earns most. The hunter keeps its cards
and one stack, and trades them to put a player out. The raider breaks every continent that it can.
The turtle stacks everything, and takes one cheap territory a turn for its card until it leads. The
builder takes one continent after another, and every lone army that is left beside them.
"""

from heapq import heappop, heappush
from math import sqrt
from typing import NamedTuple

from enigma_risk.models.risk import cards
from enigma_risk.models.risk.computer import advice
from enigma_risk.models.risk.state import Phase


class Style(NamedTuple):
    guard: float  # a border's garrison, as a share of what threatens it
    spite: float  # the armies that it will lose to break a continent, for each of its bonus
    greed: float  # and to take a rival's cards, for each army that they bring
    lead: float  # the share of all armies with which it attacks everything
    ambition: float = 4  # the armies that it will lose to take a continent, for each of its bonus
    keeps_cards: bool = False
    gleans: bool = False  # whether it takes lone armies, with or without a card to earn

    def __call__(self, state):
        return advice.routine(state) or Turn(self, state).advise()


PARTNERS = {
    "holder": Style(guard=0.9, spite=1.6, greed=1.3, lead=0.42),
    "hunter": Style(guard=0.5, spite=0.7, greed=2.0, lead=0.45, keeps_cards=True),
    "raider": Style(guard=0.6, spite=3.0, greed=1.5, lead=0.36),
    "turtle": Style(guard=0.0, spite=0.0, greed=1.5, lead=0.5, ambition=0),
    "builder": Style(guard=0.9, spite=1.0, greed=1.3, lead=0.42, ambition=7, gleans=True),
}


class Turn:
    """A turn is one decision of a sparring partner. It runs the first errand it can afford."""

    def __init__(self, style, state):
        self.style, self.state, self.us = style, state, state.player
        self.owners, self.armies = state.owners, list(state.armies)
        self.goal = None  # the next attack towards a continent
        self.fronts, self.extra = advice.fronts(state), state.reserve
        self.rivals = advice.rivals(state)
        self.holders = [state.holder(continent) for continent in state.board.continents]
        self.income = {seat: max(3, state.owners.count(seat) // 3) for seat in state.owners}
        for seat, continent in zip(self.holders, state.board.continents, strict=True):
            if seat is not None:
                self.income[seat] += continent.bonus
        share = (state.strength(self.us) + state.reserve) / sum(state.armies)
        self.pressing = len(self.rivals) == 1 or share * advice.impatience(state) > style.lead

    def advise(self):
        state = self.state
        if traded := advice.trade(state):
            self.extra += cards.usual_set(state)
            waits = self.style.keeps_cards and state.phase is not Phase.TRADE and not self.pressing
            if not waits or self.kill(self.fronts):
                return traded
            self.extra = state.reserve
        if state.phase is Phase.ARRANGE:
            return advice.DONE
        if state.phase is Phase.FORTIFY:
            return advice.fortify_forward(state)
        if state.phase is Phase.MOVE_IN:
            return self.move_in()
        if state.reserve:
            return self.place()
        errand = self.errand([land for land in self.fronts if self.armies[land] > 1])
        return advice.blitz(state, *errand[:2], "") if errand else advice.COUNT

    def place(self):
        state, lands = self.state, advice.with_room(self.state, self.fronts)
        errand = state.round and (self.kill(lands) or self.breach(lands))
        if not errand:
            short, land = max((self.guard(land) - self.armies[land], land) for land in lands)
            if short > 0:
                return advice.place(state, land, min(short, (state.reserve + 1) // 2), "")
            errand = self.expand(lands, patient=True)
        land = errand[0] if errand else max(lands, key=self.armies.__getitem__)
        return advice.place(state, land, state.reserve, "")

    def move_in(self):
        source, target = self.state.battle.source, self.state.battle.target
        total = self.armies[source] + self.armies[target]
        self.extra, self.armies[source] = self.armies[source] - 1, 1
        ends = [land for land in (target, source) if land in self.fronts]
        if errand := self.kill(ends):
            return advice.occupy(self.state, total if errand[0] == target else 1, "")
        errand = self.errand(ends)
        behind, ahead = self.guard(source), self.guard(target)
        if behind + ahead > total:
            return advice.occupy(self.state, total * ahead // (behind + ahead), "")
        # With no errand, the stack waits where the next card is cheapest.
        cheapest = min(ends, key=self.next_card, default=target)
        stays = (errand[0] if errand else cheapest) == source
        return advice.occupy(self.state, ahead if stays else total - behind, "")

    def next_card(self, land):
        return min(self.armies[enemy] for enemy in self.state.enemies(land))

    def guard(self, land):
        board = self.state.board
        near = (land, *board.neighbours[land])
        if all(self.holders[board.territories[n].continent] != self.us for n in near):
            return 1
        threats = [
            self.armies[n] + self.income[self.owners[n]] / 2 for n in self.state.enemies(land)
        ]
        return max(1, round(self.style.guard * max(threats, default=0)))

    def errand(self, lands):
        return self.kill(lands) or self.breach(lands) or self.expand(lands) or self.skirmish(lands)

    def cost(self, land):
        return 0.87 * self.armies[land] + 0.7

    def tour(self, source, wanted, most):
        """The cost of taking `wanted` with one stack, nearest first, and the way that it goes."""
        wanted, way, total = set(wanted), [source], 0.0
        while wanted:
            # Going back to an earlier conquest stands for dividing the stack there.
            queue = sorted((1.5 * (n != way[-1]), n, ()) for n in way)
            seen = set(way)
            while queue:
                cost, land, path = heappop(queue)
                if land in wanted or total + cost > most:
                    break
                for other in self.state.board.neighbours[land]:
                    if other not in seen and self.owners[other] != self.us:
                        seen.add(other)
                        heappush(queue, (cost + self.cost(other), other, (*path, other)))
            if land not in wanted or total + cost > most:
                return None
            total, way = total + cost, [*way, *path]
            wanted.remove(land)
        return total, way

    def funds(self, land, guarded=False):
        """What a stack can spend, and be likely to succeed."""
        armies = self.armies[land] - 1 + self.extra - (self.guard(land) // 2 if guarded else 0)
        return armies - 0.6 * sqrt(max(armies, 0))

    def largest(self, lands, count=3):
        return sorted(lands, key=self.armies.__getitem__, reverse=True)[:count]

    def kill(self, lands):
        for rival in self.rivals:
            wanted = self.state.lands(rival)
            loot = len(self.state.hands[rival]) * cards.usual_set(self.state) / 3
            least = sum(map(self.cost, wanted))
            for land in self.largest(lands):
                most = min(self.funds(land), 999 if self.pressing else self.style.greed * loot + 5)
                if least <= most and (found := self.tour(land, wanted, most)):
                    return found[1]
        return None

    def breach(self, lands):
        options, top = [], max(self.income[seat] for seat in self.rivals)
        for seat, continent in zip(self.holders, self.state.board.continents, strict=True):
            if seat in self.rivals and self.style.spite:
                worth = (
                    continent.bonus * self.style.spite * (1.5 if self.income[seat] == top else 0.8)
                )
                worth *= 3 if self.pressing else 1
                for land in lands:
                    most = min(self.funds(land, guarded=True), worth + 1)
                    if found := self.entry(land, continent.members, most):
                        options.append((worth - found[0] + self.armies[land] / 4, found[1]))
        return max(options)[1] if options else None

    def entry(self, source, members, most):
        """The cheapest way into a continent."""
        queue, seen = [(0.0, (source,))], {source}
        while queue:
            cost, way = heappop(queue)
            if way[-1] in members:
                return cost, way
            for land in self.state.board.neighbours[way[-1]]:
                if land not in seen and self.owners[land] != self.us:
                    seen.add(land)
                    if cost + self.cost(land) <= most:
                        heappush(queue, (cost + self.cost(land), (*way, land)))
        return None

    def expand(self, lands, patient=False):
        """Towards the continent that pays best for its cost, if it is nearly within reach."""
        options = []
        for continent in self.state.board.continents if self.style.ambition else ():
            wanted = [land for land in continent.members if self.owners[land] != self.us]
            attacks = [(a, b) for a in lands for b in self.state.board.neighbours[a] if b in wanted]
            if attacks and continent.bonus > 0:
                force = self.extra + sum(self.armies[a] - 1 for a in {a for a, _ in attacks})
                cost = sum(map(self.cost, wanted))
                a, b = max(attacks, key=lambda pair: (self.armies[pair[0]], -self.armies[pair[1]]))
                cheap = (
                    self.pressing or cost < self.style.ambition * continent.bonus + self.extra + 2
                )
                able = cheap and force > cost + 1 and self.funds(a, guarded=True) > self.cost(b)
                ease = continent.bonus / len(continent.members) * force / cost / (cost + 5)
                options.append((ease, able, (a, b)))
        self.goal = max(options)[2] if options else None
        ready = [option for option in options if option[1] or patient]
        return max(ready)[2] if ready else None

    def skirmish(self, lands):
        """The cheapest conquest: for a card, or against the leader, or to press a lead."""
        state, top = self.state, max(self.rivals, key=self.income.get)
        needs_card = state.rules.has_cards and not state.conquered
        options = [
            (
                self.cost(b) - (self.owners[b] == top) - 2 * ((a, b) == self.goal),
                -self.armies[a],
                a,
                b,
            )
            for a in lands
            for b in state.enemies(a)
            if self.funds(a, guarded=not self.pressing) >= self.cost(b) - 0.5
            if self.pressing
            or (needs_card and self.armies[b] <= 2 + cards.usual_set(state) / 3)
            or (self.style.gleans and self.armies[b] == 1 and self.armies[a] > self.guard(a) + 3)
        ]
        return min(options)[2:] if options else None
