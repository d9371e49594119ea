"""The battle of the day: a calendar of medals, beside the streaks and the chosen day."""

from ....controllers.actions import Action, Cancel, Confirm
from ....controllers.calendar import CopyResult, Practise, WatchAgain
from ....controllers.risk.scenarios.daily import BattlesSnapshot
from ....models.risk import aims
from ....models.risk.scenarios.daily import Day
from ....models.words import sentence
from ... import calendar
from ...frame import Frame
from ...scene import Box, Point, Scene
from .. import ega
from ..ega import BLACK, CYAN, DARK_GREY, GREY, LIGHT_CYAN, NARROW, TEXT, WHITE, YELLOW
from ..skin import SKIN
from . import miniature, parts
from .figures import figure, medal

_WINDOW = Box(4, 10, 632, 336)
_CALENDAR = Box(18, 60, 7 * 46, 240)
_STREAKS = Box(356, 22, 264, 40)
_MAP = Box(357, 90, 264, 140)


def paint(scene: Scene, page: BattlesSnapshot, frame: Frame) -> None:
    month, day = page.calendar, page.calendar.chosen
    scene.put(parts.wallpaper())
    ega.window(scene, _WINDOW, "BATTLE OF THE DAY", shadow=False)
    look = calendar.Look(SKIN, CYAN, BLACK, ega.LIGHT_RED, DARK_GREY, _token)
    calendar.paint_month(scene, month, _CALENDAR._replace(y=26, height=15), look, frame)
    calendar.paint_days(scene, month, _CALENDAR, look)
    if month.streaks:
        calendar.paint_streaks(scene, month.streaks, _STREAKS, SKIN)
    else:
        scene.label(TEXT, "Counting your days…", _STREAKS, GREY)
    scene.write(TEXT, calendar.with_weekday(day.on), _MAP.x - 1, _MAP.y - 18, LIGHT_CYAN)
    miniature.paint(scene, page.opening, _MAP)
    words = Box(_MAP.x - 1, _MAP.bottom + 6, _MAP.width + 4, 28)
    parts.fitted(scene, aims.describe(page.opening, page.scenario.aim), words, YELLOW)
    scene.paragraph(NARROW, _standing(page), words.moved(0, 34), WHITE, leading=2)
    offers: dict[Action, str] = {Cancel(): "BACK", Confirm(): "RESUME" if day.attempt else "PLAY"}
    if day.finished:
        offers = {WatchAgain(): "REPLAY"} if day.attempt and day.attempt.moves else {}
        offers |= {Practise(): "PRACTICE", CopyResult(): "COPY RESULT", Confirm(): "DONE"}
    parts.buttons(scene, offers, frame, Box(0, 316, 622, 18))
    advice = "The result is on the clipboard." if month.copied else "Arrow keys choose a day."
    scene.write(NARROW, advice, _CALENDAR.x, 322, LIGHT_CYAN if month.copied else GREY)


def _standing(page: BattlesSnapshot) -> str:
    day, today = page.calendar.chosen, page.calendar.today
    if day.finished:
        text = sentence(day.outcome)
    elif day.attempt:
        text = "Your attempt goes on from where you left it."
    else:
        text = "Everyone has one attempt at this battle."
    late = day.late or (not day.attempt and not day.finished and day.on < today)
    return text + "\nA late battle adds nothing to a streak." * late


def _token(scene: Scene, day: Day | None, middle: Point) -> None:
    x, y = middle
    if day is None:
        scene.fill(Box(x - 1, y - 1, 3, 2), DARK_GREY)
    elif day.result and day.won:
        parts.centred_row(scene, [medal(n, True) for n in range(day.result.medals)], x, y - 8, -1)
        scene.write(ega.TINY, "LATE" * day.late, x, y + 6, GREY, 0.5)
    elif day.finished:
        parts.centred_row(scene, [figure("flag", WHITE, WHITE)], x, y - 7)
    else:
        scene.write(TEXT, "…", x, y - 9, YELLOW, 0.5)
