"""The calendar of the code of the day."""

from datetime import date
from functools import partial

from ....models.enigma.daily import Day
from ....models.enigma.game import Enigma
from ...calendar import CalendarPage
from .. import contests, days
from ..page import EnigmaPage, EnigmaTab


class DailyPage(CalendarPage[Day], EnigmaPage):
    tab: EnigmaTab

    def __init__(self, tab: EnigmaTab, on: date | None = None) -> None:
        super().__init__(tab, on, days.stored, days.every_day)

    def play(self, day: Day) -> None:
        contests.play(self.tab, self.worker, day, Enigma.of_the_day(day.on.isoformat()))

    def practise(self, day: Day) -> None:
        game = Enigma.of_the_day(day.on.isoformat(), practice=True)
        self.tab.services.replace_game(Enigma.name, partial(self.tab.open, game), ask=False)

    def watch(self, day: Day) -> None:
        if day.guesses:
            self.tab.watch(day.played())
