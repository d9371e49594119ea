"""The line being typed at the prompt, and those typed before it."""

from collections import deque

from ...models.errors import Malformed

LONGEST = 32
_REMEMBERED = 100


class Line:
    def __init__(self) -> None:
        self.text = ""
        self._history: deque[str] = deque([""], maxlen=_REMEMBERED)  # newest first, after the draft
        self._recalled = 0

    def key(self, key: str) -> None:
        if key in ("Up", "Down"):
            if not self._recalled:
                self._history[0] = self.text
            wanted = self._recalled + (1 if key == "Up" else -1)
            self._recalled = min(max(0, wanted), len(self._history) - 1)
            self.text = self._history[self._recalled]
        elif key in ("BackSpace", "Delete"):
            self.text = self.text[:-1]
        elif len(key) == 1:
            if len(self.text) >= LONGEST:
                raise Malformed("No command is that long. Escape clears the line.")
            self.text += key

    def clear(self) -> str:
        text, self.text, self._recalled = self.text, "", 0
        return text

    def enter(self) -> str:
        text = self.clear()
        if text.strip() and list(self._history)[1:2] != [text]:
            self._history[0] = text
            self._history.appendleft("")
        return text
