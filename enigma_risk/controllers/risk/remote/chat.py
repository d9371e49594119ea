"""The chat, which lies over the panel so that the map stays in view."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from ....remote.protocol import LONGEST_REMARK
from ....remote.table import Remark
from ...actions import Action, Cancel, Confirm, Repeat
from ...inputs import Input, Key
from ...pages import Keys, Page, Tab
from ...text_field import Edit, FieldSnapshot, TextField
from .roles import Role

CHAT_KEY = "/"


class SwitchListeners(Action):
    """From everyone to the player's allies, or back."""


@dataclass(frozen=True)
class LookBack(Action):
    repeat = Repeat.ALWAYS
    remarks: int


class ChatSnapshot(NamedTuple):
    remarks: tuple[Remark, ...]
    back: int  # how many remarks before the last is the one to keep in view
    line: FieldSnapshot
    allied: bool | None  # who will hear it, or None in a game with no teams


class ChatLine(TextField):
    def __init__(self, copy: Callable[[str], None]) -> None:
        too_long = f"A line of chat has at most {LONGEST_REMARK} characters."
        super().__init__(copy, LONGEST_REMARK, too_long)

    def send(self, role: Role, allied: bool = False) -> None:
        """The words stay if they can't be sent."""
        if self.text.strip():
            role.say(self.text, allied)
        self.set("")


class ChatPage(Page):
    overlay = True
    keys: ClassVar[Keys] = {
        Key.ENTER: Confirm(),
        Key.ESCAPE: Cancel(),
        Key.TAB: SwitchListeners(),
        Key.UP: LookBack(3),
        Key.DOWN: LookBack(-3),
    }

    def __init__(self, tab: Tab, role: Role) -> None:
        super().__init__(tab)
        self._role = role
        self._back = 0
        self._line = ChatLine(tab.services.copy)
        # An answer to an ally must not reach the enemy for want of a Tab.
        answering = bool(role.table and role.table.chat and role.table.chat[-1].allied)
        self._allied = answering if role.start and role.start.rules.has_teams else None

    def snapshot(self) -> ChatSnapshot:
        table = self._role.table
        return ChatSnapshot(
            table.chat if table else (), self._back, self._line.snapshot(), self._allied
        )

    def action_for(self, gesture: Input) -> Action | None:
        return self._line.action_for(gesture) or super().action_for(gesture)

    def perform(self, action: Action) -> None:
        match action:
            case Edit():
                self._line.perform(action)
            case SwitchListeners() if self._allied is not None:
                self._allied = not self._allied
            case Confirm():
                self._line.send(self._role, bool(self._allied))
                self.tab.pages.pop()
            case LookBack(remarks):
                self._back = max(0, min(self._back + remarks, len(self.snapshot().remarks) - 1))
            case Cancel():
                self.tab.pages.pop()
