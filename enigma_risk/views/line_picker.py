"""What a character of either game says next, so as not to repeat themselves."""

from collections.abc import Sequence
from random import Random


class LinePicker:
    """Has chance of its own, so that talk can't change a game."""

    def __init__(self, seed: str) -> None:
        self.said: set[str] = set()
        self._random = Random(seed)

    def unsaid(self, lines: Sequence[str]) -> str:
        """One of `lines` that has not been picked yet, or else ""."""
        fresh = [line for line in lines if line not in self.said]
        if not fresh:
            return ""
        self.said.add(line := self._random.choice(fresh))
        return line
