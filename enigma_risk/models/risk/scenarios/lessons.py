"""What a scenario that teaches says now. It follows the position, so no slip can lose its place."""

from collections.abc import Mapping, Sequence

from .. import cards
from ..aim import HERO
from ..needs import needs
from ..state import Phase, State

Lessons = Mapping[str, Sequence[str]]  # by cue, the words for each round; the last are repeated

WALL = 20  # armies
CUES = (
    *("trade", "place", "pick", "attack", "again", "move-in", "conquered", "spent"),
    *("fortify", "wait", "over"),
)
_OF_A_PHASE = {
    Phase.TRADE: "trade",
    Phase.PLACE: "place",
    Phase.AGAIN: "again",
    Phase.MOVE_IN: "move-in",
    Phase.FORTIFY: "fortify",
}


def lesson(lessons: Lessons, state: State, picked: bool) -> str:
    """The words for a view, in which a territory may have been `picked`. "" if there are none."""
    for cue in _cues(state, picked):
        if words := lessons.get(cue):
            return words[min(state.round, len(words)) - 1]
    return ""


def out_of_bounds(state: State, land: int) -> bool:
    """Whether it is so strong a neutral that, in a lesson, to attack it can only be a slip."""
    wanted = state.aim and land in state.aim.take
    return state.owners[land] not in state.seats and state.armies[land] >= WALL and not wanted


def _cues(state: State, picked: bool) -> list[str]:
    """Those that apply, the most particular first."""
    if state.ending:
        return ["over"]
    if state.player != HERO:
        return ["wait"]
    trade = ["trade"] * bool(cards.may_trade(state) and cards.best_set(state))
    if state.phase in _OF_A_PHASE:
        return [*trade, _OF_A_PHASE[state.phase]]
    armies, needed = state.armies, needs(state, HERO)
    attacks = [(land, enemy) for land in state.lands(HERO) for enemy in state.enemies(land)]
    useful = [each for each in attacks if needed and each[1] in needed.take] or attacks
    spent = all(armies[land] <= armies[enemy] + 1 for land, enemy in useful)
    later = ["spent"] * spent + ["conquered"] * (state.conquered and picked)
    return [*trade, *later, "attack" if picked else "pick"]
