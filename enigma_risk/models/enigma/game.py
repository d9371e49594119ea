"""A campaign of Enigma."""

from __future__ import annotations

from ..chance import Chance
from ..data import Data, field
from ..game import Game
from ..move import Notation
from .moves import Back, Card, Lever, Light, Screen, Tick, Wrenches
from .state import Phase, State


class Enigma(Game[State]):
    name = "enigma"
    notation = Notation([Screen, Light, Back, Card, Lever, Tick, Wrenches])

    @classmethod
    def from_setup(cls, setup: Data, chance: Chance) -> Enigma:
        return cls(State(field(setup, "wrenches", bool)), chance)

    @property
    def setup(self) -> Data:
        return {"wrenches": self.start.wrenches}

    @property
    def over(self) -> bool:
        return self.state.phase in (Phase.LOST, Phase.WON)

    @property
    def seen(self) -> State:
        if self.state.phase is Phase.GUESSING:
            return self.state._replace(code="", threat=None)
        return self.state
