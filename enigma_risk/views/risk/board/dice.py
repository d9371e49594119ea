"""The dice of a battle, the attacker's on top."""

from ....models.risk.mechanics.dice import FACES, compared
from ....models.risk.rules import Rules
from ....models.risk.state import Battle
from ...scene import Point, Scene
from ..die import HEIGHT, WIDTH, die


def paint(scene: Scene, battle: Battle, rolling: float, rules: Rules, at: Point) -> None:
    """`rolling` runs from 0, when the dice leave the hand, to 1, when they lie still."""
    won = compared(battle.attack, battle.defence, rules)
    winners = [(0 if attackers else 1, place) for place, attackers in enumerate(won)]
    for row, dice in enumerate((battle.attack, battle.defence)):
        for place, face in enumerate(dice):
            x, y = at[0] + place * (WIDTH + 4), at[1] + row * (HEIGHT + 5)
            unrest = max(0.0, 1 - rolling * (1 + place / 8))
            if unrest:
                face = FACES[(int(unrest * 9) * 5 + place * 2 + row * 3) % 6]
                x -= int(unrest**2 * 12)
                y -= int(abs((unrest * 3 + place / 3) % 1 - 0.5) * 22 * unrest)
            winner = rolling == 1 and (row, place) in winners
            scene.put(die(face, attacker=row == 0, ringed=winner), x - 2, y - 2)
