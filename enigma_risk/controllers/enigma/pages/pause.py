"""The pause."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple

from ...actions import Action, Confirm
from ...pages import ONWARD_KEYS, Keys
from ..page import EnigmaPage, EnigmaTab


class GiveUpInstead(Action):
    """The pause ends, and the player is asked whether to give up the screen."""


class PauseSnapshot(NamedTuple):
    """The pause shows nothing of the game, since thinking time must not be free of the clock."""


class PausePage(EnigmaPage):
    """Covers the machine, whose clock rests meanwhile."""

    keys: ClassVar[Keys] = {**ONWARD_KEYS, "Q": GiveUpInstead()}

    def __init__(self, tab: EnigmaTab, ask_to_give_up: Callable[[], None]) -> None:
        super().__init__(tab)
        self._ask_to_give_up = ask_to_give_up

    def snapshot(self) -> PauseSnapshot:
        return PauseSnapshot()

    def perform(self, action: Action) -> None:
        if isinstance(action, Confirm | GiveUpInstead):
            self.tab.pages.pop()
        if isinstance(action, GiveUpInstead):
            self._ask_to_give_up()
