"""The title page."""

from typing import ClassVar, NamedTuple

from ....models.enigma.game import CAMPAIGN
from ....models.game import Summary
from ....models.observable import Event
from ...actions import Action, Confirm, RunCommand
from ...inputs import Key
from ...pages import Keys
from ..in_progress import GamesInProgress
from ..page import EnigmaPage, EnigmaTab, ShowDaily
from .daily import DailyPage
from .hall import HallPage
from .more_games import MoreGamesPage


class NewCampaign(Action):
    """A campaign begins."""


class ContinueGame(Action):
    """A game in progress goes on."""


class ShowHall(Action):
    """The hall of fame opens."""


class ShowMoreGames(Action):
    """The choice of other games opens."""


class TitleSnapshot(NamedTuple):
    in_progress: tuple[Summary, ...] = ()


class TitlePage(EnigmaPage):
    """Shows between games. Its default is to continue one, or else to start one."""

    keys: ClassVar[Keys] = {
        Key.ENTER: Confirm(),
        Key.SPACE: Confirm(),
        "C": ContinueGame(),
        "N": NewCampaign(),
        "R": RunCommand("restore"),
        "D": ShowDaily(),
        "F": ShowHall(),
        "M": ShowMoreGames(),
    }

    def __init__(self, tab: EnigmaTab) -> None:
        super().__init__(tab)
        self._in_progress = GamesInProgress(self)

    def snapshot(self) -> TitleSnapshot:
        return TitleSnapshot(tuple(game.summary for game in self._in_progress.games))

    def perform(self, action: Action) -> None:
        match action:
            case Confirm() | ContinueGame() if self._in_progress.games:
                self._continue()
            case Confirm() | NewCampaign():
                self._in_progress.begin(CAMPAIGN, self.tab.new_campaign)
            case ShowDaily():
                self.tab.pages.push(DailyPage(self.tab))
            case ShowHall():
                self.tab.pages.push(HallPage(self.tab))
            case ShowMoreGames():
                self.tab.pages.push(MoreGamesPage(self.tab))

    def follow(self, event: Event) -> None:
        self._in_progress.follow()

    def _continue(self) -> None:
        games = self._in_progress.games
        if len(games) == 1:
            games[0].resume()
            return
        self.tab.services.dialogs.ask(
            "Which game do you want to continue?",
            "\n".join(game.summary.progress for game in games),
            {**{game.summary.kind: game.resume for game in games}, "Cancel": None},
        )
