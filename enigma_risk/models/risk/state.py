"""One moment of a game of Risk."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from .board import Board, Continent
from .players import Player
from .rules import MOST_ARMIES, Rules


class Phase(Enum):
    DEAL = auto()
    DEPLOY = auto()
    ARRANGE = auto()
    ATTACK = auto()
    AGAIN = auto()  # "Attack again?"
    MOVE_IN = auto()
    PLACE = auto()
    OVER = auto()


class Battle(NamedTuple):
    """The last roll of this turn."""

    source: int
    target: int
    attacker: int
    defender: int
    attack: str
    defence: str


class CountUp(NamedTuple):
    """How a player's bonus armies add up."""

    counted: int  # armies or territories, as the rules have it
    share: int  # what those earn
    continents: tuple[Continent, ...]

    @property
    def total(self) -> int:
        return self.share + sum(continent.bonus for continent in self.continents)


class State(NamedTuple):
    """A player is an index in `players`; `owners` and `armies` are by territory."""

    board: Board
    rules: Rules
    players: tuple[Player, ...]
    phase: Phase = Phase.DEAL
    owners: tuple[int, ...] = ()
    armies: tuple[int, ...] = ()
    player: int = 0  # whose move it is
    reserve: int = 0  # armies to be placed now
    first: int = 0  # the player who begins each round
    round: int = 0
    last_round: int = 0  # after which the game is called; 0 until a territory is full
    battle: Battle | None = None
    count_up: CountUp | None = None
    winners: tuple[int, ...] = ()  # more than one only if a called game is a dead heat

    def lands(self, player: int) -> list[int]:
        return [land for land, owner in enumerate(self.owners) if owner == player]

    def strength(self, player: int) -> int:
        return sum(self.armies[land] for land in self.lands(player))

    def holder(self, continent: Continent) -> int | None:
        owner = self.owners[continent.members[0]]
        return owner if all(self.owners[land] == owner for land in continent.members) else None

    def enemies(self, land: int) -> list[int]:
        """The neighbours of `land` that belong to someone else."""
        owners = self.owners
        return [other for other in self.board.neighbours[land] if owners[other] != owners[land]]

    def can_attack_from(self, land: int) -> bool:
        return (
            self.owners[land] == self.player and self.armies[land] > 1 and bool(self.enemies(land))
        )

    def room(self, land: int) -> int:
        return MOST_ARMIES - self.armies[land]

    def armies_with(self, *changes: tuple[int, int]) -> tuple[int, ...]:
        """`armies`, after each (territory, gain)."""
        armies = list(self.armies)
        for land, gain in changes:
            armies[land] += gain
        return tuple(armies)
