"""What a scenario asks of its player."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

HERO = 0  # the seat of a scenario's player


class Limit(NamedTuple):
    seat: int
    territories: int


class Aim(NamedTuple):
    """Tasks, which must all be done at once, and duties, of which none may ever fail.

    An aim with no task is met by lasting its `rounds`. Whatever an ally holds counts as held.
    """

    rounds: int
    # The tasks
    take: tuple[int, ...] = ()
    territories: int = 0  # any so many
    beat: tuple[int, ...] = ()  # seats, to be put out by anyone
    find: tuple[int, ...] = ()  # where the capital may be
    capital: int | None = None  # which must be taken; in a view, None until it has been seen
    # The duties
    keep: tuple[int, ...] = ()
    protect: tuple[int, ...] = ()  # seats, which must stay in the game
    stop: Limit | None = None  # a rival, who must never hold so many

    @property
    def has_task(self) -> bool:
        return bool(self.take or self.territories or self.beat or self.find)

    def as_known(self, seen: Callable[[int], bool]) -> Aim:
        """The aim as it is known to someone who has `seen` only some territories."""
        if self.capital is not None and seen(self.capital):
            return self._replace(find=(self.capital,))
        return self._replace(find=tuple(n for n in self.find if not seen(n)), capital=None)
