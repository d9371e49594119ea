"""Starting puzzles."""

from functools import partial
from zlib import crc32

from ...models.chance import Chance
from ...models.enigma.game import Enigma
from ...models.enigma.puzzle import BOOK_SIZE, Puzzle
from ...models.enigma.reasons.maker import SEEDS, make
from ...storage.puzzles import book
from ..background import BackgroundWorker
from .page import EnigmaTab


def play(tab: EnigmaTab, puzzle: Puzzle) -> None:
    tab.open(Enigma.of_puzzle(puzzle, tab.services.chance()))


def play_new(tab: EnigmaTab, worker: BackgroundWorker, lights: int, grade: str) -> None:
    # Under --seed the chance is always the same, so the last puzzle must tell the next from it.
    last = crc32(str(tab.game and tab.game.setup).encode())
    seed = Chance(tab.services.chance().state + last).below(SEEDS)
    worker.ask(partial(make, lights, grade, seed), partial(play, tab))


def play_next(tab: EnigmaTab, worker: BackgroundWorker, last: Puzzle) -> None:
    """The next in the book, or else a new one of the same length and grade."""
    if 0 < last.number < BOOK_SIZE:
        play(tab, book()[last.number])
    else:
        play_new(tab, worker, last.lights, last.grade)
