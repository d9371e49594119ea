"""What a player asks for. A key, a click and a typed word that mean the same give equal actions.

These are the actions that many pages have. Each page declares its own beside itself.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar


class Repeat(Enum):
    """Whether an action is done again by a double click or a held key."""

    NEVER = auto()
    ALWAYS = auto()  # it is small and can be taken back, like placing one army
    IN_A_RUN = auto()  # it is final, like a roll: only three or more quick clicks all count


@dataclass(frozen=True)
class Action:
    """One request, with its arguments. A subclass with fields is a dataclass too."""

    repeat: ClassVar[Repeat] = Repeat.NEVER

    @property
    def button(self) -> "Action":
        """The action of the button that is marked with this one's key."""
        return self


class Confirm(Action):
    """The player takes what the page offers, with Return or its default button."""


class Cancel(Action):
    """The player backs out, with Escape or a button."""


class Close(Cancel):
    """The player backs out with a window's close box, which may stand beside a Cancel button."""


@dataclass(frozen=True)
class RunCommand(Action):
    """The player asks for a menu command, such as `save`. The controller does this on any page."""

    name: str
