"""A guest's copy of a game: what its seat was told, a line of JSON for each batch of moves.

The host has all of it too, so a write that fails, or a line that a kill cut short, loses nothing.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from typing import NamedTuple

from ..models.data import Data, field
from ..models.errors import Malformed, Refusal, TooNew
from ..models.risk.game import Risk
from ..models.risk.state import State
from . import autosaves, files, jsonfile, keys, saves

FORMAT = "enigma-risk guest game"
VERSION = 1
LARGEST = 128 * files.MEGABYTE


class Stored(NamedTuple):
    setup: Data
    seat: int
    batches: list[Data]  # each has the `moves` that follow the position `start`


class GuestStore:
    def __init__(self, id_: str) -> None:
        self.id = id_
        self._path = keys.guests_copy(id_)
        self._bookmark = autosaves.folder() / f"{Risk.name}-{id_[:12]}{saves.SUFFIX}"

    def read(self) -> Stored | None:
        try:
            content = files.read_bytes(self._path, LARGEST)
            first, *lines = content.splitlines() or [b""]
            head = jsonfile.parse_own(first, FORMAT, VERSION)
            stored = Stored(field(head, "setup", dict), field(head, "seat", int), [])
        except TooNew as refusal:
            raise TooNew(f"{self._path} can’t be read: {refusal}") from None
        except Refusal:
            return None
        with suppress(ValueError, RecursionError, Malformed):
            for line in lines:
                stored.batches.append(field({"line": json.loads(line)}, "line", dict))
        if len(stored.batches) < len(lines) or not content.endswith(b"\n"):
            self.begin(*stored)
        return stored

    def begin(self, setup: Data, seat: int, batches: Sequence[Data] = ()) -> None:
        head = {"format": FORMAT, "version": VERSION, "setup": setup, "seat": seat}
        with suppress(Refusal):
            files.keep(self._path, b"".join(map(_line, [head, *batches])), private=True)

    def append(self, start: int, moves: Sequence[Data], unfogged: bool = False) -> None:
        batch: Data = {"start": start, "moves": moves, **({"unfogged": True} if unfogged else {})}
        if 0 < files.size(self._path) < LARGEST // 2:
            with suppress(OSError), self._path.open("ab") as file:
                file.write(_line(batch))

    def bookmark(self, setup: Risk, view: State, keys_id: str) -> None:
        """Write a save with no moves, by which Continue and Restore list the game."""
        game = copy(setup)
        game.id, game.remote, game.state = self.id, keys_id, view
        with suppress(Refusal):
            files.keep(self._bookmark, saves.encode(saves.snapshot(game)))

    def forget(self) -> None:
        with suppress(Refusal):
            files.delete(self._bookmark)


def _line(data: Data) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode() + b"\n"
