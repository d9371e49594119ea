"""The calendar of a contest that is set for each date, in either game."""

from abc import abstractmethod
from calendar import monthrange
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import ClassVar, Generic, TypeVar

from ..models.days import Daily, Streaks, streaks
from ..models.observable import Event
from ..storage.problems import Complain, Problems
from .actions import Action, Cancel, Confirm, Repeat
from .file_jobs import FileJobs
from .inputs import Input, Key, Scroll
from .pages import Keys, Page, Tab

D = TypeVar("D", bound=Daily)

FIRST_DAY = date(1996, 1, 1)  # Enigma's own year
_DATE_CHECK_SECONDS = 1  # one timer set for midnight would be late if the computer had slept


def today() -> date:
    """By the player's own calendar."""
    return date.today()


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
    """A finished day is played again, which changes nothing."""


class WatchAgain(Action):
    """The replay of a finished day opens."""


class CopyResult(Action):
    """The result of a day's attempt goes to the clipboard."""


@dataclass(frozen=True)
class CalendarSnapshot(Generic[D]):
    today: date
    chosen: D
    days: Mapping[date, D]  # those that have been begun
    streaks: Streaks | None  # None until every day has been read
    copied: bool = False


class CalendarPage(Page, Generic[D]):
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

    def __init__(
        self,
        tab: Tab,
        on: date | None,
        stored: Callable[[date, Complain], D],
        every_day: Callable[[Problems], dict[date, D]],
    ) -> None:
        super().__init__(tab)
        self.worker = self.new_worker()  # whose answer is dropped if another day is chosen
        self._clock = self.new_timer()
        self._stored = stored
        self._days: dict[date, D] = {}
        self._streaks: Streaks | None = None
        self._today = today()
        self._choose(on or self._today)
        FileJobs(tab.services).run(every_day, self._read, "", quick=False)

    @abstractmethod
    def play(self, day: D) -> None:
        """Begin the attempt at a day that is not finished, or go on with it."""

    @abstractmethod
    def practise(self, day: D) -> None: ...

    @abstractmethod
    def watch(self, day: D) -> None: ...

    def snapshot(self) -> object:
        return self.month()

    def month(self) -> CalendarSnapshot[D]:
        return CalendarSnapshot(self._today, self._chosen, self._days, self._streaks, self._copied)

    def action_for(self, gesture: Input) -> Action | None:
        if isinstance(gesture, Scroll) and gesture.down:
            return StepMonths(1 if gesture.down > 0 else -1)
        return super().action_for(gesture)

    def perform(self, action: Action) -> None:
        on, finished = self._chosen.on, self._chosen.finished
        match action:
            case ChooseDay(other):
                self._choose(other)
            case StepDays(step):
                self._choose(on + timedelta(step))
            case StepMonths(step):
                year, month = divmod(on.year * 12 + on.month - 1 + step, 12)
                self._choose(date(year, month + 1, min(on.day, monthrange(year, month + 1)[1])))
            case ChooseToday():
                self._choose(today())
            case Confirm() if not finished:
                self._choose(on)
                if not self._chosen.finished:
                    self.play(self._chosen)
            case Practise() if finished:
                self.practise(self._chosen)
            case WatchAgain() if finished:
                self.watch(self._chosen)
            case CopyResult() if finished:
                self.tab.services.copy(self._chosen.shared_text)
                self._copied = True
            case Confirm() | Cancel():
                self.tab.pages.pop()

    def follow(self, event: Event) -> None:
        """The page may be left open overnight, with no key pressed."""
        if self.active:
            self._clock.start(_DATE_CHECK_SECONDS, self._check_date)
        if self._today != (now := today()):
            on = now if self._chosen.on == self._today else self._chosen.on
            self._today = now
            self._choose(on)
            self._count_again()

    def _check_date(self) -> None:
        if self._today == today():
            self.follow(Event())
        else:
            self.tab.refresh()

    def _choose(self, on: date) -> None:
        """The day is read afresh, since another copy of the program may have played it."""
        self.worker.drop()
        on = min(max(FIRST_DAY, on), self._today)
        day = self._stored(on, self.tab.services.complain)
        self._chosen, self._copied = day, False
        if (day.begun or day.finished) and day != self._days.get(on):
            self._days = self._days | {on: day}
            self._count_again()

    def _count_again(self) -> None:
        self._streaks = self._streaks and streaks(self._days, self._today)

    def _read(self, every_day: dict[date, D]) -> None:
        self._days = every_day | self._days
        self._streaks = streaks(self._days, self._today)
        self.tab.notify()
