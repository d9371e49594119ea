"""Keeps one tab's game on disk, without ever making the window wait."""

import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..models.data import Data
from ..models.errors import Refusal
from ..models.game import Game
from ..models.observable import Event
from ..storage import autosaves, files, saves
from ..storage.saves import SaveFile
from .services import AppServices, Timer

_DELAY_SECONDS = 0.15  # gathers a burst of moves into one write
RETRY_SECONDS = 5


class Autosave:
    """An autosave writes a game to a file of its own, on a thread, soon after each change."""

    def __init__(
        self, services: AppServices, game: Game[Any], source: SaveFile | None = None
    ) -> None:
        """`source` is the file that the game came from. An autosave there will be replaced."""
        self.game = game
        self.path = autosaves.new_path(game.name)
        self._services = services
        self._source = source  # until the first write
        self._timer = Timer(services)
        self._writer: threading.Thread | None = None
        self._error: Refusal | None = None
        self._stale = False
        game.observe(self._changed)
        if source is None:
            self._changed(Event())
        elif autosaves.owns(source.path):
            autosaves.mark_played(source.path)

    @property
    def paths(self) -> set[Path]:
        """The files that stand for this game."""
        return {self.path, self._source.path} if self._source else {self.path}

    def flush(self) -> bool:
        """Write now, and say whether the game is safe."""
        self._wait()
        if self.game.moves and (self._stale or self._error or not self._on_disk()):
            self._stale = False
            self._write(saves.snapshot(self.game))
        if self._error:
            self._timer.start(RETRY_SECONDS, self._step)
        return self._error is None

    def close(self, flush: bool = True) -> None:
        self.game.unsubscribe(self._changed)
        if flush:
            self.flush()
        self._wait()

    def _wait(self) -> None:
        self._timer.stop()
        if self._writer:
            self._writer.join()
            self._writer = None

    def _on_disk(self) -> bool:
        if self._source:
            return files.exists(self._source.path) and not self._source.changed()
        return files.exists(self.path)

    def _changed(self, _: Event) -> None:
        if self.game.moves:
            self._stale = True
            if self._error:
                self._timer.stop()
            self._timer.start(_DELAY_SECONDS, self._step)

    def _step(self) -> None:
        """Runs on the window's thread. The writer reports only through `_error`."""
        if self._writer and self._writer.is_alive():
            self._timer.start(_DELAY_SECONDS, self._step)
            return
        finished, self._writer = self._writer, None
        if finished and self._error:
            self._timer.start(RETRY_SECONDS, self._step)
            self._services.complain("Your game is not being saved automatically.", self._error)
        elif self._stale or self._error:
            self._stale = False
            self._writer = threading.Thread(target=self._write, args=(saves.snapshot(self.game),))
            self._writer.start()
            self._timer.start(_DELAY_SECONDS, self._step)

    def _write(self, snapshot: Data) -> None:
        try:
            files.keep(self.path, saves.encode(snapshot))
        except Refusal as refusal:
            advice = "Play goes on, and Save As can put the game elsewhere"
            self._error = Refusal(f"{self.path.parent} can’t be written: {refusal}. {advice}")
            return
        self._error = None
        source, self._source = self._source, None
        if source and autosaves.owns(source.path):
            with suppress(Refusal):  # one that stays is listed with this one, as one game
                autosaves.discard(source)
