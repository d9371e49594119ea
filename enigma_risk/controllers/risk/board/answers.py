"""What the board shows in answer to a question, until the player's next input."""

from typing import NamedTuple

from ....models.errors import Illegal
from ....models.move import Move
from ....models.risk.board import Board
from ....models.risk.computer import advise
from ....models.risk.moves import Occupy, Place, Shift
from ....models.risk.state import State
from .actions import Describe, DescribeContinent
from .grammar import names_in, parse, spell


class Hint(NamedTuple):
    move: Move[State]
    reason: str
    lands: tuple[int, ...]  # where from, if anywhere, and then where to
    armies: int  # to place or move


class Odds(NamedTuple):
    source: int
    target: int


Answer = Hint | Odds | Describe | None


def hint(state: State) -> Hint:
    move, reason = advise("hard", state)
    lands = tuple(map(state.board.find, names_in(parse(spell(move)))))
    if isinstance(move, Occupy) and state.battle:
        lands = state.battle.source, state.battle.target
    return Hint(move, reason, lands, move.armies if isinstance(move, Place | Shift | Occupy) else 0)


def continent(board: Board, letter: str, last: Answer) -> DescribeContinent:
    """The continent with this letter. With none, it is the one after the last that was shown."""
    letters = [each.name for each in board.continents]
    if not letter:
        following = last.index + 1 if isinstance(last, DescribeContinent) else 0
        return DescribeContinent(following % len(letters))
    if letter not in letters:
        raise Illegal(f"No continent has the letter {letter}.")
    return DescribeContinent(letters.index(letter))
