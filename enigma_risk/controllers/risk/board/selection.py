"""What is selected, or awaits a yes, is always exactly one of these states."""

from dataclasses import dataclass
from typing import NamedTuple

from ....models.move import Move
from ....models.risk.attacks import move_in_range
from ....models.risk.moves import Capital
from ....models.risk.state import NOBODY, Phase, State

CHOOSING = (Phase.CLAIM, Phase.CAPITAL)
PLACING = (Phase.DEPLOY, Phase.PLACE)
SHIFTING = (Phase.ARRANGE, Phase.FORTIFY)
FIGHTING = (Phase.ATTACK, Phase.AGAIN)


@dataclass(frozen=True)
class Idle:
    """Nothing is selected."""


@dataclass(frozen=True)
class Selected:
    """The next attack or move starts from this territory."""

    source: int


@dataclass(frozen=True)
class AwaitingYes:
    move: Move[State]


Selection = Idle | Selected | AwaitingYes


class Onward(NamedTuple):
    """An attack that follows moving in."""

    moving_in: int
    source: int
    armies: int  # that will then stand on `source`


def source_of(selection: Selection) -> int | None:
    return selection.source if isinstance(selection, Selected) else None


def proposed_capital(selection: Selection) -> str | None:
    """The territory that will be the player's capital if they say yes."""
    move = selection.move if isinstance(selection, AwaitingYes) else None
    return move.territory if isinstance(move, Capital) else None


def kept(selection: Selection, state: State) -> Selection:
    """What is left of a selection once the game has come to `state`, in the same part of a turn."""
    if isinstance(selection, AwaitingYes):
        return selection
    source = source_of(selection)
    if state.battle and state.phase in (Phase.AGAIN, Phase.MOVE_IN):
        return Selected(state.battle.source)
    if source is not None and (state.armies[source] == 1 or state.owners[source] != state.player):
        return Idle()
    return selection


def after_conquest(state: State, source: int, conquest: int) -> Selection:
    """The stronger of the two territories, of those that can attack."""
    able = filter(state.can_attack_from, (conquest, source))
    stronger = max(able, key=state.armies.__getitem__, default=None)
    return Idle() if stronger is None else Selected(stronger)


def onward(state: State, moving_in: int | None) -> dict[int, Onward]:
    """By its target, each attack that could follow moving in.

    Unless a number has been chosen, all that can be spared stand where the attack starts.
    """
    if state.phase is not Phase.MOVE_IN or not state.battle:
        return {}
    behind, ahead = state.battle[:2]
    allowed, both = move_in_range(state), state.armies[behind] + state.armies[ahead]
    few, many = moving_in or allowed[0], moving_in or allowed[-1]
    ways = [Onward(few, behind, both - few), Onward(many, ahead, many)]
    ways.sort(key=lambda way: way.armies)  # so that the stronger attacks what both touch
    return {land: way for way in ways if way.armies > 1 for land in state.enemies(way.source)}


def amounts_allowed(state: State, source: int | None) -> range:
    """How many armies could be placed, moved or sent on a blitz. Empty if none of those."""
    if state.phase in PLACING:
        return range(1, state.reserve + 1)
    if state.phase is Phase.MOVE_IN:
        return move_in_range(state)
    return range(0) if source is None else range(1, state.armies[source])


def worth_a_click(state: State, source: int | None) -> list[int]:
    """The territories that could be picked next."""
    own = state.lands(state.player)
    if state.phase in PLACING:
        return [land for land in own if state.room(land)]
    if state.phase in CHOOSING:
        return state.lands(NOBODY) if state.phase is Phase.CLAIM else own
    if state.phase is Phase.MOVE_IN and state.battle:
        return [state.battle.target]
    if state.phase is Phase.ARRANGE:
        if source is None:
            return [land for land in own if state.armies[land] > 1]
        return [land for land in own if land != source]
    if state.phase is Phase.FORTIFY:
        return list(filter(state.reach, own)) if source is None else state.reach(source)
    if state.phase in FIGHTING:
        return list(filter(state.can_attack_from, own)) if source is None else state.enemies(source)
    return []


def example(state: State, lit: list[int]) -> tuple[int, ...]:
    """The first of the `lit` territories and, if a command takes two, a second that would do."""
    if not lit:
        return ()
    seconds = worth_a_click(state, lit[0]) if state.phase in SHIFTING + FIGHTING else []
    return lit[0], *seconds[:1]
