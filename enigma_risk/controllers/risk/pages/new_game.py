"""The form that sets up a game: names, colours, computers, the game and the board."""

from dataclasses import dataclass
from typing import NamedTuple

from ....models import names
from ....models.risk.named_games import NAMED_GAMES
from ....models.risk.players import COLOURS, Player
from ...actions import Action, Confirm
from ...focus import cycled
from ...inputs import Input, Key, KeyPress
from ...pages import Tab
from ...text_field import Edit, FieldSnapshot, TextField
from ..setup import GamesSnapshot, Setup
from .choose_board import ChooseBoardPage
from .form import SIDES, SUBMIT, ChooseLevel, FormPage, Row, next_level
from .options import OptionsPage

GAMES = tuple(each.name for each in NAMED_GAMES)  # each has a row, after the seats
BOARD, OPTIONS = "board", "options"


@dataclass(frozen=True)
class ChooseColour(Action):
    seat: int
    colour: str


@dataclass(frozen=True)
class ChooseGame(Action):
    name: str


class BrowseBoards(Action):
    """The list of all boards and maps opens."""


class ShowOptions(Action):
    """The form with the single options opens."""


class NewGameSnapshot(NamedTuple):
    seats: tuple[Player, ...]
    row: Row
    name: FieldSnapshot  # of the seat that has the focus
    games: GamesSnapshot
    notice: str


_ROW_ACTIONS: dict[Row, Action] = {
    **{name: ChooseGame(name) for name in GAMES},
    BOARD: BrowseBoards(),
    OPTIONS: ShowOptions(),
}


class NewGamePage(FormPage):
    """Edits the set-up in place, so that going back loses nothing."""

    def __init__(self, tab: Tab, setup: Setup, count: int) -> None:
        super().__init__(tab, count, [*GAMES, BOARD, OPTIONS])
        self._setup = setup
        self._notice = setup.choose_count(count)
        self._name = TextField(
            tab.services.copy, names.LONGEST, names.TOO_LONG, setup.seats[0].name
        )

    def snapshot(self) -> NewGameSnapshot:
        seats, games = tuple(self._setup.seats), self._setup.snapshot()
        return NewGameSnapshot(seats, self.row, self._name.snapshot(), games, self._notice)

    def action_for(self, gesture: Input) -> Action | None:
        row, seats = self.row, self._setup.seats
        if isinstance(row, int) and (edit := self._name.action_for(gesture)):
            return edit
        match row, gesture:
            case int(seat), KeyPress(Key.TAB):
                return next_level(seats, seat)
            case int(seat), KeyPress(Key.LEFT | Key.RIGHT as key):
                return ChooseColour(seat, cycled(COLOURS, seats[seat].colour, SIDES[key]))
            case _, KeyPress(Key.ENTER | Key.SPACE | Key.RIGHT) if row in _ROW_ACTIONS:
                return _ROW_ACTIONS[row]
        return super().action_for(gesture)

    def perform(self, action: Action) -> None:
        setup, tab = self._setup, self.tab
        self._notice = ""
        match action:
            case Edit() if isinstance(self.row, int):
                self._name.perform(action)
                setup.seats[self.row] = setup.seats[self.row]._replace(name=self._name.text)
            case ChooseLevel(seat, level):
                self.focus(seat)
                setup.seats[seat] = setup.seats[seat]._replace(level=level)
            case ChooseColour(seat, colour):
                self.focus(seat)
                setup.choose_colour(seat, colour)
            case ChooseGame(name):
                self.focus(name)
                setup.choose_game(name)
                self.focus(SUBMIT)
            case BrowseBoards():
                self.focus(SUBMIT)
                tab.pages.push(ChooseBoardPage(tab, setup.board, setup.choose_board))
            case ShowOptions():
                self.focus(SUBMIT)
                tab.pages.push(OptionsPage(tab, setup))
            case Confirm():
                self.focus(SUBMIT)
                tab.open(setup.game(tab.services.chance()))
                setup.remember(tab.services.complain)
            case _:
                super().perform(action)

    def focus(self, row: Row) -> None:
        if isinstance(row, int) and row != self.row:
            self._name.set(self._setup.seats[row].name)
        super().focus(row)
