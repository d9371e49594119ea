"""The library basement, for the ending, and with a sign over it for the title."""

from itertools import product
from math import ceil, hypot
from random import Random

from enigma_risk.models.enigma.state import SCREENS
from enigma_risk.views.enigma import layout
from enigma_risk.views.enigma.mac import BOLD
from enigma_risk.views.scene import Box
from resources.generators.easel import sprite
from resources.generators.rosetta.kit import (
    BLACK,
    BLUE,
    BRASS,
    COPPER,
    CREAM,
    GLASS,
    IRON,
    STEEL,
    WHITE,
    WOOD,
    Sheet,
    ramp,
)
from resources.generators.rosetta.parts import card, lamp

BRICK = ramp("000000 111122 222233 443344 664444 996655 CC9966")
_FLOOR = 246
MIDDLE = 252  # of Rosetta
_SIGN = {
    "L": "##### #.... #.... ####. #.... #.... #####",
    "R": "#...# ##..# ##..# #.#.# #..## #..## #...#",
    "G": "##### ..#.. ..#.. ..#.. ..#.. ..#.. #####",
    "Y": ".###. #...# #.... #.### #...# #...# .###.",
    "P": "#...# ##.## #.#.# #.#.# #...# #...# #...#",
    "O": ".###. #...# #...# ##### #...# #...# #...#",
}


def _wall(sheet: Sheet, lit_at: int) -> None:
    """Bricks, in the glow of Rosetta's lamps."""
    random = Random(1996)
    for course, n in product(range(33), range(21)):
        brick = Box(n * 32 - course % 2 * 16, course * 13, 31, 12)
        tone = 0.85 - hypot(brick.x + 16 - MIDDLE, 1.2 * (brick.y - lit_at)) / 480
        tone = max(0.2, tone) + random.uniform(-0.06, 0.06)
        _brick(sheet, brick, tone)


def _brick(sheet: Sheet, box: Box, tone: float) -> None:
    sheet.fill(box.inset(-1), BRICK[1])
    sheet.shade(box, BRICK, lambda _, v: tone - 0.08 * v**3)


def _book(sheet: Sheet, box: Box, random: Random) -> None:
    cloth = random.choice([GLASS["R"][:3], GLASS["G"][:2], BLUE[1:4], WOOD[2:], GLASS["L"][:2]])
    sheet.pipe(box, cloth)
    for y in box.y + 4, box.y + 6, box.bottom - 6:
        sheet.draw.line((box.x + 1, y, box.right - 2, y), BRASS[5])


def bookcase(sheet: Sheet, case: Box, shelf_height: int, random: Random) -> None:
    sheet.plate(case, WOOD, 0.7)
    for y in range(case.y + 8, case.bottom - shelf_height, shelf_height + 8):
        shelf = Box(case.x + 8, y, case.width - 16, shelf_height)
        sheet.well(shelf, BLACK, WOOD)
        x = shelf.x
        while x < shelf.right - 10:
            width = random.randrange(8, 13)
            height = random.randrange(ceil(shelf_height * 2 / 3), shelf_height - 1)
            _book(sheet, Box(x, shelf.bottom - height, width, height), random)
            x += width - 1


def _furniture(sheet: Sheet) -> None:
    random = Random(18)
    floor = Box(0, _FLOOR, 640, 30)
    sheet.shade(floor, WOOD, lambda u, v: 0.95 - 0.6 * abs(u + 0.2) + 0.1 * v)
    for y in 0, 5, 12, 21:
        sheet.draw.line((0, _FLOOR + y, 640, _FLOOR + y), WOOD[1])
    bookcase(sheet, Box(2, 40, 122, 214), 42, random)
    sheet.plate(layout.SHELF.inset(-10)._replace(height=84), WOOD, 0.7)
    sheet.well(layout.SHELF, BLACK, WOOD)
    for screen in range(SCREENS):
        box, short = layout.book(screen), random.randrange(2, 9)
        _book(sheet, box._replace(y=box.y + short, height=box.height - short), random)
    sheet.write(
        BOLD,
        "ALL HUMAN KNOWLEDGE",
        layout.SHELF.centre[0],
        layout.SHELF.bottom + 6,
        BRASS[7],
        BLACK,
    )


