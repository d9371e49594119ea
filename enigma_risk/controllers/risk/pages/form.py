"""What the forms share: rows, one of which has the focus, and a level for each seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from ....models.risk.players import LEVELS, Player
from ...actions import Action, Cancel, Confirm
from ...focus import MoveFocus, cycled
from ...inputs import Input, Key, KeyPress
from ...pages import Keys, Page, Tab

Row = int | str  # a seat, counted from 0, or the name of any other row
SUBMIT = "submit"  # the last row, which is the default button
SIDES = {Key.LEFT: -1, Key.RIGHT: 1}


@dataclass(frozen=True)
class Focus(Action):
    row: Row


@dataclass(frozen=True)
class ChooseLevel(Action):
    seat: int
    level: str


class FormPage(Page):
    """A form has a row for each seat, then any others, and last the button that submits it."""

    keys: ClassVar[Keys] = {
        Key.UP: MoveFocus(-1),
        Key.DOWN: MoveFocus(1),
        Key.TAB: MoveFocus(1),
        Key.ESCAPE: Cancel(),
    }

    def __init__(self, tab: Tab, seats: int, others: Sequence[str] = ()) -> None:
        super().__init__(tab)
        self._rows: list[Row] = [*range(seats), *others, SUBMIT]
        self.row = self._rows[0]

    def action_for(self, gesture: Input) -> Action | None:
        """Enter goes through the seats, and then straight to the button."""
        if isinstance(gesture, KeyPress) and gesture.key is Key.ENTER:
            if self.row == SUBMIT:
                return Confirm()
            following = cycled(self._rows, self.row, 1)
            return Focus(following if isinstance(following, int) else SUBMIT)
        return super().action_for(gesture)

    def perform(self, action: Action) -> None:
        match action:
            case Focus(row):
                self.focus(row)
            case MoveFocus(step):
                self.focus(cycled(self._rows, self.row, step))
            case Cancel():
                self.tab.pages.pop()

    def focus(self, row: Row) -> None:
        self.row = row


def next_level(seats: Sequence[Player], seat: int, step: int = 1) -> ChooseLevel:
    return ChooseLevel(seat, cycled(LEVELS, seats[seat].level, step))
