"""The code of the day: a calendar, the chosen day's result, and the statistics of them all."""

import calendar
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from typing import ClassVar, NamedTuple

from ....models.enigma.daily import Day, Statistics, statistics
from ....models.enigma.game import Enigma
from ....models.observable import Event
from ...actions import Action, Cancel, Confirm, Repeat
from ...file_jobs import FileJobs
from ...inputs import Input, Key, Scroll
from ...pages import Keys
from .. import contests, days
from ..page import EnigmaPage, EnigmaTab

FIRST_DAY = date(1996, 1, 1)  # Enigma's own year
_DATE_CHECK_SECONDS = 1  # one timer set for midnight would be late if the computer had slept


@dataclass(frozen=True)
class ChooseDay(Action):
    on: date


@dataclass(frozen=True)
class StepDays(Action):
    repeat = Repeat.ALWAYS
    days: int


@dataclass(frozen=True)
class StepMonths(Action):
    repeat = Repeat.ALWAYS
    months: int


class ChooseToday(Action):
    """The calendar goes back to today."""


class Practise(Action):
    """A finished day's code is played again, which changes nothing."""


class WatchAgain(Action):
    """The replay of a finished day opens."""


class CopyResult(Action):
    """The result of a day's attempt goes to the clipboard."""


class DailySnapshot(NamedTuple):
    today: date
    chosen: Day
    days: Mapping[date, Day]
    statistics: Statistics | None  # None until every day has been read
    copied: bool = False


class DailyPage(EnigmaPage):
    keys: ClassVar[Keys] = {
        Key.LEFT: StepDays(-1),
        Key.RIGHT: StepDays(1),
        Key.UP: StepDays(-7),
        Key.DOWN: StepDays(7),
        Key.PAGE_UP: StepMonths(-1),
        Key.PAGE_DOWN: StepMonths(1),
        "T": ChooseToday(),
        "P": Practise(),
        "R": WatchAgain(),
        "C": CopyResult(),
        Key.COPY: CopyResult(),
        Key.ENTER: Confirm(),
        Key.ESCAPE: Cancel(),
    }

    def __init__(self, tab: EnigmaTab, on: date | None = None) -> None:
        super().__init__(tab)
        self._worker = self.new_worker()
        self._clock = self.new_timer()
        self._days: dict[date, Day] = {}
        self._statistics: Statistics | None = None
        self._today = days.today()
        self._choose(on or self._today)
        FileJobs(tab.services).run(days.every_day, self._read, "", quick=False)

    def snapshot(self) -> DailySnapshot:
        return DailySnapshot(self._today, self._chosen, self._days, self._statistics, self._copied)

    def action_for(self, gesture: Input) -> Action | None:
        if isinstance(gesture, Scroll) and gesture.down:
            return StepMonths(1 if gesture.down > 0 else -1)
        return super().action_for(gesture)

    def perform(self, action: Action) -> None:
        on, finished = self._chosen.on, self._chosen.result is not None
        match action:
            case ChooseDay(other):
                self._choose(other)
            case StepDays(step):
                self._choose(on + timedelta(step))
            case StepMonths(step):
                year, month = divmod(on.year * 12 + on.month - 1 + step, 12)
                last = calendar.monthrange(year, month + 1)[1]
                self._choose(date(year, month + 1, min(on.day, last)))
            case ChooseToday():
                self._choose(days.today())
            case Confirm() if not finished:
                self._play()
            case Practise() if finished:
                self._start(Enigma.of_the_day(on.isoformat(), practice=True))
            case WatchAgain() if finished and self._chosen.guesses:
                self.tab.watch(self._chosen.played())
            case CopyResult() if finished:
                self.tab.services.copy(self._chosen.shared_text)
                self._copied = True
            case Confirm() | Cancel():
                self.tab.pages.pop()

    def follow(self, event: Event) -> None:
        """The page may be left open overnight, with no key pressed."""
        if self.active:
            self._clock.start(_DATE_CHECK_SECONDS, self._check_date)
        if self._today != (today := days.today()):
            on = today if self._chosen.on == self._today else self._chosen.on
            self._today = today
            self._choose(on)
            self._count_again()

    def _check_date(self) -> None:
        if self._today == days.today():
            self.follow(Event())
        else:
            self.tab.refresh()

    def _choose(self, on: date) -> None:
        """The day is read afresh, since another copy of the program may have played it."""
        self._worker.drop()
        on = min(max(FIRST_DAY, on), self._today)
        self._chosen, self._copied = days.stored(on, self.tab.services.complain), False
        if self._chosen != self._days.get(on, Day(on)):
            self._days = self._days | {on: self._chosen}
            self._count_again()

    def _count_again(self) -> None:
        self._statistics = self._statistics and statistics(self._days, self._today)

    def _read(self, every_day: dict[date, Day]) -> None:
        self._days = every_day | self._days
        self._statistics = statistics(self._days, self._today)
        self.tab.notify()

    def _play(self) -> None:
        self._choose(self._chosen.on)
        if not self._chosen.result:
            fresh = Enigma.of_the_day(self._chosen.on.isoformat())
            contests.play(self.tab, self._worker, self._chosen, fresh)

    def _start(self, game: Enigma) -> None:
        self.tab.services.replace_game(Enigma.name, partial(self.tab.open, game), ask=False)
