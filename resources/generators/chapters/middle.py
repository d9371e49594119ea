"""The pictures of the fourth and fifth chapters, in which the Bureau joins forces."""

from math import hypot, sin

from enigma_risk.views.enigma.mac import BOLD, SMALL
from enigma_risk.views.scene import Box
from resources.generators.chapters import cast, scenery
from resources.generators.chapters.brush import Brush, both, either, without
from resources.generators.chapters.scenery import HEIGHT, WIDTH, glow, haze, shadow, wash
from resources.generators.rosetta.kit import (
    BLACK,
    BLUE,
    BRASS,
    CREAM,
    GLASS,
    IRON,
    PAPER,
    STEEL,
    WOOD,
    Ramp,
    Sheet,
    ramp,
)

_WALLPAPER = ramp("000000 220011 440000 660022 990000 CC3333")
_DUSK = ramp("000033 222255 4600A5 993399 CC6666 FF9966 FFDD88")
_MARBLE = ramp("222233 443344 775566 AA8888 EECC99 FFEEBB")
_PINE = BRASS[1:7]


def _night_window(sheet: Sheet, b: Brush) -> None:
    view = Sheet(WIDTH, HEIGHT)
    pane = Box(16, 12, 104, 140)
    wash(view, pane, BLUE[:5], glow(84, 50, 190, 0.85))
    scenery.stars(view, pane, 24)
    view.disc(88, 46, 17, PAPER[2:])
    scenery.skyline(view, Box(10, 98, 120, 56), IRON[1], 0.6)
    sheet.plate(pane.inset(-6), WOOD, 0.85)
    sheet.put(view.cut(pane).image, pane.x, pane.y)
    for bar in Box(66, 12, 4, 140), Box(16, 76, 104, 4):
        sheet.fill(bar, WOOD[4], BLACK)
    b.solid(b.shape("-4,-4! 44,-4! 34,60 12,110! 24,190! -4,190!"), GLASS["G"][:3], 0.35)
    b.line("30,0 22,60 8,108", "14,0 10,60 3,106", "8,116 12,186", colour=GLASS["G"][0])
    b.solid(b.stroke("-2,113 14,109", 3), BRASS[2:])


def _chart(sheet: Sheet, b: Brush) -> None:
    page = Box(512, 20, 106, 118)
    sheet.fill(page._replace(x=page.x + 3, y=page.y + 3), BLACK)
    sheet.plate(page, PAPER, 0.75)
    sheet.pipe(Box(507, 14, 116, 8), BRASS)
    sheet.write(BOLD, "IGNORANCE", 565, 26, BLACK)
    for n in range(6):
        sheet.draw.line((522, 48 + 16 * n, 608, 48 + 16 * n), PAPER[1])
        sheet.draw.line((522 + 17 * n, 48, 522 + 17 * n, 128), PAPER[1])
    b.flat(b.stroke("524,54 544,50! 554,74! 566,66! 580,108! 590,100! 603,154", 2), GLASS["R"][2])
    b.flat(b.shape("593,152! 612,147! 607,168!"), GLASS["R"][2])


