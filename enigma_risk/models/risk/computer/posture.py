"""What our armies gain or lose by where they stand."""

from math import log, sqrt

from .break_ins import BreakIns, Holding
from .position import Position
from .weights import Weights

_HANDFUL = 5  # so few armies are never thought of as blocked
_STACK = 3  # the fewest armies of a rival that are worth keeping away from


class Posture:
    """Posture rewards armies that are massed at the front, and that guard what we hold."""

    def __init__(self, position: Position, weights: Weights, break_ins: BreakIns) -> None:
        self.position, self.weights, self._break_ins = position, weights, break_ins
        at, state = position, position.state
        self._core = weights.core * (1 + max(at.income) + at.set / 3)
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
                    if open_land >> other & 1 and 2 * at.armies[other] < spare:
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
