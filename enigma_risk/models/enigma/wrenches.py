"""When a monkey wrench is thrown, and the damage that it does."""

from ..chance import Chance
from ..errors import Illegal
from ..move import Transition
from .events import WrenchStruck
from .rules import USUAL
from .state import UNKNOWN, Phase, Row, State, Threat, Wrench

# Both by the length of the code. The story's bulk order of wrenches arrives at seven lights.
ONE_ROW_IN = {3: 32, 4: 28, 5: 22, 6: 9, 7: 6, 8: 5}
FAIR_ROWS = {3: 5, 4: 5, 5: 6, 6: 6, 7: 7, 8: 7}  # about what the analyst needs from nothing
ONE_FREE_ROW_IN = 9  # outside the campaign
INTRODUCED_AT = {Wrench.SKIP: 3, Wrench.ERASE: 4, Wrench.TICK: 5}  # lights, by the story
# An adversary who has yet to strike tries more often, and from this screen on takes the first fair
# row. Madame Smudge's comes early, since she needs a wrong guess to erase.
ONE_DUE_ROW_IN = 4
DUE_BY = {Wrench.SKIP: 3, Wrench.ERASE: 5, Wrench.TICK: 9}
MOST_SKIPS = 2  # on a screen
TICK_SECONDS = 3
MOST_TICKS = 20


def possible(state: State) -> list[Wrench]:
    """The wrenches that a save may record for the row that has just opened."""
    learning = state.campaign and state.screen == 1
    if state.phase is not Phase.GUESSING or not state.wrenches or learning:
        return []
    fitting = {
        Wrench.SKIP: state.rows_left > 1,
        Wrench.ERASE: any(row.answer for row in state.rows),
        Wrench.TICK: state.iq > 0 and not state.ticks,
    }
    return [wrench for wrench, fits in fitting.items() if fits]


def fair(state: State) -> list[Wrench]:
    """Those of the possible wrenches that chance may choose. Older saves hold the others too."""
    needed = FAIR_ROWS[state.lights]
    rows_since_erase = state.rows_left + sum(bool(row.answer) for row in state.rows)
    short = bool(state.erased_rows) or state.rules != USUAL
    skips = sum(not row.guess for row in state.rows)
    unfair = {
        Wrench.ERASE: state.rows_left < needed,
        Wrench.SKIP: skips >= MOST_SKIPS or (short and rows_since_erase <= needed),
    }
    return [
        wrench
        for wrench in possible(state)
        if not unfair.get(wrench) and (not state.campaign or state.lights >= INTRODUCED_AT[wrench])
    ]


def plot(state: State, chance: Chance) -> tuple[str, int]:
    """Let chance choose a wrench for the row that has just opened, and the light it follows."""
    wrenches = fair(state)
    one_in = ONE_ROW_IN[state.lights] if state.campaign else ONE_FREE_ROW_IN
    due = [wrench for wrench in wrenches if state.campaign and wrench not in state.struck]
    if due and (state.screen >= DUE_BY[due[-1]] or not chance.below(ONE_DUE_ROW_IN)):
        wrenches = due[-1:]  # the latest to be introduced
    elif not wrenches or chance.below(one_in):
        return "", 0
    return chance.choice(wrenches).value, 1 + chance.below(state.lights)


def threatened(state: State, wrench: str, after: int) -> State:
    """The state, with the wrench that `plot` chose as its threat."""
    if not wrench:
        return state
    if wrench not in [each.value for each in possible(state)] or not 1 <= after <= state.lights:
        raise Illegal("No such wrench can strike in this row.")
    return state._replace(threat=Threat(Wrench(wrench), after))


def strike(state: State) -> Transition[State]:
    """Let the waiting wrench strike, if its light has come."""
    if state.threat is None or state.threat.after > len(state.guess.replace(UNKNOWN, "")):
        return state, []
    wrench, rows = state.threat.wrench, state.rows
    match wrench:
        case Wrench.SKIP:
            state = state._replace(rows=(*rows, Row("", None)))
        case Wrench.ERASE:
            state = state._replace(rows=tuple(Row(row.guess, None) for row in rows))
        case Wrench.TICK:
            state = state._replace(ticks=min(MOST_TICKS, state.iq))
    return state._replace(threat=None, struck=state.struck | {wrench}), [WrenchStruck(wrench, rows)]
