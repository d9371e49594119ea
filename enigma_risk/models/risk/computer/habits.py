"""The rules of thumb that Easy and Normal share, and the numbers in which they differ."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from ..state import Phase, State
from . import aims, tempers, victories
from .advice import (
    COUNT,
    DONE,
    Advice,
    attack_sources,
    fortify_forward,
    fronts,
    impatience,
    occupy,
    place,
    rivals,
    trade,
    with_room,
)

_NEW_ARMIES = 3  # that a rival is expected to add to a stack


class Habits(NamedTuple):
    stack: int  # the most armies that it deploys on one territory
    cover: float  # the spare armies for each front, below which it takes no more than it needs
    odds: float  # the least chance with which it attacks
    guard: float  # a garrison, as a share of the stack that threatens it


EASY = Habits(stack=8, cover=1.5, odds=0.75, guard=0.6)
NORMAL = Habits(stack=10, cover=2.0, odds=0.7, guard=1.0)


class Style(NamedTuple):
    """A level's answers to the three questions of a turn."""

    build_up: Callable[[State, Habits, list[int]], tuple[int, int, str]]  # where, how many and why
    attack: Callable[[State, Habits], Advice]
    divide: Callable[[State, Habits, int, int], tuple[int, str]]  # how many move in, and why

    def advise(self, state: State, habits: Habits) -> Advice:
        """It trades at once, never re-arranges, and fortifies towards the front."""
        if not tempers.keeps_cards(state) and (traded := trade(state)):
            return traded
        if manned := tempers.manning(state):
            return manned
        habits = tempers.tempered(state, habits)
        match state.phase:
            case Phase.DEPLOY:
                return self._deploy(state, habits)
            case Phase.ARRANGE:
                return DONE
            case Phase.PLACE:
                return self._place(state, habits)
            case Phase.MOVE_IN:
                return self._move_in(state, habits)
            case Phase.FORTIFY:
                return fortify_forward(state, lambda land: capital_guard(state, habits, land))
        return COUNT if tempers.stops_attacking(state) else self.attack(state, habits)

    def _deploy(self, state: State, habits: Habits) -> Advice:
        lands = with_room(state, fronts(state))
        low = [land for land in lands if state.armies[land] < habits.stack]
        land, armies, reason = self.build_up(state, habits, low or lands)
        return place(state, land, habits.stack - state.armies[land] if low else armies, reason)

    def _place(self, state: State, habits: Habits) -> Advice:
        if not _winning(state):
            for land in aims.strongholds(state):
                short = min(
                    capital_guard(state, habits, land) - state.armies[land], state.room(land)
                )
                if state.owners[land] == state.player and short > 0:
                    return place(state, land, short, aims.guarding(state))
        lands = with_room(state, fronts(state))
        return victories.build_up(state, lands) or place(
            state, *self.build_up(state, habits, tempers.posts(state, lands))
        )

    def _move_in(self, state: State, habits: Habits) -> Advice:
        assert state.battle
        source, target = state.battle.source, state.battle.target
        armies = state.armies[source] + state.armies[target]
        if not state.enemies(source):
            moved, reason = armies, "Nothing is left to fight behind"
        elif not state.enemies(target):
            moved, reason = 1, "Nothing is left to fight ahead"
        else:
            moved, reason = self.divide(state, habits, source, target)
        behind, ahead = (capital_guard(state, habits, land) for land in (source, target))
        if (guarded := min(max(moved, ahead), armies - behind)) != min(moved, armies - 1):
            moved, reason = guarded, aims.guarding(state)
        return occupy(state, moved, reason)


def _winning(state: State) -> bool:
    """Whether one conquest would win, so that nothing need be kept back."""
    needs = victories.own_needs(state)
    return bool(needs and len(needs.take) == 1)


def stretched(state: State, habits: Habits) -> bool:
    """Whether the player has too few armies for its fronts to hold any more land."""
    spare = state.strength(state.player) - state.owners.count(state.player)
    return spare * impatience(state) < habits.cover * len(fronts(state))


def capital_guard(state: State, habits: Habits, land: int, besides: int | None = None) -> int:
    """The armies that stay on a territory: one, or on a capital enough for any stack near it."""
    if land not in aims.strongholds(state):
        return 1
    sources = attack_sources(state.board)
    near = {*sources[land], *(far for each in sources[land] for far in sources[each])} - {besides}
    hostile = rivals(state)
    threat = max((state.armies[each] for each in near if state.owners[each] in hostile), default=0)
    guard = habits.guard * aims.weight(state, land)
    return ceil(guard * (threat + _NEW_ARMIES) / impatience(state))
