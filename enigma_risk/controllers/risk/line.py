"""The line being typed at the prompt."""

from ...models.errors import Malformed

LONGEST = 32


class Line:
    def __init__(self) -> None:
        self.text = ""

    def key(self, key: str) -> None:
        if key in ("BackSpace", "Delete"):
            self.text = self.text[:-1]
        elif len(key) == 1:
            if len(self.text) >= LONGEST:
                raise Malformed("No command is that long. Escape clears the line.")
            self.text += key

    def take(self) -> str:
        text, self.text = self.text, ""
        return text
