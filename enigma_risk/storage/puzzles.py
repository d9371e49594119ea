"""The puzzle book, and the record of each puzzle that has been solved."""

import hashlib
import json
from functools import cache
from typing import NamedTuple

from ..assets import RESOURCES
from ..models.enigma.puzzle import Puzzle
from .problems import Complain
from .records import RecordFolder


class Solved(NamedTuple):
    id: str
    rows: str  # which tell the puzzle, wherever it came from
    grade: str
    unaided: bool  # with no hint, and no wrong answer


SOLVED = RecordFolder("solved puzzle", Solved)


@cache
def book() -> tuple[Puzzle, ...]:
    return tuple(
        map(Puzzle.from_data, json.loads((RESOURCES / "enigma" / "puzzles.json").read_bytes()))
    )


def rows_of(puzzle: Puzzle) -> str:
    return " ".join(puzzle.data["rows"])


def record(puzzle: Puzzle, unaided: bool, complain: Complain) -> None:
    """A puzzle that is solved again can only gain."""
    rows = rows_of(puzzle)
    name = hashlib.sha256(rows.encode()).hexdigest()[:16]
    SOLVED.store(Solved(name, rows, puzzle.grade, unaided), complain, replace=unaided)
