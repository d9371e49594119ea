"""Personal statistics: how each screen went, whatever the kind of game."""

from collections.abc import Iterable
from typing import NamedTuple

from .code import LENGTHS
from .game import Enigma
from .rules import USUAL, Rules
from .state import Phase


class Result(NamedTuple):
    id: str  # of the game and the screen, which counts once however often it is restored
    lights: int
    rows: int  # 1 at least, even if it was given up at once
    broken: bool
    helped: bool
    # The rules.
    colours: int = USUAL.colours
    repeats: bool = USUAL.repeats
    most_rows: int = USUAL.rows
    strict: bool = USUAL.strict

    @property
    def rules(self) -> Rules:
        return Rules(self.colours, self.repeats, self.most_rows, self.strict)


class Record(NamedTuple):
    played: int
    broken: int
    helped: int
    mean_rows: float  # of those broken
    fewest_rows: int


def result_of(game: Enigma, gone_back: bool = False) -> Result:
    """What was learnt before going back, or may be known from a seed, counts as help."""
    state = game.state
    broken = state.phase is not Phase.LOST
    name = f"{game.id}-{state.screen}" + (f"-{state.retries}" if state.retries else "")
    rows, helped = max(1, len(state.rows)), state.helped or state.seeded or gone_back
    return Result(name, state.lights, rows, broken, helped, *state.rules)


def records(results: Iterable[Result], rules: Rules = USUAL) -> dict[int, Record]:
    """Under one mix of rules, by the length of the code."""
    results, table = [result for result in results if result.rules == rules], {}
    for lights in LENGTHS:
        played = [result for result in results if result.lights == lights]
        rows = [result.rows for result in played if result.broken]
        helped = sum(result.helped for result in played)
        table[lights] = Record(
            len(played), len(rows), helped, sum(rows) / max(1, len(rows)), min(rows, default=0)
        )
    return table
