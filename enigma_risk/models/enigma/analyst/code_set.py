"""Many codes that answer one guess at once.

A mask is an integer with a bit for each code of the set, so that a single `&` asks a question
of thousands of codes.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import or_

from ..code import COLOURS

_AS_BITS = {a: str.maketrans({b: str(int(a == b)) for b in COLOURS}) for a in COLOURS}


class CodeSet:
    """Indexes a list of codes by column and colour, to score a guess against all."""

    def __init__(self, codes: Sequence[str]) -> None:
        self.codes = codes
        self.lights = len(codes[0])
        self.all = (1 << len(codes)) - 1
        letters = "".join(reversed(codes))  # a numeral ends with its lowest bit
        # For each column and colour, the codes that show it there.
        self.showing = [
            {c: int(letters[column :: self.lights].translate(_AS_BITS[c]), 2) for c in COLOURS}
            for column in range(self.lights)
        ]
        # For each colour, the codes that hold it at least once, at least twice, and so on.
        self._holding = {colour: self._at_least(colour) for colour in COLOURS}

    def by_exact(self, guess: str) -> list[int]:
        """The mask of the codes whose right number would be 0, then 1, up to 8."""
        return self._tally(map(dict.__getitem__, self.showing, guess))

    def by_present(self, guess: str) -> list[int]:
        """The same for the left number. Here `guess` may have any length."""
        # A guess's second red scores against the codes that hold at least two.
        return self._tally(
            mask for colour in set(guess) for mask in self._holding[colour][: guess.count(colour)]
        )

    def holding(self, colours: Iterable[str], times: int = 1) -> int:
        """The codes that hold any of these colours at least so many times."""
        return reduce(or_, (self._holding[colour][times - 1] for colour in colours), 0)

    def members(self, mask: int) -> Iterator[str]:
        while mask:
            top = mask.bit_length() - 1
            yield self.codes[top]
            mask ^= 1 << top

    def _at_least(self, colour: str) -> list[int]:
        times = [self.all] + [0] * self.lights
        for seen, column in enumerate(self.showing, 1):
            for n in range(seen, 0, -1):
                times[n] |= times[n - 1] & column[colour]
        return times[1:]

    def _tally(self, masks: Iterable[int]) -> list[int]:
        """The codes that are in none of up to eight masks, in just one, in two, and so on."""
        # Each code has a binary counter, made of its own bit in each of these four.
        ones = twos = fours = eights = 0
        for mask in masks:
            carry = ones & mask
            ones ^= mask
            if overflow := twos & carry:
                eights |= fours & overflow
                fours ^= overflow
            twos ^= carry
        three = ones & twos
        one, two, zero = ones ^ three, twos ^ three, self.all ^ (ones | twos | eights)
        four, five, six, seven = zero & fours, one & fours, two & fours, three & fours
        return [zero ^ four, one ^ five, two ^ six, three ^ seven, four, five, six, seven, eights]
