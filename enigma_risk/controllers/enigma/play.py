"""What Enigma's tab does beyond its title: the pages of a game, the menu, and the day's record."""

from collections.abc import Callable, Sequence
from functools import partial

from ...models.enigma.events import Answered, Consulted
from ...models.enigma.game import Enigma
from ...models.enigma.moves import Wrenches
from ...models.enigma.state import Phase, State
from ...models.observable import Event
from ...storage.problems import Complain
from ..command import Command, Menu
from ..controller import Controller, GameChanged
from ..pages import Page
from ..services import AppServices
from . import days
from .machine.actions import AskForHint, AskToGiveUp, ToggleAnalyst, WriteNotes
from .machine.page import MachinePage
from .page import EnigmaTab
from .pages.daily import DailyPage
from .pages.hall import HallPage
from .pages.more_games import MoreGamesPage
from .pages.story import StoryPage


def campaign(services: AppServices) -> Enigma:
    return Enigma(State(services.preferences.choices.wrenches), services.chance())


def pages(tab: EnigmaTab, game: Enigma) -> Sequence[Page]:
    if game.state.campaign and game.state.phase is Phase.READY:
        return [MachinePage(tab, game), StoryPage(tab, game)]
    return [MachinePage(tab, game)]


def menu(tab: Controller[Enigma], show_title: Callable[[], None]) -> Menu:
    return [
        tab.action_item("analyst", "&Analyst On or Off (A)", MachinePage, ToggleAnalyst()),
        tab.action_item("hint", "H&int (I)", MachinePage, AskForHint()),
        tab.action_item("notes", "&Notes (N)", MachinePage, WriteNotes()),
        tab.action_item("give-up", "&Give Up This Screen… (Q)", MachinePage, AskToGiveUp()),
        None,
        Command("title", "&Title Screen", partial(tab.in_tab, show_title)),
        tab.page_item("daily", "Code of the &Day", DailyPage),
        tab.page_item("more-games", "&More Games and Statistics", MoreGamesPage),
        tab.page_item("hall", "Hall of &Fame", HallPage),
    ]


def switch_wrenches(game: Enigma, on: bool) -> None:
    game.play(Wrenches("on" if on else "off"))


def record_attempt(game: Enigma, event: Event, complain: Complain) -> None:
    """For a game of some day's code."""
    if isinstance(event, GameChanged | Answered | Consulted):
        days.record(game.state, complain)
