"""The code of the day: a calendar of beads, beside the statistics and the chosen day."""

from functools import cache

from PIL import Image, ImageDraw

from ....controllers.actions import Action, Cancel, Confirm
from ....controllers.calendar import CalendarSnapshot, CopyResult, Practise, WatchAgain
from ....models.enigma.code import Answer
from ....models.enigma.daily import Day, rows_needed
from ....models.enigma.scoring import ROWS
from ....models.enigma.state import DAILY_LIGHTS
from ....models.words import counted
from ... import calendar
from ...frame import Frame
from ...scene import Box, Point, Scene
from .. import images, layout, mac
from ..remarks import ROSETTA
from ..skin import SKIN

_CALENDAR = Box(16, 80, 7 * 46, 318)
_COUNTERS = Box(354, 30, 270, 48)
_HISTOGRAM = Box(354, 86, 270, 122)
_DAY = Box(354, 216, 270, 207)
_LEGEND = {"G": "Broken", "L": "Broken later", "R": "Not broken", "Y": "Begun"}


def paint(scene: Scene, page: CalendarSnapshot[Day], frame: Frame) -> None:
    content = mac.full_window(scene, layout.WINDOW, "Code of the Day", frame.pressed)
    look = calendar.Look(SKIN, mac.NAVY, mac.PALE, mac.RED, mac.GREY, _token)
    calendar.paint_month(scene, page, _CALENDAR._replace(y=34, height=20), look, frame)
    calendar.paint_days(scene, page, _CALENDAR, look)
    _legend(scene)
    if page.streaks:
        calendar.paint_streaks(scene, page.streaks, _COUNTERS, SKIN)
        _histogram(scene, rows_needed(page.days.values()), page.chosen)
    else:
        scene.label(mac.BOLD, "Counting your days…", _HISTOGRAM, mac.GREY)
    _day(scene, page)

    others: dict[str, Action] = {"Back": Cancel()}
    default = "Resume" if page.chosen.attempt else "Play"
    if page.chosen.result:
        default, others = "Done", {"Copy Result": CopyResult(), "Practice": Practise()}
        others |= {"Replay": WatchAgain()} if page.chosen.guesses else {}
    advice = "The result is on the clipboard." if page.copied else "Arrow keys choose a day."
    left = mac.footer(scene, content, advice, default, Confirm(), frame.pressed).x
    for text, spot in others.items():
        left = mac.button(scene, text, left - 14, content.bottom - 12, spot, frame.pressed).x


def _legend(scene: Scene) -> None:
    x, y = _CALENDAR.x, _CALENDAR.bottom + 9
    for colour, text in _LEGEND.items():
        scene.put(images.beads(colour, False), x, y)
        x = scene.write(mac.SMALL, text, x + 20, y + 2, mac.BLACK) + 12


def _token(scene: Scene, day: Day | None, middle: Point) -> None:
    x, y = middle
    if day is None:
        images.centred(scene, _peg(mac.PALE, mac.GREY), x, y)
        return
    if day.result and day.won:
        colour, figure = "L" if day.late else "G", str(day.result.rows)
    else:
        colour, figure = ("R", "X") if day.result else ("Y", "…")
    images.centred(scene, _bead(colour), x, y)
    scene.write(mac.BOLD, figure, x + 1, y - 8, mac.WHITE if colour == "R" else mac.BLACK, 0.5)


def _histogram(scene: Scene, needed: list[int], chosen: Day) -> None:
    """The bar that holds the chosen day is lit."""
    inside = _group(scene, _HISTOGRAM, "Rows needed")
    bars = dict(zip([*map(str, range(1, ROWS + 1)), "X"], needed, strict=True))
    lit = chosen.result and (str(chosen.result.rows) if chosen.result.broken else "X")
    pitch, base = inside.width // len(bars), inside.bottom - 12
    for n, (name, count) in enumerate(bars.items()):
        height = 3 + (inside.height - 30) * count // max(1, *bars.values())
        bar = Box(inside.x + 5 + n * pitch, base - height, pitch - 4, height + 1)
        if count:
            scene.fill(bar, images.HUES["R" if name == "X" else "G"] if name == lit else mac.LILAC)
            scene.outline(bar, mac.BLACK)
            scene.write(mac.SMALL, str(count), bar.centre[0] + 1, bar.y - 13, mac.BLACK, 0.5)
        scene.write(mac.SMALL, name, bar.centre[0] + 1, base + 3, mac.BLACK, 0.5)
    scene.fill(Box(inside.x, base, inside.width, 1), mac.BLACK)


