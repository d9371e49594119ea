"""The single options, one step further in than the named games."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ....models.risk.named_games import name_of
from ....models.risk.rules import MOST_ROUNDS, OPTIONS, Rules
from ...actions import Action, Confirm, Repeat
from ...focus import cycled
from ...inputs import Input, Key, KeyPress
from ...pages import Tab
from ..setup import Setup
from .form import SIDES, FormPage, Row

ROUNDS = "rounds"
_LIMITS = 0, 5, 8, 10, 15, 20, 30  # on offer; any other can be typed


@dataclass(frozen=True)
class Choose(Action):
    option: str
    value: str


@dataclass(frozen=True)
class TypeDigit(Action):
    repeat = Repeat.ALWAYS
    digit: str


class OptionsSnapshot(NamedTuple):
    name: str  # of the game that they make
    row: Row
    chosen: Mapping[str, str]
    conflicts: Mapping[str, Mapping[str, str]]  # by option and value: why not, or ""


class OptionsPage(FormPage):
    def __init__(self, tab: Tab, setup: Setup) -> None:
        super().__init__(tab, Rules._fields[0])
        self._setup = setup
        self._typed = ""  # the digits of a round limit so far

    @property
    def rows(self) -> Sequence[Row]:
        return Rules._fields

    def snapshot(self) -> OptionsSnapshot:
        rules = self._setup.rules
        chosen = {option: str(value) for option, value in rules._asdict().items()}
        conflicts = {option: self._conflicts(option) for option in chosen}
        return OptionsSnapshot(name_of(rules), self.row, chosen, conflicts)

    def action_for(self, gesture: Input) -> Action | None:
        row = self.row
        match gesture:
            case KeyPress(Key.LEFT | Key.RIGHT as key) if (
                isinstance(row, str) and row in Rules._fields
            ):
                now, conflicts = str(getattr(self._setup.rules, row)), self._conflicts(row)
                possible = [value for value, why in conflicts.items() if value == now or not why]
                # With nowhere else to go, the key tries the next value, and so is told why not.
                values = possible if possible[1:] else list(conflicts)
                return Choose(row, cycled(values, now, SIDES[key]))
            case KeyPress(str(digit)) if row == ROUNDS and digit in list("0123456789"):
                return TypeDigit(digit)
        return super().action_for(gesture)

    def perform(self, action: Action) -> None:
        typed, self._typed = self._typed, ""
        match action:
            case Choose(option, value):
                self.focus(option)
                self._setup.choose_rules(self._setup.rules.with_option(option, value))
            case TypeDigit(digit):
                self._typed = typed + digit if int(typed + digit) <= MOST_ROUNDS else digit
                self._setup.choose_rules(self._setup.rules._replace(rounds=int(self._typed)))
            case Confirm():
                self.tab.pages.pop()
            case _:
                super().perform(action)

    def _conflicts(self, option: str) -> dict[str, str]:
        rules = self._setup.rules
        values = OPTIONS.get(option) or map(str, sorted({*_LIMITS, rules.rounds}))
        return {each: self._setup.conflict(rules.with_option(option, each)) for each in values}
