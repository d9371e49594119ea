"""Hard's judgement, as numbers. tests/benchmarks/fitting.py says which way to move them."""

from typing import NamedTuple

from ..state import State
from .advice import duel
from .position import Position

_USUAL_STOCK = 5.0  # the turns of income that stand on the board at the start
_FURTHEST = 3.0
_FACE_VALUE = 1.3  # the most that waiting makes of a card
_TOUGH_AGGRESSION, _TOUGH_HORIZON = 1.4, 0.6  # times Hard's


class Weights(NamedTuple):
    # The odds of winning
    steep: float = 3.5  # how quickly they grow with power
    base: float = 17.0  # the power of merely being in the game
    rivalry: float = 3.0  # how much more a strong rival counts than a weak one
    aggression: float = 0.49  # how gladly the rivals' losses are seen
    patience: float = 40.0  # the rounds after which that grows
    runaway: float = 0.45  # the share of all power from which a rival is everyone's enemy
    coalition: float = 0.6  # and how much of the other rivals' power then counts as our own
    # Territories and continents
    lands: float = 2.6  # the further turns for which the income from territories is counted
    their_lands: float = 0.75  # and how many times that a rival's is
    spread: float = 1.1  # what an army loses of its worth when left alone on one
    frontage: float = 0.71  # the cost of each that a rival can attack
    contact: float = 0.53  # and of each army in a rival's stack that a conquest lets attack us
    horizon: float = 11.0  # the turns for which a continent's bonus is counted
    peace: float = 0.99  # how much further both look on a board where armies have piled up
    inside: float = 0.34  # what each of its territories adds to that bonus, by being safe
    gates: float = 0.46  # how much each way into it takes from that
    theirs: float = 0.7  # the share of its worth that a rival who holds it will keep
    claim: float = 0.24  # the share that comes from being about to take it
    their_claim: float = 0.34  # and the same for a rival
    reach: float = 0.45  # the turns of income that count towards taking it
    contest: float = 0.97  # how much the armies in the way count against that
    focus: float = 4.0  # how much more a strong claim counts than a weak one
    kept: float = 0.46  # the share that the search hopes for from taking it
    broken: float = 0.92  # and the share of a rival's claim, from breaking it
    # Cards
    card: float = 2.4  # the worth of a card, as a share of a third of a set
    rise: float = 5.0  # what a rising set will have gained by the time it is traded
    earned: float = 2.0  # the worth of this turn's card, in cards
    taken: float = 2.1  # and of each of a beaten rival's
    spoils: float = 0.23  # and of each that one rival could take from another
    kill: float = 0.021  # the worth of one rival fewer, as a share of our power
    doubt: float = 2.6  # the power to which the chance of a hunt is raised
    # The rivals' replies
    stake: float = 1.1  # the share of a continent's worth that goes when it is broken
    massed: float = 1.3  # the share of a rival's new armies that may turn up on one border
    behind: float = 0.23  # and of a stack that stands one step back
    will: float = 0.53  # the chance that an open gate is attacked
    daring: float = 4.2  # how much of a lead its attacker wants
    sharp: float = 1.8  # how quickly it grows safe as its guard passes the threat
    fear: float = 0.66  # the chance that a rival who could put us out for good cards does so
    malice: float = 0.16  # and the share of that chance which needs no cards
    # Ending a stand-off
    late: float = 43.0  # the round after which the weakest rival's territories have a price
    piled: float = 5.5  # the rounds that are added for each turn's income that the rivals have kept
    later: float = 5.0  # the further rounds until that is at its full height
    weak_land: float = 4.0  # the price of each territory
    weak_army: float = 1.5  # and of each army on it
    # Where armies stand
    mass: float = 0.44  # what they gain by standing together
    core: float = 1.3  # the stack, in turns of the best income, at which that gain has halved
    idle: float = 0.096  # what they lose with no enemy in reach
    blocked: float = 0.74  # the share of that which they lose with only strong ones
    failure: float = 1.6  # the cost of each army in a stack whose attack fails


