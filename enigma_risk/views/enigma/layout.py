"""Where each part of Rosetta is. The generator of her art reads this too, so the two agree."""

from ...models.enigma.code import COLOURS
from ..scene import Box

NATIVE = 640, 480
WINDOW = Box(4, 3, 631, 473)
CONTENT = Box(5, 22, 629, 453)
MACHINE = Box(5, 22, 629, 435)
PROMPT = Box(5, 457, 629, 18)

# The board, on the left: the works, then the lamps, then the counters.
NAME_PLATE = Box(13, 27, 222, 30)
PROGRESS = Box(239, 27, 140, 30)
BAY = Box(13, 60, 278, 391)
COUNTERS = Box(293, 60, 86, 391)
INSTRUCTIONS = Box(17, 112, 116, 299)
LAMP = 32
ROW_HEIGHT = 33
_GUTTER = 22
_CODE_TOP, _MARKS_TOP, _ROWS_TOP = 65, 101, 118
_PITCH = {3: 44, 4: 40, 5: 36, 6: 34, 7: 32, 8: 32}

# The console, on the right, from the top down.
GAUGE = Box(386, 27, 242, 111)
RANK_PORTRAIT = Box(406, 35, 64, 64)
RANK_PLATE = Box(391, 103, 94, 17)
NEEDLE_HUB = 556, 84
IQ_DRUMS = Box(528, 93, 84, 26)
CLOCK = Box(578, 26, 52, 52)
GAUGE_NOTE = Box(391, 122, 232, 12)
NOTES = Box(386, 23, 242, 118)  # over the gauge
VOICE = Box(386, 141, 242, 122)
FACE = Box(395, 149, 64, 64)
FACE_PLATE = Box(390, 217, 75, 14)
BALLOON = Box(468, 145, 156, 114)
CARDS = Box(386, 266, 170, 60)
CARD = Box(394, 275, 62, 28)
READER = Box(500, 271, 50, 33)
WRENCH_LAMP = Box(559, 266, 69, 60)
READOUT = Box(386, 329, 242, 24)
KEYBOARD = Box(386, 356, 184, 95)
LEVER = Box(573, 356, 55, 95)
LEVER_TRAVEL = 48
KEY = 42
KEYS = {
    key: Box(392 + n % 4 * (KEY + 1), 361 + n // 4 * (KEY + 1), KEY, KEY)
    for n, key in enumerate(f"{COLOURS}X")
}
VERDICT = Box(383, 265, 248, 189)  # an alert that leaves the board, gauge and remark in view

# For a game of one code: in the gauge's place, and in that of the cards and the wrench lamp.
LEAF = Box(395, 50, 64, 64)
PLACARD = Box(472, 36, 147, 93)
VALVES = Box(386, 266, 242, 60)

# The title and the story.
BASEMENT = Box(5, 22, 629, 250)
SIGN_HEIGHT = 150  # the title is the basement, with this much more wall above it
TITLE = BASEMENT._replace(height=BASEMENT.height + SIGN_HEIGHT)
POSTERS = [Box(372 + 86 * n, 38, 80, 104) for n in range(3)]
HERO_POSTER = Box(24, 84, 80, 104)
SHELF = Box(380, 180, 234, 46)
HALL = BASEMENT._replace(height=176)


def panel(lights: int) -> Box:
    """The plate that bears the lamps. It grows leftwards, over the works."""
    width = _GUTTER + lights * _PITCH[lights]
    return BAY._replace(x=BAY.right - width, width=width)


def column(lights: int, place: int) -> int:
    """The x of the middle of a column of lamps."""
    return panel(lights).x + _GUTTER - 2 + place * _PITCH[lights] + _PITCH[lights] // 2


def shutter(lights: int) -> Box:
    plate = panel(lights)
    return Box(plate.x + _GUTTER - 2, _CODE_TOP, plate.width - _GUTTER - 2, LAMP)


def mark(lights: int, place: int) -> Box:
    return Box(column(lights, place) - 14, _MARKS_TOP, 28, 15)


def row(lights: int, number: int) -> Box:
    """A whole row, with its counters."""
    left = panel(lights).x
    return Box(left, _ROWS_TOP + number * ROW_HEIGHT, COUNTERS.right - left, ROW_HEIGHT)


def socket(lights: int, number: int, place: int) -> Box:
    return Box(column(lights, place) - LAMP // 2, row(lights, number).y, LAMP, LAMP)


def cell(lights: int, number: int, place: int) -> Box:
    """A socket with its share of the gaps."""
    pitch = _PITCH[lights]
    return row(lights, number)._replace(x=column(lights, place) - pitch // 2, width=pitch)


def note(lights: int, place: int, line: int) -> Box:
    """A cell of the notes. Place -1 has the colour's letter, and place `lights` its count."""
    y, height = NOTES.y + 12 + 15 * line, 15
    left, right = NOTES.x + 26, NOTES.right - 38
    if place < 0:
        return Box(NOTES.x + 2, y, left - NOTES.x - 2, height)
    if place == lights:
        return Box(right + 1, y, NOTES.right - right - 3, height)
    width = (right - left) // lights
    return Box(left + (right - left) % lights // 2 + place * width, y, width, height)


def counter(number: int, side: int) -> Box:
    return Box(COUNTERS.x + 8 + 41 * side, _ROWS_TOP + number * ROW_HEIGHT + 3, 29, 26)


def valve(number: int) -> Box:
    return Box(VALVES.x + 8 + 23 * number, VALVES.y + 10, 18, 40)


def pip(screen: int) -> Box:
    """One of the little lamps that count the screens, from 0."""
    return Box(PROGRESS.x + 8 + 7 * screen, PROGRESS.y + 20, 5, 5)


def book(screen: int) -> Box:
    """The book that a screen's code locks up, from 0."""
    return SHELF._replace(x=SHELF.x + 13 * screen, width=13)


def podium(place: int) -> tuple[Box, Box]:
    """The portrait and the plaque of one of the hall's first three, from 0."""
    x, y = HALL.x + (314, 196, 432)[place], HALL.y + (34, 46, 54)[place]
    return Box(x - 32, y, 64, 64), Box(x - 55, y + 82, 110, 29)


STORY_TEXT = Box(28, 316, 584, 120)
MARGIN, BUTTONS_BOTTOM = 24, 462
