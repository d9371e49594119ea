"""Takes a continent at a time, and holds it. It looks one attack ahead, by rules of thumb."""

from math import ceil

from ..analysis.odds import odds
from ..board import Continent
from ..rules import MOST_ARMIES
from ..state import State
from . import easy, tempers, victories
from .advice import COUNT, Advice, attack_sources, blitz, duel, fronts, impatience
from .habits import NORMAL, Habits, Style, capital_guard, stretched

_CONTENT_ROUNDS = 7  # after these it needs ever less of a lead, or breeding would go on for ever
_CHEAP = 2  # defenders
_AFFORDABLE = 3  # defenders for each army of a continent's bonus, where armies breed
_LEAST_STACK = 3  # that attacks
_LAST_FEW = 2  # territories of a continent, which are worth being stretched for
_NAMED = 4  # how many times its usual worth a mission's continent has


def advise(state: State, habits: Habits = NORMAL) -> Advice:
    return Style(_build_up, _attack, _divide).advise(state, habits)


def _continent(state: State, land: int) -> Continent:
    return state.board.continents[state.board.territories[land].continent]


def _goal(state: State, lands: list[int]) -> Continent | None:
    """Of the continents that can be attacked from `lands`, the one most easily taken."""

    needs = victories.own_needs(state) if state.rules.has_missions else None
    named = {_continent(state, land) for land in needs.take} if needs else set()

    def ease(number: int) -> float:
        continent = state.board.continents[number]
        ours, theirs = 1, 0
        for land in continent.members:
            if state.owners[land] == state.player:
                ours += state.armies[land]
            else:
                theirs += state.armies[land] + 1
        worth = (continent.bonus + 1) * (_NAMED if continent in named else 1)
        return worth * ours / (ours + theirs) / theirs / len(continent.members)

    near = {state.board.territories[e].continent for land in lands for e in state.enemies(land)}
    return state.board.continents[max(sorted(near), key=ease)] if near else None


def _guard(state: State, habits: Habits, land: int, besides: int | None = None) -> int:
    """A held continent's border should match its strongest neighbour. In a duel it strikes."""
    continent, least = _continent(state, land), capital_guard(state, habits, land, besides)
    if not continent.bonus or state.holder(continent) != state.player or duel(state):
        return least
    sources = (source for source in attack_sources(state.board)[land] if source != besides)
    threats = [state.armies[s] + 1 for s in sources if state.owners[s] != state.player]
    return max(least, ceil(habits.guard * max(threats, default=0)))


def _build_up(state: State, habits: Habits, lands: list[int]) -> tuple[int, int, str]:
    if duel(state) and state.rules.breeding:
        return easy.build_up(state, habits, lands)  # each army that it destroys would have bred
    for land in lands if state.round else ():
        if 0 < (short := _guard(state, habits, land) - state.armies[land]) <= state.reserve:
            return land, short, f"Guards {_continent(state, land).title}"
    reason = "Builds up one strong stack"
    if goal := _goal(state, lands):
        lands = [land for land in lands if any(e in goal.members for e in state.enemies(land))]
        reason = f"Builds up to take {goal.title}"
    return max(lands, key=state.armies.__getitem__), state.reserve, reason


def _attack(state: State, habits: Habits) -> Advice:
    armies, lands, bold = state.armies, fronts(state), impatience(state)
    goal, ours = _goal(state, lands), state.strength(state.player)
    breeding, wanted = state.rules.breeding, victories.targets(state)
    everyone = sum(map(state.strength, state.seats))
    ahead = 2 * ours * (impatience(state, _CONTENT_ROUNDS) if breeding else bold) > everyone
    content = state.conquered and not ahead and stretched(state, habits)
    own = {} if content else tempers.wanted(state)

    def motive(target: int) -> tuple[int, str] | None:
        continent, owner = _continent(state, target), state.owners[target]
        if target in wanted:
            return 6, wanted[target]
        # When armies breed, a large battle costs more than any continent pays.
        affordable = not breeding or armies[target] <= _AFFORDABLE * continent.bonus
        missing = sum(state.owners[land] != state.player for land in continent.members)
        if target in own and (affordable or ahead):
            return 5, own[target]
        if continent is goal and (affordable or ahead) and (missing <= _LAST_FEW or not content):
            return 4, f"Works towards {continent.title}"
        if continent.bonus and affordable and state.holder(continent) in state.seats:
            return 3, f"Breaks the hold on {continent.title}"
        if content:
            return None
        if ahead or MOST_ARMIES in armies:
            return 2, "Presses its lead"
        if duel(state) and owner in state.seats:
            return 2, "Wears its one rival down"
        if state.rules.has_cards and not state.conquered:
            return 1, "Earns a card"
        if not breeding and armies[target] <= _CHEAP:
            return 0, "Takes a weak territory"
        return None

    options = [
        (why, -armies[target], armies[source], source, target)
        for source in lands
        if armies[source] > 1
        for target in state.enemies(source)
        if (why := motive(target))
    ]
    for (_, reason), _, _, source, target in sorted(options, reverse=True):
        if target in state.capitals:
            guard = 1
        else:
            guard = (capital_guard if ahead else _guard)(state, habits, source, target)
        spare = armies[source] - guard + 1
        if spare < _LEAST_STACK:
            continue
        if odds(spare, armies[target], state.rules).win * bold >= habits.odds:
            return blitz(state, source, target, reason, keep=guard)
    return COUNT


def _divide(state: State, habits: Habits, source: int, target: int) -> tuple[int, str]:
    armies = state.armies[source] + state.armies[target]
    goal = None if duel(state) else _goal(state, [source, target])
    if goal and not any(enemy in goal.members for enemy in state.enemies(target)):
        return min(_guard(state, habits, target), armies // 2), f"Stays to take {goal.title}"
    return armies - min(_guard(state, habits, source), armies // 2), "Moves up in force"
