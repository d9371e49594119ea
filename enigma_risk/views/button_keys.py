"""Which key presses each button. The page is asked, so a mark on a button is always true."""

import re
from functools import cached_property
from string import ascii_uppercase
from typing import NamedTuple

from ..controllers.actions import Action
from ..controllers.inputs import Key, KeyPress
from ..controllers.pages import Page
from ..models.errors import Refusal

_CHARACTERS = f"{ascii_uppercase}*"


class Mark(NamedTuple):
    """A button's label, and how its key is shown."""

    label: str
    key: str = ""  # the character that presses it, if any
    at: int = -1  # where that is in the label; if it is not, it is shown beside it
    default: bool = False  # Return presses it

    @property
    def beside(self) -> str:
        return self.key if self.at < 0 else ""


class ButtonKeys:
    """Marks the buttons of one picture of a page.

    The button that Escape presses also gets a letter of its own, for which the page has no use.
    """

    def __init__(self, page: Page | None = None) -> None:
        self.marks: dict[Action, Mark] = {}
        self.escape_letter = ""
        self.page = page

    def mark(self, action: Action, label: str, default: bool | None = None) -> Mark:
        """`default` is for a page whose Return goes to whichever button has the focus."""
        keys = [key for key, meaning in self._meanings.items() if meaning == action]
        mark = Mark(label, default=Key.ENTER in keys if default is None else default)
        if len(label) > 1:  # or else it is the key itself
            own = [key for key in keys if isinstance(key, str)]
            if not own and Key.ESCAPE in keys and not mark.default:
                free = [key for key in ascii_uppercase if self._meanings[key] is None]
                mark = _in_label(mark, free)
                self.escape_letter = mark.key
            else:
                mark = _in_label(mark, own)
            if own and not (mark.key or mark.default):
                mark = mark._replace(key=own[0])
        self.marks[action] = mark
        return mark

    @cached_property
    def _meanings(self) -> dict[Key | str, Action | None]:
        page, presses = self.page, [KeyPress(key, key.lower()) for key in _CHARACTERS]
        presses += KeyPress(Key.ENTER), KeyPress(Key.ESCAPE)
        return {press.key: _meaning(page, press) for press in presses} if page else {}


def _meaning(page: Page, press: KeyPress) -> Action | None:
    try:
        action = page.action_for(press)
    except Refusal:
        return Action()  # which is no button's, but the key is not free either
    return action and action.button


def _in_label(mark: Mark, keys: list[str]) -> Mark:
    """With one of `keys` that is in its label, at the start of a word if possible."""
    label = mark.label.upper()
    for at in *(word.start() for word in re.finditer(r"\S+", label)), *range(len(label)):
        if label[at] in keys:
            return mark._replace(key=label[at], at=at)
    return mark
