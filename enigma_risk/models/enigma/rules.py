"""The rules that free play may change. The campaign and the code of the day have the usual ones."""

from __future__ import annotations

from typing import NamedTuple

from ..chance import Chance
from ..data import Data, check_keys, field
from ..errors import Malformed
from .code import COLOURS, LENGTHS
from .scoring import ROWS

COLOUR_COUNTS = range(4, len(COLOURS) + 1)
ROW_COUNTS = range(6, ROWS + 1)


class Rules(NamedTuple):
    colours: int = len(COLOURS)  # so many of the first
    repeats: bool = True  # in the code; a guess may repeat a colour either way
    rows: int = ROWS
    strict: bool = False  # each guess must fit all that is known

    @classmethod
    def from_data(cls, data: Data, lights: int) -> Rules:
        check_keys(data, cls._fields)
        rules = cls(*(field(data, key, type(usual), usual) for key, usual in USUAL.data.items()))
        if data and (conflict := rules.conflict(lights)):
            raise Malformed(conflict)
        return rules

    @property
    def data(self) -> Data:
        return self._asdict()

    @property
    def palette(self) -> str:
        return COLOURS[: self.colours]

    @property
    def differences(self) -> list[str]:
        """From the usual rules, in words."""
        words = f"{self.colours} colours", "no repeats", f"{self.rows} rows", "strict"
        return [word for word, own, usual in zip(words, self, USUAL, strict=True) if own != usual]

    def conflict(self, lights: int) -> str:
        """Why no game of so many lights can have these rules, or ""."""
        if lights not in LENGTHS:
            return f"a code has {LENGTHS[0]} to {LENGTHS[-1]} lights"
        if self.colours not in COLOUR_COUNTS:
            return f"a game has {COLOUR_COUNTS[0]} to {COLOUR_COUNTS[-1]} colours"
        if self.rows not in ROW_COUNTS:
            return f"a game has {ROW_COUNTS[0]} to {ROW_COUNTS[-1]} rows"
        if not self.repeats and lights > self.colours:
            return f"{self.colours} colours can’t fill {lights} lights without repeats"
        return ""

    def allows(self, code: str) -> bool:
        return set(code) <= set(self.palette) and (self.repeats or len(set(code)) == len(code))

    def random_code(self, lights: int, chance: Chance) -> str:
        if self.repeats:
            return "".join(chance.choice(self.palette) for _ in range(lights))
        return "".join(chance.shuffled(self.palette)[:lights])


USUAL = Rules()
