"""The dice of a battle, the attacker's on top."""

from functools import cache

from PIL import Image

from ...models.risk.mechanics.dice import FACES, compared
from ...models.risk.rules import Rules
from ...models.risk.state import Battle
from ..scene import Point, Scene
from .ega import BLACK, DARK_GREY, GREY, LIGHT_RED, RED, WHITE, YELLOW

_WIDTH, _HEIGHT = 25, 19  # square, at the EGA's aspect
_PIPS = {"1": "4", "2": "26", "3": "246", "4": "0268", "5": "02468", "6": "023568"}  # of a 3x3 grid


def paint(scene: Scene, battle: Battle, rolling: float, rules: Rules, at: Point) -> None:
    """`rolling` runs from 0, when the dice leave the hand, to 1, when they lie still."""
    won = compared(battle.attack, battle.defence, rules)
    winners = [(0 if attackers else 1, place) for place, attackers in enumerate(won)]
    for row, dice in enumerate((battle.attack, battle.defence)):
        for place, face in enumerate(dice):
            x, y = at[0] + place * (_WIDTH + 4), at[1] + row * (_HEIGHT + 5)
            unrest = max(0.0, 1 - rolling * (1 + place / 8))
            if unrest:
                face = FACES[(int(unrest * 9) * 5 + place * 2 + row * 3) % 6]
                x -= int(unrest**2 * 12)
                y -= int(abs((unrest * 3 + place / 3) % 1 - 0.5) * 22 * unrest)
            winner = rolling == 1 and (row, place) in winners
            scene.put(die(face, attacker=row == 0, ringed=winner), x - 2, y - 2)


@cache
def die(face: str, attacker: bool, ringed: bool = False, zoom: int = 1) -> Image.Image:
    body, light, dark, pip = (
        (RED, LIGHT_RED, BLACK, WHITE) if attacker else (WHITE, WHITE, GREY, BLACK)
    )
    image = Image.new("RGBA", (_WIDTH + 5, _HEIGHT + 5))

    def rounded(colour: str, x: int, y: int, width: int, height: int) -> None:
        image.paste(colour, (x + 1, y, x + width - 1, y + height))
        image.paste(colour, (x, y + 1, x + width, y + height - 1))

    if ringed:
        rounded(YELLOW, 0, 0, _WIDTH + 4, _HEIGHT + 4)
    else:
        rounded(BLACK, 4, 4, _WIDTH, _HEIGHT)
    rounded(BLACK if ringed or attacker else DARK_GREY, 2, 2, _WIDTH, _HEIGHT)
    rounded(dark, 3, 3, _WIDTH - 2, _HEIGHT - 2)
    rounded(light, 3, 3, _WIDTH - 3, _HEIGHT - 3)
    rounded(body, 4, 4, _WIDTH - 4, _HEIGHT - 4)
    for cell in map(int, _PIPS[face]):
        x, y = 7 + cell % 3 * 6, 6 + cell // 3 * 4
        image.paste(pip, (x, y, x + 3, y + 3))
    return image.resize((image.width * zoom, image.height * zoom), Image.Resampling.NEAREST)
