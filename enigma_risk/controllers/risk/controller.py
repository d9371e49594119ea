"""Risk's tab: the pages on which a game opens, its menu, and the help's conditions."""

from collections.abc import Sequence
from functools import partial

from ...models.observable import Event
from ...models.risk.client import Client
from ...models.risk.game import Risk
from ...models.risk.named_games import name_of
from ...models.risk.referee import Referee
from ..command import Command, Menu
from ..controller import Controller
from ..pages import Page
from ..services import AppServices
from .board.actions import CallGame, OfferToResign
from .board.computer_turns import ComputerTurns
from .board.page import BoardPage
from .pages.hello import HelloPage, HowManyPage
from .pages.log import ShowLog
from .pages.new_game import NewGamePage
from .pages.record import RecordPage
from .pages.seats import SeatsPage
from .setup import Setups


class RiskController(Controller[Risk]):
    """Every stack of Risk's pages has the hello page at the bottom."""

    name = "risk"
    client: Client | None

    def __init__(self, services: AppServices) -> None:
        self.setups = Setups(services.complain)
        self.computers = ComputerTurns(services)  # which keep their pace between games
        super().__init__(services)
        self._player = 0
        self.observe(self._forget_refusal)

    def connect(self, game: Risk) -> Client:
        return Client(Referee(game), game.start.seats if game.remote else ())

    def first_pages(self, game: Risk | None) -> Sequence[Page]:
        hello = HelloPage(self, self.setups)
        return [hello, BoardPage(self, self.client, self.computers)] if self.client else [hello]

    def new_game(self) -> None:
        self._show(HowManyPage(self, self.setups.new))

    def menu(self) -> Menu:
        quick_start = partial(self.services.replace_game, Risk.name, self._quick_start)
        return [
            Command("quick", "&Quick Start", quick_start),
            Command("seats", "&Seats…", self._choose_seats, enabled=lambda: self._running),
            self.action_item("log", "&Log", BoardPage, ShowLog()),
            self.action_item("call", "&Call Game…", BoardPage, CallGame()),
            self.action_item("resign", "Resi&gn…", BoardPage, OfferToResign()),
            None,
            self.page_item("record", "Your &Record", RecordPage),
        ]

    def conditions(self) -> set[str]:
        """Those of the game that is being set up, or else of the one in the tab."""
        setup = next((page.setup for page in self.pages if isinstance(page, NewGamePage)), None)
        setting = setup or (self.client.view if self.client else self.setups.new)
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
        return self.computers.hurried or not isinstance(self.pages.top, BoardPage)

    @property
    def _running(self) -> bool:
        return self.client is not None and not self.client.over

    def _quick_start(self) -> None:
        self._show(NewGamePage(self, self.setups.quick))

    def _choose_seats(self) -> None:
        if self.client and self._running:
            self._show(SeatsPage(self, self.client))

    def _show(self, page: Page) -> None:
        """Escape from `page` leads to the game that is running, or else to the hello page."""
        pages = self.pages

        def show() -> None:
            while not isinstance(pages.top, BoardPage if self._running else HelloPage):
                pages.pop()
            pages.push(page)

        self.in_tab(show)

    def _forget_refusal(self, _: Event) -> None:
        """Why something could not be done in one player's turn is stale in the next's."""
        if self.client and self.client.view.player != self._player:
            self._player, self.refusal = self.client.view.player, ""
