"""Hard's judgement, as numbers. tests/benchmarks/fitting.py says which way to move them."""

from typing import NamedTuple

from ..state import State
from .advice import playing
from .position import Position

_USUAL_STOCK = 5.0  # the turns of income that stand on the board at the start
_FURTHEST = 3.0


class Weights(NamedTuple):
    """Weights are the numbers by which Hard evaluates a position."""

    # The odds of winning
    steep: float = 3.5  # how quickly they grow with power
    base: float = 10.0  # the power of merely being in the game
    rivalry: float = 3.2  # how much more a strong rival counts than a weak one
    aggression: float = 0.72  # how gladly the rivals' losses are seen
    patience: float = 40.0  # the rounds after which that grows
    # Territories and continents
    lands: float = 1.9  # the further turns for which the income from territories is counted
    their_lands: float = 1.0  # and how many times that a rival's is
    spread: float = 1.2  # what an army loses of its worth when left alone on one
    frontage: float = 0.3  # the cost of each that a rival can attack
    contact: float = 0.0  # and of each army in a rival's stack that a conquest lets attack us
    horizon: float = 7.5  # the turns for which a continent's bonus is counted
    peace: float = 0.55  # how much further both look on a board where armies have piled up
    inside: float = 0.2  # what each of its territories adds to that bonus, by being safe
    gates: float = 0.17  # how much each way into it takes from that
    theirs: float = 0.62  # the share of its worth that a rival who holds it will keep
    claim: float = 0.17  # the share that comes from being about to take it
    their_claim: float = 0.17  # and the same for a rival
    reach: float = 0.75  # the turns of income that count towards taking it
    contest: float = 0.85  # how much the armies in the way count against that
    focus: float = 2.3  # how much more a strong claim counts than a weak one
    kept: float = 0.8  # the share that the search hopes for from taking it
    broken: float = 0.7  # and the share of a rival's claim, from breaking it
    # Cards
    card: float = 1.25  # the worth of a card, as a share of a third of a set
    rise: float = 5.0  # what a rising set will have gained by the time it is traded
    earned: float = 2.7  # the worth of this turn's card, in cards
    taken: float = 1.0  # and of each of a beaten rival's
    spoils: float = 0.55  # and of each that one rival could take from another
    kill: float = 0.05  # the worth of one rival fewer, as a share of our power
    doubt: float = 1.3  # the power to which the chance of a hunt is raised
    # The rivals' replies
    stake: float = 0.92  # the share of a continent's worth that goes when it is broken
    massed: float = 0.85  # the share of a rival's new armies that may turn up on one border
    behind: float = 0.6  # and of a stack that stands one step back
    will: float = 0.72  # the chance that an open gate is attacked
    daring: float = 1.05  # how much of a lead its attacker wants
    sharp: float = 2.35  # how quickly it grows safe as its guard passes the threat
    fear: float = 0.85  # the chance that a rival who could put us out for good cards does so
    malice: float = 0.15  # and the share of that chance which needs no cards
    # Ending a stand-off
    late: float = 9.0  # the round after which the weakest rival's territories have a price
    later: float = 6.0  # the further rounds until that is at its full height
    weak: float = 0.95  # the most armies that such a rival has, as a share of ours
    weak_land: float = 2.0  # the price of each territory
    weak_army: float = 0.7  # and of each army on it
    # Where armies stand
    mass: float = 0.8  # what they gain by standing together
    core: float = 1.6  # the stack, in turns of the best income, at which that gain has halved
    idle: float = 0.2  # what they lose with no enemy in reach
    blocked: float = 0.45  # the share of that which they lose with only strong ones
    failure: float = 1.35  # the cost of each army in a stack whose attack fails


FIXED = Weights()  # also for a game without cards
RISING = Weights(
    aggression=0.8,
    patience=35.0,
    lands=1.5,
    spread=1.5,
    horizon=5.8,
    card=1.1,
    earned=3.1,
    taken=1.0,
    mass=1.0,
    kill=0.03,
    rivalry=2.8,
    claim=0.17,
    theirs=0.5,
    stake=0.92,
    inside=0.2,
    failure=1.45,
)
# With one rival, the difference in power counts rather than the ratio, and nothing is held back.
DUEL = Weights(
    steep=22.0,
    base=300.0,
    aggression=1.18,
    lands=1.3,
    spread=0.75,
    frontage=0.1,
    horizon=3.0,
    theirs=1.0,
    claim=0.15,
    card=1.15,
    earned=1.9,
    stake=0.8,
    will=0.8,
    daring=0.85,
    mass=0.3,
    idle=0.25,
    failure=1.1,
    peace=0.0,
    gates=0.13,
    patience=15.0,
    inside=0.1,
    kill=0.1,
)
# When armies breed, they grow by a third a turn, so an income of one is worth three in hand.
BREEDING = Weights(
    base=3.0,
    rivalry=1.8,
    aggression=1.0,
    patience=35.0,
    spread=0.1,
    frontage=0.15,
    horizon=3.0,
    theirs=0.6,
    claim=0.3,
    reach=0.5,
    card=1.0,
    earned=1.2,
    stake=0.6,
    will=0.6,
    daring=1.3,
    mass=0.15,
    idle=0.12,
    blocked=0.05,
    peace=0.0,
    core=2.0,
    gates=0.12,
    kill=0.05,
    inside=0.1,
    failure=0.95,
)


def far_sighted(weights: Weights, position: Position) -> Weights:
    """The more armies stand for each that is earned, the longer an income will go on paying."""
    at = position
    earned = sum(at.income) + at.set / 3 * (1 + len(at.rivals))
    stock = (sum(at.strength) + at.pool) / max(1.0, earned)
    further = min(_FURTHEST, (stock / _USUAL_STOCK) ** weights.peace)
    return weights._replace(horizon=weights.horizon * further, lands=weights.lands * further)


def weights_for(state: State) -> Weights:
    if state.rules.breeding:
        return BREEDING
    if len(playing(state)) == 2:
        return DUEL
    return RISING if state.rules.sets_rise else FIXED
