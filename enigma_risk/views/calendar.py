"""A month of a contest that is set for each date, and its streaks, in either game's skin."""

import calendar
from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple

from ..controllers.calendar import FIRST_DAY, CalendarSnapshot, ChooseDay, ChooseToday, StepMonths
from ..models.days import Streaks
from .frame import Frame
from .scene import Box, Point, Scene
from .skin import Skin


class Look(NamedTuple):
    skin: Skin
    lines: str  # of the grid, and behind the names of the days
    blank: str  # a cell that is no day of the month
    today: str
    to_come: str
    token: Callable[[Scene, Any, Point], None]  # draws a day that has come; None if not begun


def in_words(on: date) -> str:
    return f"{on.day} {calendar.month_name[on.month]} {on.year}"


def with_weekday(on: date) -> str:
    return f"{calendar.day_name[on.weekday()]} {in_words(on)}"


def paint_month(
    scene: Scene, page: CalendarSnapshot[Any], row: Box, look: Look, frame: Frame
) -> None:
    """Its name, and the buttons that change it."""
    skin, on, arrow = look.skin, page.chosen.on, row._replace(width=34)
    name = f"{calendar.month_name[on.month]} {on.year}"
    scene.label(skin.bold, name, row._replace(width=222), skin.inks.strong)
    if on.replace(day=1) > FIRST_DAY:
        skin.key(scene, StepMonths(-1), "back", arrow, frame)
    if on < page.today.replace(day=1):
        skin.key(scene, StepMonths(1), "on", arrow.moved(188, 0), frame)
    if on != page.today:
        skin.key(scene, ChooseToday(), "Today", row._replace(x=row.right - 60, width=60), frame)


def paint_days(scene: Scene, page: CalendarSnapshot[Any], box: Box, look: Look) -> None:
    """The names of the days stand above `box`."""
    skin, chosen = look.skin, page.chosen.on
    weeks = calendar.Calendar().monthdayscalendar(chosen.year, chosen.month)
    width, height, band = box.width // 7, box.height // len(weeks), skin.small.height + 4
    for column, name in enumerate(calendar.day_abbr):
        heading = Box(box.x + column * width, box.y - band, width + 1, band)
        scene.fill(heading, look.lines)
        scene.label(skin.small, name, heading, skin.inks.paper)
    for row, week in enumerate(weeks):
        for column, number in enumerate(week):
            cell = Box(box.x + column * width, box.y + row * height, width + 1, height + 1)
            if number:
                _cell(scene, page, chosen.replace(day=number), cell, look)
            else:
                scene.fill(cell, look.blank)
            scene.outline(cell, look.lines)


def paint_streaks(scene: Scene, streaks: Streaks, box: Box, skin: Skin) -> None:
    width = box.width // len(streaks)
    for n, name in enumerate(["Streak", "Best streak", "Days played"]):
        x = box.x + n * width + width // 2
        scene.write(skin.bold, str(streaks[n]), x, box.y, skin.inks.heading, 0.5, zoom=2)
        scene.write(skin.small, name, x, box.y + 2 * skin.bold.height + 1, skin.inks.body, 0.5)


def _cell(scene: Scene, page: CalendarSnapshot[Any], on: date, cell: Box, look: Look) -> None:
    skin, come, today = look.skin, on <= page.today, on == page.today
    if on == page.chosen.on:
        scene.fill(cell, skin.selected.paper)
        scene.outline(cell, skin.inks.heading, 3)
    ink = look.today if today else skin.inks.body if come else look.to_come
    scene.write(skin.small, "Today" if today else str(on.day), cell.x + 5, cell.y + 4, ink)
    if come:
        scene.spot(ChooseDay(on), cell)
        x, y = cell.centre
        look.token(scene, page.days.get(on), (x, y + skin.small.height // 2 + 1))
