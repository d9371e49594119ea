"""What the others did between one of a player's turns and the next."""

from itertools import groupby
from typing import NamedTuple

from ...observable import Event
from .. import events
from ..board import Continent
from ..client import Client
from ..state import State


class RivalTurn(NamedTuple):
    player: int
    taken: tuple[events.Conquered, ...]
    broken: tuple[tuple[int, Continent], ...]  # each with the player who had held it
    completed: tuple[Continent, ...]
    traded: tuple[int, ...]  # the armies that each set brought
    put_out: tuple[int, ...]
    killed: int  # of the armies of the player whose turn has come


class Recap(NamedTuple):
    """A recap tells a player what changed since their last turn. It holds no secret."""

    player: int
    turns: tuple[RivalTurn, ...]
    former_owners: dict[int, int]  # of each territory that is in other hands now

    @property
    def eventful(self) -> bool:
        return any(turn.taken or turn.traded or turn.killed for turn in self.turns)


def recap(game: Client) -> Recap | None:
    """For the player on the move. None if nobody has had a turn before them."""
    player, starts = game.view.player, []
    for start in reversed(game.turns[:-1]):
        if not start.round or start.turn == player:
            break
        starts.append(start.position)
    if not starts:
        return None
    first = before = game.after(starts[-1])[0]
    moves = []  # each with the state before it
    for state, happened in game.history(starts[-1], game.turns[-1].position):
        moves.append((before, state, happened))
        before = state
    turns = []
    for _, group in groupby(moves, key=lambda move: move[0].player):
        befores, afters, lists = zip(*group, strict=True)
        turns.append(_turn(befores[0], afters[-1], [e for each in lists for e in each], player))
    owners = enumerate(zip(first.owners, before.owners, strict=True))
    return Recap(player, tuple(turns), {land: old for land, (old, new) in owners if old != new})


def _turn(before: State, after: State, happened: list[Event], viewer: int) -> RivalTurn:
    holders = [(each, before.holder(each), after.holder(each)) for each in before.board.continents]
    rolls = [each for each in happened if isinstance(each, events.Rolled)]
    return RivalTurn(
        before.player,
        tuple(each for each in happened if isinstance(each, events.Conquered)),
        tuple((old, each) for each, old, new in holders if old is not None and old != new),
        tuple(each for each, old, new in holders if new is not None and old != new),
        tuple(each.armies for each in happened if isinstance(each, events.Traded)),
        tuple(each.player for each in happened if isinstance(each, events.Eliminated)),
        sum(each.losses[1] for each in rolls if each.battle.defender == viewer),
    )
