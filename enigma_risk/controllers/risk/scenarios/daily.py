"""The calendar of the battle of the day."""

from datetime import date
from functools import lru_cache, partial
from typing import Any, NamedTuple, Protocol

from ....models.risk.scenarios.daily import Day
from ....models.risk.scenarios.scenario import Scenario
from ....models.risk.state import State
from ....storage.scenarios import battle
from ...calendar import CalendarPage, CalendarSnapshot
from ...pages import Tab
from . import attempts
from .briefing import BriefingPage


class BattleTab(Tab, Protocol):
    def watch(self, game: Any) -> None:
        """Open its replay."""


class BattlesSnapshot(NamedTuple):
    calendar: CalendarSnapshot[Day]
    scenario: Scenario  # of the chosen day
    opening: State


class BattlesPage(CalendarPage[Day]):
    tab: BattleTab

    def __init__(self, tab: BattleTab, on: date | None = None) -> None:
        super().__init__(tab, on, attempts.stored, attempts.every_day)

    def snapshot(self) -> BattlesSnapshot:
        month = self.month()
        return BattlesSnapshot(month, *_battle(month.chosen.on))

    def play(self, day: Day) -> None:
        tab = self.tab
        if not day.attempt:
            note = "You have one attempt, which no save can take back."
            tab.pages.push(BriefingPage(tab, battle(day.on), note))
        elif attempts.is_attempt(tab.game, day.attempt):
            tab.pages.pop()  # which lies over its board
        else:
            game = attempts.played(day.on, day.attempt, tab.services.complain)
            tab.services.replace_game(tab.name, partial(tab.open, game))

    def practise(self, day: Day) -> None:
        note = "Practice: the day’s result stands."
        self.tab.pages.push(BriefingPage(self.tab, battle(day.on), note))

    def watch(self, day: Day) -> None:
        if day.attempt and day.attempt.moves:
            self.tab.watch(attempts.played(day.on, day.attempt, self.tab.services.complain))


@lru_cache(maxsize=1)
def _battle(on: date) -> tuple[Scenario, State]:
    return battle(on), attempts.opening(battle(on))
