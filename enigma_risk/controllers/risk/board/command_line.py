"""The line being typed at the prompt, and those typed before it."""

import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from ....models.risk.titles import plain_words
from ...actions import Action
from ...inputs import Input, Key, KeyPress
from ...text_field import Edit, Insert, TextField

_LONGEST = 140  # two of the longest titles, with a word and a number
_REMEMBERED = 100


@dataclass(frozen=True)
class Recall(Edit):
    """The line becomes the command typed so many before it."""

    back: int


class ClearLine(Edit):
    """What has been typed is thrown away."""


class EnterLine(Action):
    """What has been typed is obeyed."""


class CommandLine(TextField):
    def __init__(self, copy: Callable[[str], None]) -> None:
        too_long = "No command is that long. Escape clears the line."
        super().__init__(copy, _LONGEST, too_long, latin=True)
        self._history = deque([""], maxlen=_REMEMBERED)  # newest first, after the draft
        self._recalled = 0

    def action_for(self, gesture: Input) -> Edit | None:
        match gesture:
            case KeyPress(Key.UP):
                return Recall(1)
            case KeyPress(Key.DOWN):
                return Recall(-1)
            case KeyPress(Key.ESCAPE) if self.text:
                return ClearLine()
            case KeyPress(str(), text) if self._continues_a_name(text):
                return Insert(text)
        return super().action_for(gesture)

    def perform(self, edit: Edit) -> None:
        match edit:
            case Recall(back):
                if not self._recalled:
                    self._history[0] = self.text
                self._recalled = min(max(0, self._recalled + back), len(self._history) - 1)
                self.set(self._history[self._recalled])
            case ClearLine():
                self.clear()
            case Insert(text):
                super().perform(Insert(text.upper()))
            case _:
                super().perform(edit)

    def _continues_a_name(self, text: str) -> bool:
        """Whether an accented letter is meant, and not the digit on the same French key."""
        accented = text.isalpha() and not text.isascii() and "".join(plain_words(text)).isascii()
        return accented and bool(re.search(r"[^\W\d]{2}$", self.text))

    def clear(self) -> None:
        self.set("")
        self._recalled = 0

    def forget(self) -> None:
        """Drop the history, which may hold a secret."""
        self._history = deque([""], maxlen=_REMEMBERED)

    def enter(self) -> str:
        """Clear the line, and return what it held, which joins the history."""
        text = self.text
        self.clear()
        if text.strip() and list(self._history)[1:2] != [text]:
            self._history[0] = text
            self._history.appendleft("")
        return text
