"""Hard and Tough plan the rest of the turn, and make the plan's first move.

They plan afresh for every move, so they follow the dice and need no memory.
"""

from functools import lru_cache
from heapq import nlargest
from typing import NamedTuple

from ..analysis.odds import odds
from ..mechanics import turns
from ..mechanics.opening import undeployed
from ..rules import MOST_ARMIES, starting_armies
from ..state import Phase, State
from . import tempers
from .advice import (
    COUNT,
    DONE,
    Advice,
    attack_sources,
    blitz,
    distances,
    fronts,
    occupy,
    place,
    shift,
    trade,
)
from .aims import strongholds
from .break_ins import posts
from .evaluation import Evaluation
from .hunts import hunts
from .plans import Plan, best_plan, guarding
from .position import Position
from .reasons import purpose
from .weights import Weights, at_face_value, toughened, weights_for

_WORTH_SPENDING = 100  # armies
_SPENT = 0.75  # the share of those that would not fit, since the bonus shrinks with the armies
_ONE_BASE = 0.75  # the largest share of a deployment. The rest is a second base, should it be lost
_SAFE = 0.95  # an attack with lower odds is broken off halfway, to think again
# A sweep of a large board or of a beaten field has many moves, and needs little foresight.
_SWEEP_WIDTH, _SWEEP_DEPTH = 2, 3
_DUEL_WIDTH = 2  # times the usual, since with one rival there is less to judge
_HUGE = 200  # territories, on which a sweep does without hunts too, unless one could win early
_LEAST_DEPTH, _DEPTH_TIMES_SIZE = 5, 700  # the larger the board, the shorter the search

_SOURCES, _TARGETS = 5, 6  # the most that are tried in fortifying
_IDLE_FIRST = 3  # how many times over an idle stack counts, in choosing those sources
# What taking armies off a front must gain, in armies. An outpost's few are worth something where
# they stand, though only a continent's guards are priced.
_RESTLESS = 1.0
_LEAST_GAIN = 1e-9  # in log odds, so that rounding alone moves nothing


