"""The search for a good guess. Its effort is counted in guesses tried, never in time."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import log

from ...chance import Chance
from ..rules import Rules
from .code_set import CodeSet

_ROW = 10_000  # costs are whole numbers, so that every machine breaks ties alike


def cost(codes: int, lights: int) -> int:
    """An estimate of the rows that it takes to break each of so many codes, added up.

    At best the first guess is right once and tells all the others apart, which makes 2n - 1
    rows. Beyond a handful of codes, each further row divides them by about 2 * lights + 1.
    """
    if codes == 0:
        return 0
    further = log(1 + max(0, codes - 2) / (2 * lights - 2), 2 * lights + 1)
    return round(_ROW * (2 * codes - 1 + codes * further))


@lru_cache(maxsize=16)
def _costs(lights: int, one_in: int, bits: int) -> list[int]:
    return [cost(size * one_in, lights) for size in range(1 << bits)]


class Search:
    """Tries guesses on some codes, each of which stands for `one_in` that still fit."""

    def __init__(self, codes: list[str], rules: Rules, chance: Chance, one_in: int = 1) -> None:
        self._set = CodeSet(codes)
        self._rules = rules
        self._chance = chance
        self._costs = _costs(self._set.lights, one_in, len(codes).bit_length())
        self._by_present: dict[str, list[tuple[int, int]]] = {}
        self.tried: dict[str, int] = {}  # the cost that each guess leaves

    def run(self, effort: int) -> list[str]:
        """Try about `effort` guesses, and rank them, the best first."""
        codes = self._set.codes
        perfect_probe = len(codes) * self._costs[1]
        # Strict rules allow no probe, so all of the effort goes on codes that fit.
        strict, palette = self._rules.strict, self._rules.palette
        for code in codes[:: 1 + len(codes) * (1 if strict else 8) // effort]:
            if self._try(code) < perfect_probe:
                return [code]
        starts = self._ranked()
        if strict:
            return starts
        # A small game runs out of new guesses, so the climbs are counted too.
        for climb in range(effort // 30):
            if len(self.tried) >= effort or min(self.tried.values()) <= perfect_probe:
                break
            fresh = "".join(self._chance.choice(palette) for _ in range(self._set.lights))
            self._climb(starts[climb // 2 % len(starts)] if climb % 2 == 0 else fresh)
        return self._ranked()

    def parts(self, guess: str) -> list[list[str]]:
        """The codes, grouped by their answer to the guess, without the guess itself."""
        codes = self._set
        return [
            list(codes.members(present & exact))
            for present in codes.by_present(guess)
            for exact in codes.by_exact(guess)[: codes.lights]
            if present & exact
        ]

    def _ranked(self) -> list[str]:
        return sorted(self.tried, key=self.tried.__getitem__)

    def _climb(self, guess: str) -> None:
        """Take each small change that helps, until a whole round of them brings none."""
        changes = self._chance.shuffled(self._changes())
        lowest, failures = self._try(guess), 0
        while failures < len(changes):
            for a, b, colour in changes:
                if colour:
                    changed = guess[:a] + colour + guess[a + 1 :]
                else:
                    changed = guess[:a] + guess[b] + guess[a + 1 : b] + guess[a] + guess[b + 1 :]
                if (left := self._try(changed)) < lowest:
                    guess, lowest, failures = changed, left, 0
                elif (failures := failures + 1) == len(changes):
                    break

    def _changes(self) -> Iterator[tuple[int, int, str]]:
        """A new colour for one column, or two columns to swap."""
        columns = range(self._set.lights)
        yield from ((a, a, colour) for a in columns for colour in self._rules.palette)
        yield from ((a, b, "") for a, b in combinations(columns, 2))

    def _try(self, guess: str) -> int:
        if guess in self.tried:
            return self.tried[guess]
        codes, costs = self._set, self._costs
        # The left number ignores order, so many guesses share it.
        colours = "".join(sorted(guess))
        if colours not in self._by_present:
            # The right number is at most the left, and the code that is hit costs nothing more.
            self._by_present[colours] = [
                (mask, min(present + 1, codes.lights))
                for present, mask in enumerate(codes.by_present(colours))
                if mask
            ]
        by_exact = codes.by_exact(guess)
        total = 0
        for group, limit in self._by_present[colours]:
            for mask in by_exact[:limit]:
                total += costs[(group & mask).bit_count()]
        self.tried[guess] = total
        return total
