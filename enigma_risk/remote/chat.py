"""A hosted game's chat: to everyone, or among allies."""

from collections.abc import Iterable

from ..models.data import Data, field
from ..models.risk.state import State
from .table import REMARKS_KEPT, Remark

_NO_SIDE = -1  # whoever hears only what is said to everyone


class Chat:
    """Each side has its own copy, so that not even a gap in the numbers shows what others said."""

    def __init__(self, start: State, stored: Iterable[Data]) -> None:
        self._start = start
        sides = [side[0] for side in start.sides if start.rules.has_teams]
        self._heard: dict[int, tuple[Remark, ...]] = dict.fromkeys([_NO_SIDE, *sides], ())
        for each in stored:
            if (side := field(each, "side", int, _NO_SIDE)) in self._heard:
                self._heard[side] += (Remark.from_data(each),)

    def heard_by(self, seats: Iterable[int]) -> tuple[Remark, ...]:
        """At a screen that these seats share. Enemies who share one hear neither side."""
        return self._heard[self._side(seats)]

    def has_allies(self, seats: Iterable[int]) -> bool:
        return self._side(seats) != _NO_SIDE

    def add(self, remark: Remark, seats: Iterable[int]) -> None:
        """A remark from the screen of these seats. It gets its number here."""
        for side in [self._side(seats)] if remark.allied else list(self._heard):
            heard = self._heard[side]
            numbered = remark._replace(number=heard[-1].number + 1 if heard else 1)
            self._heard[side] = (*heard, numbered)[-REMARKS_KEPT:]

    def to_data(self) -> tuple[Data, ...]:
        return tuple(
            {**remark._asdict(), "side": side}
            for side, heard in self._heard.items()
            for remark in heard
        )

    def _side(self, seats: Iterable[int]) -> int:
        """Known by its first seat."""
        side = self._start.common_side(seats)
        return side[0] if len(side) > 1 else _NO_SIDE
