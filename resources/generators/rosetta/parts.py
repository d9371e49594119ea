"""The parts of Rosetta that move or light up."""

from math import cos, pi, sin
from random import Random

from enigma_risk.models.enigma.code import COLOURS
from enigma_risk.views.enigma import layout
from enigma_risk.views.enigma.mac import BOLD, SMALL
from enigma_risk.views.scene import Box
from resources.generators.easel import sprite
from resources.generators.rosetta.kit import (
    BLACK,
    BLUE,
    BRASS,
    GLASS,
    INK,
    IRON,
    PAPER,
    STEEL,
    WHITE,
    Ramp,
    Sheet,
    strip,
)

# In the order of the colours: diamond, heart, triangle, plus, square, four dots and bars.
# None may look like a letter, since letters are the colours' keys.
_SYMBOLS = [
    "....#.... ...###... ..#####.. .#######. ######### .#######. ..#####.. ...###... ....#....",
    ".##...##. ####.#### ######### ######### ######### .#######. ..#####.. ...###... ....#....",
    "....#.... ....#.... ...###... ...###... ..#####.. ..#####.. .#######. .#######. #########",
    "...###... ...###... ...###... ######### ######### ######### ...###... ...###... ...###...",
    "......... .#######. .#######. .#######. .#######. .#######. .#######. .#######. .........",
    "###...### ###...### ###...### ......... ......... ......... ###...### ###...### ###...###",
    "......... ######### ######### ......... ......... ......... ######### ######### .........",
]
_DARK = "RD"  # the colours on which white reads better than black


def symbol(colour: str) -> Sheet:
    sheet, rows = Sheet(11), _SYMBOLS[COLOURS.index(colour)]
    sheet.draw.point(list(sprite(1, 1, rows)), WHITE if colour in _DARK else BLACK)
    return sheet


def lamp(glass: Ramp, colour_aid: str = "") -> Sheet:
    sheet = Sheet(layout.LAMP)
    sheet.spot(16, 16, 16, glass[1])
    for x in range(layout.LAMP):  # a halo, with every other pixel left clear
        sheet.draw.point([(x, y) for y in range(x % 2, layout.LAMP, 2)], (0, 0, 0, 0))
    sheet.bezel(16, 16, 14)
    sheet.spot(16, 16, 12, glass[0])
    sheet.bulb(16, 16, 11, glass)
    if colour_aid:
        sheet.put(symbol(colour_aid).image, 11, 11)
    return sheet


def socket(rim: Ramp = STEEL[:7]) -> Sheet:
    sheet = Sheet(layout.LAMP)
    sheet.bezel(16, 16, 13, rim)
    sheet.spot(16, 16, 11, BLACK)
    sheet.disc(16, 16, 10, IRON, lambda u, v: 0.2 + 0.18 * (u + v))
    sheet.spot(12, 11, 1.5, IRON[5])
    return sheet


def next_socket() -> Sheet:
    sheet = Sheet(layout.LAMP)
    sheet.spot(16, 16, 15, WHITE)
    sheet.put(socket(BRASS[5:]).image, 0, 0)
    sheet.write(BOLD, "?", 17, 9, WHITE)
    return sheet


def mark(colour: str) -> Sheet:
    """A tag that points down its column."""
    sheet = Sheet(28)
    sheet.draw.polygon((2, 7, 25, 7, 25, 18, 14, 23, 13, 23, 2, 18), GLASS[colour][2], WHITE)
    return sheet.outlined()


def key(name: str, down: bool) -> Sheet:
    sheet, glass = Sheet(layout.KEY), GLASS.get(name, STEEL[2::2])
    sheet.fill(Box(0, 3, 42, 39), BLACK, None, 6)
    cap = Box(2, 1 + 3 * down, 38, 34)
    sheet.fill(Box(1, cap.y - 1, 40, 41 - cap.y), glass[0], BLACK, 5)
    sheet.fill(cap, glass[1], None, 4)
    sheet.fill(cap._replace(width=37, height=32), glass[4], None, 4)
    sheet.shade(cap.inset(2), glass, lambda u, v: 0.55 + 0.25 * down - 0.12 * v - 0.05 * u)
    ink, shadow = (WHITE, glass[0]) if name in _DARK else (BLACK, glass[4])
    if name in GLASS:
        sheet.write(BOLD, name, 15, cap.y, ink, shadow, 2)
        sheet.write(SMALL, str(COLOURS.index(name) + 1), 33, cap.y + 2, ink)
    else:
        sheet.write(BOLD, "x", 22, cap.y - 5, ink, shadow, 2)
        sheet.write(SMALL, "back", 21, cap.y + 19, ink)
    return sheet