def the_bureau_holds_a_meeting() -> Sheet:
    sheet, b = scenery.stage()
    light = glow(314, 90, 400, 1, 0.2)

    def wallpaper(x: float, y: float) -> float:
        return light(x, y) - 0.13 * (abs(x % 28 - 14) + abs(y % 40 - 20) * 0.7 < 10)

    wash(sheet, sheet.box, _WALLPAPER, wallpaper)
    for x in range(-20, WIDTH, 54):
        sheet.plate(Box(x, 164, 55, 90), WOOD, 0.45)
    _night_window(sheet, b)
    _chart(sheet, b)
    haze(sheet, b.shape("288,22! 340,22! 520,200! 108,200!"), BRASS[7], glow(314, 20, 600, 0.36, 0))
    for x in 186, 314, 444:
        chair = b.at(x, 150)
        chair.solid(chair.shape("-44,50! -46,-34 0,-56 46,-34 44,50!"), GLASS["G"][:3], 0.25)
    baron, madame = b.at(186, 150, 1.55, -5), b.at(314, 148, 1.55)
    doctor = b.at(444, 152, 1.55, 5)
    cast.baron(baron, legs=False)
    cast.doctor(doctor, legs=False)
    cast.madame(madame, skirt=False)

    table = b.shape("96,184! 532,184! 640,238! -12,238!")
    b.flat(table, BLACK)
    grain = glow(314, 205, 520, 0.95)
    wash(
        sheet,
        Box(0, 180, WIDTH, 60),
        [*WOOD, PAPER[1]],
        lambda x, y: grain(x, y) + 0.06 * sin(y * 1.3 + sin(x / 40)),
        table,
    )
    sheet.plate(Box(-4, 238, WIDTH + 8, 14), WOOD, 0.55)
    b.solid(b.shape("262,192! 366,192! 380,232! 248,232!"), PAPER[1:], 0.72)
    sheet.write(BOLD, "ORDER FORM", 314, 199, GLASS["R"][1])
    sheet.write(SMALL, "Wrenches: 10,000", 314, 216, BLACK)
    cast.wrench(baron.at(-36, 8, 0.9, -14))
    cast.arm(baron, "-17,1 -26,18 -36,8", cast.COAT)
    cast.arm(baron, "17,1 27,18 16,26", cast.COAT)
    cast.arm(madame, "-18,0 -31,17 -24,26", cast.SILK)
    cast.arm(madame, "18,0 31,15 26,25", cast.SILK)
    quill = madame.at(28, 22, tilt=24)
    quill.solid(quill.shape("0,0! -5,-18 1,-38! 6,-18"), cast.RUBBER, 0.7)
    quill.line("0,-1 1,-34", colour=cast.RUBBER[0])
    cast.arm(doctor, "-17,1 -26,17 -15,26", cast.LINEN, cast.SKIN)
    cast.arm(doctor, "17,1 32,12 40,-4", cast.LINEN, cast.SKIN)
    doctor.solid(doctor.stroke("41,-8 56,-30", 1), BRASS[2:])
    for x, y in (112, 214), (412, 218), (520, 212):
        cup = b.at(x, y)
        cup.solid(cup.oval(0, 8, 17, 4), cast.LINEN)
        cup.solid(without(cup.oval(12, -1, 6), cup.oval(12, -1, 3)), cast.LINEN)
        cup.solid(cup.shape("-11,-7! 11,-7! 8,5 0,8 -8,5"), cast.LINEN)
        cup.flat(cup.oval(0, -7, 10, 2), WOOD[4])
    cast.blot(b.at(222, 220, 0.7, 40))
    sheet.bulb(314, 24, 9, GLASS["Y"][2:])
    b.solid(b.shape("274,23! 286,7 314,-1 342,7 354,23!"), GLASS["G"][:4], 0.5)
    b.solid(b.box(273, 22, 82, 3), BRASS[3:])
    return sheet


def _airship(b: Brush) -> None:
    for path in "-84,-12! -128,-48! -146,-44! -128,0!", "-84,12! -128,48! -146,44! -128,0!":
        b.solid(b.shape(path), cast.CRIMSON, 0.55)
    b.line("-44,30 -34,58", "44,30 38,58", "-14,36 -12,58", "18,36 16,58")
    hull = b.shape("-138,0! -84,-30 0,-42 84,-33 122,0 84,33 0,42 -84,30")
    b.solid(hull, STEEL[1:], 0.52)
    for side in -1, 1:
        b.line(f"-136,0 -80,{21 * side} 0,{30 * side} 84,{23 * side} 121,0", colour=STEEL[3])
    b.solid(both(hull, b.oval(128, 0, 26, 44)), cast.CRIMSON, 0.6)
    b.solid(both(hull, b.box(-102, -14, 196, 28)), cast.SILK[:3], 0.4)
    x, y = map(round, b.place(-4 - 8j))
    b.sheet.write(BOLD, "BUREAU OF OBFUSCATION", x, y, BRASS[8], BLACK)
    b.solid(b.shape("-44,52! 50,52! 42,68 30,73! -38,73!"), BRASS[1:8], 0.55)
    for x in range(-28, 36, 15):
        b.solid(b.oval(x, 62, 4), GLASS["Y"], 0.7)
    b.solid(b.oval(-51, 62, 2.5, 15), STEEL[4:])


def _crate(b: Brush, label: str = "") -> None:
    """Its lid's middle is the origin."""
    for x, tilt in (-16, -24), (2, 4), (18, 28):
        cast.wrench(b.at(x, 10, 0.75, tilt))
    b.solid(b.box(-34, 0, 68, 42), _PINE, 0.45)
    b.line("-34,14 34,14", "-34,28 34,28", colour=_PINE[0])
    for edge in (-34, 0, 5, 42), (29, 0, 5, 42), (-34, 0, 68, 5), (-34, 37, 68, 5):
        b.solid(b.box(*edge), _PINE, 0.75)
    if label:
        x, y = map(round, b.place(21j))
        b.sheet.write(BOLD, label, x, y - 8, CREAM, BLACK)


