"""Marking a territory for an ally, in anyone's turn."""

from ....models.risk.client import Client
from ....models.risk.marks import require_marks
from ...actions import Action
from ...inputs import Click, Input, Key, KeyPress
from ...text_field import Edit
from .actions import MarkLand, Pick, Unmark


class Marking:
    def __init__(self, game: Client) -> None:
        self._game = game
        self.choosing = False  # the next territory to be picked is marked

    def action_for(self, gesture: Input) -> Action | None:
        """For an empty line. Escape or a right click gives up choosing."""
        match gesture:
            case KeyPress(Key.ESCAPE) | Click(right=True) if self.choosing:
                return MarkLand()
        return None

    def perform(self, action: Action) -> bool:
        """Returns whether the action was about marks. Any other but typing ends the choosing."""
        game, was_choosing = self._game, self.choosing
        self.choosing &= isinstance(action, Edit)
        match action:
            case MarkLand(""):
                require_marks(game.view)
                self.choosing = not was_choosing
            case MarkLand(name):
                game.mark(name)
            case Pick(name) if was_choosing:
                again = (
                    game.marker,
                    game.view.board.find(name),
                ) in game.view.marks + game.seen.marks
                game.mark("" if again else name)
            case Unmark():
                game.mark("")
            case _:
                return False
        return True
