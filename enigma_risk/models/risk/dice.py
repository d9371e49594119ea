"""One roll. A side's dice are a string of digits, highest first, such as `653`."""

from collections import Counter
from functools import cache
from itertools import product

from ..chance import Chance

FACES = "123456"


def dice_for(attackers: int, defenders: int) -> tuple[int, int]:
    """How many dice each side rolls. The attacker's count includes the army that stays."""
    return min(3, attackers - 1), min(2, defenders)


def roll(count: int, chance: Chance) -> str:
    return "".join(sorted([chance.choice(FACES) for _ in range(count)], reverse=True))


def is_roll(dice: str, count: int) -> bool:
    return len(dice) == count and not dice.strip(FACES) and list(dice) == sorted(dice, reverse=True)


def losses(attack: str, defence: str) -> tuple[int, int]:
    """The armies that attacker and defender lose. A tie goes to the defender."""
    return (0, 1) if attack[0] > defence[0] else (1, 0)


@cache
def outcomes(ours: int, theirs: int) -> dict[tuple[int, int], float]:
    """The chance of each pair of `losses`, with these numbers of dice."""
    attacks, defences = (
        Counter("".join(sorted(faces, reverse=True)) for faces in product(FACES, repeat=count))
        for count in (ours, theirs)
    )
    ways: Counter[tuple[int, int]] = Counter()
    for attack, defence in product(attacks, defences):
        ways[losses(attack, defence)] += attacks[attack] * defences[defence]
    return {lost: count / ways.total() for lost, count in ways.items()}
