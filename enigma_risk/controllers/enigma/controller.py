"""Enigma's tab: the pages on which a game opens, its menu, and its preferences."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...models.observable import Event
from ...models.preferences import Choices
from ..command import Menu
from ..controller import Controller
from ..pages import Page
from ..services import AppServices
from .page import FreePlayOptions
from .pages.title import TitlePage

if TYPE_CHECKING:
    from ...models.enigma.game import Enigma


class EnigmaController(Controller["Enigma"]):
    """This controller holds Enigma's pages. A game's stack has the machine at the bottom.

    The title page needs no rules, so all that does is in `play`, which is imported when wanted.
    """

    name = "enigma"

    def __init__(self, services: AppServices) -> None:
        self.free_play = FreePlayOptions()
        super().__init__(services)
        self.observe(self._record_attempt)

    def first_pages(self, game: Enigma | None) -> Sequence[Page]:
        if game is None:
            return [TitlePage(self)]
        from . import play

        return play.pages(self, game)

    def new_game(self) -> None:
        from . import play

        self.open(play.campaign(self.services))

    def show_game(self) -> None:
        self.pages.reset(*self.first_pages(self.game))
        self.refresh()

    def menu(self) -> Menu:
        from . import play

        return play.menu(self, self._show_title)

    def in_force(self, choices: Choices) -> Choices:
        """A restored game keeps its own switch, until the player moves it."""
        if self.game is None or self.game.over or self.game.state.day:
            return choices
        return choices._replace(wrenches=self.game.state.wrenches)

    def preferred(self, name: str) -> None:
        choices = self.services.preferences.choices
        if self.game and name == "wrenches" and self.in_force(choices) != choices:
            from . import play

            play.switch_wrenches(self.game, choices.wrenches)

    def _show_title(self) -> None:
        self.pages.reset(TitlePage(self))

    def _record_attempt(self, event: Event) -> None:
        if self.game and self.game.state.day:
            from . import play

            play.record_attempt(self.game, event, self.services.complain)
