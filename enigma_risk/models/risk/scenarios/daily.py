"""The battle of the day: what is stored about each date's."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date

from ...days import Daily, date_of
from ...words import counted
from .medals import MOST_MEDALS
from .progress import Attempt, Result


@dataclass(frozen=True)
class Day(Daily):
    on: date
    attempt: Attempt | None = None
    result: Result | None = None

    @property
    def begun(self) -> str:
        return self.attempt.begun if self.attempt else ""

    @property
    def finished(self) -> bool:
        return self.result is not None

    @property
    def won(self) -> bool:
        return bool(self.result and self.result.medals)

    @property
    def outcome(self) -> str:
        """In words, or "" while it is open."""
        if not (result := self.result):
            return ""
        left = f", {counted(result.armies, 'army')} left" * self.won
        verdict = f"{'won' if self.won else 'lost'} in round {result.rounds}{left}"
        return verdict + ", with help" * result.aided

    @property
    def shared_text(self) -> str:
        medals = self.result.medals if self.result else 0
        return f"Risk, {self.on}: {self.outcome}\n{'★' * medals}{'☆' * (MOST_MEDALS - medals)}"


def days_of(attempts: Iterable[Attempt], results: Iterable[Result]) -> dict[date, Day]:
    """Those of other scenarios are passed over."""
    days = {on: Day(on, attempt) for attempt in attempts if (on := date_of(attempt.id))}
    for result in results:
        if on := date_of(result.id):
            days[on] = replace(days.get(on, Day(on)), result=result)
    return days
