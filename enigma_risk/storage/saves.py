"""Saved games. `docs/files.md` describes the format."""

import hashlib
import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from .. import games
from ..models.chance import Chance
from ..models.data import Data, field, items
from ..models.errors import Malformed, Refusal, TooNew, quoted
from ..models.game import Game
from . import files, jsonfile

FORMAT = "enigma-risk save"
VERSION = 3
SUFFIX = ".ersave"
LARGEST = 32 * files.MEGABYTE


class SaveFile(NamedTuple):
    """A path and what it held, by which to notice when another program changes it."""

    path: Path
    digest: bytes

    @classmethod
    def holding(cls, path: Path, content: bytes) -> "SaveFile":
        return cls(path, hashlib.sha256(content).digest())

    def changed(self) -> bool:
        """Whether the file now holds something else. One that has gone holds nothing."""
        try:
            return self != self.holding(self.path, files.read_bytes(self.path, LARGEST))
        except files.Missing:
            return False
        except Refusal:
            return True


def snapshot(game: Game[Any]) -> Data:
    """Quick to take, and safe to hand to another thread."""
    players, progress, over = game.summary[:3]
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": game.name,
        "id": game.id,
        "summary": {"players": players, "progress": progress, "over": over},
        "setup": game.setup,
        "chance": f"{game.chance.state:016x}",  # as text, since editors round big numbers
        "moves": list(game.moves),
    }


def encode(data: Data) -> bytes:
    # With `indent`, json falls back to Python and is ten times slower, so the moves do without.
    head = json.dumps({**data, "moves": []}, indent=1).removesuffix("[]\n}")
    moves = json.dumps(data["moves"], separators=(",\n  ", ""))[1:-1]
    content = f"{head}[\n  {moves}\n ]\n}}\n".encode()
    if len(content) > LARGEST:  # it could never be restored, so keep the last one that can
        raise Refusal(f"the game has outgrown the limit of {LARGEST // files.MEGABYTE} MB")
    return content


def unplayed(data: Data) -> Game[Any]:
    """The game as it was set up, before its first move."""
    name, chance, identity = (field(data, key, str) for key in ("game", "chance", "id"))
    if name not in games.GAMES:
        raise TooNew(f"it is a game of {quoted(name)}, which this release does not have")
    if not re.fullmatch("[0-9a-fA-F]{16}", chance):
        raise Malformed('"chance" must be 16 hexadecimal digits')
    if not re.fullmatch("[0-9a-f]{0,32}", identity):  # it names the file of a score
        raise Malformed('"id" must be hexadecimal digits')
    from_setup = games.GAMES[name].rules()
    game: Game[Any] = from_setup(field(data, "setup", dict), Chance(int(chance, 16)))
    game.id = identity
    return game


def rebuild(data: Data) -> Game[Any]:
    """The game, once every move of it has proved legal."""
    game = unplayed(data)
    game.replay(items(data, "moves", str))
    return game


def read(path: Path) -> tuple[Data, SaveFile]:
    content = files.read_bytes(path, LARGEST)
    return jsonfile.parse(content, FORMAT, VERSION), SaveFile.holding(path, content)


def save(game: Game[Any], path: Path) -> SaveFile:
    content = encode(snapshot(game))
    files.write(path, content)
    return SaveFile.holding(path, content)


def restore(path: Path) -> Game[Any]:
    return rebuild(read(path)[0])
