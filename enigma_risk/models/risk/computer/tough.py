"""Hard's planner with a shorter view and a hotter temper, and no fear of being put out."""

from ..state import State
from .advice import Advice
from .hard import Planner
from .weights import BREEDING, Weights, weights_for


def planner(hard: Weights) -> Planner:
    weights = hard._replace(
        aggression=hard.aggression * (2.12 if hard is BREEDING else 1.6),
        spread=min(hard.spread * 0.55, 0.66),
        mass=min(hard.mass * 0.6, 0.48),
        rivalry=1.3,
        doubt=6.0,  # it hunts only when nearly sure
        fear=0.0,
        spoils=0.0,
    )
    return Planner(weights, width=2, depth=4, keeps_cards=False)


def advise(state: State) -> Advice:
    return planner(weights_for(state)).advise(state)
