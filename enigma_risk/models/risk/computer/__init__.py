"""The computer players. Each is a pure function from the state that its seat may see to a move."""

from ..state import State
from . import easy
from .advice import Advice, Strategy, routine

__all__ = ["STRATEGIES", "Advice", "advise"]

STRATEGIES: dict[str, Strategy] = {"easy": easy.advise, "normal": easy.advise, "hard": easy.advise}


def advise(level: str, state: State) -> Advice:
    """What a computer at this level would do now, and why."""
    return routine(state) or STRATEGIES[level](state)
