"""One roll. A side's dice are a string of digits, highest first, such as `653`."""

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
