"""The title page."""

from contextlib import suppress
from typing import ClassVar, NamedTuple

from ....models.enigma.game import Enigma
from ....models.enigma.state import CAMPAIGN
from ....models.errors import Refusal
from ....models.game import Summary
from ....models.observable import Event
from ....storage import catalogue, saves
from ....storage.problems import Unreported
from ....storage.scores import SCORES
from ...actions import Action, Confirm, RunCommand
from ...in_progress import GamesInProgress
from ...inputs import Key
from ...pages import Keys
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
    codes_broken: int = 0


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
        self._worker = self.new_worker()
        self._stored_codes = 0
        self._asked = False

    def snapshot(self) -> TitleSnapshot:
        own = self.tab.game and self.tab.game.state
        codes = own.codes_broken if own and own.campaign else self._stored_codes
        return TitleSnapshot(tuple(game.summary for game in self._in_progress.games), codes)

    def perform(self, action: Action) -> None:
        match action:
            case Confirm() | ContinueGame() if self._in_progress.games:
                self._in_progress.resume()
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
        if self.active and not self._asked:
            self._asked = True
            self._worker.ask(_codes_broken, self._counted)

    def _counted(self, codes: int) -> None:
        self._stored_codes = codes


def _codes_broken() -> int:
    """By the campaign in progress, or else by the furthest in the hall. It reads many files."""
    for entry in catalogue.in_progress(Unreported(), [Enigma.name]):
        if entry.summary.kind == CAMPAIGN:
            with suppress(Refusal):
                return int(saves.restore(entry.path).state.codes_broken)
    return max((score.codes_broken for score in SCORES.read_all(Unreported())), default=0)
