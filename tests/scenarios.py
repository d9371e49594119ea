"""Small scenarios for tests."""

import json
import re
from itertools import pairwise
from pathlib import Path

from enigma_risk.models.chance import Chance
from enigma_risk.models.risk.moves import Blitz, Occupy, Place
from enigma_risk.models.risk.scenarios.game import ScenarioGame
from enigma_risk.models.risk.scenarios.scenario import Scenario
from enigma_risk.models.risk.state import Phase
from enigma_risk.storage.boards import built_in

_PAGE = (Path(__file__).parent.parent / "docs" / "scenarios.md").read_text(encoding="utf-8")
EXAMPLE_TEXT = re.search("```json\n(.*?)```", _PAGE, re.DOTALL)[1]
EXAMPLE = json.loads(EXAMPLE_TEXT)


def new_scenario(key="", seed=1, **changes):
    """The example of the docs. A change to None takes a key out."""
    data = {name: value for name, value in (EXAMPLE | changes).items() if value is not None}
    return ScenarioGame(Scenario.from_data(data, built_in, key), Chance(seed))


def march(game, *names):
    """Put the reserve on the first territory, and take each of the others with all of it."""
    if game.state.phase is Phase.PLACE:
        game.play(Place(names[0], game.state.reserve))
    for source, target in pairwise(names):
        game.play(Blitz(source, target))
        if game.state.phase is Phase.MOVE_IN:
            armies = game.state.armies
            game.play(Occupy(sum(armies[land] for land in game.state.battle[:2]) - 1))
