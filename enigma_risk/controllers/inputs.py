"""What the keyboard and the mouse did, the same on every platform and keyboard layout."""

from dataclasses import dataclass
from enum import Enum, auto

from .actions import Action

Point = tuple[int, int]  # in the pixels of a game's own picture


class Key(Enum):
    """The keys that go by their names. Any other is a character, such as `A` or `7`."""

    ENTER = auto()
    ESCAPE = auto()
    SPACE = auto()
    TAB = auto()
    BACKSPACE = auto()
    DELETE = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    HOME = auto()
    END = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    # The platform's editing shortcuts.
    CUT = auto()
    COPY = auto()
    PASTE = auto()
    SELECT_ALL = auto()


@dataclass(frozen=True)
class KeyPress:
    """A key went down. On a Russian keyboard, `key` may be `F` while `text` is Cyrillic."""

    key: Key | str  # a letter is a Latin capital, whatever the layout
    text: str = ""  # what it types; for PASTE, what is on the clipboard
    shift: bool = False
    held: bool = False  # it is an auto-repeat
    shifted_digit: str = ""  # the number key on which Shift typed something else, such as 2 for @


@dataclass(frozen=True)
class Click:
    """A mouse button went down and up on the spot whose action is `target`, or on no spot."""

    target: Action | None
    right: bool = False
    count: int = 1  # 2 for the second half of a double click, and so on


@dataclass(frozen=True)
class Drag:
    """The pointer went down on `source`, and has now moved `by` so much more, to `target`."""

    source: Action
    target: Action | None
    by: Point = (0, 0)


@dataclass(frozen=True)
class Drop:
    source: Action
    target: Action | None


@dataclass(frozen=True)
class Scroll:
    """The wheel or the touchpad moved by whole steps, with the pointer over `target`."""

    target: Action | None
    down: int = 0
    across: int = 0  # to the right


Input = KeyPress | Click | Drag | Drop | Scroll
