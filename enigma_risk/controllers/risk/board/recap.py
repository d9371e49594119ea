"""When a person's turn comes, they are shown what changed since their last."""

from typing import NamedTuple

from ....models.risk.analysis.recap import Recap, recap
from ....models.risk.client import Client
from ...actions import Action


class CloseRecap(Action):
    """The recap leaves the panel, and its marks stay on the map."""


class RecapSnapshot(NamedTuple):
    recap: Recap
    open: bool


class TurnRecap:
    """Keeps a recap until the turn's attacks begin. Its words go at the first input."""

    def __init__(self, game: Client) -> None:
        self.shown: RecapSnapshot | None = None
        self._game = game
        self._turn: object = None

    def follow(self) -> None:
        game, state = self._game, self._game.view
        waiting = game.computers_turn or game.viewer != state.player or game.covered
        if game.over or waiting or state.battle or state.closing:
            self.shown = None
        elif game.turns[-1:] != self._turn:
            self._turn, found = game.turns[-1:], recap(game)
            self.shown = found and RecapSnapshot(found, open=bool(found.rivals))

    def close(self) -> None:
        self.shown = self.shown and self.shown._replace(open=False)
