"""Keeps one tab's game on disk, without ever making the window wait."""

from concurrent.futures import Future, ThreadPoolExecutor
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
WRITER = ThreadPoolExecutor(1, "autosave")


class Autosave:
    """Writes a game to a file of its own, on a thread, soon after each change, once touched."""

    def __init__(
        self, services: AppServices, game: Game[Any], source: SaveFile | None = None
    ) -> None:
        """`source` is the file that the game came from. An autosave there will be replaced."""
        self.game = game
        self.failure = ""  # why the last write was refused
        self._path = autosaves.new_path(game.name)
        self._source = source  # until the first write
        self._soon, self._later = Timer(services), Timer(services)
        self._writing: Future[None] | None = None
        self._changes = self._changes_written = 0
        game.observe(self._changed)
        self._later.start(RETRY_SECONDS, self._check)
        if source is None:
            self._changed(Event())
        elif autosaves.owns(source.path):
            autosaves.mark_played(source.path)

    @property
    def path(self) -> Path:
        """Where the game was last stored."""
        return self._source.path if self._source else self._path

    def flush(self) -> None:
        self._wait()
        if self._behind():
            self._write(saves.snapshot(self.game), self._changes)

    def close(self, flush: bool = True) -> None:
        self.game.unsubscribe(self._changed)
        self._soon.stop()
        self._later.stop()
        if flush:
            self.flush()
        self._wait()

    def _behind(self) -> bool:
        if self.failure or self._changes_written < self._changes:
            return True
        intact = files.exists(self.path) and not (self._source and self._source.changed())
        return self.game.touched and not intact

    def _wait(self) -> None:
        writing, self._writing = self._writing, None
        if writing:
            writing.result()

    def _changed(self, _: Event) -> None:
        if self.game.touched:
            self._changes += 1
            self._soon.start(_DELAY_SECONDS, self._begin_writing)

    def _check(self) -> None:
        """A write may have failed, or something else may have removed the file."""
        self._later.start(RETRY_SECONDS, self._check)
        self._begin_writing()

    def _begin_writing(self) -> None:
        if self._writing and not self._writing.done():
            self._soon.start(_DELAY_SECONDS, self._begin_writing)
            return
        self._wait()
        if self._behind():
            self._writing = WRITER.submit(self._write, saves.snapshot(self.game), self._changes)

    def _write(self, snapshot: Data, changes: int) -> None:
        try:
            files.keep(self._path, saves.encode(snapshot))
        except Refusal as refusal:
            self.failure = str(refusal)
            return
        self.failure, self._changes_written = "", changes
        source, self._source = self._source, None
        if source and autosaves.owns(source.path):
            with suppress(Refusal):  # one that stays is listed with this one, as one game
                autosaves.discard(source)
