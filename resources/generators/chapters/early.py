"""The pictures of the first three chapters, each of which brings on an adversary."""

from cmath import rect
from itertools import product
from math import hypot, pi
from random import Random

from enigma_risk.views.enigma.mac import BOLD, SMALL
from enigma_risk.views.scene import Box
from resources.generators.chapters import cast, scenery
from resources.generators.chapters.brush import Brush, both, either, without
from resources.generators.chapters.scenery import HEIGHT, WIDTH, glow, haze, shadow, wash
from resources.generators.rosetta.basement import BRICK, bookcase, machine
from resources.generators.rosetta.kit import (
    BLACK,
    BLUE,
    BRASS,
    COPPER,
    CREAM,
    GLASS,
    INK,
    IRON,
    PAPER,
    STEEL,
    WHITE,
    WOOD,
    Sheet,
    ramp,
)

_TEAL = ramp("000000 001122 003333 225555 336666 339999 66CCCC")
_SLATE = ramp("001100 002211 113322 225544")
_AMBER = ramp("662200 CC4400 FF9922 FFDD66 FFFFCC FFFFFF")


def _cobweb(b: Brush) -> None:
    """In a corner, at the origin."""
    spokes = [rect(1, n * pi / 8) for n in range(5)]
    for spoke in spokes:
        b.line(f"0,0 {round(58 * spoke.real)},{round(58 * spoke.imag)}", colour=IRON[6])
    for far, n in product((16, 29, 41, 52), range(4)):
        sag = far * spokes[n], 0.45 * far * (spokes[n] + spokes[n + 1]), far * spokes[n + 1]
        b.line(" ".join(f"{round(p.real)},{round(p.imag)}" for p in sag), colour=IRON[5])


