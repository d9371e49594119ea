"""The code of the day: the one attempt that counts, and the record of all days."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from .code import Answer, answer
from .edits import set_row
from .game import Enigma
from .moves import Lever, Screen
from .notes import Consult
from .results import Result
from .scoring import ROWS
from .state import DAILY_LIGHTS, Phase, State


class Attempt(NamedTuple):
    """The guesses that count for one day, kept where no save can take them back."""

    id: str  # the day, as 19960628
    begun: str  # the date on which it was, as 1996-06-28
    guesses: str = ""  # with a space between two
    helped: bool = False


class Day(NamedTuple):
    """All that is stored about one date's code.

    The first release kept no attempts, and could play no code but that of its own day.
    """

    on: date
    attempt: Attempt | None = None
    result: Result | None = None  # once the attempt is over

    @property
    def id(self) -> str:
        return self.on.isoformat().replace("-", "")

    @property
    def guesses(self) -> list[str]:
        return self.attempt.guesses.split() if self.attempt else []

    @property
    def answers(self) -> list[Answer]:
        game = Enigma.of_the_day(self.on.isoformat())
        game.play(Screen())
        return [answer(game.state.code, guess) for guess in self.guesses]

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

    def counts(self, state: State) -> bool:
        """Whether a game is this day's attempt, and no practice or other branch of a save."""
        played, counted = guesses_in(state), self.guesses
        if state.practice:
            return False
        if self.result is None:
            return played[: len(counted)] == counted[: len(played)]
        same = played == counted if self.attempt else len(played) == self.result.rows
        return same and state.phase is (Phase.WON if self.result.broken else Phase.LOST)

    def after(self, state: State, today: date) -> Day:
        """The day, with whatever a game of it adds."""
        if self.result or not self.counts(state):
            return self
        earlier = self.attempt or Attempt(self.id, today.isoformat())
        guesses, helped = max(self.guesses, guesses_in(state), key=len), earlier.helped
        attempt = earlier._replace(guesses=" ".join(guesses), helped=helped or state.helped)
        if not state.over:
            return self._replace(attempt=attempt)
        rows, broken = max(1, len(guesses)), state.phase is Phase.WON
        result = Result(result_id(self.id), DAILY_LIGHTS, rows, broken, attempt.helped)
        return Day(self.on, attempt, result)

    def may_open(self, state: State) -> bool:
        """Until there is a result, no game but the attempt may test the code, and none show it."""
        return bool(self.result) or (self.counts(state) and not state.over)

    def may_replay(self, state: State) -> bool:
        """Until there is a result, a replay may show only rows that the attempt has had."""
        ahead = len(state.rows) > len(self.guesses)
        return self.may_open(state) and bool(self.result or not ahead)

    def is_ahead_of(self, state: State) -> bool:
        """Whether the open attempt has a guess, or help, that an earlier save of it lacks."""
        if self.result or not self.attempt or not self.may_open(state):
            return False
        return len(self.guesses) > len(state.rows) or self.attempt.helped > state.helped

    def catch_up(self, game: Enigma) -> None:
        """Make the moves of the open attempt that `game` lacks."""
        if not self.attempt or not self.is_ahead_of(game.state):
            return
        if game.state.phase is Phase.READY:
            game.play(Screen())
        if self.attempt.helped and not game.state.helped:
            game.play(Consult())
        for guess in self.guesses[len(game.state.rows) :]:
            if not game.over:
                game.play_together([*set_row(game.state, guess), Lever()])


class Statistics(NamedTuple):
    streak: int
    best_streak: int
    broken_on: tuple[int, ...]  # how many codes on each row
    unbroken: int

    @property
    def played(self) -> int:
        return sum(self.broken_on) + self.unbroken


def guesses_in(state: State) -> list[str]:
    return [row.guess for row in state.rows]


def result_id(day_id: str) -> str:
    return f"{day_id}-1"


def date_of(day_id: str) -> date | None:
    """None unless it is the id of a day."""
    if parts := re.fullmatch("([0-9]{4})([0-9]{2})([0-9]{2})", day_id):
        with suppress(ValueError):
            return date(*map(int, parts.groups()))
    return None


def days_of(attempts: Iterable[Attempt], results: Iterable[Result]) -> dict[date, Day]:
    """The results of other kinds of game are passed over."""
    days = {on: Day(on, attempt) for attempt in attempts if (on := date_of(attempt.id))}
    for result in results:
        if on := date_of(result.id.removesuffix(result_id(""))):
            days[on] = days.get(on, Day(on))._replace(result=result)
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
