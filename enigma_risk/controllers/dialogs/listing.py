"""A dialog in which one thing is chosen from a scrolling list."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import ClassVar, Generic, NamedTuple, TypeVar

from ..actions import Action, Repeat
from ..inputs import Click, Input, Key
from ..pages import Keys, Tab
from ..services import Answers
from .dialog import Button, Dialog

T = TypeVar("T")
_PAGE = 7  # rows
_FAR = 10**9


class Row(NamedTuple):
    title: str
    note: str = ""  # after the title
    aside: str = ""  # at the right
    detail: str = ""  # on the second line
    more: str = ""  # at the right of the detail
    icon: str = ""  # the name of a game


@dataclass(frozen=True)
class SelectRow(Action):
    """The player clicks a row. A double click `opens` it, and is still the same gesture."""

    repeat = Repeat.ALWAYS
    index: int
    opens: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class MoveSelection(Action):
    repeat = Repeat.ALWAYS
    step: int


SELECTION_KEYS: Keys = {
    Key.UP: MoveSelection(-1),
    Key.DOWN: MoveSelection(1),
    Key.PAGE_UP: MoveSelection(-_PAGE),
    Key.PAGE_DOWN: MoveSelection(_PAGE),
    Key.HOME: MoveSelection(-_FAR),
    Key.END: MoveSelection(_FAR),
}


def clicked_row(gesture: Input) -> SelectRow | None:
    match gesture:
        case Click(SelectRow(index), right=False, count=count):
            return SelectRow(index, opens=count == 2)
    return None


class ListSnapshot(NamedTuple):
    title: str
    rows: Sequence[Row]
    selected: int
    if_empty: str
    buttons: tuple[Button, ...]


class ListDialog(Dialog, Generic[T]):
    """A list, with buttons that take the selected item (`uses`), and `answers` that don't."""

    keys: ClassVar[Keys] = {**Dialog.keys, **SELECTION_KEYS}

    def __init__(
        self,
        tab: Tab,
        title: str,
        items: Sequence[tuple[T, Row]],
        uses: Mapping[str, Callable[[T], object]],
        answers: Answers,
        if_empty: str = "",
    ) -> None:
        self.title, self._if_empty, self._uses = title, if_empty, uses
        self._selected = 0
        using = {label: partial(self._use, use) for label, use in uses.items()}
        super().__init__(tab, {**using, **answers})
        self.fill(items)

    def fill(self, items: Sequence[tuple[T, Row]]) -> None:
        self._items = [item for item, _ in items]
        self.rows = tuple(row for _, row in items)
        self._select(self._selected)
        self.set_default(next(filter(self.allows, self.answers)))

    def snapshot(self) -> ListSnapshot:
        return ListSnapshot(self.title, self.rows, self._selected, self._if_empty, self.buttons)

    def allows(self, label: str) -> bool:
        return bool(self.rows) or label not in self._uses

    def action_for(self, gesture: Input) -> Action | None:
        return clicked_row(gesture) or super().action_for(gesture)

    def perform(self, action: Action) -> None:
        match action:
            case SelectRow(index, opens):
                self._select(index)
                if opens:
                    self.press(next(iter(self.answers)))
            case MoveSelection(step):
                self._select(self._selected + step)
            case _:
                super().perform(action)

    def _select(self, index: int) -> None:
        self._selected = max(0, min(index, len(self.rows) - 1))

    def _use(self, use: Callable[[T], object]) -> None:
        use(self._items[self._selected])
