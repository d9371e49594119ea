"""A player's map as it is written inside a save: the form of a built-in board, and a plan."""

import base64
import re
import zlib
from functools import lru_cache

from ..data import Data, check_keys, field, items
from ..errors import Malformed, quoted
from .board import (
    LARGEST_PICTURE,
    LONGEST_SIDE,
    LONGEST_TITLE,
    MOST_BONUS,
    MOST_PIXELS,
    MOST_TERRITORIES,
    Board,
    Plan,
    both_ways,
    reached,
)


@lru_cache(maxsize=4)  # since every move is autosaved
def pack(board: Board) -> Data:
    """Shared between callers, so not to be changed."""
    plan = board.plan
    assert plan, "only a player's map is embedded"
    return {
        "title": board.title,
        "continents": [
            {"name": each.name, "title": each.title, "bonus": each.bonus}
            for each in board.continents
        ],
        "territories": [
            {
                "name": land.name,
                "title": land.title,
                "continent": board.continents[land.continent].name,
                "neighbours": [board.names[other] for other in land.neighbours],
                "x": x,
                "y": y,
            }
            for land, (x, y) in zip(board.territories, plan.points, strict=True)
        ],
        "width": plan.size[0],
        "height": plan.size[1],
        "regions": base64.b64encode(zlib.compress(plan.regions)).decode(),
        **({"picture": base64.b64encode(board.picture).decode()} if board.picture else {}),
    }


def unpack(data: Data) -> Board:
    """Held to all that the map reader promises, because the rules and painters rely on it."""
    check_keys(
        data, ("title", "continents", "territories", "width", "height", "regions", "picture")
    )
    for continent in items(data, "continents", dict):
        check_keys(continent, ("name", "title", "bonus"))
    lands = items(data, "territories", dict)
    for land in lands:
        check_keys(land, ("name", "title", "continent", "neighbours", "x", "y"))
    try:
        _require(2 <= len(lands) <= MOST_TERRITORIES, f"have 2 to {MOST_TERRITORIES} territories")
        board = Board.from_data("", data, _plan(data, lands))
        _check(board)
    except Malformed as damage:
        raise Malformed(f"its map is damaged: {damage}") from None
    board.picture = _picture(data.get("picture"))
    return board


def _picture(text: object) -> bytes:
    """The game needs no picture, so one that is damaged or too large is only left out."""
    if not isinstance(text, str) or len(text) > 2 * LARGEST_PICTURE:
        return b""
    try:
        picture = base64.b64decode(text)
    except ValueError:
        return b""
    return picture if len(picture) <= LARGEST_PICTURE else b""


def _plan(data: Data, lands: list[Data]) -> Plan:
    size = width, height = field(data, "width", int), field(data, "height", int)
    sound = min(size) > 0 and max(size) <= LONGEST_SIDE and width * height <= MOST_PIXELS
    _require(sound or size == (0, 0), "have a picture within the limits of size")
    points = tuple((field(land, "x", int), field(land, "y", int)) for land in lands)
    across, down = width or LONGEST_SIDE, height or LONGEST_SIDE
    _require(all(0 <= x < across and 0 <= y < down for x, y in points), "hold every x,y")
    regions = _inflated(field(data, "regions", str), width * height)
    numbers = bytes(range(1, len(lands) + 1))
    _require(not regions.translate(None, b"\0" + numbers), "have a territory for every shape")
    _require(not regions or all(n in regions for n in numbers), "have a shape for every territory")
    return Plan(points, size, regions)


def _inflated(text: str, length: int) -> bytes:
    inflater = zlib.decompressobj()
    try:
        regions = inflater.decompress(base64.b64decode(text), length + 1)  # and never more
    except (ValueError, zlib.error):
        raise Malformed('"regions" can\'t be unpacked') from None
    _require(inflater.eof and len(regions) == length, 'have "regions" of its width and height')
    return regions


def _check(board: Board) -> None:
    titles = [board.title, *(each.title for each in board.territories + board.continents)]
    for title in titles:
        if not 0 < len(title) <= LONGEST_TITLE:
            raise Malformed(f"{quoted(title)} is not a title")
    for number, land in enumerate(board.territories):
        if not re.fullmatch("(?!NO)[A-Z][A-Z0-9]", land.name):
            raise Malformed(f"{quoted(land.name)} is not a short name")
        others = set(land.neighbours) - {number}
        _require(len(others) == len(land.neighbours), "give each border once, and to elsewhere")
    for continent in board.continents:
        if not re.fullmatch("[A-Z][A-Z0-9]?", continent.name):
            raise Malformed(f"{quoted(continent.name)} is not a continent's letter")
        _require(abs(continent.bonus) <= MOST_BONUS, f"have no bonus beyond {MOST_BONUS}")
        _require(bool(continent.members), "have a territory in every continent")
    _require(len(reached(both_ways(board.neighbours), 0)) == len(board), "be in one piece")


def _require(holds: bool, duty: str) -> None:
    if not holds:
        raise Malformed(f"it must {duty}")
