"""The code of the day: each day's contest, and the record of all days."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date

from ..days import Daily, date_of
from .attempts import Attempt, Contest, result_id
from .code import Answer, answer
from .game import Enigma
from .moves import Screen
from .results import Result
from .scoring import ROWS
from .state import DAILY_LIGHTS


@dataclass(frozen=True)
class Day(Contest, Daily):
    """All that is stored about one date's code.

    The first release kept no attempts, and could play no code but that of its own day.
    """

    on: date

    @property
    def begun(self) -> str:
        return self.attempt.begun if self.attempt else ""

    @property
    def finished(self) -> bool:
        return self.result is not None

    @property
    def won(self) -> bool:
        return bool(self.result and self.result.broken)

    @property
    def answers(self) -> list[Answer]:
        game = Enigma.of_the_day(self.on.isoformat())
        game.play(Screen())
        return [answer(game.state.code, guess) for guess in self.guesses]

    def played(self) -> Enigma:
        return self.played_in(Enigma.of_the_day(self.on.isoformat()))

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


def days_of(attempts: Iterable[Attempt], results: Iterable[Result]) -> dict[date, Day]:
    """The results of other kinds of game are passed over."""
    days = {on: Day(on, attempt=attempt) for attempt in attempts if (on := date_of(attempt.id))}
    for result in results:
        if on := date_of(result.id.removesuffix(result_id(""))):
            days[on] = replace(days.get(on, Day(on)), result=result)
    return days


def rows_needed(days: Iterable[Day]) -> list[int]:
    """How many codes were broken on each row, and then how many were not."""
    rows = [day.result.rows * day.won for day in days if day.result]
    return [rows.count(row) for row in (*range(1, ROWS + 1), 0)]
