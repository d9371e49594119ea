"""Saved games. `docs/files.md` describes the format."""

import json
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from ..models.chance import Chance
from ..models.data import Data, field, items
from ..models.enigma.game import Enigma
from ..models.errors import Malformed, quoted
from ..models.game import Game
from ..models.risk.game import Risk
from . import boards, files

FORMAT = "enigma-risk save"
VERSION = 1
SUFFIX = ".ersave"
LARGEST = 32 * files.MEGABYTE

_GAMES: dict[str, Callable[[Data, Chance], Game[Any]]] = {
    Enigma.name: Enigma.from_setup,
    Risk.name: partial(Risk.from_setup, built_in=boards.built_in),
}


def encode(game: Game[Any]) -> bytes:
    data = {
        "format": FORMAT,
        "version": VERSION,
        "game": game.name,
        "setup": game.setup,
        "chance": f"{game.chance.state:016x}",  # as text, since editors round big numbers
        "moves": game.moves,
    }
    return json.dumps(data, indent=1).encode() + b"\n"


def decode(text: str) -> Game[Any]:
    """The game, once every move of it has proved legal."""
    data = files.parse_json(text)
    files.check_format(data, FORMAT, VERSION)
    name, chance = field(data, "game", str), field(data, "chance", str)
    if name not in _GAMES:
        raise Malformed(f"it is a game of {quoted(name)}, which this version does not have")
    if not re.fullmatch("[0-9a-fA-F]{16}", chance):
        raise Malformed('"chance" must be 16 hexadecimal digits')
    game = _GAMES[name](field(data, "setup", dict), Chance(int(chance, 16)))
    game.replay(items(data, "moves", str))
    return game


def save(game: Game[Any], path: Path) -> None:
    files.write(path, encode(game))


def restore(path: Path) -> Game[Any]:
    return decode(files.decode(files.read_bytes(path, LARGEST)))
