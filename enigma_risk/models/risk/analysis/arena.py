"""Games among computers, to compare them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple, dataclass
from typing import NamedTuple

from ...chance import Chance
from ..board import Board
from ..computer import Advice, advise
from ..game import Risk
from ..outcome import outcome, winning_sides
from ..players import COLOURS, Player
from ..referee import Referee
from ..rules import Rules
from ..state import State

MOST_ROUNDS = 400  # then a game is given up; our own computers call it long before

Entrant = Callable[[State], Advice]


@dataclass(frozen=True)
class Computer:
    """An entrant that is one of our own levels, and perhaps a general."""

    level: str
    general: str = ""

    def __call__(self, state: State) -> Advice:
        return advise(self.level, state)


class Result(NamedTuple):
    """A result says how one game of a match ended."""

    winners: tuple[int, ...]  # indexes of entrants, a whole side; none if it was tied or given up
    rounds: int
    called: bool  # decided by counting
    place: int | None = None  # of the winning side in the order of play, counted from 0


def play(board: Board, rules: Rules, seats: Sequence[Entrant], chance: Chance) -> Iterator[State]:
    """The state after the deal, and after each move that a seat makes."""
    players = [
        Player(colour, colour, *(astuple(each) if isinstance(each, Computer) else ()))
        for colour, each in zip(COLOURS, seats, strict=False)
    ]
    game = Risk(board, rules, players, chance)
    referee = Referee(game)
    yield game.state
    while not game.over and game.state.round <= MOST_ROUNDS:
        seat = game.state.player
        referee.submit(seat, seats[seat](referee.view(seat)).move)
        yield game.state


class Match(NamedTuple):
    board: Board
    rules: Rules
    entrants: tuple[Entrant, ...]
    seed: int

    def game(self, number: int) -> Result:
        """It depends on the seed and its number alone, so any process may play it, in any order."""
        count = len(self.entrants)
        order = [(seat + number) % count for seat in range(count)]
        # Scrambled first, so that neighbouring seeds share no games.
        chance = Chance(Chance(self.seed).below(2**64) + number)
        *_, end = play(self.board, self.rules, [self.entrants[n] for n in order], chance)
        if (result := outcome(end)) is None:
            return Result((), end.round, False)
        side, *tied = winning_sides(end)
        if tied:
            return Result((), end.round, result.called)
        place = min((seat - end.first) % count for seat in side)
        return Result(tuple(order[seat] for seat in side), end.round, result.called, place)
