"""The boards that come with the program."""

import json
from functools import cache

from ..assets import RESOURCES
from ..models.errors import Malformed, quoted
from ..models.risk.board import Board

BUILT_IN = ("world-40", "world-42")


@cache
def built_in(name: str) -> Board:
    if name not in BUILT_IN:
        raise Malformed(f"there is no board called {quoted(name)}")
    return Board.from_data(name, json.loads((RESOURCES / "boards" / f"{name}.json").read_bytes()))
