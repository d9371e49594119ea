"""What Risk's tab does beyond its hello page: the board, the menu, and the help's conditions."""

from functools import partial

from ...models.risk.game import Risk
from ...models.risk.named_games import name_of
from ..command import Command, Menu
from ..controller import Controller
from ..pages import Page
from .board.actions import OfferToResign
from .board.computer_turns import ComputerTurns
from .board.page import BoardPage
from .pages.hello import HelloPage, HowManyPage
from .pages.log import ShowLog
from .pages.new_game import NewGamePage
from .pages.quick_start import QuickStartPage
from .pages.record import RecordPage
from .pages.seats import SeatsPage
from .setups import Setups


class Play:
    """This opens the pages that need Risk's rules, and keeps the computers' pace between games."""

    def __init__(self, tab: Controller[Risk], setups: Setups) -> None:
        self.computers = ComputerTurns(tab.services)
        self._tab = tab
        self._setups = setups

    def board_page(self, game: Risk) -> Page:
        return BoardPage(self._tab, game, self.computers)

    def new_game(self) -> None:
        self._show(HowManyPage(self._tab, self._setups.new))

    def menu(self) -> Menu:
        tab = self._tab
        quick_start = partial(tab.services.replace_game, Risk.name, self._quick_start)
        return [
            Command("quick", "&Quick Start", quick_start),
            Command("seats", "&Seats…", self._choose_seats, enabled=lambda: self._running),
            tab.action_item("log", "&Log", BoardPage, ShowLog()),
            tab.action_item("resign", "Resi&gn…", BoardPage, OfferToResign()),
            None,
            tab.page_item("record", "Your &Record", RecordPage),
        ]

    def conditions(self) -> set[str]:
        """Those of the game that is being set up, or else of the one in the tab."""
        pages, game = {type(page) for page in self._tab.pages}, self._tab.game
        setup = self._setups.quick if QuickStartPage in pages else self._setups.new
        setting = setup if pages & {QuickStartPage, NewGamePage} or not game else game.state
        board, rules = setting.board, setting.rules
        return {
            f"board={board.name if board.is_world else 'map'}",
            f"zoom={'yes' if board.plan else 'no'}",
            f"game={name_of(rules)}",
            f"limit={'yes' if rules.rounds else 'no'}",
            f"lots={'first' if rules.draws_lots_first else 'last'}",
            *(f"{option}={value}" for option, value in rules._asdict().items()),
        }

    @property
    def hurried(self) -> bool:
        """Whether moves may come faster than dice can tumble, as they do in a replay."""
        return self.computers.hurried or not isinstance(self._tab.pages.top, BoardPage)

    @property
    def _running(self) -> bool:
        return self._tab.game is not None and not self._tab.game.over

    def _quick_start(self) -> None:
        self._show(QuickStartPage(self._tab, self._setups.quick))

    def _choose_seats(self) -> None:
        if self._tab.game and self._running:
            self._show(SeatsPage(self._tab, self._tab.game))

    def _show(self, page: Page) -> None:
        """Escape from `page` leads to the game that is running, or else to the hello page."""
        pages = self._tab.pages

        def show() -> None:
            while not isinstance(pages.top, BoardPage if self._running else HelloPage):
                pages.pop()
            pages.push(page)

        self._tab.in_tab(show)
