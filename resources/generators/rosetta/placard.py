"""What Rosetta wears in place of her gauge, cards and wrench lamp, for a game of one code."""

from math import sin

from enigma_risk.models.enigma.scoring import ROWS
from enigma_risk.views.enigma import layout
from enigma_risk.views.scene import Box
from resources.generators.rosetta.kit import BLACK, BRASS, GLASS, IRON, PAPER, STEEL, WHITE, Sheet


def placard() -> Sheet:
    sheet = Sheet(*layout.NATIVE)
    sheet.plate(layout.GAUGE, STEEL, 0.68)
    sheet.plate(layout.LEAF.inset(-4), BRASS)
    sheet.well(layout.LEAF, BLACK, BRASS)
    for x, y in (394, 35), (394, 130), (460, 35), (460, 130):
        sheet.rivet(x, y)
    card = layout.PLACARD
    sheet.plate(card.inset(-4), BRASS)
    sheet.shade(card, PAPER, lambda u, v: 0.8 - 0.3 * max(abs(u), abs(v)) ** 24)
    sheet.plate(card._replace(height=22), GLASS["R"][:3], 0.35)
    sheet.fill(card, None, BLACK)
    return sheet.cut(layout.GAUGE)


def rack() -> Sheet:
    """A window into the works, with its valves cold."""
    sheet, inside = Sheet(*layout.NATIVE), layout.VALVES.inset(5)
    sheet.plate(layout.VALVES, STEEL, 0.68)
    sheet.well(inside)
    works = Sheet(inside.width, inside.height)
    works.shade(works.box, IRON, lambda u, v: 0.2 + 0.1 * sin(5 * u + v))
    for x, y, radius in (30, 8, 28), (118, 40, 34), (200, 4, 30):
        works.gear(x, y, radius, IRON, 0.5)
    works.pipe(Box(-1, inside.height - 6, inside.width + 2, 7))
    sheet.put(works.image, inside.x, inside.y)
    for number in range(ROWS):
        x, y, _, _ = layout.valve(number)
        sheet.fill(Box(x + 1, y + 2, 16, 34), IRON[1], IRON[5], 7)
        sheet.fill(Box(x + 8, y, 2, 3), IRON[5])
        sheet.draw.line((x + 7, y + 30, x + 7, y + 15, x + 10, y + 15, x + 10, y + 30), IRON[5])
        sheet.draw.line((x + 4, y + 7, x + 4, y + 14), WHITE)
        sheet.pipe(Box(x, y + 32, 18, 8), BRASS)
    return sheet.cut(layout.VALVES)


def valve() -> Sheet:
    sheet = Sheet(*layout.valve(0)[2:])
    sheet.valve(1, 0)
    return sheet


def pictures() -> dict[str, Sheet]:
    return {"placard": placard(), "valves": rack(), "valve": valve()}
