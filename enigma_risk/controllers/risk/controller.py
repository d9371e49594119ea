"""Risk's pages, and the prompt."""

from enum import Enum, auto

from ...models.errors import Malformed
from ...models.observable import Event
from ...models.risk.chronicle import Chronicle
from ...models.risk.commands import Command, parse
from ...models.risk.game import Risk
from ...models.risk.moves import Deal
from ...models.risk.players import SEATS
from ...models.risk.rules import Rules
from ...models.risk.state import Phase, State
from ...storage import boards
from ..controller import Controller, GameChanged
from ..desk import Desk
from .form import START, Form
from .line import Line
from .orders import FIGHTING, Orders

_STEPS = {"Left": -1, "Right": 1, "Next": -10, "Prior": 10}
_ONWARD = ("Return", "Escape", " ")
_MENU_WORDS = ("SAVE", "RESTORE", "NEW", "QUIT")


class Page(Enum):
    HELLO = auto()
    HOW_MANY = auto()
    FORM = auto()
    BOARD = auto()
    HELP = auto()
    VICTORY = auto()
    CHRONICLE = auto()


class RiskController(Controller[State]):
    """On the board, each spot that can be clicked is named after the command that does the same."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.page = Page.HELLO
        self.form = Form(SEATS[0], Rules())
        self.line = Line()
        self.orders: Orders | None = None
        self.chronicle: Chronicle | None = None

    @property
    def playing(self) -> bool:
        return self.page is Page.BOARD

    def new_game(self) -> None:
        self.page = Page.HOW_MANY
        self._heard(Event())

    def _key(self, key: str) -> None:
        match self.page:
            case Page.HELLO | Page.HOW_MANY:
                self._greet(key.upper() if len(key) == 1 else key)
            case Page.FORM if key == "Escape":
                self.page = Page.HOW_MANY
            case Page.FORM if key == "Return" and self.form.row == START:
                self._start()
            case Page.FORM:
                self.form.key(key)
            case Page.HELP:
                self.page = Page.BOARD
                if len(key) == 1:
                    self.line.key(key)
            case Page.VICTORY if key in _ONWARD and isinstance(self.game, Risk):
                self.page, self.chronicle = Page.CHRONICLE, Chronicle(self.game)
            case Page.CHRONICLE if key in _ONWARD:
                self.page = Page.HELLO
            case Page.BOARD:
                self._type(key)

    def _click(self, spot: str, button: str) -> None:
        if self.page is Page.BOARD:
            self._click_board(spot, button)
        elif button != "left":
            return
        elif self.page is Page.FORM and spot != "Escape":
            self.form.row, _, value = spot.partition("=")
            if spot == START:
                self._start()
            elif value:
                self.form.choose(value)
        else:
            self._key(spot)

    def _greet(self, key: str) -> None:
        if key in map(str, SEATS):
            if int(key) != len(self.form.names):
                self.form = Form(int(key), self.form.rules)
            self.page, self.form.row = Page.FORM, self.form.rows[0]
        elif self.page is Page.HELLO:
            if key in ("N", "Return"):
                self.page = Page.HOW_MANY
            elif key in ("R", "H"):
                self.desk.run("restore" if key == "R" else "rules")
        elif key == "Escape":
            self.page = Page.BOARD if self.game and not self.game.over else Page.HELLO
        elif len(key) == 1:
            raise Malformed(f"Risk is for {SEATS[0]} to {SEATS[-1]} players.")

    def _start(self) -> None:
        board = boards.built_in(boards.BUILT_IN[0])
        self.open(Risk(board, self.form.rules, self.form.players, self.desk.chance()))

    def _type(self, key: str) -> None:
        assert self.game and self.orders
        if self.game.over:
            if key in _ONWARD:
                self.page = Page.VICTORY
        elif key == "Return":
            self._obey(parse(self.line.take()))
        elif key == "Escape":
            if not self.line.take():
                self.orders.cancel()
        elif key in _STEPS:
            self.orders.adjust(_STEPS[key])
        else:
            self.line.key(key)

    def _click_board(self, spot: str, button: str) -> None:
        assert self.game and self.orders
        if button in ("up", "down"):
            self.orders.adjust(1 if button == "up" else -1)
        elif spot in (*_STEPS, "Return", "Escape"):
            self._type(spot)
        elif self.game.over:
            return
        elif button == "right":
            if spot in self.game.state.board.names and self.game.state.phase not in FIGHTING:
                self._obey(Command(names=(spot,), amount="ALL"))
            else:
                self.orders.cancel()
        else:
            typed = self.line.take().strip()
            counted = typed.isdecimal() and spot in self.game.state.board.names
            self._obey(parse(f"{spot} {typed}" if counted else spot))

    def _obey(self, command: Command) -> None:
        assert self.orders
        if command.word == "HELP":
            self.page = Page.HELP
        elif command.word in _MENU_WORDS:
            self.desk.run(command.word.lower())
        elif command.word == "UNDO":
            self.orders.game.undo()
        elif command.word == "REDO":
            self.orders.game.redo()
        else:
            self.orders.obey(command)

    def _follow(self, event: Event) -> None:
        if isinstance(event, GameChanged):
            self.line = Line()
            self.orders = Orders(self.game) if isinstance(self.game, Risk) else None
            self.page = Page.BOARD if self.game else Page.HELLO
            if self.game and self.game.state.phase is Phase.DEAL and not self.watching:
                self.game.play(Deal())
        elif self.orders:
            self.orders.follow()
