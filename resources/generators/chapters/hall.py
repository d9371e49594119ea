"""The picture of the hall of fame: three empty frames, a bust of Rosetta, and the cleaner."""

from enigma_risk.views.enigma import layout
from enigma_risk.views.enigma.mac import BOLD
from enigma_risk.views.scene import Box
from resources.generators.chapters import cast, scenery
from resources.generators.chapters.brush import Brush, either
from resources.generators.chapters.scenery import glow, haze, shadow, wash
from resources.generators.rosetta import basement
from resources.generators.rosetta.kit import (
    BLACK,
    BLUE,
    BRASS,
    COPPER,
    GLASS,
    IRON,
    PAPER,
    STEEL,
    WOOD,
    Ramp,
    Sheet,
)

_MARBLE = [*BLUE[1:], "#FFFFFF"]
_VELVET = [BLACK, *GLASS["R"][:4]]
_FLOOR = 146
_MEDALS = BRASS, STEEL, COPPER


def _column(sheet: Sheet, x: int) -> None:
    sheet.pipe(Box(x - 9, 0, 18, _FLOOR), _MARBLE)
    for flute in -4, 0, 4:
        sheet.draw.line((x + flute, 0, x + flute, _FLOOR), _MARBLE[2])
    sheet.pipe(Box(x - 12, _FLOOR - 8, 24, 6), BRASS)
    sheet.plate(Box(x - 14, _FLOOR - 3, 28, 8), _MARBLE)


def _pelmet(b: Brush) -> None:
    for x in range(-1, scenery.WIDTH + 60, 63):
        b.solid(b.oval(x, -3, 36, 16), BRASS[3:], 0.6)
        b.solid(b.oval(x, -5, 35, 15), _VELVET[1:], 0.55)
        b.line(f"{x - 26},0 {x},6 {x + 26},0", colour=_VELVET[1])


def _laurel(b: Brush) -> None:
    """One branch, which grows up and to the right from the origin."""
    b.line("0,0 9,-16 11,-36 6,-56", colour=GLASS["G"][0], width=2)
    for x, y, tilt in (5, -7, 35), (9, -17, 18), (11, -28, 4), (11, -39, -8), (8, -50, -18):
        for side in -1, 1:
            leaf = b.at(x, y, tilt=tilt + 32 * side)
            leaf.solid(leaf.oval(0, -6, 2.4, 6), GLASS["G"][1:4], 0.5)


def _place(sheet: Sheet, number: int, metal: Ramp) -> None:
    portrait, plaque = (box.moved(-layout.HALL.x, -layout.HALL.y) for box in layout.podium(number))
    x, b = portrait.centre[0], Brush(sheet)
    beam = b.shape(f"{x - 14},0! {x + 14},0! {x + 60},{plaque.y}! {x - 60},{plaque.y}!")
    haze(sheet, beam, BRASS[7], lambda _, y: 0.42 - y / 420)
    frame = portrait.inset(-8)
    if not number:
        for flip in False, True:
            _laurel(Brush(sheet, x + (-38 if flip else 38), frame.bottom - 2, 1.15, flip=flip))
    sheet.fill(frame.moved(3, 2), BLACK)
    sheet.plate(frame, metal, 0.7)
    for step in range(10, frame.width - 6, 6):
        for near in 4, frame.width - 4:
            sheet.rivet(frame.x + step, frame.y + near, metal)
            sheet.rivet(frame.x + near, frame.y + step, metal)
    sheet.fill(portrait.inset(-1), BLACK)
    sheet.shade(portrait, IRON, lambda u, v: 0.55 - 0.2 * (u * u + v * v))
    sheet.write(BOLD, "?", x + 1, portrait.y + 8, IRON[6], BLACK, 3)
    block = Box(plaque.x - 4, frame.bottom + 4, plaque.width + 8, 0)
    block = block._replace(height=layout.HALL.height - 8 - block.y)
    shadow(b, x + 4, block.bottom, 66, 5)
    sheet.plate(block, _MARBLE, 0.62)
    sheet.plate(Box(block.x, frame.bottom, block.width, 7), _MARBLE, 0.85)
    sheet.plate(plaque, BRASS, 0.85)
    sheet.bezel(x, frame.y, 10, metal)
    sheet.write(BOLD, str(number + 1), x + 1, frame.y - 7, BLACK)


def _bust(sheet: Sheet) -> None:
    b = Brush(sheet)
    shadow(b, 70, 170, 52, 5)
    sheet.put(basement.head().image, 69 - basement.MIDDLE, -12)
    sheet.plate(Box(25, 136, 88, 33), _MARBLE, 0.62)
    sheet.plate(Box(19, 132, 100, 8), _MARBLE, 0.85)
    scenery.plaque(sheet, "FOUNDER", 69, 144, GLASS["R"][:3])


def _cleaner(sheet: Sheet) -> None:
    """The Baron, working off his sentence."""
    b = Brush(sheet)
    baron = b.at(580, 92, 1.12, -4)
    shadow(b, 574, 166, 46, 5)
    cast.baron(baron)
    b.solid(b.stroke("556,70 524,156", 1.6), WOOD[3:], 0.8)
    strands = (b.stroke(f"525,152 {524 + 2 * n},162 {522 + 5 * n},169", 2) for n in range(-3, 4))
    b.solid(either(*strands), PAPER[1:], 0.55)
    b.line("522,156 516,167", "525,156 523,168", "527,156 531,167", colour=PAPER[0])
    b.solid(b.at(525, 152, tilt=20).box(-5, -3, 10, 5), STEEL[3:])
    cast.arm(baron, "-17,1 -25,14 -33,6", cast.COAT)
    cast.arm(baron, "17,1 25,16 24,28", cast.COAT)
    b.line("597,138 608,122 619,138", colour=STEEL[8], width=2)
    b.solid(b.shape("596,138! 620,138! 617,160! 599,160!"), STEEL[3:], 0.55)
    b.solid(b.oval(608, 138, 12, 3), GLASS["L"][2:], 0.7)


def hall_of_fame() -> Sheet:
    sheet, b = scenery.stage()
    light = glow(314, 70, 620, 0.72, 0.25)

    def folds(x: float, y: float) -> float:
        return light(x, y) - 0.3 * abs(x % 14 / 7 - 1)

    wash(sheet, Box(0, 0, scenery.WIDTH, _FLOOR), _VELVET, folds)
    scenery.floor(sheet, _FLOOR, [BLACK, *BLUE], glow(314, 160, 900, 0.7), 0.35)
    for x in 132, 498:
        _column(sheet, x)
    for number in 2, 1, 0:
        _place(sheet, number, _MEDALS[number])
    _bust(sheet)
    _cleaner(sheet)
    _pelmet(b)
    return sheet.cut(layout.HALL._replace(x=0, y=0))
