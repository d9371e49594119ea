"""Enigma's tab: the pages on which a game opens, and its menu."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from ...models.chance import Chance
from ...models.enigma.game import Enigma
from ...models.enigma.hall import Progress
from ...models.enigma.state import Phase, State
from ...storage.scores import PROGRESS
from ..command import Command, Menu
from ..controller import Controller
from ..pages import Page
from . import contests, puzzles
from .machine.actions import AskForHint, AskToGiveUp, ToggleAnalyst, WriteNotes
from .machine.page import MachinePage
from .pages.challenges import ChallengesPage
from .pages.daily import DailyPage
from .pages.hall import HallPage
from .pages.more_games import MoreGamesPage
from .pages.replay import RowReplayPage
from .pages.start_pages import start_pages
from .pages.story import StoryPage
from .pages.tables import TablesPage
from .pages.title import TitlePage


class EnigmaController(Controller[Enigma]):
    """A game's stack of pages has the machine at the bottom."""

    name = "enigma"
    replay_page = RowReplayPage

    def first_pages(self, game: Enigma | None) -> Sequence[Page]:
        if game is None:
            return [TitlePage(self)]
        contest = contests.of_game(game.state, self.services.complain)
        if contest and not contest.may_open(game.state):
            return start_pages(self, game.state)
        if game.state.campaign and game.state.phase is Phase.READY:
            return [MachinePage(self, game), StoryPage(self, game)]
        return [MachinePage(self, game)]

    def open(self, game: Any) -> None:
        if game and (contest := contests.of_game(game.state, self.services.complain)):
            contest.catch_up(game)
        if game and (progress := self._progress_dodged_by(game)):
            PROGRESS.store(progress._replace(gone_back=True), self.services.complain, replace=True)
        super().open(game)
        self._explain_if_closed()

    def watch(self, game: Any) -> None:
        last = game.seen
        contest = contests.of_game(last, self.services.complain)
        if contest and not contest.may_replay(last):
            self._explain_closed(last)
        elif self._progress_dodged_by(game):
            self.services.dialogs.inform(
                "That replay would get round a monkey wrench.",
                "It is of an earlier save, and opens once the game’s present screen is over.",
            )
        else:
            super().watch(game)

    @property
    def new_game_replaces(self) -> bool:
        return not isinstance(self.pages.top, TablesPage)

    def new_game(self) -> None:
        """Of the kind in view, or else a campaign."""
        top = self.pages.top
        if isinstance(top, TablesPage):
            top.start_again()
            self.refresh()
        elif self.replay or any(isinstance(page, MachinePage) for page in self.pages):
            self._start_another(self.seen)
        else:
            self.new_campaign()

    def new_campaign(self) -> None:
        self.open(self.dealt(State(self.services.preferences.choices.wrenches)))

    def dealt(self, start: State) -> Enigma:
        chance = self.services.chance()
        if self.services.seed is None:
            return Enigma(start, chance)
        # Scrambled, or a date as the seed would draw that day's code.
        return Enigma(start._replace(seeded=True), Chance(chance.below(2**64)))

    def show_game(self) -> None:
        super().show_game()
        self._explain_if_closed()

    def menu(self) -> Menu:
        return [
            self.action_item("notes", "&Notes", MachinePage, WriteNotes(), "N"),
            self.action_item("analyst", "&Analyst On or Off", MachinePage, ToggleAnalyst(), "A"),
            self.action_item("hint", "H&int", MachinePage, AskForHint(), "I"),
            self.action_item("give-up", "&Give Up…", MachinePage, AskToGiveUp(), "Q"),
            None,
            Command("title", "&Title Screen", partial(self.in_tab, self.show_title)),
            self.page_item("daily", "Code of the &Day", DailyPage),
            self.page_item("more-games", "&More Games", MoreGamesPage),
            self.page_item("hall", "Hall of &Fame", HallPage),
        ]

    def _start_another(self, state: State) -> None:
        contest = contests.of_game(state, self.services.complain)
        if contest and contest.result and state.day:
            self.open(Enigma.of_the_day(state.day, practice=True))
        elif contest:  # whose one attempt can't begin again
            self.pages.reset(*start_pages(self, state))
            self.refresh()
        elif (puzzle := state.puzzle) and puzzle.number:
            puzzles.play(self, puzzle)
        elif puzzle:
            puzzles.play_new(self, self.pages.top.new_worker(), puzzle.lights, puzzle.grade)
        else:
            wrenches = self.services.preferences.choices.wrenches
            self.open(self.dealt(State(wrenches, length=state.length, rules=state.rules)))

    def show_title(self) -> None:
        self.pages.reset(TitlePage(self))

    def _progress_dodged_by(self, game: Enigma) -> Progress | None:
        progress = PROGRESS.find(game.id, self.services.complain)
        return progress if progress and progress.is_dodged_by(game.moves) else None

    def _explain_if_closed(self) -> None:
        if self.game and isinstance(self.pages.top, DailyPage | ChallengesPage):
            self._explain_closed(self.game.state)

    def _explain_closed(self, state: State) -> None:
        self.services.dialogs.inform(
            f"That game would give away the code of {state.day or 'a challenge'}.",
            "It opens once you have finished your own attempt at it.",
        )
