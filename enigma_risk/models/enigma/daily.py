"""The code of the day: each day's contest, and the record of all days."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from .attempts import Attempt, Contest, result_id
from .code import Answer, answer
from .game import Enigma
from .moves import GiveUp, Screen
from .results import Result
from .scoring import ROWS
from .state import DAILY_LIGHTS


@dataclass(frozen=True)
class Day(Contest):
    """All that is stored about one date's code.

    The first release kept no attempts, and could play no code but that of its own day.
    """

    on: date

    @property
    def id(self) -> str:
        return self.on.isoformat().replace("-", "")

    @property
    def answers(self) -> list[Answer]:
        game = Enigma.of_the_day(self.on.isoformat())
        game.play(Screen())
        return [answer(game.state.code, guess) for guess in self.guesses]

    def played(self) -> Enigma:
        """The finished attempt, made again from its guesses."""
        game = Enigma.of_the_day(self.on.isoformat())
        game.play(Screen())
        replace(self, result=None).catch_up(game)
        if not game.over:
            game.play(GiveUp())
        return game

    @property
    def late(self) -> bool:
        return bool(self.attempt and self.attempt.begun > self.on.isoformat())

    @property
    def in_streak(self) -> bool:
        return bool(self.result and self.result.broken and not self.late)

    @property
    def outcome(self) -> str:
        """In words, or "" while it is open."""
        if self.result is None:
            return ""
        verdict = f"broken on row {self.result.rows}" if self.result.broken else "not broken"
        return verdict + (", with help" if self.result.helped else "")

    @property
    def shared_text(self) -> str:
        """The result, with each row's two numbers drawn, and neither a colour nor a place."""
        rows = (
            "●" * exact + "○" * (present - exact) + "·" * (DAILY_LIGHTS - present)
            for present, exact in self.answers
        )
        return "\n".join([f"Enigma, {self.on}: {self.outcome}", *rows])


class Statistics(NamedTuple):
    streak: int
    best_streak: int
    broken_on: tuple[int, ...]  # how many codes on each row
    unbroken: int

    @property
    def played(self) -> int:
        return sum(self.broken_on) + self.unbroken


def date_of(day_id: str) -> date | None:
    """None unless it is the id of a day."""
    if parts := re.fullmatch("([0-9]{4})([0-9]{2})([0-9]{2})", day_id):
        with suppress(ValueError):
            return date(*map(int, parts.groups()))
    return None


def days_of(attempts: Iterable[Attempt], results: Iterable[Result]) -> dict[date, Day]:
    """The results of other kinds of game are passed over."""
    days = {on: Day(on, attempt=attempt) for attempt in attempts if (on := date_of(attempt.id))}
    for result in results:
        if on := date_of(result.id.removesuffix(result_id(""))):
            days[on] = replace(days.get(on, Day(on)), result=result)
    return days


def statistics(days: Mapping[date, Day], today: date) -> Statistics:
    """A streak is a run of codes, each broken and begun on its own day. Today's may be to come."""
    runs: dict[int, int] = {}  # by the ordinal of its last day, the length of each
    for ordinal in sorted(on.toordinal() for on, day in days.items() if day.in_streak):
        runs[ordinal] = runs.get(ordinal - 1, 0) + 1
    last = today.toordinal() - (days.get(today, Day(today)).result is None)
    results = [day.result for day in days.values() if day.result]
    rows = [result.rows for result in results if result.broken]
    return Statistics(
        runs.get(last, 0),
        max(runs.values(), default=0),
        tuple(rows.count(row) for row in range(1, ROWS + 1)),
        len(results) - len(rows),
    )
