"""The facts of a board and a position that every part of the planner needs.

A set of territories is a mask, with a bit for each.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

from .. import cards
from ..analysis.odds import expected_losses
from ..board import Board
from ..rules import Rules
from ..state import Phase, State
from .advice import attack_sources, rivals

OUTPOSTS = 3  # the most territories of ours that a rival is imagined to cross to reach a gate

SET_SIZE = 3
_HOLDS_A_SET = (0.0, 0.0, 0.0, 0.42, 0.82, 1.0)  # the chance, by the number of cards
_POCKET, _POCKET_ARMIES = 4, 12  # the most territories in one, and the most armies
_FEW = 32  # defenders, beyond which each costs the same


def mask(lands: Iterable[int]) -> int:
    found = 0
    for land in lands:
        found |= 1 << land
    return found


class Geography:
    def __init__(self, board: Board) -> None:
        self.targets, self.sources = board.neighbours, attack_sources(board)
        self.target_masks = [mask(lands) for lands in self.targets]
        self.source_masks = [mask(lands) for lands in self.sources]
        self.continent_of = [territory.continent for territory in board.territories]
        self.members = [continent.members for continent in board.continents]
        self.member_masks = [mask(members) for members in self.members]
        # By steps and territory, all from which an attack could reach it across so many others.
        self.surroundings = [self.source_masks]
        for _ in range(OUTPOSTS):
            nearer, further = self.surroundings[-1], self.source_masks[:]
            for land, sources in enumerate(self.sources):
                for source in sources:
                    further[land] |= nearer[source]
            self.surroundings.append(further)
        # By continent, the territories at which it can be entered.
        self.gates = [
            [land for land in members if self.source_masks[land] & ~inside]
            for members, inside in zip(self.members, self.member_masks, strict=True)
        ]


geography = lru_cache(maxsize=4)(Geography)


@cache
def _losses(rules: Rules) -> tuple[list[float], float]:
    few = [expected_losses(defenders, rules) for defenders in range(_FEW + 1)]
    return few, few[-1] - few[-2]


class Position:
    """A state as the player on the move counts it.

    The `pool` is the armies whose place is being decided, and which are not in `armies`: the
    reserve, or those that may move in. They can go to any of the `takers`.
    Lists by seat have one more entry at the end, for the neutral army, which never moves.
    """

    def __init__(self, state: State) -> None:
        self.state, self.us, self.map = state, state.player, geography(state.board)
        self.neutral = neutral = len(state.seats)
        self.owners = list(state.owners)
        self.armies = list(state.armies)
        self.ours = [land for land, owner in enumerate(self.owners) if owner == self.us]
        self.mine = mask(self.ours)
        self.fronts = [land for land in self.ours if self.map.target_masks[land] & ~self.mine]
        self.pool, self.takers = state.reserve, self.ours if state.reserve else []
        if state.phase is Phase.MOVE_IN and state.battle:
            source, target = state.battle.source, state.battle.target
            self.pool, self.takers = self.armies[source] - 1, [target, source]
            self.armies[source] = 1
        self.takers = [land for land in self.takers if state.room(land) or not state.reserve]

        self.lands, self.strength = [0] * (neutral + 1), [0] * (neutral + 1)
        for land, owner in enumerate(self.owners):
            self.lands[owner] += 1
            self.strength[owner] += self.armies[land]
        self.rivals = rivals(state)
        self.cards = [len(hand) for hand in state.hands[:neutral]] + [0]
        self.set = cards.usual_set(state)
        self.holders = [self._holder(members) for members in self.map.members]
        self.income = self._income()

        few, self.price = _losses(state.rules)  # the attackers lost for each defender
        # By territory, the attackers that are lost in taking it, on average.
        self.losses = [
            few[n] if n <= _FEW else few[-1] + self.price * (n - _FEW) for n in self.armies
        ]

    def _holder(self, members: tuple[int, ...]) -> int | None:
        owner = self.owners[members[0]]
        for land in members:
            if self.owners[land] != owner:
                return None
        return owner

    def _income(self) -> list[int]:
        rules = self.state.rules
        counted = self.strength if rules.breeding else self.lands
        income = [rules.share(count) if count else 0 for count in counted]
        for holder, continent in zip(self.holders, self.state.board.continents, strict=True):
            if holder is not None:
                income[holder] += continent.bonus
        return [max(0, each) for each in income[:-1]] + [0]

    def earnings(self, seats: list[int]) -> float:
        """What `seats` earn in a round, with a card each. It is at least 1, to divide by."""
        return max(1.0, sum(self.income[seat] for seat in seats) + self.set / SET_SIZE * len(seats))

    def totals_after(self, armies: list[int], changed: set[int]) -> tuple[list[int], list[int]]:
        """`lands` and `strength`, had the `changed` territories these armies and been ours."""
        lands, strength = self.lands[:], self.strength[:]
        for land in changed:
            lands[self.owners[land]] -= 1
            strength[self.owners[land]] -= self.armies[land]
            strength[self.us] += armies[land]
        lands[self.us] += len(changed)
        return lands, strength

    def pockets(self) -> int:
        """The others' territories that are few, weak and cut off, so that they lead nowhere."""
        found, seen = 0, self.mine
        for front in self.fronts:
            for start in self.map.targets[front]:
                if seen >> start & 1:
                    continue
                group, inside = [start], self.mine | 1 << start
                for land in group:
                    if len(group) > _POCKET:
                        break
                    for other in self.map.targets[land]:
                        if not inside >> other & 1:
                            inside |= 1 << other
                            group.append(other)
                seen |= inside
                if len(group) <= _POCKET and sum(self.armies[n] for n in group) <= _POCKET_ARMIES:
                    found |= inside & ~self.mine
        return found

    def due(self, seat: int) -> int:
        """The armies that a rival will place before attacking, apart from any for cards."""
        return self.income[seat] if self.state.rules.places_first else 0

    def chance_of_set(self, seat: int) -> float:
        return _HOLDS_A_SET[min(self.cards[seat], len(_HOLDS_A_SET) - 1)]
