"""What ties one tab's game to its files."""

from typing import Any

from ..models.game import Game
from ..models.observable import Event
from ..storage import autosaves
from ..storage.saves import SaveFile
from .autosave import Autosave
from .controller import Controller, GameChanged


class Document:
    """A document is one tab's game, its autosave, and the file that the player chose for it."""

    def __init__(self, controller: Controller[Any]) -> None:
        self.controller = controller
        self.file: SaveFile | None = None
        self.saved: list[str] = []  # the moves in that file
        self.autosave: Autosave | None = None
        self._source: SaveFile | None = None
        controller.observe(self._on_event)
        self._on_event(GameChanged())

    def open(self, game: Game[Any], source: SaveFile) -> None:
        moves = list(game.moves)
        self._source = source
        self.controller.open(game)
        if not autosaves.owns(source.path):
            self.file, self.saved = source, moves
        if self.autosave and game.moves != moves:  # a page moved as it opened
            game.notify()

    def secure(self) -> bool:
        """Whether a game in progress, if there is one, is now in some file."""
        game = self.controller.game
        if game is None or self.autosave is None:
            return True
        return self.autosave.flush() or game.over or self.saved == game.moves

    def close(self, flush: bool = True) -> None:
        if self.autosave:
            self.autosave.close(flush)
        self.autosave, self.file, self.saved = None, None, []

    def _on_event(self, event: Event) -> None:
        if isinstance(event, GameChanged):
            self.close()
            if game := self.controller.game:
                self.autosave = Autosave(self.controller.services, game, self._source)
            self._source = None
