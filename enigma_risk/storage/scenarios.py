"""Scenarios on disk: the campaign's, a player's own, and the records of playing them."""

import re
from datetime import date
from functools import cache, lru_cache
from pathlib import Path

from ..assets import RESOURCES
from ..models.chance import Chance
from ..models.days import day_id
from ..models.errors import Malformed, quoted
from ..models.risk.board import Board
from ..models.risk.scenarios import battles
from ..models.risk.scenarios.game import ScenarioGame
from ..models.risk.scenarios.medals import MOST_MEDALS
from ..models.risk.scenarios.progress import Attempt, Result
from ..models.risk.scenarios.scenario import Scenario
from . import files, jsonfile
from .boards import BUILT_IN, built_in
from .records import RecordFolder

FORMAT = "enigma-risk scenario"
VERSION = 1


def read(path: Path, key: str = "") -> Scenario:
    """One that can be played, or a `Refusal` with the cause."""
    data = jsonfile.parse(files.read_bytes(path, files.MEGABYTE), FORMAT, VERSION)
    return ScenarioGame(Scenario.from_data(data, _board, key), Chance(0)).scenario


def _board(name: str) -> Board:
    if name not in BUILT_IN:
        raise Malformed(f"the board {quoted(name)} is not one of {', '.join(BUILT_IN)}")
    return built_in(name)


@cache
def campaign() -> tuple[Scenario, ...]:
    """A file's number gives its place. The rest of its name is its key, which results name."""
    paths = sorted((RESOURCES / "scenarios").glob("*.json"))
    return tuple(read(path, path.stem.partition("-")[2]) for path in paths)


@lru_cache(maxsize=64)
def battle(on: date) -> Scenario:
    return Scenario.from_data(battles.written(on, built_in), built_in, day_id(on))


def _attempt(attempt: Attempt) -> Attempt:
    if not re.fullmatch("[0-9a-f]{1,32} [0-9a-f]{16}", f"{attempt.game} {attempt.chance}"):
        raise Malformed('"game" and "chance" must be hexadecimal digits')
    if not re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", attempt.begun):
        raise Malformed('"begun" must be a date such as 1996-06-28')
    return attempt


def _result(result: Result) -> Result:
    if not 0 <= result.medals <= MOST_MEDALS:
        raise Malformed(f"a game earns 0 to {MOST_MEDALS} medals")
    return result


ATTEMPTS = RecordFolder("scenario attempt", Attempt, _attempt)
RESULTS = RecordFolder("scenario result", Result, _result)
