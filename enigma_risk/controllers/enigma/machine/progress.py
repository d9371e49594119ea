"""Keeps a game's progress mark, by which an earlier save of it is known to have gone back."""

from ....models.enigma.game import Enigma
from ....models.enigma.hall import Progress
from ....storage.scores import PROGRESS
from ...pages import Page

_STORE_SECONDS = 0.1  # so that the picture does not wait for the disk


class ProgressKeeper:
    def __init__(self, page: Page, game: Enigma) -> None:
        self._game, self._complain = game, page.tab.services.complain
        self._unstored: Progress | None = None
        self._timer = page.new_timer()
        page.on_close.callback(self.store)
        self.gone_back = self._has_gone_back(game.moves)

    def mark(self) -> None:
        """The last move has told or dealt the player something final."""
        self.gone_back = self._has_gone_back(self._game.moves[:-1])
        self._unstored = Progress.of(self._game, self.gone_back)
        self._timer.start(_STORE_SECONDS, self.store)

    def store(self) -> None:
        if progress := self._unstored:
            self._unstored = None
            PROGRESS.store(progress, self._complain, replace=True)

    def _has_gone_back(self, moves: list[str]) -> bool:
        progress = self._unstored or PROGRESS.find(self._game.id, self._complain)
        return bool(progress and progress.marks(moves))
