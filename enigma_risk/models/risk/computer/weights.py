"""Hard's judgement, as numbers. They were tuned by tournament: see docs/computers.md."""

from typing import NamedTuple


class Weights(NamedTuple):
    horizon: float  # the turns for which an income is counted
    spite: float  # how gladly a rival's losses are seen
    rivalry: float  # and how much more gladly a strong one's
    land: float  # the worth of a territory, in armies
    spread: float  # what an army loses of its worth when left alone on one
    card: float  # the worth of a card, as a share of a third of a set
    seized: float  # the share of a continent's worth that comes from just taking it
    kept: float  # and from keeping it
    wary: float  # how much the threats to a new continent are magnified
    broken: float  # the share of its worth that a rival loses when it is broken
    stake: float  # the share that we lose
    nearly: float  # what is left of a prize for each territory still to be taken
    kill: float  # the worth of one rival fewer, as a share of our power
    spoils: float  # the worth of a beaten rival's cards, as a share of what they trade for
    muster: float  # the share of a rival's new armies that may turn up on one border
    margin: float  # a guard's lead over the threat, in square roots of it
    thrift: float  # the least that an army must save, to be placed on guard
    gap: float  # the share of a border's risk that is blamed on the stack that leaves it
    idle: float  # what armies lose of their worth with no enemy in reach
    mass: float  # what they gain by standing together
    urgency: float  # the share of a rising set that must be of use now, to trade it early


# When armies breed, they grow by a third a turn, so an income of one is worth three in hand.
BREEDING = Weights(
    horizon=3.0,
    spite=1.0,
    rivalry=1.0,
    land=0.1,
    spread=0.6,
    card=1.0,
    seized=0.15,
    kept=0.7,
    wary=0.7,
    broken=0.2,
    stake=0.8,
    nearly=0.3,
    kill=0.1,
    spoils=1.0,
    muster=0.7,
    margin=0.7,
    thrift=0.1,
    gap=0.5,
    idle=0.15,
    mass=0.15,
    urgency=0.3,
)
EARNING = Weights(
    horizon=4.0,
    spite=1.0,
    rivalry=1.0,
    land=0.5,
    spread=1.0,
    card=1.0,
    seized=0.1,
    kept=0.7,
    wary=1.0,
    broken=0.3,
    stake=0.8,
    nearly=0.25,
    kill=0.1,
    spoils=1.0,
    muster=0.7,
    margin=0.7,
    thrift=0.2,
    gap=0.8,
    idle=0.15,
    mass=0.25,
    urgency=0.3,
)
