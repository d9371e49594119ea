"""What the forms share: rows, one of which has the focus, and a level for each seat."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from ...actions import Action, Cancel, Confirm, Repeat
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
class StepLevel(Action):
    """A seat goes to the next of those who could play it, or to the one before."""

    repeat = Repeat.ALWAYS
    seat: int
    step: int


class FormPage(Page):
    keys: ClassVar[Keys] = {
        Key.UP: MoveFocus(-1),
        Key.DOWN: MoveFocus(1),
        Key.TAB: MoveFocus(1),
        Key.ESCAPE: Cancel(),
    }

    def __init__(self, tab: Tab, row: Row) -> None:
        super().__init__(tab)
        self.row = row

    @property
    @abstractmethod
    def rows(self) -> Sequence[Row]:
        """From the top, without the button that submits the form."""

    def action_for(self, gesture: Input) -> Action | None:
        """Enter goes through the seats, and then to the button. On any other row it submits."""
        match self.row, gesture:
            case int(seat), KeyPress(Key.ENTER):
                return Focus(seat + 1 if seat + 1 in self.rows else SUBMIT)
            case _, KeyPress(Key.ENTER):
                return Confirm()
        return super().action_for(gesture)

    def perform(self, action: Action) -> None:
        match action:
            case Focus(row):
                self.focus(row)
            case MoveFocus(step):
                self.focus(cycled([*self.rows, SUBMIT], self.row, step))
            case Cancel():
                self.tab.pages.pop()

    def focus(self, row: Row) -> None:
        self.row = row
