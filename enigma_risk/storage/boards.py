"""The boards that come with the program."""

import json
import re
from functools import cache

from ..assets import RESOURCES
from ..models.chance import Chance
from ..models.data import Data
from ..models.errors import Refusal, TooNew, quoted
from ..models.risk.board import WORLDS, Board
from ..models.risk.game import Risk
from ..models.risk.scenarios.game import ScenarioGame
from . import random_world

BUILT_IN = (*WORLDS, "britain", "africa", "europe", "usa")
NAMES = f"{', '.join(BUILT_IN)} or random[-SIZE[-SEED]]"


@cache
def built_in(name: str) -> Board:
    if name not in BUILT_IN:
        raise TooNew(f"there is no board called {quoted(name)}")
    return Board.from_data(name, json.loads((RESOURCES / "boards" / f"{name}.json").read_bytes()))


def named(name: str) -> Board:
    """A built-in board, or `random`, `random-SIZE` or `random-SIZE-SEED`, as a person types it."""
    name = name.strip().lower()
    if name in BUILT_IN:
        return built_in(name)
    if found := re.fullmatch("random(?:-([0-9]{1,9})(?:-([0-9]{1,9}))?)?", name):
        return random_world.make(int(found[1] or random_world.USUAL_SIZE), int(found[2] or 1))
    raise Refusal(f"there is no board called {quoted(name)}: choose {NAMES}")


def risk_from_setup(setup: Data, chance: Chance) -> Risk:
    """A save names a built-in board, which the models can't read for themselves."""
    return (ScenarioGame if "scenario" in setup else Risk).from_setup(setup, chance, built_in)
