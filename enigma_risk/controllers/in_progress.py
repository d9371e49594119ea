"""The games that Continue offers. Each kind, such as a campaign, has its own in progress."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..models.game import Summary
from ..storage.catalogue import Entry, in_progress
from ..storage.problems import Unreported
from .dialogs.listing import ListDialog
from .game_list import row_of
from .pages import Page


class Unfinished(NamedTuple):
    summary: Summary
    resume: Callable[[], None]


class GamesInProgress:
    """Finds the games in progress, in the background, whenever its page comes into view."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._worker = page.new_worker()
        self._stored: list[Entry] = []
        self._in_view = False

    @property
    def games(self) -> list[Unfinished]:
        """The latest first. The tab's own game stands for its kind, as its autosave may lag."""
        tab = self._page.tab
        own = [Unfinished(tab.game.summary, tab.show_game)] if tab.game and tab.game.moves else []
        stored = [
            Unfinished(entry.summary, partial(tab.services.restore, entry))
            for entry in self._stored
            if all(entry.summary.kind != game.summary.kind for game in own)
        ]
        return [game for game in own + stored if not game.summary.over]

    def of_kind(self, kind: str) -> Unfinished | None:
        return next((game for game in self.games if game.summary.kind == kind), None)

    def resume(self) -> None:
        """The only game, or else the one that the player chooses."""
        games, tab = self.games, self._page.tab
        if len(games) == 1:
            games[0].resume()
        elif games:
            items = [(game, row_of(tab.name, game.summary)) for game in games]
            uses = {"Continue": lambda game: game.resume()}
            tab.services.dialogs.show(ListDialog(tab, "Continue", items, uses, {"Cancel": None}))

    def begin(self, kind: str, start: Callable[[], None]) -> None:
        """Start a game, after asking if it would take the place of one of its kind."""
        services = self._page.tab.services
        go_on = partial(services.replace_game, self._page.tab.name, start, ask=False)
        if game := self.of_kind(kind):
            services.dialogs.ask(
                f"Leave the {kind.lower()} that is in progress?",
                f"{game.summary.progress}. It is kept, and Restore Game will bring it back.",
                {"New Game": go_on, "Cancel": None},
            )
        else:
            go_on()

    def follow(self) -> None:
        if self._page.active and not self._in_view:
            self._worker.ask(partial(in_progress, Unreported(), [self._page.tab.name]), self._found)
        self._in_view = self._page.active

    def _found(self, entries: list[Entry]) -> None:
        self._stored = entries
