"""Risk's tab: the pages on which a game opens, its menu, and the help's conditions."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from ...models.observable import Event
from ...models.risk.client import Client
from ...models.risk.game import Risk
from ...models.risk.named_games import name_of
from ...models.risk.referee import Referee
from ...models.risk.scenarios.game import ScenarioGame
from ...models.risk.state import State
from ..actions import Action
from ..command import Command, Menu
from ..controller import Controller
from ..inputs import Input, KeyPress
from ..pages import Page
from ..services import AppServices
from .board.actions import CallGame, OfferToResign
from .board.computer_turns import ComputerTurns
from .board.page import BoardPage
from .pages.ending import ResultPage
from .pages.hello import HelloPage, HowManyPage
from .pages.log import ShowLog
from .pages.new_game import NewGamePage
from .pages.record import RecordPage
from .pages.replay import RiskReplayPage
from .pages.seats import SeatsPage
from .remote.chat import CHAT_KEY
from .remote.join import JoinPage
from .remote.lobby import LobbyPage
from .remote.play import RemotePlay, stored_client
from .remote.roles import HostRole
from .remote.status import OpenChat, StatusAction
from .scenarios import attempts
from .scenarios.board import ScenarioPage
from .scenarios.briefing import ShowBriefing
from .scenarios.campaign import CampaignPage
from .scenarios.daily import BattlesPage
from .setup import Setup, Setups

_SETTLED_BY_A_SCENARIO = "game", "victory", "neutral", "lots", "territories", "deploying"


class RiskController(Controller[Risk]):
    """Every stack of Risk's pages has the hello page at the bottom."""

    name = "risk"
    replay_page = RiskReplayPage
    client: Client | None

    def __init__(self, services: AppServices) -> None:
        self.setups = Setups(services.complain)
        self.computers = ComputerTurns(services)  # which keep their pace between games
        super().__init__(services)
        self._moment = 0, 0
        self.observe(self._forget_refusal)
        self.remote = RemotePlay(self)

    def connect(self, game: Risk) -> Client:
        return Client(Referee(game))

    def open(self, game: Any) -> None:
        self.remote.leave()
        if game and game.remote:
            self.put(None, None)  # so that no other game is taken for the one in that file
            self.remote.restore(game)
        elif isinstance(game, ScenarioGame):
            super().open(attempts.to_open(game, self.services))
        else:
            super().open(game)

    def host(self, game: Risk, guests: Collection[int]) -> None:
        self.remote.host(game, guests)

    def close(self) -> None:
        self.remote.close()

    def watch(self, game: Risk | None) -> None:
        if not (game and game.remote):
            super().watch(game)
        elif client := stored_client(game):
            self.replay_from(client)
        else:
            self.services.dialogs.inform("There is nothing to replay.", "That game has not begun.")

    def handle(self, gesture: Input) -> None:
        if isinstance(gesture, KeyPress) and gesture.text == CHAT_KEY and self._can_chat:
            self.perform(OpenChat())
        else:
            super().handle(gesture)

    def perform(self, action: Action | None) -> None:
        if isinstance(action, StatusAction):
            self.do(partial(self.remote.perform, action))
        else:
            super().perform(action)

    @property
    def others_wait(self) -> bool:
        return bool(self.remote.role) and (self._running or not self.client)

    @property
    def hosting_trouble(self) -> str:
        return self.remote.role.trouble if isinstance(self.remote.role, HostRole) else ""

    def first_pages(self, game: Risk | None) -> Sequence[Page]:
        hello = HelloPage(self, self.setups)
        if self.client and isinstance(game, ScenarioGame):
            recorder = attempts.Recorder(game, self.services)
            return [hello, ScenarioPage(self, self.client, recorder, self.computers)]
        return [hello, BoardPage(self, self.client, self.computers)] if self.client else [hello]

    def new_game(self) -> None:
        self._show(HowManyPage(self, self.setups.new))

    def menu(self) -> Menu:
        quick_start = self._replacing(lambda: self._set_up(self.setups.quick))
        invite = self._replacing(lambda: self._set_up(self.setups.invite))
        join = self._replacing(lambda: self._show(JoinPage(self, self.remote.join)))
        briefing = self.action_item("briefing", "Brie&fing", ScenarioPage, ShowBriefing())
        return [
            Command("quick", "&Quick Start", quick_start),
            Command("campaign", "C&ampaign", lambda: self._show(CampaignPage(self))),
            Command("battle", "&Battle of the Day", lambda: self._show(BattlesPage(self))),
            Command("invite", "&Invite Friends…", invite),
            Command("join", "&Join a Friend…", join),
            None,
            Command("seats", "&Seats…", self._choose_seats, enabled=lambda: self._seats_change),
            briefing._replace(rare=True),
            self.action_item("log", "&Log", BoardPage, ShowLog()),
            self.action_item("call", "&Call Game…", BoardPage, CallGame()),
            self.action_item("resign", "Resi&gn…", BoardPage, OfferToResign()),
            *self._remote_items(),
            None,
            self.page_item("record", "Your &Record", RecordPage),
        ]

    def conditions(self) -> set[str]:
        """Those of the game that is being set up, or else of the one in the tab."""
        setup = next((page.setup for page in self.pages if isinstance(page, NewGamePage)), None)
        lobby = self.remote.role and self.remote.role.start
        setting = setup or (self.client.view if self.client else lobby or self.setups.new)
        board, rules = setting.board, setting.rules
        options = rules._asdict() | {"game": name_of(rules)}
        options["lots"] = "first" if rules.draws_lots_first else "last"
        if isinstance(setting, State) and setting.aim:
            options |= dict.fromkeys(_SETTLED_BY_A_SCENARIO, "Scenario")
        return {
            f"board={board.name if board.is_world else 'map'}",
            f"zoom={'yes' if board.plan else 'no'}",
            f"limit={'yes' if rules.rounds else 'no'}",
            *(f"{option}={value}" for option, value in options.items()),
        }

    @property
    def hurried(self) -> bool:
        """Whether moves may come faster than dice can tumble, as they do in a replay."""
        return self.computers.hurried or not isinstance(self.pages.top, BoardPage)

    @property
    def _running(self) -> bool:
        return self.client is not None and not self.client.over

    @property
    def _seats_change(self) -> bool:
        return self._running and not isinstance(self.game, ScenarioGame)

    @property
    def _can_chat(self) -> bool:
        return bool(self.remote.role) and isinstance(self.front, BoardPage | ResultPage)

    def _remote_items(self) -> Menu:
        remote = self.remote
        chat, decline = partial(self.in_tab, self._chat), partial(self.in_tab, remote.decline)
        copy = remote.copy_invitation
        return [
            Command(
                "chat", "C&hat…", chat, enabled=lambda: self._can_chat, key=CHAT_KEY, rare=True
            ),
            Command(
                "decline", "Say &No", decline, enabled=lambda: bool(remote.proposal), rare=True
            ),
            Command(
                "invitation", "Cop&y Invitation", copy, enabled=lambda: bool(remote.role), rare=True
            ),
        ]

    def _replacing(self, start: Callable[[], None]) -> Callable[[], None]:
        return partial(self.services.replace_game, Risk.name, start)

    def _chat(self) -> None:
        if self._can_chat:
            self.remote.perform(OpenChat())

    def _set_up(self, setup: Setup) -> None:
        self._show(NewGamePage(self, setup))

    def _choose_seats(self) -> None:
        if self.client and self._seats_change:
            self._show(SeatsPage(self, self.client))

    def _show(self, page: Page) -> None:
        """Escape from `page` leads to the lobby or the running game, or else to the hello page."""
        pages, kept = self.pages, LobbyPage | (BoardPage if self._running else HelloPage)

        def show() -> None:
            while not isinstance(pages.top, kept):
                pages.pop()
            pages.push(page)

        self.in_tab(show)

    def _forget_refusal(self, _: Event) -> None:
        """Why something could not be done in one player's turn is stale in the next's.

        Across machines it would hide the news of a whole turn, so it goes at the next move.
        """
        if client := self.client:
            moment = client.view.player, client.length if self.remote.role else 0
            if moment != self._moment:
                self._moment, self.refusal = moment, ""
