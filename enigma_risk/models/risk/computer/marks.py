"""How every level heeds an ally's mark: it takes the territory, holds it, or sends armies there."""

from collections.abc import Collection
from heapq import heappop, heappush
from typing import NamedTuple

from ..analysis.odds import odds
from ..attacks import move_in_range
from ..mechanics.turns import bonus
from ..moves import Blitz, Occupy
from ..state import Phase, State
from . import aims
from .advice import DONE, Advice, attack_sources, blitz, occupy, place, shift, trade
from .habits import NORMAL, capital_guard

_LEAST_ODDS = 0.65
_MARGIN = 3  # armies, beyond those of the enemy
_FOR_EACH = 1.2  # attackers that are gathered for each army and territory on the way
_TURNS_TO_GATHER = 3  # a mark that would take more is beyond reach
_TRESPASS = 10  # the armies that a way round an ally's own targets may cost


class Task(NamedTuple):
    """What a mark asks of the player now."""

    post: int  # the player's territory on which armies gather
    need: int  # how many
    reason: str
    target: int | None = None  # to attack from there, on the way to the mark
    gift: int | None = None  # the ally's territory to fortify from there

    def advise(self, state: State) -> Advice | None:
        """The next step, if there is one to make at this point of the turn."""
        post, armies = self.post, state.armies
        short = min(self.need - armies[post], state.room(post))
        if traded := trade(state):
            return traded
        match state.phase:
            case Phase.DEPLOY | Phase.PLACE if short > 0:
                return place(state, post, short, self.reason)
            case Phase.ARRANGE:
                return DONE
            case Phase.ATTACK | Phase.AGAIN if self.target is not None and armies[post] > 1:
                if odds(armies[post], armies[self.target], state.rules).win >= _LEAST_ODDS:
                    return blitz(state, post, self.target, self.reason)
            case Phase.MOVE_IN if self.target is not None and state.battle:
                source, most = state.battle.source, move_in_range(state)[-1]
                if post == state.battle.target:
                    return occupy(state, most // (1 + (source in state.capitals)), self.reason)
            case Phase.FORTIFY if self.gift is not None and self.gift in state.reach(post):
                spare = max(armies[post] - guard(state, post), min(armies[post], self.need) - 1)
                return shift(state, post, self.gift, spare, self.reason)
            case Phase.FORTIFY if short > 0:
                idle = [land for land in state.lands(state.player) if guard(state, land) == 1]
                able = [n for n in idle if post in state.reach(n) and n not in state.capitals]
                if (stack := max(able, key=armies.__getitem__, default=None)) is not None:
                    return shift(state, stack, post, armies[stack] - 1, self.reason)
        return None

    def holds_back(self, state: State) -> bool:
        """Whether the armies on the post have none to spare for anything else."""
        spare = state.armies[self.post] >= self.need + _MARGIN and state.phase is not Phase.FORTIFY
        return not spare and state.phase is not Phase.MOVE_IN

    def restrained(self, state: State, advice: Advice) -> Advice:
        """A level's advice, changed if need be to leave enough armies on the post."""
        move, post = advice.move, self.post
        if isinstance(move, Blitz) and move.source == state.board.names[post]:
            keep = max(move.keep, self.need)
            return advice._replace(move=Blitz(move.source, move.target, keep))
        if isinstance(move, Occupy) and state.battle and state.battle.source == post:
            most = state.armies[post] + state.armies[state.battle.target] - self.need
            return advice if move.armies <= most else occupy(state, most, self.reason)
        return advice


def guard(state: State, land: int) -> int:
    """The armies that would match the strongest enemy who can attack a territory. At least 1."""
    return max((state.armies[each] for each in _threats(state, land)), default=0) + 1


def task(state: State, left: Collection[int]) -> Task | None:
    """For the first mark about which anything can be done. What is `left` to allies is avoided."""
    if state.phase is Phase.MOVE_IN and state.battle:  # as it would be with the stack moved up
        source, target = state.battle[:2]
        moved = state.armies[source] - 1
        state = state._replace(armies=state.armies_with((source, -moved), (target, moved)))
    for seat, land in state.marks:
        if seat == state.player:
            continue
        whose = f"{state.players[seat].name}'s mark"
        if state.owners[land] == state.player:
            return Task(land, guard(state, land) + _MARGIN, f"Holds {whose}")
        if state.owners[land] not in state.side(seat):
            found = _conquest(state, land, left, f"Goes for {whose}")
        else:
            found = _gift(state, land, f"Sends armies to {whose}")
            threat = max(_threats(state, land), key=state.armies.__getitem__, default=None)
            if not found and threat is not None:
                found = _conquest(state, threat, left, f"Defends {whose}")
        if found:
            return found
    return None


def duty(state: State) -> Task | None:
    """To hold whatever a scenario says must be kept, as if it were marked: the weakest first.

    A last round's tasks come before it.
    """
    aim = state.aim
    kept = [land for land in aim.keep if state.owners[land] == state.player] if aim else []
    if not aim or not kept or (aim.has_task and state.round == aim.rounds):
        return None
    if aim.has_task:
        needs = {land: guard(state, land) + _MARGIN for land in kept}
    else:
        needs = {land: capital_guard(state, NORMAL, land) for land in kept}
    post = max(kept, key=lambda land: needs[land] - state.armies[land])
    return Task(post, needs[post], aims.guarding(state))


def _threats(state: State, land: int) -> list[int]:
    side = state.side(state.player)
    return [each for each in attack_sources(state.board)[land] if state.owners[each] not in side]


def _gift(state: State, land: int, reason: str) -> Task | None:
    near = [n for n in attack_sources(state.board)[land] if state.owners[n] == state.player]
    if not (near and state.rules.fortifies and state.room(land)):
        return None
    wanted = max(0, guard(state, land) - state.armies[land]) + _MARGIN
    return Task(max(near, key=state.armies.__getitem__), 1 + wanted, reason, gift=land)


def _conquest(state: State, mark: int, left: Collection[int], reason: str) -> Task | None:
    """From the stack that has the most to spare for the way there, found by Dijkstra's method."""
    armies, side, sources = state.armies, state.side(state.player), attack_sources(state.board)
    queue, seen = [(0, armies[mark] + 1, mark)], {mark}
    ways: dict[int, tuple[int, int, int]] = {}  # by stack: its rank, its cost and its first target
    while queue:
        rank, cost, land = heappop(queue)
        for source in sources[land]:
            if state.owners[source] == state.player:
                ways.setdefault(source, (rank, cost, land))
            elif state.owners[source] not in side and source not in seen:
                seen.add(source)
                toll = armies[source] + 1
                heappush(queue, (rank + toll + _TRESPASS * (source in left), cost + toll, source))
    if not ways:
        return None
    post = max(ways, key=lambda stack: armies[stack] - ways[stack][0])
    _, cost, target = ways[post]
    if armies[post] + state.reserve + _TURNS_TO_GATHER * bonus(state, state.player).total < cost:
        return None
    return Task(post, round(_FOR_EACH * cost) + _MARGIN, reason, target)
