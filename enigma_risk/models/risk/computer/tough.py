"""Hard's planner with a shorter view and a hotter temper, and no fear of being put out."""

from ..state import State
from .advice import Advice
from .hard import Planner
from .weights import BREEDING, Weights, weights_for


def planner(hard: Weights) -> Planner:
    weights = hard._replace(
        aggression=hard.aggression * 1.4,
        patience=14.0 if hard is BREEDING else 8.0,  # an early fight costs more where armies breed
        rivalry=1.5,  # it hardly minds who leads
        horizon=hard.horizon * 0.6,
        doubt=6.0,  # it hunts only when nearly sure
        contact=0.0,
        fear=0.0,
        spoils=0.0,
    )
    return Planner(weights, width=2, depth=5, keeps_cards=False)


def advise(state: State) -> Advice:
    return planner(weights_for(state)).advise(state)
