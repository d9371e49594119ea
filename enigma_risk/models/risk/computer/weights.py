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
    rivalry: float = 5.5  # how much more a strong rival counts than a weak one
    aggression: float = 0.67  # how gladly the rivals' losses are seen
    patience: float = 40.0  # the rounds after which that grows
    # Territories and continents
    lands: float = 2.1  # the further turns for which the income from territories is counted
    their_lands: float = 0.78  # and how many times that a rival's is
    spread: float = 1.1  # what an army loses of its worth when left alone on one
    frontage: float = 0.6  # the cost of each that a rival can attack
    contact: float = 0.49  # and of each army in a rival's stack that a conquest lets attack us
    horizon: float = 12.0  # the turns for which a continent's bonus is counted
    peace: float = 0.69  # how much further both look on a board where armies have piled up
    inside: float = 0.35  # what each of its territories adds to that bonus, by being safe
    gates: float = 0.47  # how much each way into it takes from that
    theirs: float = 0.64  # the share of its worth that a rival who holds it will keep
    claim: float = 0.22  # the share that comes from being about to take it
    their_claim: float = 0.35  # and the same for a rival
    reach: float = 0.42  # the turns of income that count towards taking it
    contest: float = 1.5  # how much the armies in the way count against that
    focus: float = 6.1  # how much more a strong claim counts than a weak one
    kept: float = 0.41  # the share that the search hopes for from taking it
    broken: float = 0.83  # and the share of a rival's claim, from breaking it
    # Cards
    card: float = 2.2  # the worth of a card, as a share of a third of a set
    rise: float = 5.0  # what a rising set will have gained by the time it is traded
    earned: float = 3.9  # the worth of this turn's card, in cards
    taken: float = 1.4  # and of each of a beaten rival's
    spoils: float = 0.18  # and of each that one rival could take from another
    kill: float = 0.034  # the worth of one rival fewer, as a share of our power
    doubt: float = 2.3  # the power to which the chance of a hunt is raised
    # The rivals' replies
    stake: float = 1.1  # the share of a continent's worth that goes when it is broken
    massed: float = 1.2  # the share of a rival's new armies that may turn up on one border
    behind: float = 0.39  # and of a stack that stands one step back
    will: float = 0.66  # the chance that an open gate is attacked
    daring: float = 4.4  # how much of a lead its attacker wants
    sharp: float = 1.7  # how quickly it grows safe as its guard passes the threat
    fear: float = 0.82  # the chance that a rival who could put us out for good cards does so
    malice: float = 0.21  # and the share of that chance which needs no cards
    # Ending a stand-off
    late: float = 20.0  # the round after which the weakest rival's territories have a price
    piled: float = 1.3  # the rounds that are added for each turn of income on the board
    later: float = 2.5  # the further rounds until that is at its full height
    weak: float = 1.2  # the most armies that such a rival has, as a share of ours
    lead: float = 0.6  # and the fewest that we have, as a share of the strongest rival's
    weak_land: float = 3.0  # the price of each territory
    weak_army: float = 0.8  # and of each army on it
    # Where armies stand
    mass: float = 0.51  # what they gain by standing together
    core: float = 1.4  # the stack, in turns of the best income, at which that gain has halved
    idle: float = 0.12  # what they lose with no enemy in reach
    blocked: float = 0.59  # the share of that which they lose with only strong ones
    failure: float = 1.7  # the cost of each army in a stack whose attack fails


FIXED = Weights()  # also for a game without cards
RISING = Weights(
    base=9.8,
    rivalry=3.9,
    aggression=0.65,
    patience=35.0,
    lands=2.3,
    their_lands=1.1,
    spread=1.5,
    frontage=0.35,
    contact=0.57,
    horizon=8.5,
    peace=0.6,
    inside=0.45,
    gates=0.46,
    theirs=0.59,
    claim=0.28,
    their_claim=0.3,
    contest=1.8,
    focus=3.7,
    kept=0.7,
    broken=0.72,
    card=2.3,
    rise=5.7,
    earned=3.3,
    taken=0.8,
    spoils=0.45,
    kill=0.0099,
    doubt=1.5,
    stake=0.84,
    massed=0.62,
    behind=0.4,
    will=0.72,
    daring=3.6,
    sharp=2.0,
    fear=0.76,
    malice=0.52,
    late=9.0,
    piled=0.0,
    later=6.0,
    weak=0.95,
    lead=0.0,
    weak_land=2.0,
    weak_army=0.7,
    mass=0.56,
    core=1.5,
    idle=0.084,
    blocked=0.35,
    failure=1.9,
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
    frontage=-0.0084,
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
    contact=0.14,
    horizon=3.8,
    peace=0.0,
    gates=0.1,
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
    malice=0.16,
    mass=0.16,
    core=2.1,
    idle=0.13,
    blocked=0.069,
    failure=0.92,
)


def far_sighted(weights: Weights, position: Position) -> Weights:
    """The more armies stand for each that is earned, the longer an income will go on paying."""
    further = min(_FURTHEST, (position.stock / _USUAL_STOCK) ** weights.peace)
    return weights._replace(horizon=weights.horizon * further, lands=weights.lands * further)


def weights_for(state: State) -> Weights:
    if state.rules.breeding:
        return BREEDING
    if len(playing(state)) == 2:
        return DUEL
    return RISING if state.rules.sets_rise else FIXED
