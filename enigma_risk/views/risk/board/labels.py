"""A territory's label: its name over a dark square of armies, on a pile that grows with them."""

from bisect import bisect
from functools import lru_cache

from PIL import Image

from ....models.risk.sight import Sighting
from ...font import Font, lettering
from ...scene import Box, Point, around
from .. import ega
from ..charts.chart import FULL, TINY, Chart
from ..ega import BLACK, BOLD, GREY, NARROW, TEXT, WHITE
from ..teams import banner

# The armies at which a pile gains a counter. Each is about 2.5 times the last, so that one scale
# serves the board game's tens and the hundreds of 1986.
_COUNTERS = 4, 10, 25, 60, 150, 400
_TALL = 10  # from so many armies, the figures are larger
_NAME_HEIGHT = 9


@lru_cache(maxsize=768)
def label(
    name: str,
    armies: int,
    ink: str,
    lit: bool,
    selected: bool,
    size: Point = FULL,
    team: int | None = None,
) -> tuple[Image.Image, Point]:
    """The image, and where its corner goes from the middle of the label's box.

    A team's name stands on its banner. Where there is no room for names, the armies do.
    """
    plates, font = [], BOLD if size == FULL else NARROW
    if team is not None and size == TINY and armies:
        plates.append((banner(team, font, _brief(armies), lit or selected), _square_top(size) - 1))
    elif team is not None:
        plates.append((banner(team, font, name, selected), _name_top(size) - 1))
    elif size != TINY or not armies:
        colours = (WHITE, BLACK) if selected else (BLACK, ink)
        plates.append((_plate(font, name, *colours), _name_top(size)))
    if armies and (team is None or size != TINY):
        plates.append((_square(armies, ink, lit or selected, size), _square_top(size)))
    return _stacked(plates)


@lru_cache(maxsize=256)
def old_label(name: str, old: Sighting | None, size: Point) -> tuple[Image.Image, Point]:
    """As `label`, in fog: grey, with any armies last seen there and, given room, the round."""
    plates, font = [], BOLD if size == FULL else NARROW
    if size != TINY or not old:
        plates.append((_plate(font, name, GREY, BLACK), _name_top(size)))
    if old:
        plates.append((_plate(NARROW, _brief(old.armies), GREY, BLACK), _square_top(size)))
    if old and size == FULL:
        date = _plate(ega.TINY, f"RD {old.round}" if old.round else "START", GREY, BLACK)
        plates.append((date, plates[-1][1] + plates[-1][0].height - 1))
    return _stacked(plates)


def _stacked(plates: list[tuple[Image.Image, int]]) -> tuple[Image.Image, Point]:
    """Plates from the top down, each with its height from the middle of the label's box."""
    width, (_, top), (last, foot) = max(each.width for each, _ in plates), plates[0], plates[-1]
    image = Image.new("RGBA", (width, foot + last.height - top))
    for plate, y in plates:
        image.paste(plate, (width // 2 - plate.width // 2, y - top))
    return image, (-(width // 2), top)


@lru_cache(maxsize=256)
def pile(armies: int, chart: Chart, name: str) -> tuple[Image.Image, Point] | None:
    """The counters under the square, placed as a `label` is. They leave any route in sight."""
    if not (counters := bisect(_COUNTERS, armies)):
        return None
    size, (x, y) = chart.boxes[name][2:], chart.boxes[name].centre
    width, height = _square(armies, WHITE, False, size).size
    # A crowded map has no room below its labels, so there the pile leans to the side.
    dx, dy = (1, 2) if size == FULL else (2, 1)
    box = Box(-(width // 2), _square_top(size), width + dx * counters, height + dy * counters)
    image = Image.new("RGBA", box[2:])
    for depth in range(counters, 0, -1):
        counter = Box(dx * depth, dy * depth, width, height)
        image.paste(BLACK, counter.edges)
        image.paste(WHITE, counter.inset(1).edges)
    image.paste(0, mask=chart.channels.crop(box.moved(x, y).edges))
    return image, box[:2]


def covered(box: Box, armies: int) -> Box:
    """A label's box, grown to hold the square of a large stack."""
    (x, y), size = box.centre, box[2:]
    width, height = _square(max(1, armies), WHITE, False, size).size
    return around([box, Box(x - width // 2, y + _square_top(size), width, height)])


def _name_top(size: Point) -> int:
    return -10 if size == FULL else -(size[1] // 2)


def _square_top(size: Point) -> int:
    return -1 if size == FULL else size[1] - size[1] // 2 - _NAME_HEIGHT


@lru_cache(maxsize=256)
def _square(armies: int, ink: str, bright: bool, size: Point) -> Image.Image:
    colours = (BLACK, WHITE) if bright else (ink, BLACK)
    if size != FULL:
        return _plate(BOLD if 1 < armies < 100 else NARROW, _brief(armies), *colours)
    font = TEXT if _TALL <= armies < 1000 else BOLD if 1 < armies < _TALL else NARROW
    plate = _plate(font, str(armies), *colours)
    if armies == 1 and not bright:
        return plate
    edged = Image.new("RGBA", (plate.width + 2, plate.height + 2), BLACK)
    edged.paste(plate, (1, 1))
    return edged


def _brief(armies: int) -> str:
    return str(armies) if armies < 1000 else f"{armies // 1000}k"


def _plate(font: Font, text: str, colour: str, paper: str) -> Image.Image:
    """Capitals or figures, with a pixel of paper all round."""
    letters = lettering(font, text, colour)
    _, top, _, bottom = letters.getbbox() or (0, 0, 0, 0)
    image = Image.new("RGBA", (letters.width + 1, bottom - top + 2), paper)
    image.paste(letters, (1, 1 - top), letters)
    return image
