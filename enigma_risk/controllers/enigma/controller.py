"""Enigma's tab: the pages on which a game opens, its menu, and its preferences."""

from collections.abc import Sequence
from functools import partial

from ...models.enigma.events import Answered, Consulted
from ...models.enigma.game import Enigma
from ...models.enigma.moves import Wrenches
from ...models.enigma.state import Phase, State
from ...models.observable import Event
from ...models.preferences import Choices
from ..command import Command, Menu
from ..controller import Controller, GameChanged
from ..pages import Page
from ..services import AppServices
from . import days
from .machine.actions import AskForHint, AskToGiveUp, ToggleAnalyst, WriteNotes
from .machine.page import MachinePage
from .page import FreePlayOptions
from .pages.daily import DailyPage
from .pages.hall import HallPage
from .pages.more_games import MoreGamesPage
from .pages.story import StoryPage
from .pages.title import TitlePage

_ATTEMPT_EVENTS = GameChanged, Answered, Consulted


class EnigmaController(Controller[Enigma]):
    """A game's stack of pages has the machine at the bottom."""

    name = "enigma"

    def __init__(self, services: AppServices) -> None:
        self.free_play = FreePlayOptions()
        super().__init__(services)
        self.observe(self._record_attempt)

    def first_pages(self, game: Enigma | None) -> Sequence[Page]:
        if game is None:
            return [TitlePage(self)]
        if game.state.campaign and game.state.phase is Phase.READY:
            return [MachinePage(self, game), StoryPage(self, game)]
        return [MachinePage(self, game)]

    def new_game(self) -> None:
        self.open(Enigma(State(self.services.preferences.choices.wrenches), self.services.chance()))

    def show_game(self) -> None:
        self.pages.reset(*self.first_pages(self.game))
        self.refresh()

    def menu(self) -> Menu:
        return [
            self.action_item("analyst", "&Analyst On or Off (A)", MachinePage, ToggleAnalyst()),
            self.action_item("hint", "H&int (I)", MachinePage, AskForHint()),
            self.action_item("notes", "&Notes (N)", MachinePage, WriteNotes()),
            self.action_item("give-up", "&Give Up This Screen… (Q)", MachinePage, AskToGiveUp()),
            None,
            Command("title", "&Title Screen", partial(self.in_tab, self._show_title)),
            self.page_item("daily", "Code of the &Day", DailyPage),
            self.page_item("more-games", "&More Games and Statistics", MoreGamesPage),
            self.page_item("hall", "Hall of &Fame", HallPage),
        ]

    def in_force(self, choices: Choices) -> Choices:
        """A restored game keeps its own switch, until the player moves it."""
        if self.game is None or self.game.over or self.game.state.day:
            return choices
        return choices._replace(wrenches=self.game.state.wrenches)

    def preferred(self, name: str) -> None:
        choices = self.services.preferences.choices
        if self.game and name == "wrenches" and self.in_force(choices) != choices:
            self.game.play(Wrenches("on" if choices.wrenches else "off"))

    def _show_title(self) -> None:
        self.pages.reset(TitlePage(self))

    def _record_attempt(self, event: Event) -> None:
        if self.game and self.game.state.day and isinstance(event, _ATTEMPT_EVENTS):
            days.record(self.game.state, self.services.complain)
