"""How far a side sees in fog, and what it remembers. `State.seen_by` hides the rest."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from .board import Board, both_ways


class Sighting(NamedTuple):
    """A territory as it was when it went out of a side's sight."""

    side: int  # an index of `State.sides`, and so that side's first seat
    owner: int
    armies: int
    round: int


LastSeen = tuple[tuple[Sighting, ...], ...]  # by territory: one for each side that has lost sight


@lru_cache(maxsize=32)
def in_sight(board: Board, owners: tuple[int, ...], side: tuple[int, ...]) -> frozenset[int]:
    """The side's territories, and those that border them, either way round."""
    own, near = [land for land, owner in enumerate(owners) if owner in side], borders(board)
    return frozenset(own).union(*(near[land] for land in own))


@lru_cache(maxsize=16)
def remembered_by(last_seen: LastSeen, side: Sequence[int]) -> LastSeen:
    return tuple(tuple(each for each in there if each.side in side) for there in last_seen)


@lru_cache(maxsize=4)
def borders(board: Board) -> list[list[int]]:
    return both_ways(board.neighbours)
