"""The monkey wrench, and what it leaves behind."""

from math import atan2, cos, hypot, pi, sin
from random import Random

from enigma_risk.models.enigma.code import LENGTHS
from enigma_risk.views.enigma import layout
from enigma_risk.views.enigma.mac import BOLD
from enigma_risk.views.scene import Box
from resources.generators.rosetta.kit import (
    BLACK,
    BRASS,
    COPPER,
    GLASS,
    INK,
    STEEL,
    WHITE,
    Ramp,
    Sheet,
    strip,
)
from resources.generators.rosetta.parts import drum


def wrench(angle: float) -> Sheet:
    """A monkey wrench: two square jaws on one side, and the screw that moves the lower one."""
    sheet = Sheet(72)

    def part(colours: Ramp, start: float, end: float, top: float, bottom: float) -> None:
        def light(u: float, v: float) -> float | None:
            along, across = u * cos(angle) + v * sin(angle), v * cos(angle) - u * sin(angle)
            inside = start < along < end and top < across < bottom
            return 0.9 - 0.55 * (across - top) / (bottom - top) if inside else None

        tile = Sheet(sheet.box.width)
        tile.shade(tile.box, colours, light)
        sheet.put(tile.outlined().image, 0, 0)

    part(STEEL, -0.3, 0.7, -0.07, 0.1)
    part(GLASS["R"], -0.92, -0.12, -0.11, 0.14)
    part(BRASS, 0.02, 0.2, -0.24, -0.05)
    part(STEEL, 0.2, 0.4, -0.42, 0.16)
    part(STEEL, 0.62, 0.84, -0.42, 0.22)
    return sheet


def bang(size: float) -> Sheet:
    sheet = Sheet(110)
    for scale, colour in (1, GLASS["R"][2]), (0.8, GLASS["Y"][2]), (0.5, WHITE):
        reach = [53 * size * scale * (0.5 if n % 2 else 1 - n % 3 / 9) for n in range(22)]
        points = [
            (55 + r * cos(n * pi / 11), 55 + r * sin(n * pi / 11)) for n, r in enumerate(reach)
        ]
        sheet.draw.polygon(points, colour)
    sheet.write(BOLD, "CLANG!", 55, 47, BLACK)
    return sheet.outlined()


def smudge(seed: int) -> Sheet:
    sheet, random = Sheet(42), Random(seed)
    sheet.put(drum().image.crop((0, 0, 29, 26)), 7, 8)

    def light(u: float, v: float) -> float | None:
        angle = atan2(v, u)
        edge = 0.6 + 0.11 * sin(5 * angle + 2 * seed) + 0.08 * sin(8 * angle + seed)
        return 0.45 + 0.22 * sin(9 * (v + 0.5 * u)) if hypot(u * 0.8, v * 1.1) < edge else None

    sheet.shade(sheet.box, INK, light)
    for _ in range(3):
        x, y = random.randrange(10, 32), random.randrange(33, 39)
        sheet.fill(Box(x, 26, 2, y - 26), INK[2])
        sheet.spot(x + 1, y, 2, INK[2])
    return sheet


def clock(quarter: int) -> Sheet:
    sheet = Sheet(layout.CLOCK.width)
    for x in 12, 40:
        sheet.disc(x, 11, 9, BRASS)
        sheet.draw.line((26, 30, x, 49), STEEL[6], 3)
    sheet.bezel(26, 28, 20, GLASS["R"])
    sheet.spot(26, 28, 16, BLACK)
    sheet.spot(26, 28, 15, WHITE)
    for hour in range(12):
        sheet.spot(26 + 12 * cos(hour * pi / 6), 28 + 12 * sin(hour * pi / 6), 1, BLACK)
    angle = -quarter * pi / 2
    sheet.draw.line((26, 28, 21, 22), BLACK, 2)
    sheet.draw.line((26, 28, 26 + 11 * cos(angle), 28 + 11 * sin(angle)), GLASS["R"][2], 2)
    return sheet.outlined()


def wreck(lights: int) -> Sheet:
    """A row torn open, with the wrench still in it."""
    row, random = layout.row(lights, 0), Random(lights)
    sheet = Sheet(row.width, row.height)
    top = [(x, random.randrange(7)) for x in range(2, row.width, 7)]
    bottom = [(x, row.height - 1 - random.randrange(7)) for x in range(row.width - 3, 0, -7)]
    sheet.draw.polygon(top + bottom, BLACK, STEEL[7])
    for colour in "RYG":
        phase = random.random() * 6
        for start in range(random.randrange(24, 34), row.width - 190, 50):
            wire = [(x, 16 + 8 * sin(x / 9 + phase)) for x in range(start, start + 40)]
            sheet.draw.line(wire, GLASS[colour][1], 2)
            sheet.spot(*wire[-1], 2, GLASS["Y"][3])
    sheet.gear(24, 17, 13, COPPER)
    sheet.put(wrench(0.08).image, row.width - 162, -16)
    sign = Box(row.width - 82, 8, 76, 17)
    sheet.fill(sign, GLASS["Y"][2], BLACK)
    sheet.write(BOLD, "SKIPPED", sign.centre[0], sign.y + 1, BLACK)
    return sheet


def pictures() -> dict[str, Sheet]:
    return {
        "wrench": strip([wrench(-n * pi / 6) for n in range(12)]),
        "bang": strip([bang(size) for size in (0.8, 1, 0.9)]),
        "smudges": strip([smudge(seed) for seed in range(4)]),
        "clock": strip([clock(quarter) for quarter in range(4)]),
        **{f"wreck-{n}": wreck(n) for n in LENGTHS},
    }
