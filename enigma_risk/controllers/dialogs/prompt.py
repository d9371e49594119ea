"""A dialog that asks for a name."""

from collections.abc import Callable
from typing import NamedTuple

from ...models.errors import Refusal
from ...models.words import sentence
from ..actions import Action
from ..inputs import Input, Key, KeyPress
from ..pages import Tab
from ..text_field import Edit, FieldSnapshot, Select, TextField
from .dialog import Button, Dialog

_LONGEST = 255


class PromptSnapshot(NamedTuple):
    title: str
    question: str
    field: FieldSnapshot
    trouble: str
    buttons: tuple[Button, ...]


class Prompt(Dialog):
    """Stays open, and says why, for as long as `use` refuses the name."""

    def __init__(
        self, tab: Tab, title: str, question: str, name: str, verb: str, use: Callable[[str], None]
    ) -> None:
        super().__init__(tab, {verb: self._accept, "Cancel": None})
        self._title, self._question, self._use, self._trouble = title, question, use, ""
        self._field = TextField(tab.services.copy, _LONGEST, "That is too long for a name.", name)
        self._field.perform(Select(0, len(name)))

    def snapshot(self) -> PromptSnapshot:
        field = self._field.snapshot()
        return PromptSnapshot(self._title, self._question, field, self._trouble, self.buttons)

    def stays_open(self, label: str) -> bool:
        return self.answers[label] is not None

    def action_for(self, gesture: Input) -> Action | None:
        if isinstance(gesture, KeyPress) and gesture.key in (Key.LEFT, Key.RIGHT):
            return self._field.action_for(gesture)
        return self._field.action_for(gesture) or super().action_for(gesture)

    def perform(self, action: Action) -> None:
        self._trouble = ""
        try:
            if isinstance(action, Edit):
                self._field.perform(action)
            else:
                super().perform(action)
        except Refusal as refusal:
            self._trouble = sentence(refusal)

    def _accept(self) -> None:
        if not self._field.text.strip():
            raise Refusal("Type a name.")
        self._use(self._field.text.strip())
        self.tab.services.dialogs.dismiss(self)
