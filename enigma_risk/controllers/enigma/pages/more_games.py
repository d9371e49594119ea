"""The choice of games beside the campaign, with the player's statistics."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar, NamedTuple

from ....models.enigma.code import LENGTHS
from ....models.enigma.results import Record, Result, records
from ....models.enigma.rules import Rules
from ....models.enigma.state import FREE_PLAY, State
from ....models.observable import Event
from ....storage.scores import RESULTS
from ...actions import Action, Cancel, Confirm
from ...file_jobs import load_records
from ...in_progress import GamesInProgress
from ...inputs import Key
from ...pages import Keys
from .. import mix
from ..page import EnigmaPage, EnigmaTab
from .challenges import ChallengesPage
from .puzzles import PuzzlesPage
from .tables import TablesPage


class ToggleWrenches(Action):
    """The one wrench switch is moved."""


class ContinueFreePlay(Action):
    """The run of free play that is in progress goes on."""


class ShowPuzzles(Action):
    """The puzzle book opens."""


class ShowChallenges(Action):
    """The challenges open."""


class TurnTheTables(Action):
    """A game begins in which Rosetta guesses."""


class MoreGamesSnapshot(NamedTuple):
    mix: mix.Mix
    wrenches: bool
    records: Mapping[int, Record] | None  # None until they have been read
    in_progress: str = ""  # how far free play has come


class MoreGamesPage(EnigmaPage):
    keys: ClassVar[Keys] = {
        **{str(lights): mix.ChooseNumber("lights", lights) for lights in LENGTHS},
        **mix.KEYS,
        "W": ToggleWrenches(),
        Key.ENTER: Confirm(),
        "C": ContinueFreePlay(),
        "P": ShowPuzzles(),
        "F": ShowChallenges(),
        "T": TurnTheTables(),
        Key.ESCAPE: Cancel(),
    }

    def __init__(self, tab: EnigmaTab) -> None:
        super().__init__(tab)
        self._in_progress = GamesInProgress(self)
        self._results: list[Result] | None = None
        self._records: dict[Rules, Mapping[int, Record]] = {}
        load_records(tab.services, RESULTS, self._read)

    def snapshot(self) -> MoreGamesSnapshot:
        choices, game = self.tab.services.preferences.choices, self._in_progress.of_kind(FREE_PLAY)
        chosen = mix.Mix.of(choices)
        progress = game.summary.progress if game else ""
        return MoreGamesSnapshot(chosen, choices.wrenches, self._under(chosen.rules), progress)

    def perform(self, action: Action) -> None:
        preferences = self.tab.services.preferences
        lights, rules = mix.Mix.of(preferences.choices)
        unfinished = self._in_progress.of_kind(FREE_PLAY)
        match action:
            case mix.MixAction():
                mix.perform(preferences, action)
            case ToggleWrenches():
                preferences.choose("wrenches", not preferences.choices.wrenches)
            case Confirm():
                start = State(preferences.choices.wrenches, length=lights, rules=rules)
                game = self.tab.dealt(start)
                self._in_progress.begin(FREE_PLAY, partial(self.tab.open, game))
            case ContinueFreePlay() if unfinished:
                unfinished.resume()
            case ShowPuzzles():
                self.tab.pages.push(PuzzlesPage(self.tab))
            case ShowChallenges():
                self.tab.pages.push(ChallengesPage(self.tab))
            case TurnTheTables():
                self.tab.pages.push(TablesPage(self.tab, lights))
            case Cancel():
                self.tab.pages.pop()

    def follow(self, event: Event) -> None:
        self._in_progress.follow()

    def _under(self, rules: Rules) -> Mapping[int, Record] | None:
        if self._results is not None and rules not in self._records:
            self._records[rules] = records(self._results, rules)
        return self._records.get(rules)

    def _read(self, results: list[Result]) -> None:
        self._results = results
        self.tab.notify()
