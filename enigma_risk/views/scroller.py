"""Scrolling changes only the picture, so it is kept here and no page hears of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..controllers.actions import Action
from ..controllers.inputs import Click, Drag, Drop, Input, Key, KeyPress, Scroll

_WHEEL_SHARE = 8  # a step of the wheel moves by so small a part of the rows in view


@dataclass(frozen=True)
class ScrollBy(Action):
    """The rows move so far, and go on moving while the button is held."""

    rows: int


@dataclass(frozen=True)
class ScrollTo(Action):
    row: int


class Thumb(Action):
    """The part of a scroll bar that is dragged."""


class Scroller:
    """How far one page is scrolled. Its painter asks it for a `window`."""

    def __init__(self) -> None:
        self.top = 0
        self.limit = 0  # the greatest `top`
        self.rows = 0  # in view at once; 0 if the page doesn't scroll
        self.travel = range(0)  # the ys between which the middle of the thumb moves
        self._selected: int | None = None
        self._stops: Sequence[int] = ()
        self._subject: object = None

    def window(
        self,
        total: int,
        rows: int,
        selected: int | None = None,
        start: int = 0,
        stops: Sequence[int] = (),
        subject: object = None,
    ) -> range:
        """Which of `total` rows to draw, where `rows` fit. At first, `start` is at the top.

        A `selected` row is brought into view whenever it changes, and then the keys are left to
        the page. Otherwise they scroll, and Left and Right go from one of `stops` to the next.
        It starts afresh when the rows are those of another `subject`.
        """
        if subject != self._subject:
            self.rows, self._selected, self._subject = 0, None, subject
        top = self.top if self.rows else start
        if selected is not None and selected != self._selected and selected >= 0:
            top = min(max(top, selected - rows + 1), selected)
        self.rows, self._selected, self._stops = rows, selected, stops
        self.limit = max(0, total - rows, *stops)
        self._go(top)
        return range(self.top, min(total, self.top + rows))

    def handle(self, gesture: Input, pointer_y: int) -> bool:
        """Scroll if that is what `gesture` means, and say whether it was."""
        match gesture:
            case _ if not self.rows:
                return False
            case Scroll(down=down):
                self._go(self.top + down * max(1, round(self.rows / _WHEEL_SHARE)))
            case Click(ScrollBy(rows), right=False):
                self._go(self.top + rows)
            case Click(ScrollTo(row), right=False):
                self._go(row)
            case Drag(Thumb()):
                share = (pointer_y - self.travel.start) / max(1, len(self.travel))
                self._go(round(share * self.limit))
            case Click(Thumb()) | Drop(Thumb()):
                pass
            case KeyPress(key) if self._selected is None and key in (keys := self._keys()):
                self._go(keys[key])
            case _:
                return False
        return True

    def _keys(self) -> dict[Key | str, int]:
        top, page = self.top, self.rows - 1
        keys: dict[Key | str, int] = {Key.UP: top - 1, Key.DOWN: top + 1, Key.HOME: 0}
        keys |= {Key.PAGE_UP: top - page, Key.PAGE_DOWN: top + page, Key.END: self.limit}
        if self._stops:
            keys[Key.LEFT] = max((stop for stop in self._stops if stop < top), default=0)
            keys[Key.RIGHT] = min((stop for stop in self._stops if stop > top), default=top)
            keys[Key.SPACE] = top + page
        return keys

    def _go(self, top: int) -> None:
        self.top = max(0, min(top, self.limit))
