"""A campaign of Enigma."""

from __future__ import annotations

from ..chance import Chance
from ..data import Data, field
from ..game import Game, Summary
from ..move import Notation, Outcome
from .events import Answered, WrenchStruck
from .moves import Back, Card, Lever, Light, Screen, Tick, Wrenches
from .scoring import rank
from .state import SCREENS, Phase, State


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
    def summary(self) -> Summary:
        state = self.state
        where = {Phase.WON: "Won", Phase.LOST: f"Lost on screen {state.screen}"}.get(
            state.phase, f"Screen {state.screen} of {SCREENS}"
        )
        return Summary(rank(state.iq).title, f"{where}, I.Q. {state.iq}", self.over)

    @property
    def seen(self) -> State:
        if self.state.phase is Phase.GUESSING:
            return self.state._replace(code="", threat=None)
        return self.state

    def in_hindsight(self, past: Outcome[State]) -> Outcome[State]:
        """What a wrench erased on the open screen stays erased."""
        (state, events), now = past, self.state
        if now.phase is not Phase.GUESSING or state.screen != now.screen:
            return past
        if any(row.guess and not row.answer for row in now.rows):
            events = [each for each in events if not isinstance(each, Answered | WrenchStruck)]
        return state._replace(rows=now.rows[: len(state.rows)]), events
