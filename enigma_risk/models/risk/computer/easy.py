"""A sensible beginner: shores up the fronts, and picks on weak neighbours. It has no plan."""

from ..analysis.odds import odds
from ..state import State
from . import tempers, victories
from .advice import COUNT, Advice, blitz, fronts, impatience
from .habits import EASY, Habits, Style, capital_guard, stretched

_READY = 3  # attackers for each defender, with which a stack needs no more
_HANDFUL = 3  # the least that is placed at once


def advise(state: State, habits: Habits = EASY) -> Advice:
    return Style(build_up, _attack, _divide).advise(state, habits)


def build_up(state: State, habits: Habits, lands: list[int]) -> tuple[int, int, str]:
    def lead(land: int) -> float:
        weakest = min((state.armies[enemy] for enemy in state.enemies(land)), default=1)
        return state.armies[land] / weakest

    # A stack that can attack already is left to it, and the next most promising is built up.
    unready = [land for land in lands if state.round and lead(land) < _READY]
    armies = max(_HANDFUL, state.reserve * 2 // 3)
    return max(unready or lands, key=lead), armies, "Builds up against a weak neighbour"


def _attack(state: State, habits: Habits) -> Advice:
    armies, wanted = state.armies, victories.targets(state)
    content = state.conquered and stretched(state, habits)
    wanted = wanted if content else tempers.wanted(state) | wanted
    attacks = [
        (source, target)
        for source in fronts(state)
        if armies[source] > 1
        for target in state.enemies(source)
        if target in wanted or not content
    ]

    def appeal(attack: tuple[int, int]) -> tuple[bool, bool, float]:
        source, target = attack
        return (
            target in wanted,
            state.owners[target] in state.seats,
            armies[source] / armies[target],
        )

    for source, target in sorted(attacks, key=appeal, reverse=True):
        keep = 1 if target in state.capitals else capital_guard(state, habits, source, target)
        chance = odds(armies[source] - keep + 1, armies[target], state.rules).win
        if chance * impatience(state) >= habits.odds:
            reason = wanted.get(target, "Picks on a weak neighbour")
            return blitz(state, source, target, reason, keep)
    return COUNT


def _divide(state: State, habits: Habits, source: int, target: int) -> tuple[int, str]:
    return (state.armies[source] + state.armies[target]) * 2 // 3, "Leaves a guard behind"
