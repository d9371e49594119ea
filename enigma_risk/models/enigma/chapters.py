"""Going on with a lost campaign, from the start of its chapter."""

from __future__ import annotations

from dataclasses import astuple

from ..chance import Chance
from ..errors import Illegal
from ..move import Transition
from .moves import Screen
from .state import SCREENS_PER_LENGTH, Phase, State


def chapter_of(screen: int) -> int:
    """Counted from 0, where screens are counted from 1."""
    return (screen - 1) // SCREENS_PER_LENGTH


def rewound(state: State) -> State:
    """A lost campaign as it stood before the first screen of its chapter."""
    if not state.campaign or state.phase is not Phase.LOST:
        raise Illegal("Only a lost campaign can go back to the start of its chapter.")
    iq, cards = state.checkpoint
    screen = chapter_of(state.screen) * SCREENS_PER_LENGTH
    return state._replace(
        phase=Phase.BROKEN, screen=screen, iq=iq, cards=cards, retries=state.retries + 1
    )


class Retry(Screen):
    """This move opens the first screen of a lost campaign's chapter again, with a new code."""

    word = "retry"

    def decided(self, state: State, chance: Chance) -> Retry:
        return Retry(*astuple(Screen().decided(rewound(state), chance)))

    def apply(self, state: State) -> Transition[State]:
        return super().apply(rewound(state))
