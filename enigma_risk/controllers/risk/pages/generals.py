"""The page on which each computer's seat is given a general, or none."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from ....models.risk.generals import GENERALS
from ....models.risk.players import Player
from ...actions import Action, Cancel, Confirm, Repeat
from ...focus import MoveFocus, cycled
from ...inputs import Key
from ...pages import Keys, Page, Tab
from ..setup import Setup
from .form import Focus

COLUMNS = 4


@dataclass(frozen=True)
class ChooseGeneral(Action):
    key: str  # or "", for a plain computer


class ChooseFocused(Action):
    """The seat goes to the general who has the focus."""


class DrawGeneral(Action):
    """The seat has a general by lot, and another for each new game."""

    repeat = Repeat.ALWAYS


class NextSeat(Action):
    repeat = Repeat.ALWAYS


class GeneralsSnapshot(NamedTuple):
    seats: tuple[Player, ...]
    seat: int  # that is being filled
    drawn: bool  # its general came by lot
    focus: str  # a general's key, or ""


class GeneralsPage(Page):
    keys: ClassVar[Keys] = {
        Key.LEFT: MoveFocus(-1),
        Key.RIGHT: MoveFocus(1),
        Key.UP: MoveFocus(-COLUMNS),
        Key.DOWN: MoveFocus(COLUMNS),
        Key.TAB: NextSeat(),
        Key.SPACE: ChooseFocused(),
        "L": DrawGeneral(),
        "N": ChooseGeneral(""),
        Key.ENTER: Confirm(),
        Key.ESCAPE: Cancel(),
    }

    def __init__(self, tab: Tab, setup: Setup, seat: int) -> None:
        super().__init__(tab)
        self._setup = setup
        self._seat, self._focus = seat, setup.seats[seat].general

    def snapshot(self) -> GeneralsSnapshot:
        setup = self._setup
        return GeneralsSnapshot(setup.seats, self._seat, self._seat in setup.drawn, self._focus)

    def perform(self, action: Action) -> None:
        setup, seat = self._setup, self._seat
        match action:
            case MoveFocus(step):
                keys = list(GENERALS)
                self._focus = cycled(keys, self._focus, step) if self._focus else keys[0]
            case Focus(int(other)):
                self._turn_to(other)
            case NextSeat():
                self._turn_to((seat + 1) % setup.count)
            case ChooseGeneral(key):
                setup.choose_general(seat, key)
                self._turn_to(seat)
            case ChooseFocused() if self._focus:
                setup.choose_general(seat, self._focus)
            case DrawGeneral():
                setup.choose_by_lot(seat, self.tab.services.chance())
                self._turn_to(seat)
            case Confirm():
                if self._focus != setup.seats[seat].general:
                    setup.choose_general(seat, self._focus)
                self.tab.pages.pop()
            case Cancel():
                self.tab.pages.pop()

    def _turn_to(self, seat: int) -> None:
        self._seat, self._focus = seat, self._setup.seats[seat].general