def lever(pull: float, glass: Ramp) -> Sheet:
    """Seen from the front, so the knob grows as it swings towards the player."""
    sheet, pivot = Sheet(82), 42
    y = round(pivot - 27 * cos(pi * pull))
    sheet.pipe(Box(33, pivot - 7, 17, 14), BRASS)
    sheet.pipe(Box(38, min(y, pivot) - 3, 7, abs(y - pivot) + 8), STEEL)
    radius = round(11 + 4 * sin(pi * pull))
    sheet.spot(41.5, y, radius + 1, BLACK)
    sheet.disc(41.5, y, radius, glass)
    sheet.spot(37.5, y - 4, 2, WHITE)
    return sheet


def drum() -> Sheet:
    sheet = Sheet(29, 26)
    sheet.shade(sheet.box, PAPER, lambda _, v: 0.95 - 0.9 * abs(v + 0.1) ** 3)
    return sheet


def warning(on: bool) -> Sheet:
    sheet = Sheet(28)
    sheet.bezel(14, 14, 14, STEEL)
    sheet.bulb(14, 14, 11, GLASS["O"][2:] if on else IRON[:5])
    return sheet


def card() -> Sheet:
    sheet, random = Sheet(*layout.CARD[2:]), Random(80)
    sheet.draw.polygon((6, 0, 61, 0, 61, 27, 0, 27, 0, 6), PAPER[3], BRASS[1])
    sheet.fill(Box(7, 2, 53, 2), GLASS["R"][2])
    for x in range(5, 58, 4):
        sheet.draw.point([(x, y) for y in range(8, 25, 4)], PAPER[1])
        sheet.fill(Box(x, random.randrange(7, 24, 4), 2, 3), BRASS[1])
    return sheet


def balloon(colour: str, edge: str) -> Sheet:
    """Its tail reaches left to the speaker's face."""
    tail = layout.BALLOON.x - layout.FACE.right
    sheet = Sheet(tail + layout.BALLOON.width, layout.BALLOON.height)
    body = layout.BALLOON._replace(x=tail, y=0)
    sheet.fill(body, edge, BLACK, 9)
    sheet.draw.polygon((0, 52, tail, 38, tail, 52), edge, BLACK)
    sheet.draw.line((tail, 39, tail, 51), edge)
    sheet.fill(body.inset(3), colour, None, 7)
    return sheet


