"""One record per command gives its menu item, its shortcut and its enabled state."""

from collections.abc import Callable
from typing import NamedTuple


class Command(NamedTuple):
    """One menu item. Its shortcut works even when greyed, so that it can say why."""

    name: str
    label: str | Callable[[], str]  # & marks the letter to underline
    action: Callable[[], object]
    shortcut: str = ""  # such as Ctrl+Shift+S, where Ctrl means Command on a Mac
    enabled: Callable[[], bool] = lambda: True
    repeats: bool = False  # while its shortcut is held
    over_dialogs: bool = False  # it works while a dialog is open
    key: str = ""  # a plain key by which a page does the same
    rare: bool = False  # it is left out, rather than greyed


Menu = list[Command | None]  # None is a separator
