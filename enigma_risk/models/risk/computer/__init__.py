"""The computer players. Each is a pure function from the state that its seat may see to a move."""

from ..state import State
from . import allies, easy, normal, opening, planner
from .advice import LONGEST_REASON, Advice, routine
from .estimate import estimated

__all__ = ["LEVELS", "Advice", "advise"]

LEVELS = {
    "easy": easy.advise,
    "normal": normal.advise,
    "tough": planner.tough,
    "hard": planner.hard,
}


def advise(level: str, state: State) -> Advice:
    """What a computer at this level would do now, and why."""
    state = estimated(state)
    advice = routine(state) or opening.advise(state)
    move, reason = advice or allies.advise(state, LEVELS[level])
    if len(reason) > LONGEST_REASON:  # players and continents may have long names
        reason = reason[: LONGEST_REASON - 3] + "..."
    return Advice(move, reason)
