"""The moves that pick one territory before the first turn: a claim, and a capital."""

from __future__ import annotations

from dataclasses import dataclass

from ..chance import Chance
from ..errors import Illegal
from ..move import Move, Transition
from . import events
from .mechanics import opening
from .mechanics.checks import require_own, require_phase
from .state import NOBODY, Phase, State, replaced


@dataclass(frozen=True)
class Claim(Move[State]):
    """This move takes an empty territory. With the last one, chance draws any missions."""

    word = "claim"
    territory: str
    missions: str = ""

    def decided(self, state: State, chance: Chance) -> Claim:
        return Claim(self.territory, opening.missions_drawn(self._claimed(state), chance))

    def apply(self, state: State) -> Transition[State]:
        claimed = self._claimed(state)
        event = events.Claimed(state.player, state.board.find(self.territory))
        state, happened = opening.shared_out(claimed, self.missions)
        return state, [event, *happened]

    def _claimed(self, state: State) -> State:
        require_phase(state, Phase.CLAIM)
        land = state.board.find(self.territory)
        if (owner := state.owners[land]) != NOBODY:
            whose = "yours" if owner == state.player else f"{state.players[owner].name}’s"
            raise Illegal(f"{self.territory} is {whose} already.")
        return state._replace(
            owners=replaced(state.owners, land, state.player),
            armies=state.armies_with((land, 1)),
            player=opening.next_seat(state),
        )


@dataclass(frozen=True)
class Capital(Move[State]):
    """This move picks the player's capital, which is secret until everyone has one."""

    word = "capital"
    territory: str

    def apply(self, state: State) -> Transition[State]:
        require_phase(state, Phase.CAPITAL)
        capitals = replaced(state.capitals, state.player, require_own(state, self.territory))
        picked = events.CapitalPicked(state.player)
        state = state._replace(capitals=capitals)
        if not opening.is_last(state):
            return state._replace(player=opening.next_seat(state)), [picked]
        state, happened = opening.first_turn(state)
        return state, [picked, events.CapitalsShown(), *happened]
