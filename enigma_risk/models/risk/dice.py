"""One roll of the dice."""

from collections import Counter
from functools import cache
from itertools import product
from typing import NamedTuple

from ..chance import Chance
from ..errors import Illegal
from .rules import Rules

FACES = "123456"


class Roll(NamedTuple):
    """Each side's dice as digits, highest first, such as `653` and `52`."""

    attack: str
    defence: str


def dice_for(attackers: int, defenders: int) -> tuple[int, int]:
    """How many dice each side rolls. The attacker's count includes the army that stays."""
    return min(3, attackers - 1), min(2, defenders)


def at_stake(attackers: int, defenders: int, rules: Rules) -> int:
    """How many armies the next roll will cost, on both sides together."""
    return min(attackers - 1, defenders, 2) if rules.dice == "pairs" else 1


def roll(attackers: int, defenders: int, chance: Chance) -> Roll:
    ours, theirs = dice_for(attackers, defenders)
    return Roll(chance.choice(_throws(ours)), chance.choice(_throws(theirs)))


def check(roll: Roll, attackers: int, defenders: int) -> Roll:
    ours, theirs = dice_for(attackers, defenders)
    if roll.attack not in _ways(ours) or roll.defence not in _ways(theirs):
        raise Illegal(f"This roll takes {ours} and {theirs} dice, highest first.")
    return roll


def losses(roll: Roll, rules: Rules) -> tuple[int, int]:
    """The armies that attacker and defender lose. A tie goes to the defender."""
    attack, defence = roll
    won = attack[0] > defence[0]
    if rules.dice == "highest" or len(attack) < 2 or len(defence) < 2:
        return 1 - won, int(won)
    both = won + (attack[1] > defence[1])
    return 2 - both, both


@cache
def outcomes(ours: int, theirs: int, rules: Rules) -> dict[tuple[int, int], float]:
    """The chance of each pair of `losses`, with these numbers of dice."""
    ways: Counter[tuple[int, int]] = Counter()
    for (attack, often), (defence, also) in product(_ways(ours).items(), _ways(theirs).items()):
        ways[losses(Roll(attack, defence), rules)] += often * also
    return {lost: count / ways.total() for lost, count in ways.items()}


@cache
def _throws(count: int) -> list[str]:
    """Every way that so many dice can fall, so that one draw of chance throws them all."""
    return ["".join(sorted(faces, reverse=True)) for faces in product(FACES, repeat=count)]


@cache
def _ways(count: int) -> Counter[str]:
    return Counter(_throws(count))
