"""The list of commands, over the board."""

from typing import NamedTuple

from ....models.risk.state import State
from ...actions import Action, Cancel
from ...inputs import Click, Input, KeyPress
from ...pages import Page, Tab
from ...text_field import Insert


class CommandListSnapshot(NamedTuple):
    """The commands that are worth listing depend on the rules and the board."""

    state: State


class CommandListPage(Page):
    """Goes away at any key or click, and a character also begins a command beneath it."""

    overlay = True

    def __init__(self, tab: Tab, seen: State) -> None:
        super().__init__(tab)
        self._seen = seen

    def snapshot(self) -> CommandListSnapshot:
        return CommandListSnapshot(self._seen)

    def action_for(self, gesture: Input) -> Action | None:
        match gesture:
            case KeyPress(str(character)):
                return Insert(character)
            case KeyPress() | Click():
                return Cancel()
        return None

    def perform(self, action: Action) -> None:
        self.tab.pages.pop()
        if isinstance(action, Insert):
            self.tab.pages.top.perform(action)
