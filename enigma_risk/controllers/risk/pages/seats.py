"""Handing a seat of a running game to a computer, or taking one back."""

from collections.abc import Sequence
from typing import NamedTuple

from ....models.risk.client import Client
from ....models.risk.moves import Seat
from ....models.risk.players import LEVELS, Player
from ...actions import Action, Confirm
from ...focus import cycled
from ...inputs import Input, Key, KeyPress
from ...pages import Tab
from .form import SIDES, FormPage, Row, StepLevel


class SeatsSnapshot(NamedTuple):
    seats: tuple[Player, ...]
    row: Row


class SeatsPage(FormPage):
    """Changes who plays each seat. Nothing changes in the game until it is submitted."""

    def __init__(self, tab: Tab, game: Client, seat: int = 0) -> None:
        super().__init__(tab, seat)
        self._game = game
        self._seats = [game.view.players[each] for each in game.view.seats]

    @property
    def rows(self) -> Sequence[Row]:
        return range(len(self._seats))

    def snapshot(self) -> SeatsSnapshot:
        return SeatsSnapshot(tuple(self._seats), self.row)

    def action_for(self, gesture: Input) -> Action | None:
        match self.row, gesture:
            case int(seat), KeyPress(Key.LEFT | Key.RIGHT | Key.TAB as key):
                return StepLevel(seat, SIDES.get(key, 1))
        return super().action_for(gesture)

    def perform(self, action: Action) -> None:
        match action:
            case StepLevel(seat, step):
                self.focus(seat)
                level = cycled(LEVELS, self._seats[seat].level, step)
                self._seats[seat] = self._seats[seat]._replace(level=level)
            case Confirm():
                self.tab.pages.pop()
                for seat, wanted in enumerate(self._seats):
                    if wanted.level != self._game.view.players[seat].level:
                        self._game.play(Seat(seat + 1, wanted.level))
            case _:
                super().perform(action)