def _parachute(b: Brush, silk: Ramp) -> None:
    b.line(*(f"{x},-62 {x // 2},0" for x in (-48, -24, 24, 48)), colour=PAPER[2])
    hem = "48,-60! 36,-66 24,-60! 12,-66 0,-60! -12,-66 -24,-60! -36,-66"
    canopy = b.shape(f"-48,-60! -36,-90 0,-104 36,-90 {hem}")
    b.solid(canopy, cast.LINEN, 0.5)
    gores = (
        b.shape("0,-106! -18,-88 -24,-58! 0,-58!"),
        b.shape("0,-106! 18,-88 24,-58! 60,-58! 50,-106!"),
    )
    b.solid(both(canopy, either(*gores)), silk, 0.6)
    _crate(b.at(0, 0, 0.75))


def _library(sheet: Sheet, b: Brush) -> None:
    """The middle of its lowest step is the origin."""
    dome = both(b.oval(0, -122, 46, 46), b.box(-60, -180, 120, 62))
    b.solid(b.box(-5, -182, 10, 16), _MARBLE)
    b.solid(dome, ramp("003333 225555 339999 66CCCC"), 0.5)
    b.solid(b.box(-108, -92, 216, 80), _MARBLE, 0.2)
    for x in -72, -36, 36, 72:
        b.solid(b.arch(x, -72, 7, -32), BRASS[5:], 0.6)
    b.solid(b.arch(0, -70, 11, -16), WOOD, 0.7)
    for x in range(-90, 91, 36):
        left, top = map(round, b.place(complex(x - 6, -86)))
        sheet.pipe(Box(left, top, 13, 70), _MARBLE[1:])
        b.solid(either(b.box(x - 8, -88, 16, 4), b.box(x - 8, -21, 16, 4)), _MARBLE, 0.8)
    b.solid(b.shape("-118,-106! 0,-144! 118,-106!"), _MARBLE, 0.72)
    b.solid(b.shape("-84,-111! 0,-137! 84,-111!"), _MARBLE, 0.4, _MARBLE[1])
    b.solid(b.oval(0, -122, 8), BRASS[3:])
    b.solid(b.box(-112, -106, 224, 18), _MARBLE, 0.78)
    x, y = map(round, b.place(-105j))
    sheet.write(BOLD, "PUBLIC LIBRARY", x, y, _MARBLE[0])
    for step in range(3):
        b.solid(b.box(-112 - 7 * step, 6 * step - 17, 224 + 14 * step, 6), _MARBLE, 0.7)


def special_delivery() -> Sheet:
    sheet, b = scenery.stage()
    wash(
        sheet, sheet.box, _DUSK, lambda x, y: y / 235 + max(0, 0.2 - hypot(x - 300, y - 200) / 900)
    )
    scenery.stars(sheet, Box(0, 0, WIDTH, 80), 70)
    sheet.disc(296, 196, 36, PAPER[3:], lambda u, v: 1 - hypot(u, v) ** 3)
    for x, y, scale in (70, 132, 1.2), (330, 150, 0.9), (580, 70, 1), (400, 30, 0.7):
        cloud = b.at(x, y, scale)
        puffs = (cloud.oval(*each) for each in ((0, 0, 62, 5), (-14, -6, 26, 8), (18, -4, 20, 6)))
        cloud.solid(either(*puffs), _DUSK[1 + y // 60 :], 0.45, None)
    scenery.skyline(sheet, Box(-6, 172, WIDTH + 6, 56), _DUSK[3], 0)
    scenery.skyline(sheet, Box(-14, 188, WIDTH + 14, 42), BLUE[1], 0.35)
    scenery.floor(sheet, 226, [*IRON[:3], *_MARBLE[1:4]], glow(330, 226, 620, 0.85), 0.12)
    _library(sheet, b.at(496, 234))
    _airship(b.at(160, 52))
    _parachute(b.at(346, 92, 0.78, -10), cast.CRIMSON)
    _parachute(b.at(258, 170, 0.56, 8), cast.SILK)
    _parachute(b.at(430, 56, 0.42, 12), GLASS["G"][:4])
    _parachute(b.at(586, 62, 0.5, -8), cast.SILK)
    for x, y, tilt in (
        (196, 152, 140),
        (318, 176, -50),
        (526, 40, 70),
        (34, 142, 30),
        (150, 158, -110),
    ):
        cast.wrench(b.at(x, y, 0.55, tilt))
    shadow(b, 110, 244, 112)
    _crate(b.at(60, 192, 1.25), "WRENCHES")
    _crate(b.at(146, 202, 1.05), "MORE")
    _crate(b.at(352, 214, 0.66))
    for x, tilt in (204, 82), (296, 94):
        cast.wrench(b.at(x, 238, 0.8, tilt))
    return sheet
