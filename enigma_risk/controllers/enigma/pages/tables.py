"""Turn the tables: the player thinks of a code, and Rosetta breaks it."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from ....models.enigma.code import COLOURS
from ....models.enigma.scoring import ROWS
from ....models.enigma.tables import Tables
from ....models.errors import Illegal
from ....models.observable import Event
from ....storage import tables as stored
from ...actions import Action, Cancel, Close, Confirm
from ...inputs import Input, Key, KeyPress
from ...pages import Keys
from ..machine import questions
from ..machine.actions import SetLight, TakeBack
from ..page import BACK_KEYS, EnigmaPage, EnigmaTab

_SECONDS_A_ROW = 1.2  # long enough to follow her reasoning


@dataclass(frozen=True)
class GiveNumber(Action):
    """The next of the two numbers that answer Rosetta's guess."""

    number: int


@dataclass(frozen=True)
class Amend(Action):
    """A row, counted from 0, is to be answered again."""

    row: int


@dataclass(frozen=True)
class OwnUp(Amend):
    """The same as `Amend`, by the alert's button, while the row too can be clicked."""


class EnterCode(Action):
    """The player begins to enter their code, so that the answers can be filled in."""


class StartAgain(Action):
    """A new game begins in place of this one."""


@dataclass(frozen=True)
class RowAnswered(Event):
    row: int


class TablesSnapshot(NamedTuple):
    """The player's code is no secret from the player."""

    tables: Tables
    entering: str | None = None  # as much of the code as is set, while it is being entered


class TablesPage(EnigmaPage):
    """Takes the player's answers or code, and has Rosetta think in the background."""

    keys: ClassVar[Keys] = {
        **{str(number): GiveNumber(number) for number in range(10)},
        **{colour: SetLight(colour) for colour in COLOURS},
        **dict.fromkeys(BACK_KEYS, TakeBack()),
        "E": EnterCode(),
        "N": StartAgain(),
        Key.ENTER: Confirm(),
        Key.ESCAPE: Cancel(),
    }

    def __init__(self, tab: EnigmaTab, lights: int) -> None:
        super().__init__(tab)
        self._entering: str | None = None
        self._worker = self.new_worker()
        self._answerer = self.new_timer()
        self._go_to(stored.restore(lights, tab.services.complain))

    @property
    def mode(self) -> object:
        return self._entering is None, len(self._tables.rows), self._tables.present

    def snapshot(self) -> TablesSnapshot:
        return TablesSnapshot(self._tables, self._entering)

    def action_for(self, gesture: Input) -> Action | None:
        match gesture, action := super().action_for(gesture):
            case KeyPress(), GiveNumber(digit) if self._entering is not None:
                return SetLight(COLOURS[digit - 1]) if 1 <= digit <= len(COLOURS) else None
            case KeyPress(), GiveNumber(digit) if self._tables.stuck:
                return Amend((digit - 1) % ROWS)  # 0 stands for 10
        return action

    def perform(self, action: Action) -> None:
        tables = self._tables
        match action:
            case StartAgain():
                self.start_again()
            case _ if self._entering is not None and not isinstance(action, Close):
                self._enter(action, self._entering)
            case Cancel():
                self.tab.pages.pop()
            case Confirm() if tables.over:
                self.tab.pages.pop()
            case _ if not tables.secret:
                self._answer(action)

    def follow(self, event: Event) -> None:
        if self.active and self._tables.secret and self._tables.guess:
            self._answerer.start(_SECONDS_A_ROW, self._fill_in_answer)
        else:
            self._answerer.stop()

    def start_again(self) -> None:
        def start() -> None:
            self._entering = None
            self._go_to(Tables(self._tables.lights))

        if self._tables.rows and not self._tables.over:
            questions.leaving_tables().ask(self.tab.services, start)
        else:
            start()

    def _answer(self, action: Action) -> None:
        tables = self._tables
        match action:
            case GiveNumber(number) if tables.guess:
                self._go_to(tables.answered(number))
                if self._tables.thinking:
                    self.tab.notify(RowAnswered(tables.row))
            case Amend(row):
                self._go_to(tables.amended(row))
            case TakeBack():
                self._go_to(tables.taken_back())
            case EnterCode() if not tables.over:
                self._entering = ""
            case SetLight(colour) if not tables.over:
                self._entering = colour

    def _enter(self, action: Action, code: str) -> None:
        match action:
            case SetLight() if len(code) == self._tables.lights:
                raise Illegal("Your code is complete. Press Return, or take a light back.")
            case SetLight(colour):
                self._entering = code + colour
            case TakeBack():
                self._entering = code[:-1]
            case Confirm():
                self._go_to(self._tables.with_secret(code))
                self._entering = None
            case Cancel():
                self._entering = None

    def _fill_in_answer(self) -> None:
        row = self._tables.row
        self._go_to(self._tables.answered_from_secret())
        self.tab.notify(RowAnswered(row))

    def _go_to(self, tables: Tables) -> None:
        self._tables = tables
        stored.keep(tables, self.tab.services.complain)
        self._worker.drop()
        if tables.thinking:
            self._worker.ask(tables.thought, self._go_to)
