"""The choice of games beside the campaign, with the player's statistics."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, NamedTuple

from ....models.enigma.code import LENGTHS
from ....models.enigma.game import FREE_PLAY, Enigma
from ....models.enigma.results import Record, Result, records
from ....models.enigma.state import State
from ....models.observable import Event
from ....storage.scores import RESULTS
from ...actions import Action, Cancel, Confirm, Repeat
from ...file_jobs import load_records
from ...inputs import Key
from ...pages import Keys
from ..in_progress import GamesInProgress
from ..page import EnigmaPage, EnigmaTab, ShowDaily
from .daily import DailyPage
from .tables import TablesPage


@dataclass(frozen=True)
class ChooseLength(Action):
    lights: int


@dataclass(frozen=True)
class StepLength(Action):
    repeat = Repeat.ALWAYS
    step: int


class ToggleWrenches(Action):
    """The one wrench switch is moved."""


class ContinueFreePlay(Action):
    """The run of free play that is in progress goes on."""


class TurnTheTables(Action):
    """A game begins in which Rosetta guesses."""


class MoreGamesSnapshot(NamedTuple):
    lights: int
    wrenches: bool
    records: Mapping[int, Record] | None  # None until they have been read
    in_progress: str = ""  # how far free play has come


class MoreGamesPage(EnigmaPage):
    keys: ClassVar[Keys] = {
        **{str(lights): ChooseLength(lights) for lights in LENGTHS},
        Key.UP: StepLength(-1),
        Key.DOWN: StepLength(1),
        "W": ToggleWrenches(),
        Key.ENTER: Confirm(),
        "C": ContinueFreePlay(),
        "D": ShowDaily(),
        "T": TurnTheTables(),
        Key.ESCAPE: Cancel(),
    }

    def __init__(self, tab: EnigmaTab) -> None:
        super().__init__(tab)
        self._in_progress = GamesInProgress(self)
        self._records: Mapping[int, Record] | None = None
        load_records(tab.services, RESULTS, self._read)

    def snapshot(self) -> MoreGamesSnapshot:
        tab, game = self.tab, self._in_progress.of_kind(FREE_PLAY)
        wrenches = tab.services.preferences.choices.wrenches
        progress = game.summary.progress if game else ""
        return MoreGamesSnapshot(tab.free_play_lights, wrenches, self._records, progress)

    def perform(self, action: Action) -> None:
        lights, preferences = self.tab.free_play_lights, self.tab.services.preferences
        unfinished = self._in_progress.of_kind(FREE_PLAY)
        match action:
            case ChooseLength(chosen):
                self.tab.free_play_lights = chosen
            case StepLength(step) if lights + step in LENGTHS:
                self.tab.free_play_lights += step
            case ToggleWrenches():
                preferences.choose("wrenches", not preferences.choices.wrenches)
            case Confirm():
                start = State(preferences.choices.wrenches, length=lights)
                game = Enigma(start, self.tab.services.chance())
                self._in_progress.begin(FREE_PLAY, partial(self.tab.open, game))
            case ContinueFreePlay() if unfinished:
                unfinished.resume()
            case ShowDaily():
                self.tab.pages.push(DailyPage(self.tab))
            case TurnTheTables():
                self.tab.pages.push(TablesPage(self.tab, lights))
            case Cancel():
                self.tab.pages.pop()

    def follow(self, event: Event) -> None:
        self._in_progress.follow()

    def _read(self, results: list[Result]) -> None:
        self._records = records(results)
        self.tab.notify()
