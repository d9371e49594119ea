"""What all of Enigma's pages share."""

from typing import Protocol

from ...models.enigma.code import COLOURS
from ...models.enigma.game import Enigma
from ...models.enigma.state import State
from ..actions import Action, RunCommand
from ..inputs import Input, Key, KeyPress
from ..pages import Page, Tab

SHOW_RULES = RunCommand("rules")
COLOUR_KEYS = {key: colour for n, colour in enumerate(COLOURS, 1) for key in (colour, str(n))}
BACK_KEYS = ("X", Key.LEFT, Key.BACKSPACE, Key.DELETE)


class ShowDaily(Action):
    """The calendar of the code of the day opens."""


class EnigmaTab(Tab, Protocol):
    game: Enigma | None

    def show_title(self) -> None:
        """Put the open game away. Continue brings it back."""

    def watch(self, game: Enigma) -> None:
        """Open its replay."""

    def new_campaign(self) -> None: ...

    def dealt(self, start: State) -> Enigma:
        """A game whose codes are drawn by chance."""


class EnigmaPage(Page):
    """H shows the rules on every page."""

    tab: EnigmaTab

    def __init__(self, tab: EnigmaTab) -> None:
        super().__init__(tab)

    def action_for(self, gesture: Input) -> Action | None:
        if isinstance(gesture, KeyPress) and gesture.key in ("H", "?"):
            return SHOW_RULES
        return super().action_for(gesture)
