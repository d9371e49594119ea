"""The picture of the last chapter: three locked books, and their guards."""

from itertools import product
from random import Random

from enigma_risk.models.enigma.code import COLOURS
from enigma_risk.views.scene import Box
from resources.generators.chapters import cast, scenery
from resources.generators.chapters.brush import Brush, both, either, without
from resources.generators.chapters.scenery import glow, shadow, wash
from resources.generators.rosetta.kit import (
    BLACK,
    BLUE,
    BRASS,
    COPPER,
    GLASS,
    INK,
    IRON,
    PAPER,
    STEEL,
    Ramp,
    Sheet,
)


def _question(b: Brush) -> None:
    mark = b.stroke("-10,-9 -6,-17 4,-18 10,-10 1,-1 0,6", 3.4)
    b.solid(either(mark, b.oval(0, 16, 4)), BRASS[3:], 0.65)


def _sock(b: Brush) -> None:
    sock = b.shape("-2,-20! 14,-20! 14,4 12,13 -4,20 -15,19 -14,10 -2,2")
    b.solid(sock, cast.LINEN, 0.6)
    bands = b.box(-4, -16, 20, 4), b.box(-4, -8, 20, 4), b.oval(-14, 17, 7), b.oval(15, 11, 6)
    b.flat(both(sock, either(*bands)), GLASS["R"][2], None)


def _toast(b: Brush) -> None:
    bread = "-16,18! -15,-4! -20,-11 -12,-19 0,-20 12,-19 20,-11 15,-4! 16,18!"
    b.solid(b.shape(bread), COPPER[1:4], 0.6)
    b.solid(b.at(0, 0, 0.8).shape(bread), BRASS[4:], 0.55, None)
    b.solid(b.at(0, -1, tilt=14).box(-5, -4, 10, 8), GLASS["Y"][2:], 0.6, BRASS[3])


def _locked_book(sheet: Sheet, x: int, cloth: Ramp) -> None:
    b, random = Brush(sheet, x), Random(x)
    shadow(b, 4, 242, 72)
    sheet.pipe(Box(x - 46, 200, 92, 36), BLUE)
    for flute in range(x - 36, x + 40, 12):
        sheet.draw.line((flute, 202, flute, 234), BLUE[1])
    for top, half in (194, 62), (234, 56):
        sheet.plate(Box(x - half, top, 2 * half, 10), BLUE, 0.7)
    b.solid(b.shape("-48,56! -38,46! 58,46! 58,184! 48,193!"), PAPER[1:], 0.55)
    b.line("-43,52 52,52! 52,188", "-40,49 55,49! 55,186", colour=PAPER[0])
    sheet.plate(Box(x - 52, 56, 101, 138), cloth, 0.55)
    sheet.pipe(Box(x - 54, 56, 12, 138), cloth)
    sheet.fill(Box(x - 37, 62, 80, 126), None, BRASS[6])
    for side, n in product((-1, 1), range(8)):
        link = b.at(side * (52 - 6 * n), 116 + 4.4 * n, tilt=-36 * side)
        link.solid(link.oval(0, 0, 5, 3.6 if n % 2 else 1.6), STEEL[3:], 0.6)
    b.solid(without(b.oval(0, 148, 16, 19), b.oval(0, 148, 10, 13)), STEEL[3:], 0.6)
    sheet.plate(Box(x - 32, 148, 64, 42), BRASS, 0.68)
    sheet.well(Box(x - 27, 154, 54, 30), IRON[1], BRASS)
    for row, column in product(range(2), range(4)):
        sheet.bulb(x - 20 + 13.4 * column, 162 + 14 * row, 6, GLASS[random.choice(COLOURS)])


def the_last_three_locks() -> Sheet:
    sheet, b = scenery.stage()
    scenery.masonry(sheet, [BLACK, *BLUE[:5]], glow(314, 120, 560, 0.85, 0.25), 44, 20)
    scenery.floor(sheet, 212, [BLACK, *BLUE[:5]], glow(314, 236, 700, 0.8), 0.22)
    books = (172, GLASS["R"][:3], _question), (314, GLASS["G"][:3], _sock), (456, INK[:4], _toast)
    for x, _, _ in books:
        b.solid(b.arch(x, 0, 70, 212), BLUE, 0.5)
        for joint in range(-90, 91, 18):
            b.at(x, 70, tilt=joint).line("0,-70 0,-62", colour=BLUE[1])
        niche = b.arch(x, 8, 62, 212)
        b.flat(niche, BLACK)
        wash(sheet, Box(x - 64, 0, 128, 214), [BLACK, *BRASS], glow(x, 70, 130, 1, 0.05), niche)
    baron, madame = b.at(62, 132, 1.35, 6), b.at(570, 140, 1.3, -3)
    shadow(b, 56, 232, 44)
    cast.baron(baron)
    cast.wrench(baron.at(-30, 10, 0.9, -8))
    cast.arm(baron, "-17,1 -22,16 -30,10", cast.COAT)
    cast.arm(baron, "17,1 27,14 38,8", cast.COAT)
    shadow(b, 572, 234, 62)
    cast.madame(madame)
    cast.eraser(madame.at(32, 12, 0.8, 8))
    cast.arm(madame, "18,0 25,17 32,12", cast.SILK)
    cast.arm(madame, "-18,0 -28,14 -40,8", cast.SILK)
    cast.doctor(b.at(314, 58, 0.85), legs=False)
    for x, cloth, emblem in books:
        _locked_book(sheet, x, cloth)
        emblem(b.at(x + 2, 94, 1.25))
    for x in 282, 346:
        b.solid(b.oval(x, 49, 6, 5), cast.SKIN)
    return sheet
