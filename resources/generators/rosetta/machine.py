"""Rosetta's cabinet, once for each length of code, and the strips that lie over its rows."""

from math import atan2, cos, hypot, pi, sin

from enigma_risk.models.enigma.code import LENGTHS
from enigma_risk.models.enigma.scoring import RANKS, ROWS
from enigma_risk.views.enigma import layout
from enigma_risk.views.enigma.mac import BOLD, SMALL
from enigma_risk.views.scene import Box
from resources.generators.rosetta.kit import (
    BLACK,
    BLUE,
    BRASS,
    COPPER,
    CREAM,
    GLASS,
    IRON,
    PAPER,
    STEEL,
    WHITE,
    Sheet,
)
from resources.generators.rosetta.parts import socket


def cabinet(lights: int) -> Sheet:
    sheet = Sheet(*layout.NATIVE)
    sheet.plate(layout.MACHINE.inset(-1), BRASS, 0.55)
    for y in range(layout.MACHINE.y + 12, layout.MACHINE.bottom, 34):
        for x in 9, 382, 631:
            sheet.rivet(x, y, BRASS)
    for part in _heading, _works, _counters, _gauge, _voice, _cards, _controls:
        part(sheet)
    _panel(sheet, lights)
    return sheet.cut(layout.MACHINE)


def _heading(sheet: Sheet) -> None:
    plate = layout.NAME_PLATE
    sheet.plate(plate, GLASS["R"][:3], 0.35)
    sheet.fill(plate.inset(1), None, BRASS[7])
    sheet.write(BOLD, "ROSETTA", plate.x + 76, plate.y, BRASS[7], BLACK, 2)
    sheet.write(SMALL, "Deciphering", plate.right - 48, plate.y + 4, BRASS[7])
    sheet.write(SMALL, "Engine No. 1", plate.right - 48, plate.y + 14, BRASS[7])
    for x in plate.x + 8, plate.right - 9:
        sheet.rivet(x, plate.centre[1], BRASS)
    sheet.well(layout.PROGRESS.inset(2), IRON[1], BRASS)


def _works(sheet: Sheet) -> None:
    """What shows beside the lamps until the codes grow long."""
    works = Sheet(130, layout.BAY.height)
    works.shade(works.box, IRON, lambda u, v: 0.2 + 0.1 * sin(5 * v + u))
    for x, y, radius in (95, 95, 44), (30, 215, 40), (100, 300, 48), (40, 380, 30):
        works.gear(x, y, radius, IRON, 0.55)
    works.pipe(Box(3, -2, 11, 400))
    works.pipe(Box(112, -2, 8, 400), STEEL)
    gears = (52, 96, 34, BRASS), (90, 137, 25, STEEL), (58, 176, 28, COPPER), (64, 236, 35, BRASS)
    for x, y, radius, metal in *gears, (31, 283, 25, STEEL), (88, 291, 22, COPPER):
        works.gear(x, y, radius, metal)
    for y in 20, 140, 240, 330:
        works.pipe(Box(1, y, 15, 6), BRASS)
    for y in 48, 378:
        for x in range(18, 110, 23):
            works.valve(x, y - 40)
        works.pipe(Box(13, y, 120, 8), STEEL)
    sheet.put(works.image, *layout.BAY[:2])
    sheet.fill(layout.BAY, None, BLACK)


