"""A contest that is set for each date: Enigma's code of the day, or Risk's battle."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple


class Daily(ABC):
    """All that is stored about the one attempt at a date's contest."""

    on: date

    @property
    @abstractmethod
    def begun(self) -> str:
        """The date on which it was, as 1996-06-28, or "" if that is not known."""

    @property
    @abstractmethod
    def finished(self) -> bool: ...

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @property
    @abstractmethod
    def shared_text(self) -> str:
        """The result, for a friend to whom it must give nothing away."""

    @property
    def id(self) -> str:
        return day_id(self.on)

    @property
    def late(self) -> bool:
        return self.begun > self.on.isoformat()

    @property
    def in_streak(self) -> bool:
        return self.won and not self.late


class Streaks(NamedTuple):
    current: int
    best: int
    played: int  # days, in all


def day_id(on: date) -> str:
    return on.isoformat().replace("-", "")


def date_of(id_: str) -> date | None:
    """None unless it is the id of a day."""
    if parts := re.fullmatch("([0-9]{4})([0-9]{2})([0-9]{2})", id_):
        with suppress(ValueError):
            return date(*map(int, parts.groups()))
    return None


def streaks(days: Mapping[date, Daily], today: date) -> Streaks:
    """A streak is a run of days, each won and begun on its own date. Today's may be to come."""
    runs: dict[int, int] = {}  # by the ordinal of its last day, the length of each
    for ordinal in sorted(on.toordinal() for on, day in days.items() if day.in_streak):
        runs[ordinal] = runs.get(ordinal - 1, 0) + 1
    last = today.toordinal() - (today not in days or not days[today].finished)
    played = sum(day.finished for day in days.values())
    return Streaks(runs.get(last, 0), max(runs.values(), default=0), played)
