"""The form behind New Game and Quick Start: who plays, which game, and on what board."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from ....models import names
from ....models.risk.board import Board
from ....models.risk.named_games import BY_NAME, name_of
from ....models.risk.players import COLOURS, SEATS, Player
from ....models.risk.rules import Rules
from ...actions import Action, Confirm
from ...focus import cycled
from ...inputs import Input, Key, KeyPress
from ...pages import Keys
from ...text_field import Edit, FieldSnapshot, TextField
from ..setup import GUEST, SITTERS, RiskTab, Setup, is_computer
from .choose_board import ChooseBoardPage
from .form import SIDES, SUBMIT, FormPage, Row, StepLevel
from .generals import GeneralsPage
from .options import OptionsPage

COUNT, RIVALS, GAME, BOARD, OPTIONS = "count", "rivals", "game", "board", "options"


@dataclass(frozen=True)
class SeatPlayers(Action):
    count: int


@dataclass(frozen=True)
class ChooseRivals(Action):
    """Every seat but the first gets this level."""

    level: str


@dataclass(frozen=True)
class ChooseColour(Action):
    seat: int
    colour: str


@dataclass(frozen=True)
class ChooseGame(Action):
    name: str


class BrowseBoards(Action):
    """The list of all boards and maps opens."""


@dataclass(frozen=True)
class ShowGenerals(Action):
    """The gallery opens, at this seat or else at the first computer's."""

    seat: int | None = None


class ShowOptions(Action):
    """The form with the single options opens."""


class NewGameSnapshot(NamedTuple):
    title: str
    row: Row
    seats: tuple[Player, ...]
    rivals: str  # their level, or "" if they differ
    name: FieldSnapshot  # of the seat that has the focus
    board: Board
    rules: Rules
    notice: str


COUNT_KEYS: Keys = {str(count): SeatPlayers(count) for count in SEATS}
_OPENERS: dict[Row, Action] = {BOARD: BrowseBoards(), OPTIONS: ShowOptions()}


class NewGamePage(FormPage):
    """Edits the set-up in place, so that going back loses nothing."""

    tab: RiskTab
    keys: ClassVar[Keys] = {
        **FormPage.keys,
        **COUNT_KEYS,
        **{level[0].upper(): ChooseRivals(level) for level in SITTERS},
        "A": ShowGenerals(),
        "B": BrowseBoards(),
        "O": ShowOptions(),
    }

    def __init__(self, tab: RiskTab, setup: Setup, row: Row = SUBMIT, notice: str = "") -> None:
        super().__init__(tab, SUBMIT)
        self.setup = setup
        setup.draw_generals(tab.services.chance())
        self._notice = notice
        self._name = TextField(tab.services.copy, names.LONGEST, names.TOO_LONG)
        self.focus(row)

    @property
    def rows(self) -> Sequence[Row]:
        return [COUNT, RIVALS, *range(self.setup.count), GAME, BOARD, OPTIONS]

    def snapshot(self) -> NewGameSnapshot:
        setup = self.setup
        return NewGameSnapshot(
            setup.preset.title,
            self.row,
            setup.seats,
            setup.rivals,
            self._name.snapshot(),
            setup.board,
            setup.rules,
            self._notice,
        )

    def action_for(self, gesture: Input) -> Action | None:
        row = self.row
        named = isinstance(row, int) and self.setup.seats[row].level != GUEST
        if named and (edit := self._name.action_for(gesture)):
            return edit
        match row, gesture:
            case int(seat), KeyPress(Key.TAB):
                return StepLevel(seat, 1)
            case _, KeyPress(Key.ENTER | Key.SPACE | Key.RIGHT) if row in _OPENERS:
                return _OPENERS[row]
            case _, KeyPress(Key.LEFT | Key.RIGHT as key):
                return self._next_choice(SIDES[key])
        return super().action_for(gesture)

    def perform(self, action: Action) -> None:
        setup, tab = self.setup, self.tab
        self._notice = ""
        match action:
            case SeatPlayers(count):
                self.focus(COUNT)
                self._notice = setup.choose_count(count)
            case ChooseRivals(level):
                self.focus(RIVALS)
                setup.choose_rivals(level)
            case Edit() if isinstance(self.row, int):
                self._name.perform(action)
                setup.choose_name(self.row, self._name.text)
            case ChooseColour(seat, colour):
                self.focus(seat)
                setup.choose_colour(seat, colour)
            case StepLevel(seat, step):
                self.focus(seat)
                setup.choose_level(seat, cycled(SITTERS, setup.seats[seat].level, step))
            case ChooseGame(name):
                self.focus(GAME)
                self._notice = setup.choose_game(name)
            case BrowseBoards():
                self.focus(SUBMIT)
                tab.pages.push(ChooseBoardPage(tab, setup.board, setup.choose_board))
            case ShowGenerals(seat):
                self.focus(SUBMIT)
                first = next((n for n, each in enumerate(setup.seats) if is_computer(each)), 1)
                tab.pages.push(GeneralsPage(tab, setup, first if seat is None else seat))
            case ShowOptions():
                self.focus(SUBMIT)
                tab.pages.push(OptionsPage(tab, setup))
            case Confirm():
                self.focus(SUBMIT)
                game = setup.game(tab.services.chance())
                if setup.guests:
                    tab.host(game, setup.guests)
                else:
                    tab.open(game)
                setup.remember()
            case _:
                super().perform(action)

    def focus(self, row: Row) -> None:
        if isinstance(row, int) and row != self.row:
            self._name.set(self.setup.seats[row].name)
        super().focus(row)

    def _next_choice(self, step: int) -> Action | None:
        """The choice beside the one that is made, in the row that has the focus."""
        row, setup = self.row, self.setup
        if isinstance(row, int):
            return ChooseColour(row, cycled(COLOURS, setup.seats[row].colour, step))
        return {
            COUNT: SeatPlayers(cycled(SEATS, setup.count, step)),
            RIVALS: ChooseRivals(cycled(SITTERS, setup.rivals, step)),
            GAME: ChooseGame(cycled(list(BY_NAME), name_of(setup.rules), step)),
        }.get(row)