def _day(scene: Scene, page: CalendarSnapshot[Day]) -> None:
    day = page.chosen
    inside = _group(scene, _DAY, calendar.with_weekday(day.on))
    words = inside._replace(x=inside.x + 104, y=inside.y + 26, width=inside.width - 104)
    answers = day.answers
    if not day.result:
        scene.put(images.portrait(ROSETTA), inside.right - 64, inside.bottom - 64)
    _rows(scene, answers, Box(inside.x, words.y - 2, 96, 15 * ROWS + 8))

    if day.result:
        heading = f"{day.outcome.capitalize()}."
        text = "This is the result that counts. Practice can't change it."
        if answers:
            text += "\n\nA full peg is a colour in its place, and a hollow one a colour elsewhere."
        elif not day.attempt:
            text += "\n\nIts rows were not kept."
    elif day.attempt:
        heading = f"Begun, with {counted(len(answers), 'row')} used."
        text = "Your attempt goes on from where you left it."
    else:
        heading = "Not played yet."
        text = "Five lights, the same for everyone, with no wrench or card. You have one attempt."
    if day.late or (not day.attempt and not day.result and day.on < page.today):
        text += "\n\nA code that you begin late doesn't add to your streak."
    scene.write(mac.BOLD, heading, inside.x, inside.y + 2, mac.BLACK)
    scene.paragraph(mac.SMALL, text, words, mac.BLACK, leading=1)


def _rows(scene: Scene, answers: list[Answer], box: Box) -> None:
    """A small board with the pegs of the shared text."""
    scene.fill(box, mac.PALE)
    scene.outline(box, mac.GREY)
    for row in range(ROWS):
        y, used = box.y + 5 + 15 * row, row < len(answers)
        scene.write(mac.SMALL, str(row + 1), box.x + 16, y, mac.BLACK if used else mac.GREY, 1)
        for n in range(DAILY_LIGHTS if used else 0):
            peg = _peg(mac.NAVY if n < answers[row].exact else mac.WHITE, mac.BLACK)
            scene.put(peg if n < answers[row].present else _dot(), box.x + 19 + 15 * n, y)


def _group(scene: Scene, box: Box, title: str) -> Box:
    """A frame with its title set into the top. Returns the box for its content."""
    scene.outline(box._replace(y=box.y + 7, height=box.height - 7), mac.GREY)
    scene.fill(Box(box.x + 7, box.y, mac.BOLD.width(title) + 7, mac.BOLD.height), mac.WHITE)
    scene.write(mac.BOLD, title, box.x + 11, box.y, mac.NAVY)
    return Box(box.x + 10, box.y + 20, box.width - 20, box.height - 26)


@cache
def _peg(fill: str, edge: str) -> Image.Image:
    image = Image.new("RGBA", (12, 12))
    ImageDraw.Draw(image).ellipse((0, 0, 11, 11), fill, edge)
    return image


@cache
def _bead(colour: str) -> Image.Image:
    """Large enough to bear a figure."""
    image = Image.new("RGBA", (28, 28))
    draw = ImageDraw.Draw(image)
    draw.ellipse((0, 0, 27, 27), images.HUES[colour], mac.BLACK)
    draw.arc((3, 3, 24, 24), 195, 255, mac.WHITE, 2)
    return image


@cache
def _dot() -> Image.Image:
    image = Image.new("RGBA", (12, 12))
    image.paste(mac.GREY, (5, 5, 7, 7))
    return image
