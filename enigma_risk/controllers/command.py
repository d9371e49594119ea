"""One record per command gives its menu item, its shortcut and its enabled state."""

from collections.abc import Callable
from typing import NamedTuple


class Command(NamedTuple):
    """The shortcut works even when the item is greyed, so that the action can say why not."""

    name: str
    label: str | Callable[[], str]  # & marks the letter to underline
    action: Callable[[], object]
    shortcut: str = ""  # such as Ctrl+Shift+S, where Ctrl means Command on a Mac
    enabled: Callable[[], bool] = lambda: True


Menu = list[Command | None]  # None is a separator