def overdue() -> Sheet:
    sheet, b = scenery.stage()
    scenery.masonry(
        sheet, BRICK, lambda x, y: max(glow(60, 50, 330, 1)(x, y), 0.7 - abs(x - 420) / 600)
    )
    scenery.floor(sheet, 220, WOOD, glow(270, 236, 520, 0.95))
    door = b.arch(44, 10, 30, 116)
    b.solid(b.arch(44, 2, 38, 116), STEEL[2:8], 0.5)
    b.flat(door, BLACK)
    wash(sheet, Box(0, 0, 90, 120), _AMBER, glow(44, 80, 150, 1.05), door)
    beam = b.shape("74,30! 400,215! 330,243! 130,243! 20,116! 74,116!")
    haze(sheet, beam, BRASS[7], glow(50, 70, 1000, 0.36, 0.06))
    for n in range(8):
        step = Box(-4, 116 + 16 * n, 92 + 18 * n, 17 if n < 7 else 24)
        sheet.plate(step, [*IRON, PAPER[2]], 0.7 - 0.04 * n)
        for x in range(step.right - 34, 0, -46):
            sheet.draw.line((x, step.y + 2, x, step.bottom - 2), IRON[1])
        sheet.fill(Box(step.right - 24, step.y + 1, 23, 2), BRASS[8 - n // 3])
    cast.borrower(b.at(110, 82, 1.05))
    scenery.plaque(sheet, "NOT THE WAY OUT", 172, 12, GLASS["G"][:2], WHITE)

    shadow(b, 352, 240, 122, 8)
    sheet.put(machine().image, 98, -20)
    # She has opened only one eye so far, and the dust sheet is still slipping off.
    sheet.disc(326, 66, 15, STEEL, lambda u, v: 0.6 - 0.2 * (u + v))
    b.line("312,68 326,74 340,68", width=2)
    hood = "292,28 312,29 332,31! 316,42 304,62 297,96 300,122"
    hem = "284,144 282,196 288,240! 268,234 250,242! 226,238!"
    cloth = f"{hood} {hem} 240,190 243,126 276,116 279,58"
    b.solid(b.shape(cloth), cast.LINEN[:4], 0.42)
    folds = "318,35 296,50 288,104", "290,122 270,146 268,230", "268,124 252,148 244,232"
    b.line(*folds, colour=BLUE[4])
    patch = b.at(262, 186, tilt=8)
    patch.solid(patch.box(-9, -9, 18, 18), cast.RUBBER, 0.6)
    patch.line("-12,-4 -6,-4", "-12,4 -6,4", "6,-4 12,-4", "6,4 12,4", "0,-12 0,-6", "0,6 0,12")
    _cobweb(Brush(sheet, WIDTH - 1, 0, flip=True))

    shadow(b, 548, 238, 42)
    b.solid(b.stroke("590,-4 588,100 584,170 596,206 588,228", 2), BRASS[2:7])
    baron = b.at(536, 108, 1.5, -6)
    cast.baron(baron)
    cast.arm(baron, "17,1 30,6 35,-8", cast.COAT)
    cast.wrench(baron.at(-36, 4, 0.95, -24))
    cast.arm(baron, "-17,1 -25,13 -36,4", cast.COAT)
    return sheet


def _blackboard(sheet: Sheet, b: Brush) -> None:
    board = Box(104, 22, 196, 122)
    sheet.plate(board.inset(-7), WOOD, 0.85)
    sheet.well(board, BLACK, WOOD)
    wash(sheet, board, _SLATE, glow(260, 60, 400, 0.8))
    for n, text in enumerate(("A B C D", "2 + 2 =", "Wheel: O")):
        sheet.write(BOLD, text, 118 + BOLD.width(text), 28 + 36 * n, WHITE, zoom=2)
    wiped = both(b.stroke("296,36 226,44 292,66 232,82 290,106 252,124", 13), b.box(*board))
    wash(
        sheet,
        board,
        [*_SLATE[2:], IRON[6]],
        lambda x, y: 0.42 + 0.16 * ((x / 4 + y) % 7 < 2),
        wiped,
    )
    sheet.plate(Box(94, 148, 216, 7), WOOD, 0.95)
    sheet.fill(Box(130, 144, 14, 4), WHITE, BLACK)


def _calendar(sheet: Sheet, b: Brush) -> None:
    page = Box(512, 14, 100, 122)
    sheet.fill(page._replace(x=page.x + 3, y=page.y + 3), BLACK)
    sheet.plate(page, PAPER, 0.75)
    scenery.plaque(sheet, "THIS WEEK", 562, 16, GLASS["R"][:3], WHITE)
    for n, day in enumerate(("Monday", "Tuesday", "Wednesday", "Thursday", "Friday")):
        sheet.write(SMALL, day, 562, 42 + 19 * n, BLACK)
        sheet.draw.line((516, 57 + 19 * n, 607, 57 + 19 * n), PAPER[1])
    b.solid(b.stroke("546,67 560,64 580,68", 6, 4), INK[:4], 0.5, INK[0])
    cast.blot(b.at(584, 66, 0.9))


def a_blot_on_the_record() -> Sheet:
    sheet, b = scenery.stage()
    light = glow(400, 80, 480, 0.92, 0.25)
    wash(sheet, sheet.box, _TEAL, lambda x, y: light(x, y) - 0.09 * (x % 24 < 9))
    for x in range(-10, WIDTH, 54):
        sheet.plate(Box(x, 164, 55, 42), WOOD, 0.62)
        sheet.bevel(Box(x + 8, 172, 39, 26), WOOD[1], WOOD[5])
    scenery.floor(sheet, 205, [*IRON[:5], *PAPER[:4]], glow(390, 230, 900, 0.7), 0.5)
    bookcase(sheet, Box(-14, 8, 100, 204), 38, Random(14))
    _blackboard(sheet, b)
    _calendar(sheet, b)

    pool = "196,214 250,208 310,216 470,220 520,232 470,246 380,243 300,252 130,236 176,226"
    b.solid(b.shape(pool), INK, 0.42, INK[0])
    b.line("214,236 250,240 290,236", "470,232 490,234", colour=INK[4])
    bottle = b.at(150, 194, 1, 72)
    bottle.solid(bottle.box(-14, -52, 28, 22), BLUE, 0.6)
    bottle.solid(bottle.box(-18, -58, 36, 8), BRASS[2:])
    bottle.solid(bottle.shape("-30,-24 0,-36 30,-24 32,34! -32,34!"), INK, 0.35)
    bottle.line("-23,-20 -26,26", colour=INK[4], width=2)
    b.solid(b.oval(144, 196, 23, 17), PAPER, 0.7)
    sheet.write(BOLD, "INK", 145, 188, INK[1])
    b.solid(b.stroke("209,182 220,192 224,220", 5, 7), INK, 0.55, INK[0])
    b.flat(without(b.oval(224, 225, 22, 5), b.oval(224, 224, 20, 4)), INK[3], None)

    madame = b.at(404, 114, 1.65)
    cast.madame(madame)
    cast.eraser(madame.at(-44, -8, 1.1, -38))
    cast.arm(madame, "-18,0 -32,6 -43,-6", cast.SILK)
    cast.wrench(madame.at(42, 10, 0.9, 14))
    cast.arm(madame, "18,0 29,15 42,10", cast.SILK)
    for x, y, tilt in (540, 170, -20), (592, 196, 24), (556, 226, 80), (56, 230, -70):
        page = b.at(x, y, 1, tilt)
        page.solid(page.shape("-13,-17! 14,-17! 11,0 14,17! -13,17! -16,0"), PAPER[1:], 0.7)
        page.line(*(f"-10,{down} 8,{down}" for down in range(-11, 14, 5)), colour=PAPER[0])
        cast.blot(page.at(0, 2, 0.55))
    for x, y in (318, 84), (310, 104), (322, 122), (304, 132), (314, 150):
        b.solid(b.oval(x, y, 3, 2), cast.RUBBER, 0.7)
    return sheet


def _clock_face(sheet: Sheet, b: Brush) -> None:
    """At the origin, and lit from behind."""
    x, y = b.place(0j)
    b.solid(b.oval(0, 0, 132), BRASS[:8], 0.55)
    b.flat(b.oval(0, 0, 120), BLACK)
    sheet.disc(x, y, 120, _AMBER, lambda u, v: 0.95 - 0.62 * hypot(u, v) ** 2)
    for radius, width in (112, 2), (76, 3), (34, 2):
        b.flat(without(b.oval(0, 0, radius), b.oval(0, 0, radius - width)), WOOD[1], None)
    for minute in range(60):
        b.at(0, 0, tilt=6 * minute).line("0,-119 0,-112", colour=WOOD[1])
    numerals = "XII I II III IIII V VI VII VIII IX X XI"
    for hour, numeral in enumerate(numerals.split()):
        spoke = b.at(0, 0, tilt=30 * hour)
        spoke.line("0,-34 0,-74", colour=GLASS["O"][1])
        widths = [6 if letter == "I" else 11 for letter in numeral]
        for n, letter in enumerate(numeral):
            strokes = {"I": ["0,-10 0,10"], "V": ["-4,-10 0,10! 4,-10"]}
            paths = strokes.get(letter, ["-4,-10 4,10", "4,-10 -4,10"])
            middle = sum(widths[:n]) + (widths[n] - sum(widths)) / 2
            spoke.at(middle, -93).line(*paths, colour=WOOD[1], width=3)
    for tilt, long in (-48, 0.68), (66, 1):
        hand = b.at(0, 0, long, tilt)
        hand.solid(hand.shape("0,-108! 10,-78 4,-68! 5,22! -5,22! -4,-68! -10,-78"), IRON, 0.4)
    b.solid(b.oval(0, 0, 10), BRASS[2:])


def _hourglass(b: Brush) -> None:
    glass = b.shape("-11,-18! 11,-18! 9,-8 2,0 9,8 11,18! -11,18! -9,8 -2,0 -9,-8")
    b.solid(glass, GLASS["L"][2:], 0.7)
    sand = either(b.box(-12, -7, 24, 7), b.shape("-12,18! 0,8! 12,18!"), b.stroke("0,0 0,10", 0.4))
    b.solid(both(glass, sand), GLASS["R"][1:], 0.5, None)
    for y in -22, 18:
        b.solid(b.box(-14, y, 28, 4), BRASS[2:])


def half_past_doom() -> Sheet:
    sheet, b = scenery.stage()
    scenery.masonry(sheet, [*IRON[:3], *COPPER[:4]], glow(262, 110, 440, 1.15, 0.2), 44, 20)
    for x, y, radius, metal in (
        *((40, 40, 62, BRASS[:8]), (118, 16, 32, STEEL), (62, 136, 42, COPPER)),
        *((8, 196, 40, STEEL), (118, 190, 38, BRASS), (604, 26, 56, COPPER)),
        *((526, 6, 34, BRASS), (622, 112, 36, STEEL[:8]), (420, 14, 30, STEEL[:8])),
    ):
        sheet.gear(x, y, radius, metal, 0.55)
    _clock_face(sheet, b.at(262, 112))
    scenery.floor(sheet, 218, [*WOOD, GLASS["O"][3]], glow(270, 220, 460, 0.95))
    pendulum = b.at(566, -30, tilt=-6)
    pendulum.solid(pendulum.box(-3, 0, 6, 200), STEEL[2:])
    pendulum.solid(pendulum.oval(0, 212, 30), BRASS[1:], 0.6)
    pendulum.solid(pendulum.oval(0, 212, 17), COPPER, 0.55)
    shadow(b, 466, 238, 62)
    doctor = b.at(452, 122, 1.75, 2)
    cast.doctor(doctor)
    cast.arm(doctor, "-17,1 -30,14 -45,12", cast.LINEN, cast.SKIN)
    _hourglass(doctor.at(-47, -12, 0.9, -10))
    cast.wrench(doctor.at(40, 0, 0.95, 16))
    cast.arm(doctor, "17,1 30,12 40,0", cast.LINEN, cast.SKIN)
    for x, hands in (46, 20), (96, -30), (176, 70):
        clock = b.at(x, HEIGHT - 24, 0.8 + x % 3 / 8, x % 17 - 8)
        for side in -1, 1:
            clock.line(f"0,0 {14 * side},19", colour=STEEL[6], width=3)
            clock.solid(clock.oval(11 * side, -15, 7), BRASS[2:])
        clock.solid(clock.oval(0, 0, 17), cast.CRIMSON, 0.6)
        clock.flat(clock.oval(0, 0, 12), CREAM)
        clock.at(0, 0, tilt=hands).line("0,-10 0,0! 6,3", width=2)
    return sheet