class Planner(NamedTuple):
    weights: Weights
    width: int = 4  # the series of attacks that are followed further, at each length
    depth: int = 16  # the most attacks in one
    keeps_cards: bool = True

    def advise(self, state: State) -> Advice:
        traded = None if tempers.keeps_cards(state) else trade(state)
        if traded and self._time_to_trade(state, traded):
            return traded
        if state.phase is Phase.ARRANGE:
            return self._arrange(state)
        if state.phase is Phase.FORTIFY:
            return _fortify(self._evaluation(state))
        if state.phase is Phase.MOVE_IN:
            return self._move_in(state)
        if state.phase is Phase.DEPLOY:
            return self._deploy(state)
        if state.phase is Phase.PLACE:
            return self._place(state)
        return COUNT if tempers.stops_attacking(state) else self._attack(state)

    def _evaluation(self, state: State) -> Evaluation:
        return Evaluation(Position(state), self.weights)

    def _plan(self, evaluation: Evaluation) -> Plan:
        state = evaluation.position.state
        width, depth = self.width, max(_LEAST_DEPTH, _DEPTH_TIMES_SIZE // len(state.board))
        if evaluation.power.sweeping:
            width, depth = min(width, _SWEEP_WIDTH), _SWEEP_DEPTH
        elif len(evaluation.position.rivals) == 1:
            width *= _DUEL_WIDTH
        plans = [best_plan(evaluation, width, min(depth, self.depth))]
        hurried = evaluation.power.sweeping and len(state.board) > _HUGE
        if state.round and not state.closing and (evaluation.goals.needs or not hurried):
            plans += hunts(evaluation)
        # The prizes of many conquests add up, but are never worth putting off a safe win.
        return max(plans, key=lambda plan: (plan.wins > _SAFE, plan.odds))

    def _time_to_trade(self, state: State, traded: Advice) -> bool:
        """A rising set is worth more for waiting, unless its armies have work to do now."""
        rules = state.rules
        may_wait = self.keeps_cards and rules.sets_rise and not rules.breeding
        if state.phase is Phase.TRADE or not may_wait:
            return True
        weights = at_face_value(self.weights)
        after = traded.move.apply(state)[0]._replace(sets=state.sets)
        kept, spent = (Evaluation(Position(each), weights) for each in (state, after))
        return self._plan(spent).odds > self._plan(kept).odds

    @lru_cache(maxsize=1)  # noqa: B019 (every move of a re-arrangement asks for the same one)
    def _layout(self, state: State) -> dict[int, tuple[int, str]]:
        """Where the reserve should be deployed, and why."""
        lands = state.lands(state.player)
        spare = starting_armies(len(state.seats), len(state.board)) - len(lands)
        most = 1 + round(_ONE_BASE * max(spare, state.reserve))
        layout: dict[int, tuple[int, str]] = {}
        while state.reserve:
            position = Position(state)
            open_lands = [land for land in position.takers if state.armies[land] < most]
            position.takers = open_lands or position.takers
            evaluation = Evaluation(position, self.weights)
            plan = self._plan(evaluation)
            for land, armies in plan.stations.items():
                if placed := min(armies, most - state.armies[land]) if open_lands else armies:
                    earlier = layout.get(land, (0, ""))[0]
                    layout[land] = earlier + placed, purpose(evaluation, plan, land)
                    state = state._replace(
                        armies=state.armies_with((land, placed)), reserve=state.reserve - placed
                    )
        return layout

    def _deploy(self, state: State) -> Advice:
        in_all = undeployed(state, state.player) if state.rules.deploys_in_turns else state.reserve
        layout = self._layout(state._replace(reserve=max(in_all, state.reserve)))
        land = max(layout, key=layout.__getitem__)
        return place(state, land, *layout[land])

    def _arrange(self, state: State) -> Advice:
        """Deploy again, now that the others have. Where our armies stand plays no part."""
        lands = state.lands(state.player)
        lifted = state.armies_with(*((land, 1 - state.armies[land]) for land in lands))
        layout = self._layout(
            state._replace(armies=lifted, reserve=sum(state.armies) - sum(lifted))
        )
        over = {land: state.armies[land] - 1 - layout.get(land, (0, ""))[0] for land in lands}
        source, target = max(lands, key=over.__getitem__), min(lands, key=over.__getitem__)
        if (moved := min(over[source], -over[target], state.room(target))) > 0:
            return shift(state, source, target, moved, layout[target][1])
        return DONE

    def _place(self, state: State) -> Advice:
        evaluation = self._evaluation(state)
        # After the attacks, the rivals move before any plan can be carried out.
        if state.closing and (plan := guarding(evaluation)).guards:
            land = plan.guards[0]
        else:
            plan = self._plan(evaluation)
            land = max(plan.stations, key=plan.stations.__getitem__)
        return place(state, land, plan.stations[land], purpose(evaluation, plan, land))

    def _move_in(self, state: State) -> Advice:
        assert state.battle
        source, target = state.battle.source, state.battle.target
        if _sheltered(state, source) and state.enemies(target):
            return occupy(state, MOST_ARMIES, "Nothing is left to fight behind")
        if _sheltered(state, target) and state.enemies(source):
            return occupy(state, 1, "Nothing is left to fight ahead")
        evaluation = self._evaluation(state)
        plan, pool = self._plan(evaluation), evaluation.position.pool
        moved = plan.stations.get(target, 0)
        if moved == pool:
            reason = "Moves up in force"
        elif len(plan.chains) > 1 and moved:
            reason = "Splits to attack both ways"
        elif source in plan.guards and moved:
            reason = "Leaves a guard behind"
        else:
            reason = "Moves in enough to hold it" if moved else "Keeps the stack where it is of use"
        return occupy(state, state.armies[target] + moved, reason)

    def _attack(self, state: State) -> Advice:
        evaluation = self._evaluation(state)
        plan = self._plan(evaluation)
        if not plan.chains:
            return _spend(state) or COUNT
        source, target = plan.chains[0][:2]
        armies, keep = state.armies[source], 1
        if not plan.aim and odds(armies, state.armies[target], state.rules).win < _SAFE:
            keep = max(1, min(armies // 2, armies - 2))
        return blitz(state, source, target, purpose(evaluation, plan, source), keep)


def hard(state: State) -> Advice:
    return Planner(weights_for(state)).advise(state)


def tough(state: State) -> Advice:
    return Planner(toughened(weights_for(state)), width=2, depth=5, keeps_cards=False).advise(state)


def _sheltered(state: State, land: int) -> bool:
    """Whether a territory can neither attack nor be attacked, and is no capital."""
    near = (*state.board.neighbours[land], *attack_sources(state.board)[land])
    return land not in strongholds(state) and all(state.owners[n] == state.player for n in near)


def _spend(state: State) -> Advice | None:
    """Losses cost nothing when the count-up that follows would not fit on the board."""
    if state.rules.places_first:
        return None
    if (free := turns.bonus(state, state.player).total - turns.room(state)) < _WORTH_SPENDING:
        return None
    armies = state.armies
    attackers: dict[int, list[int]] = {}
    for land in sorted(fronts(state), key=armies.__getitem__, reverse=True):
        for target in state.enemies(land) if armies[land] >= _WORTH_SPENDING else ():
            attackers.setdefault(target, []).append(land)
    if not attackers:
        return None
    target = max(attackers, key=lambda land: sum(armies[n] for n in attackers[land]) - armies[land])
    source = attackers[target][0]
    keep = max(1, armies[source] - int(_SPENT * free))
    return blitz(state, source, target, "Spends armies that would not fit", keep)


def _fortify(evaluation: Evaluation) -> Advice:
    """The move that best closes a gap, brings up idle armies or joins two stacks."""
    at, state = evaluation.position, evaluation.position.state
    away, holdings = distances(state, at.fronts), evaluation.holdings(at.mine)
    guarded = posts(holdings)

    def steps(land: int) -> int:
        return away.get(land, len(at.owners))

    def odds(source: int, target: int, moved: int) -> float:
        armies, changed = at.armies[:], {source, target}
        armies[source] -= moved
        armies[target] += moved
        posture = evaluation.posture.worth(armies, changed, at.mine, holdings)
        if steps(source) and steps(target):  # idle still, but perhaps for less long
            nearer = 1 / steps(target) - 1 / steps(source)
            posture += evaluation.weights.idle * moved * nearer
        if moved and not steps(source):
            posture -= _RESTLESS
        return evaluation.odds(armies, changed, at.mine, posture)

    def appeal(stack: int) -> int:
        return (at.armies[stack] - 1) * (_IDLE_FIRST if steps(stack) else 1)

    stacks = nlargest(_SOURCES, [land for land in at.ours if at.armies[land] > 1], key=appeal)
    best, advice = odds(at.ours[0], at.ours[0], 0) + _LEAST_GAIN, DONE
    for source in stacks:
        spare = at.armies[source] - 1
        for target in nlargest(
            _TARGETS, state.reach(source), key=lambda n: (n in guarded, -steps(n), at.armies[n])
        ):
            divides = source in guarded or (target in guarded and not steps(source))
            for moved in filter(None, (spare, 2 * spare // 3, spare // 3) if divides else [spare]):
                if (found := odds(source, target, moved)) > best:
                    reason = "Brings idle armies up" if steps(source) else "Firms up the front"
                    best, advice = found, shift(state, source, target, moved, reason)
    return advice