def note(box: Box) -> Sheet:
    """A sheet of paper on a pin."""
    sheet = Sheet(box.width + 2, box.height + 2)
    paper = box._replace(x=0, y=0)
    sheet.fill(paper._replace(x=2, y=2), BLACK)
    sheet.shade(paper, PAPER, lambda u, v: 0.8 - 0.3 * max(abs(u), abs(v)) ** 24)
    sheet.fill(paper, None, BRASS[1])
    sheet.disc(box.width // 2, 3, 3, GLASS["R"])
    return sheet


def icons() -> Sheet:
    """For alerts: a bright idea, and a stop sign."""
    idea, stop = Sheet(32), Sheet(32)
    idea.pipe(Box(11, 20, 10, 10), STEEL)
    idea.bulb(16, 12, 11, GLASS["Y"])
    idea.draw.line((14, 22, 12, 11, 16, 14, 19, 11, 17, 22), GLASS["O"][1])
    stop.draw.regular_polygon((15.5, 15.5, 15.5), 8, fill=GLASS["R"][2], outline=WHITE)
    stop.write(BOLD, "!", 17, 1, WHITE, zoom=2)
    return strip([idea.outlined(), stop.outlined()])


def padlock() -> Sheet:
    sheet = Sheet(13, 16)
    sheet.fill(Box(3, 1, 7, 10), None, STEEL[9], 3)
    sheet.shade(Box(2, 7, 9, 8), BRASS, lambda u, v: 0.7 - 0.15 * (u + v))
    sheet.fill(Box(6, 9, 1, 4), BLACK)
    return sheet.outlined()


def open_padlock() -> Sheet:
    sheet = Sheet(13, 16)
    sheet.fill(Box(3, 1, 7, 8), None, WHITE, 3)
    sheet.draw.rectangle((2, 5, 8, 8), (0, 0, 0, 0))
    sheet.shade(Box(2, 8, 9, 7), STEEL, lambda u, v: 0.8 - 0.15 * (u + v))
    sheet.fill(Box(6, 10, 1, 3), BLACK)
    return sheet.outlined()


def sprung_padlock() -> Sheet:
    """Its shackle has swung clear."""
    sheet = Sheet(15, 22)
    sheet.fill(Box(7, 1, 7, 14), None, WHITE, 3)
    sheet.draw.rectangle((8, 9, 14, 15), (0, 0, 0, 0))
    sheet.shade(Box(1, 13, 9, 8), GLASS["G"], lambda u, v: 0.7 - 0.15 * (u + v))
    sheet.fill(Box(5, 15, 1, 4), BLACK)
    return sheet.outlined()


def picked() -> Sheet:
    """Four corners that frame a lamp."""
    sheet = Sheet(layout.LAMP + 4)
    for inset in 1, 2:
        sheet.fill(sheet.box.inset(inset), None, WHITE)
    near, far = 10, sheet.box.width - 11
    sheet.draw.rectangle((near, 0, far, sheet.box.height), (0, 0, 0, 0))
    sheet.draw.rectangle((0, near, sheet.box.width, far), (0, 0, 0, 0))
    return sheet.outlined()


def punched() -> Sheet:
    """A corner of a punch card, to mark in the notes what one has told."""
    sheet = Sheet(9, 8)
    sheet.draw.polygon((3, 1, 7, 1, 7, 6, 1, 6, 1, 3), WHITE)
    sheet.draw.point([(3, 4), (5, 3), (5, 5)], BLACK)
    return sheet.outlined()


def notepad() -> Sheet:
    sheet = Sheet(*layout.NATIVE)
    sheet.fill(layout.NOTES, PAPER[4], BLACK)
    sheet.fill(layout.NOTES.inset(1)._replace(height=10), PAPER[2])
    for line in range(len(COLOURS)):
        label, count = (layout.note(3, place, line) for place in (-1, 3))
        sheet.fill(label.inset(1), PAPER[3], PAPER[1], 2)
        sheet.fill(count.inset(1), WHITE, PAPER[1], 2)
    return sheet.cut(layout.NOTES)


def leaf() -> Sheet:
    """A leaf of a tear-off calendar."""
    sheet = Sheet(layout.RANK_PORTRAIT.width)
    sheet.shade(sheet.box, PAPER, lambda u, v: 0.95 - 0.35 * max(0, (u + v) / 2) ** 4)
    sheet.shade(Box(0, 0, 64, 20), GLASS["R"], lambda _, v: 0.42 - 0.12 * v)
    sheet.draw.point([(x, 21) for x in range(0, 64, 3)], PAPER[1])
    for x in 6, 58:
        sheet.rivet(x, 5)
    return sheet


def pictures() -> dict[str, Sheet]:
    unlit = [socket(), next_socket(), lamp([*BLUE[3:], WHITE, WHITE])]
    return {
        "lamps": strip([*map(lamp, GLASS.values()), *unlit]),
        "lamps-aided": strip([lamp(glass, colour) for colour, glass in GLASS.items()]),
        "symbols": strip([symbol(colour) for colour in GLASS]),
        "marks": strip([mark(colour) for colour in GLASS]),
        "keys": strip([key(name, False) for name in layout.KEYS]),
        "keys-down": strip([key(name, True) for name in layout.KEYS]),
        "lever": strip([lever(n / 10, GLASS["R"]) for n in range(11)]),
        "lever-ready": strip([lever(n / 10, GLASS["G"][1:]) for n in range(11)]),
        "warning": strip([warning(False), warning(True)]),
        "balloon-talking": balloon(WHITE, WHITE),
        "balloon-gloating": balloon("#FFDDFF", INK[3]),
        "balloon-refusing": balloon(GLASS["Y"][3], GLASS["R"][2]),
        "instructions": note(layout.INSTRUCTIONS),
        "poster": note(layout.POSTERS[0]),
        "drum": drum(),
        "card": card(),
        "icons": icons(),
        "padlock": padlock(),
        "padlock-open": open_padlock(),
        "padlock-sprung": sprung_padlock(),
        "picked": picked(),
        "punched": punched(),
        "notepad": notepad(),
        "leaf": leaf(),
    }
