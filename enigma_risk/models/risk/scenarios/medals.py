"""A scenario's medals: one for winning it, and one for each further feat."""

from collections.abc import Sequence
from typing import NamedTuple

from ...words import counted, listed
from .. import aims
from ..aim import HERO
from ..state import State

MOST_MEDALS = 3


class Feat(NamedTuple):
    """What must also be so at the moment of winning."""

    rounds: int = 0  # at most
    territories: int = 0
    armies: int = 0
    hold: tuple[int, ...] = ()
    beat: tuple[int, ...] = ()

    def done(self, state: State) -> bool:
        return (
            state.round <= (self.rounds or state.round)
            and aims.territories(state) >= self.territories
            and state.strength(HERO) >= self.armies
            and len(aims.held(state, self.hold)) == len(self.hold)
            and set(state.out).issuperset(self.beat)
        )

    def terms(self, state: State) -> str:
        when = f" {'in' if self.rounds == 1 else 'by'} round {self.rounds}" * bool(self.rounds)
        assets = [
            counted(self.territories, "territory") * bool(self.territories),
            f"{counted(self.armies, 'army')} left" * bool(self.armies),
            f"{aims.places(state.board, self.hold)} in hand" * bool(self.hold),
            f"{aims.players(state, self.beat)} out" * bool(self.beat),
        ]
        named = listed([each for each in assets if each])
        return f"Win{when}{f' with {named}' * bool(named)}"


def terms(feats: Sequence[Feat], state: State) -> list[str]:
    return ["Win", *(feat.terms(state) for feat in feats)]


def earned(feats: Sequence[Feat], state: State, aided: bool) -> list[bool]:
    """For each of the `terms`. A player who was aided can earn only the first."""
    won = HERO in state.winners
    return [won, *(won and not aided and feat.done(state) for feat in feats)]
