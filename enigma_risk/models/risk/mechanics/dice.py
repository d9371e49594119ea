"""One roll of the dice."""

from collections import Counter
from functools import lru_cache
from itertools import product, starmap
from typing import NamedTuple

from ...errors import Illegal
from ..rules import Rules

FACES = "123456"


class Roll(NamedTuple):
    """Each side's dice as digits, highest first, such as `653` and `52`."""

    attack: str
    defence: str


class Throws(NamedTuple):
    """Throws list all that some dice can show, since a long blitz is thousands of rolls."""

    every: list[Roll]  # with repeats, so that one draw of chance throws them all
    losses: dict[Roll, tuple[int, int]]
    stake: int  # the armies that a roll costs, on both sides together

    def check(self, attack: str, defence: str) -> Roll:
        if (roll := Roll(attack, defence)) not in self.losses:
            ours, theirs = map(len, self.every[0])
            raise Illegal(f"This roll takes {ours} and {theirs} dice, highest first.")
        return roll


def dice_for(attackers: int, defenders: int) -> tuple[int, int]:
    """How many dice each side rolls. The attacker's count includes the army that stays."""
    return min(3, attackers - 1), min(2, defenders)


def compared(attack: str, defence: str, rules: Rules) -> list[bool]:
    """For each pair of dice that counts, whether the attacker's wins. A tie is the defender's."""
    pairs = zip(attack, defence[: rules.dice_compared], strict=False)
    return [ours > theirs for ours, theirs in pairs]


def losses(roll: Roll, rules: Rules) -> tuple[int, int]:
    """The armies that attacker and defender lose."""
    won = compared(*roll, rules)
    return won.count(False), won.count(True)


@lru_cache(maxsize=24)
def throws(ours: int, theirs: int, rules: Rules) -> Throws:
    attacks, defences = (
        Counter("".join(sorted(faces, reverse=True)) for faces in product(FACES, repeat=count))
        for count in (ours, theirs)
    )
    lost = {roll: losses(roll, rules) for roll in starmap(Roll, product(attacks, defences))}
    every: list[Roll] = []
    for roll in lost:
        every += [roll] * (attacks[roll.attack] * defences[roll.defence])
    return Throws(every, lost, sum(lost[every[0]]))


@lru_cache(maxsize=24)
def outcomes(ours: int, theirs: int, rules: Rules) -> dict[tuple[int, int], float]:
    """The chance of each pair of `losses`, with these numbers of dice."""
    every, lost, _ = throws(ours, theirs, rules)
    return {
        pair: count / len(every) for pair, count in Counter(map(lost.__getitem__, every)).items()
    }
