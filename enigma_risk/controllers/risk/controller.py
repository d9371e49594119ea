"""Risk's tab, and the pages that it starts with."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ...models.observable import Event
from ..command import Menu
from ..controller import Controller
from ..pages import Page
from ..services import AppServices
from .pages.hello import HelloPage
from .setups import Setups

if TYPE_CHECKING:
    from ...models.risk.game import Risk
    from .play import Play


class RiskController(Controller["Risk"]):
    """This controller holds Risk's pages. Every stack has the hello page at the bottom.

    That page needs no rules, so all that does is in `play`, which is imported when wanted.
    """

    name = "risk"

    def __init__(self, services: AppServices) -> None:
        self.setups = Setups(services.complain)
        super().__init__(services)
        self._player = 0
        self.observe(self._forget_refusal)

    @cached_property
    def play(self) -> Play:
        from .play import Play

        return Play(self, self.setups)

    def first_pages(self, game: Risk | None) -> Sequence[Page]:
        hello = HelloPage(self, self.setups)
        return [hello, self.play.board_page(game)] if game else [hello]

    def new_game(self) -> None:
        self.play.new_game()

    def menu(self) -> Menu:
        return self.play.menu()

    def conditions(self) -> set[str]:
        return self.play.conditions()

    def _forget_refusal(self, _: Event) -> None:
        """Why something could not be done in one player's turn is stale in the next's."""
        if self.game and self.game.state.player != self._player:
            self._player, self.refusal = self.game.state.player, ""
