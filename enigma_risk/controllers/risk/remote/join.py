"""The page on which an invitation is pasted."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple

from ....models.errors import Malformed
from ....models.pasted_line import LONGEST_TEXT
from ....models.words import sentence
from ....remote.invitation import Invitation
from ...actions import Action, Cancel, Confirm
from ...inputs import Input, Key, KeyPress
from ...pages import Keys, Page, Tab
from ...text_field import Edit, FieldSnapshot, TextField

_SHOWN = 600  # characters of a paste that holds no invitation


class PasteInvitation(Action):
    """The clipboard takes the place of whatever is in the field."""


class JoinSnapshot(NamedTuple):
    invitation: FieldSnapshot
    failure: str  # of the last try


class JoinPage(Page):
    keys: ClassVar[Keys] = {Key.ENTER: Confirm(), Key.ESCAPE: Cancel()}

    def __init__(
        self, tab: Tab, join: Callable[[Invitation], None], text: str = "", failure: str = ""
    ) -> None:
        super().__init__(tab)
        self._join = join
        self._failure = failure
        self._field = TextField(tab.services.copy, _SHOWN, "No invitation is that long.", text)

    def snapshot(self) -> JoinSnapshot:
        return JoinSnapshot(self._field.snapshot(), self._failure)

    def action_for(self, gesture: Input) -> Action | None:
        if isinstance(gesture, KeyPress) and gesture.key is Key.PASTE:
            return PasteInvitation()
        return self._field.action_for(gesture) or super().action_for(gesture)

    def perform(self, action: Action) -> None:
        self._failure = ""
        match action:
            case Edit():
                self._field.perform(action)
            case Cancel():
                self.tab.pages.pop()
            case Confirm() if self._field.text:
                self._read(self._field.text)
            case Confirm() | PasteInvitation():
                pasted = self.tab.services.paste()[: LONGEST_TEXT + 1]
                self._field.set(" ".join(pasted.split())[:_SHOWN])
                self._read(pasted)

    def _read(self, text: str) -> None:
        try:
            invitation = Invitation.read(text)
        except Malformed as fault:
            self._failure = sentence(fault)
        else:
            self._join(invitation)