def _panel(sheet: Sheet, lights: int) -> None:
    panel = layout.panel(lights)
    sheet.plate(panel, IRON, 0.42)
    sheet.well(layout.shutter(lights), BLACK, BRASS)
    for y in 72, 90, 108:
        sheet.rivet(panel.x + 9, y)
    for place in range(lights):
        slot = layout.mark(lights, place)
        sheet.write(SMALL, str(place + 1), slot.centre[0] + 1, slot.y + 2, IRON[6], BLACK)
    for number in range(ROWS):
        row = layout.row(lights, number)
        sheet.bevel(Box(row.x + 2, row.y - 1, panel.width - 4, 2), BLACK, IRON[4])
        sheet.write(BOLD, str(number + 1), row.x + 11, row.y + 9, IRON[6], BLACK)
        for place in range(lights):
            sheet.put(socket().image, layout.column(lights, place) - layout.LAMP // 2, row.y)


def _counters(sheet: Sheet) -> None:
    box = layout.COUNTERS
    sheet.plate(box, STEEL, 0.75)
    sheet.bevel(Box(box.centre[0] - 1, box.y + 2, 2, box.height - 4), STEEL[4], WHITE)
    for side, words in enumerate([("Colours", "present"), ("Right", "place")]):
        x = layout.counter(0, side).centre[0]
        sheet.bezel(x, box.y + 15, 10)
        sheet.spot(x, box.y + 15, 7, CREAM)
        if side:
            sheet.spot(x, box.y + 15, 5, GLASS["R"][2])
            sheet.spot(x, box.y + 15, 3, CREAM)
            sheet.spot(x, box.y + 15, 2, GLASS["R"][2])
        else:
            for colour, right, down in ("R", 0, -3), ("G", -3, 2), ("D", 3, 2):
                sheet.spot(x + right, box.y + 15 + down, 3, GLASS[colour][2])
        for n, word in enumerate(words):
            sheet.write(SMALL, word, x + 1, box.y + 29 + 11 * n, BLACK)
        for number in range(ROWS):
            counter = layout.counter(number, side)
            sheet.well(counter)
            sheet.shade(counter, IRON, lambda _, v: 0.6 - 0.5 * abs(v + 0.15) ** 1.5)


def _gauge(sheet: Sheet) -> None:
    sheet.plate(layout.GAUGE, STEEL, 0.68)
    for x, y in (392, 33), (622, 33), (622, 113):
        sheet.rivet(x, y)
    sheet.plate(layout.RANK_PORTRAIT.inset(-4), BRASS)
    sheet.well(layout.RANK_PORTRAIT, BLACK, BRASS)
    sheet.plate(layout.RANK_PLATE, BRASS, 0.85)
    sheet.well(layout.IQ_DRUMS._replace(width=layout.IQ_DRUMS.width - 1))
    sheet.write(BOLD, "I.Q.", layout.IQ_DRUMS.x - 18, layout.IQ_DRUMS.y + 6, BLACK, STEEL[9])
    sheet.fill(layout.GAUGE_NOTE, IRON[2])

    dial, (x, y), radius = Sheet(*layout.NATIVE), layout.NEEDLE_HUB, 53
    dial.bezel(x, y, radius)
    dial.spot(x, y, radius - 4, BLACK)
    dial.disc(x, y, radius - 5, PAPER, lambda u, v: 0.85 - 0.45 * hypot(u - 0.08, v - 0.08) ** 8)
    band = [GLASS[colour][2] for colour in "ROYGL"]
    dial.disc(
        x, y, 36, band, lambda u, v: 1 + atan2(v, u) / pi if hypot(u, v) > 0.8 and v < 0 else None
    )
    for n in range(len(RANKS)):
        across, up = cos(pi * n / (len(RANKS) - 1)), sin(pi * n / (len(RANKS) - 1))
        dial.draw.line((x + 39 * across, y - 39 * up, x + 45 * across, y - 45 * up), BLACK)
    dial.write(SMALL, "Brains", x, y - 22, PAPER[0])
    sheet.put(dial.image.crop((0, 0, layout.NATIVE[0], y + 3)), 0, 0)
    sheet.pipe(Box(x - radius - 2, y + 2, 2 * radius + 4, 5), BRASS)


def _voice(sheet: Sheet) -> None:
    sheet.plate(layout.VOICE, BLUE, 0.45)
    sheet.plate(layout.FACE.inset(-4), BRASS)
    sheet.well(layout.FACE, BLACK, BRASS)
    sheet.fill(layout.FACE_PLATE, BRASS[8], BLACK)
    for y in range(layout.FACE_PLATE.bottom + 5, layout.VOICE.bottom - 6, 4):
        sheet.bevel(Box(layout.FACE.x, y, layout.FACE.width, 3), BLACK, BLUE[4])
        sheet.fill(Box(layout.FACE.x, y, layout.FACE.width, 2), BLACK)


def _cards(sheet: Sheet) -> None:
    sheet.plate(layout.CARDS, STEEL, 0.75)
    reader = layout.READER
    sheet.well(Box(layout.CARD.x - 1, reader.y, reader.x - layout.CARD.x, reader.height), IRON[2])
    sheet.write(BOLD, "→", reader.x - 14, reader.y + 10, BRASS[6])
    sheet.plate(reader.inset(-2), BRASS, 0.7)
    sheet.fill(Box(reader.x, reader.y + 2, 3, reader.height - 4), BLACK)
    sheet.write(BOLD, "C", reader.centre[0] + 2, reader.y - 4, BLACK, BRASS[9], 2)
    sheet.write(SMALL, "card", reader.centre[0] + 2, reader.y + 20, BLACK)
    sheet.rivet(layout.CARDS.right - 8, layout.CARDS.bottom - 8)
    box = layout.WRENCH_LAMP
    sheet.plate(box, STEEL, 0.75, rivets=True)
    sheet.write(SMALL, "Wrenches", box.centre[0], box.y + 3, BLACK)


def _controls(sheet: Sheet) -> None:
    sheet.well(layout.READOUT.inset(2), "#002200", BRASS)
    sheet.plate(layout.KEYBOARD, IRON, 0.55)
    box = layout.LEVER
    sheet.plate(box, STEEL, 0.7, rivets=True)
    sheet.well(Box(box.centre[0] - 4, box.y + 12, 9, 62))
    for y in range(box.y + 20, box.y + 70, 6):
        for x in box.x + 9, box.right - 16:
            sheet.bevel(Box(x, y, 7, 2), STEEL[3], WHITE)
    sheet.write(SMALL, "Space", box.centre[0] + 1, box.bottom - 16, BLACK)


def shutter(lights: int) -> Sheet:
    sheet, box = Sheet(*layout.NATIVE), layout.shutter(lights)
    sheet.shade(box, STEEL, lambda u, v: 0.9 - 0.5 * ((v + 1) * 2.5 % 1) - 0.1 * abs(u + 0.3))
    for place in range(lights):
        x, y = layout.column(lights, place), box.centre[1]
        sheet.bezel(x, y, 10)
        sheet.write(BOLD, "?", x + 1, y - 7, BLACK)
    sheet.fill(Box(box.x, box.bottom - 2, box.width, 2), BRASS[5])
    return sheet.cut(box)


def open_row(lights: int) -> Sheet:
    """The lit tray behind the row being guessed."""
    sheet, row = Sheet(*layout.NATIVE), layout.row(lights, 0)
    tray = row._replace(width=layout.panel(lights).width, height=layout.LAMP)
    sheet.shade(tray, BLUE, lambda _, v: 0.72 - 0.25 * v * v)
    sheet.fill(tray, None, BRASS[7])
    left, low = row.x, tray.bottom - 1
    sheet.draw.polygon(
        (left, row.y, left + 15, row.y, left + 22, row.y + 16, left + 15, low, left, low), BRASS[7]
    )
    for side in range(2):
        sheet.fill(layout.counter(0, side).inset(-2), None, BRASS[7])
    return sheet.cut(row)


def blind(lights: int) -> Sheet:
    """Drawn up from below, over as many rows as a puzzle or free play's rules may leave out."""
    row = layout.row(lights, 0)
    sheet = Sheet(row.width, row.height * (ROWS - 1))
    slats = sheet.box.height / 22
    sheet.shade(sheet.box, STEEL, lambda u, v: 0.7 - 0.4 * ((v + 1) * slats % 1) - 0.12 * abs(u))
    for x in 0, row.width - 6:
        sheet.pipe(Box(x, -1, 6, sheet.box.height), BRASS)
    sheet.plate(Box(0, 0, row.width, 11), BRASS, 0.65)
    for x in 9, row.width - 9:
        sheet.rivet(x, 5, BRASS)
    sheet.pipe(Box(row.width // 2 - 20, 7, 40, 7), BRASS)
    return sheet


def no_key() -> Sheet:
    """A plate over the hole of a colour that is not in play."""
    sheet = Sheet(layout.KEY)
    sheet.plate(sheet.box.inset(2), IRON, 0.45, rivets=True)
    return sheet


def cover() -> Sheet:
    """The dust sheet that hides a paused game."""
    sheet = Sheet(*layout.CONTENT[2:])

    def folds(u: float, v: float) -> float:
        spread = u / (1.5 + 0.3 * v)
        return 0.5 - 0.08 * v + (0.15 + 0.06 * v) * sin(30 * spread + 2 * sin(11 * spread))

    sheet.shade(sheet.box, BLUE, folds)
    hem = sheet.box.bottom - 20
    sheet.pipe(Box(-1, hem, sheet.box.width + 2, 7), BRASS)
    for x in range(0, sheet.box.width, 3):
        sheet.draw.line((x, hem + 7, x, hem + 15 + x % 2 * 2), BRASS[6])
    return sheet


def pictures() -> dict[str, Sheet]:
    painters = {"machine": cabinet, "shutter": shutter, "open": open_row, "blind": blind}
    sized = {f"{name}-{n}": paint(n) for name, paint in painters.items() for n in LENGTHS}
    return {**sized, "cover": cover(), "no-key": no_key()}