FIXED = Weights()  # also for a game without cards
RISING = Weights(
    base=8.0,
    rivalry=5.2,
    aggression=0.63,
    patience=35.0,
    lands=1.9,
    their_lands=0.97,
    spread=1.6,
    frontage=0.39,
    contact=0.58,
    horizon=9.2,
    peace=0.55,
    inside=0.5,
    gates=0.52,
    theirs=0.72,
    their_claim=0.21,
    reach=0.41,
    contest=1.2,
    focus=4.1,
    kept=0.5,
    broken=0.78,
    card=2.8,
    rise=4.4,
    earned=2.4,
    taken=0.62,
    spoils=0.53,
    kill=0.015,
    doubt=2.0,
    stake=0.86,
    massed=0.67,
    behind=0.31,
    will=0.72,
    daring=3.8,
    sharp=1.7,
    fear=0.65,
    malice=0.59,
    mass=0.46,
    core=1.1,
    idle=0.062,
    blocked=0.28,
    failure=2.0,
)
# With one rival, the difference in power counts rather than the ratio, and nothing is held back.
DUEL = Weights(
    steep=22.0,
    base=300.0,
    aggression=1.3,
    patience=15.0,
    lands=1.7,
    their_lands=1.6,
    spread=0.56,
    frontage=0.0,
    contact=0.14,
    horizon=5.0,
    peace=0.082,
    inside=0.17,
    gates=0.35,
    theirs=1.2,
    claim=0.088,
    their_claim=0.38,
    reach=1.3,
    contest=1.2,
    focus=3.1,
    kept=0.16,
    broken=0.79,
    card=1.1,
    rise=3.6,
    earned=2.7,
    doubt=1.5,
    stake=0.61,
    massed=1.1,
    behind=0.48,
    will=0.74,
    daring=1.2,
    sharp=2.8,
    mass=0.3,
    core=1.4,
    idle=0.24,
    blocked=1.2,
    failure=1.4,
)
# When armies breed, they grow by a third a turn, so an income of one is worth three in hand.
BREEDING = Weights(
    base=4.5,
    rivalry=2.1,
    aggression=0.88,
    patience=35.0,
    spread=0.12,
    frontage=0.25,
    contact=0.0,
    horizon=3.8,
    peace=0.0,
    gates=0.1,
    theirs=0.64,
    claim=0.27,
    their_claim=0.16,
    reach=0.47,
    contest=1.0,
    focus=3.4,
    kept=0.71,
    broken=0.6,
    card=1.0,
    earned=1.2,
    taken=1.0,
    spoils=0.55,
    kill=0.054,
    doubt=1.3,
    stake=0.61,
    massed=0.75,
    behind=0.38,
    will=0.62,
    daring=2.1,
    sharp=2.9,
    fear=0.8,
    mass=0.16,
    core=2.1,
    idle=0.13,
    blocked=0.069,
    failure=0.92,
)


def far_sighted(weights: Weights, position: Position) -> Weights:
    """The more armies stand for each that is earned, the longer an income will go on paying."""
    at = position
    stock = (sum(at.strength) + at.pool) / at.earnings([at.us, *at.rivals])
    further = min(_FURTHEST, (stock / _USUAL_STOCK) ** weights.peace)
    return weights._replace(horizon=weights.horizon * further, lands=weights.lands * further)


def at_face_value(weights: Weights) -> Weights:
    """For the choice to trade. At its fitted worth, a set would be kept at any risk."""
    excess = max(1.0, weights.card / _FACE_VALUE)
    return weights._replace(
        card=weights.card / excess, earned=weights.earned * excess, taken=weights.taken * excess
    )


def toughened(hard: Weights) -> Weights:
    """Tough's: a shorter view and a hotter temper, and no fear of being put out."""
    return hard._replace(
        aggression=hard.aggression * _TOUGH_AGGRESSION,
        patience=14.0 if hard is BREEDING else 8.0,  # an early fight costs more where armies breed
        rivalry=1.5,  # it hardly minds who leads
        runaway=1.0,
        horizon=hard.horizon * _TOUGH_HORIZON,
        doubt=6.0,  # it hunts only when nearly sure
        contact=0.0,
        fear=0.0,
        spoils=0.0,
    )


def weights_for(state: State) -> Weights:
    if state.rules.breeding:
        return BREEDING
    if duel(state):
        return DUEL
    weights = RISING if state.rules.sets_rise else FIXED
    if state.in_fog:  # what a rival holds is a guess, and so is less worth a fight
        return weights._replace(aggression=0.25, broken=0.3, theirs=0.3, their_claim=0.05)
    return weights
