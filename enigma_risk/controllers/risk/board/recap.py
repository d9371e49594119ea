"""When a person's turn comes, they are shown what changed since their last."""

from typing import NamedTuple

from ....models.risk.analysis.recap import Recap, recap
from ....models.risk.game import Risk
from ...actions import Action
from .computer_turns import computers_turn


class CloseRecap(Action):
    """The recap's box goes away, and its marks stay on the map."""


class RecapSnapshot(NamedTuple):
    """This is a recap, and whether its box is still open."""

    recap: Recap
    open: bool


class TurnRecap:
    """This keeps a recap until the turn's attacks begin. Its box goes at the first input."""

    def __init__(self, game: Risk) -> None:
        self.shown: RecapSnapshot | None = None
        self._game = game
        self._turn: object = None

    def follow(self) -> None:
        game, state = self._game, self._game.state
        if game.over or computers_turn(game) or state.battle or state.closing:
            self.shown = None
        elif game.turns[-1:] != self._turn:
            self._turn, found = game.turns[-1:], recap(game)
            self.shown = found and RecapSnapshot(found, open=found.eventful)

    def close(self) -> None:
        self.shown = self.shown and self.shown._replace(open=False)
