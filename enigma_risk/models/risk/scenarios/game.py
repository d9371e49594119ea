"""A game of a scenario. Its set-up holds the whole scenario, so a save needs no other file."""

from __future__ import annotations

import re
from collections.abc import Callable
from datetime import date

from ...chance import Chance
from ...data import Data, check_keys, field
from ...days import date_of
from ...errors import Malformed
from ...game import Summary
from .. import aims
from ..aim import HERO, Aim
from ..board import Board
from ..game import Risk
from ..state import State
from .scenario import Scenario


class ScenarioGame(Risk):
    def __init__(self, scenario: Scenario, chance: Chance, capital: int | None = None) -> None:
        """If a capital is to be found and none is given, chance hides it."""
        board, rules, aim = scenario.board, scenario.rules, scenario.aim
        super().__init__(board, rules, scenario.players, chance, scenario.position)
        if aim.find:
            aim = aim._replace(capital=chance.choice(aim.find) if capital is None else capital)
        _check(self.start, aim)
        self.scenario, self.aim = scenario, aim
        self.start = self.state = self.start._replace(aim=aim)

    @classmethod
    def from_setup(cls, setup: Data, chance: Chance, built_in: Callable[[str], Board]) -> Risk:
        check_keys(setup, ("scenario", "key", "capital"))
        if not re.fullmatch("[a-z0-9-]{0,40}", key := field(setup, "key", str, "")):
            raise Malformed('"key" must be small letters, digits and hyphens')
        scenario = Scenario.from_data(field(setup, "scenario", dict), built_in, key)
        hidden = {scenario.board.names[land]: land for land in scenario.aim.find}
        if hidden and field(setup, "capital", str) not in hidden:
            raise Malformed('"capital" must be one of the places to look')
        return cls(scenario, chance, hidden[setup["capital"]] if hidden else None)

    def again(self, chance: Chance) -> ScenarioGame:
        return ScenarioGame(self.scenario, chance)

    @property
    def day(self) -> date | None:
        """Whose battle it is."""
        return date_of(self.scenario.key)

    @property
    def setup(self) -> Data:
        setup: Data = {"scenario": self.scenario.data, "key": self.scenario.key}
        if self.aim.capital is not None:
            setup["capital"] = self.start.board.names[self.aim.capital]
        return setup

    @property
    def summary(self) -> Summary:
        state, scenario = self.state, self.scenario
        stage = f"round {state.round} of {self.aim.rounds}"
        if self.over:
            stage = f"{'won' if HERO in state.winners else 'lost'} in round {state.round}"
        kind = "Daily Battle" if self.day else "Scenario"
        progress = f"{self.day or scenario.title}, {stage}"
        return super().summary._replace(
            progress=progress, kind=kind, rules="", listed_elsewhere=bool(self.day)
        )


def _check(start: State, aim: Aim) -> None:
    rivals, sight = start.rivals(HERO), start.sight(start.side(HERO))
    faults = {
        'only rivals can be in "beat" or "stop"': not {*aim.beat, *(aim.stop or ())[:1]}
        <= {*rivals},
        'only allies can be in "protect"': not {*aim.protect} <= {*start.allies(HERO)},
        '"find" needs fog, and places that are out of sight': aim.find
        and not (start.in_fog and sight.isdisjoint(aim.find)),
        '"stop" can’t be followed in fog': aim.stop and start.in_fog,
        "it is lost already": aims.failure(start, aim),
        "it is met already": aims.done(start, aim),
    }
    for fault, found in faults.items():
        if found:
            cause = f": {found}" if isinstance(found, str) else ""
            raise Malformed(f'in "aim", {fault}{cause}')