def head() -> Sheet:
    sheet, x = Sheet(*layout.NATIVE), MIDDLE
    for right, colour in (-32, "R"), (0, "G"), (32, "L"):
        sheet.spot(x + right, 46, 12, BLACK)
        sheet.bulb(x + right, 46, 11, GLASS[colour])
        sheet.pipe(Box(x + right - 13, 48, 26, 7), STEEL)
    sheet.pipe(Box(x - 66, 78, 132, 30), STEEL)
    sheet.pipe(Box(x - 20, 130, 40, 18), STEEL)
    sheet.plate(Box(x - 56, 54, 112, 82), BRASS, 0.7, rivets=True)
    for side in -1, 1:
        eye = x + 24 * side
        sheet.bezel(eye, 86, 19, STEEL)
        sheet.spot(eye, 86, 15, BLACK)
        sheet.disc(eye, 86, 14, GLASS["L"], lambda u, v: 1 - 0.5 * hypot(u + 0.3, v + 0.3))
        sheet.spot(eye + 4, 88, 6, BLACK)
        sheet.spot(eye + 2, 85, 2, WHITE)
    # One lid down and one brow up: she has read your file.
    sheet.disc(x + 24, 86, 15, STEEL, lambda u, v: 0.6 - 0.2 * (u + v) if v < -0.1 else None)
    sheet.draw.line((x + 9, 84, x + 38, 84), BLACK, 2)
    sheet.draw.line((x + 8, 68, x + 42, 65), BLACK, 3)
    sheet.draw.line((x - 42, 65, x - 28, 59, x - 10, 63), BLACK, 3)
    sheet.spot(x, 102, 6, BLACK)
    sheet.bulb(x, 102, 5, GLASS["R"])
    sheet.draw.chord((x - 36, 92, x + 36, 130), 0, 180, CREAM, BLACK, 2)
    for right, depth in (-24, 13), (-12, 17), (0, 18), (12, 17), (24, 13):
        sheet.draw.line((x + right, 111, x + right, 111 + depth), BLACK)
    sheet.draw.line((x - 31, 119, x + 31, 119), BLACK)
    return sheet


def _body(sheet: Sheet) -> None:
    x = MIDDLE
    sheet.pipe(Box(x - 104, -2, 12, 160))
    for y in 34, 96:
        sheet.pipe(Box(x - 107, y, 18, 7), BRASS)
    sheet.gear(x - 100, 200, 26, STEEL)
    sheet.gear(x + 80, 148, 22, COPPER)
    sheet.valve(x - 86, 105)
    sheet.draw.line((x + 98, 204, x + 112, 164), BLACK, 6)
    sheet.draw.line((x + 98, 204, x + 112, 164), STEEL[8], 4)
    sheet.spot(x + 112, 160, 9, BLACK)
    sheet.disc(x + 112, 160, 8, GLASS["R"])
    sheet.bezel(x + 98, 204, 11, STEEL)
    for left in x - 92, x + 62:
        sheet.pipe(Box(left, 250, 30, 12), STEEL)
    sheet.plate(Box(x - 104, 144, 204, 110), BRASS, 0.58, rivets=True)
    sheet.well(Box(x - 90, 156, 176, 36), IRON[2], BRASS)
    for n, colour in enumerate("PYDOG"):
        sheet.put(lamp(GLASS[colour]).image, x - 86 + 34 * n, 158)
    sheet.plate(Box(x - 48, 198, 92, 21), GLASS["R"][:3], 0.35)
    sheet.write(BOLD, "ROSETTA", x - 2, 201, BRASS[7], BLACK)
    for left, y in product((x - 92, x + 52), range(200, 240, 5)):
        sheet.bevel(Box(left, y, 36, 3), BLACK, BRASS[8])
        sheet.fill(Box(left, y, 36, 2), BLACK)
    sheet.well(Box(x - 36, 227, 68, 3), BLACK, BRASS)
    sheet.put(card().image.crop((0, 8, 62, 28)), x - 33, 228)


def machine() -> Sheet:
    """Rosetta alone, where she stands in the basement."""
    sheet = Sheet(*layout.NATIVE)
    _body(sheet)
    sheet.put(head().image, 0, 0)
    return sheet


def _room() -> Sheet:
    sheet = Sheet(*layout.NATIVE)
    _furniture(sheet)
    sheet.put(machine().image, 0, 0)
    sheet.draw.line((0, layout.BASEMENT.bottom - 1, 640, layout.BASEMENT.bottom - 1), BLACK)
    return sheet


def basement() -> Sheet:
    sheet = Sheet(*layout.NATIVE)
    _wall(sheet, 130)
    sheet.put(_room().image, 0, 0)
    return sheet.cut(layout.BASEMENT)


def title() -> Sheet:
    sheet, room = Sheet(*layout.NATIVE), _room()
    _wall(sheet, 130 + layout.SIGN_HEIGHT)
    sheet.put(room.image, 0, layout.SIGN_HEIGHT)
    for x in 90, 540:
        sheet.pipe(Box(x, 10, 8, 30), STEEL)
    sign = Box(46, 34, 548, 132)
    sheet.fill(sign._replace(x=sign.x + 4, y=sign.y + 4), BLACK)
    sheet.plate(sign, BRASS, 0.62, rivets=True)
    sheet.well(sign.inset(12), IRON[1], BRASS)
    bulbs = [
        (sign.x + 37 + 14 * x, sign.y + 24 + 14 * y, GLASS[colour])
        for n, (colour, rows) in enumerate(_SIGN.items())
        for x, y in sorted(sprite(6 * n, 0, rows))
    ]
    for x, y, glass in bulbs:
        sheet.disc(x, y, 11, [IRON[1], glass[0]], lambda u, v: 1.9 - 1.6 * hypot(u, v))
    for x, y, glass in bulbs:
        sheet.bulb(x, y, 7, glass)
    return sheet.cut(layout.TITLE)


def pictures() -> dict[str, Sheet]:
    return {"basement": basement(), "title": title()}
