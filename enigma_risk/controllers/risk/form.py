"""The form that sets up a game: names, colours, computers and rules."""

from collections.abc import Sequence

from ...models.names import edited, tidy
from ...models.risk.board import Board
from ...models.risk.players import COLOURS, LEVELS, PERSON, Player
from ...models.risk.rules import OPTIONS, SETS, Rules
from ...storage import boards

SET, BOARD, START = "set", "board", "start"
OTHER_MAP = "other"
_STEPS = {"Left": -1, "Right": 1, "Up": -1, "Down": 1}


class Form:
    """A row is a seat's number, SET, BOARD, the name of a rule, or START.

    For a game that is `running`, only who plays each seat can be changed.
    """

    def __init__(
        self, seats: Sequence[Player], board: Board, rules: Rules, running: bool = False
    ) -> None:
        self.seats = list(seats)
        self.board = board
        self.rules = rules
        self.running = running
        self.rows = [
            *map(str, range(len(seats))),
            *(() if running else (SET, BOARD, *OPTIONS)),
            START,
        ]
        self.row = self.rows[0]

    @classmethod
    def of_1986(cls) -> "Form":
        board, rules = SETS["1986"]
        return cls([], boards.built_in(board), rules)

    def seating(self, count: int, opponents: str = PERSON) -> "Form":
        """The same board and rules, with new seats."""
        seats = [
            Player("", colour, opponents if seat else PERSON)
            for seat, colour in enumerate(COLOURS[:count])
        ]
        return Form(seats, self.board, self.rules)

    @property
    def players(self) -> list[Player]:
        """Whoever gives no name goes by their colour."""
        return [seat._replace(name=tidy(seat.name) or seat.colour) for seat in self.seats]

    def key(self, key: str) -> None:
        seat = self.seats[int(self.row)] if self.row.isdigit() else None
        if key in ("Up", "Down") or (key == "Tab" and not seat):
            self.row = _beside(self.rows, self.row, _STEPS.get(key, 1))
        elif key == "Return":
            following = _beside(self.rows, self.row, 1)
            self.row = following if following.isdigit() else START
        elif seat and (key == "Tab" or (self.running and key in _STEPS)):
            self.choose(_beside(LEVELS, seat.level, _STEPS.get(key, 1)))
        elif seat and key in _STEPS:
            self.choose(_beside(COLOURS, seat.colour, _STEPS[key]))
        elif seat and not self.running:
            self.seats[int(self.row)] = seat._replace(name=edited(seat.name, key))
        elif key in _STEPS and self.row != START:
            self.choose(_beside(self.choices(self.row), self.value(self.row), _STEPS[key]))

    def choices(self, row: str) -> Sequence[str]:
        """Those that the arrow keys go through."""
        return {SET: list(SETS), BOARD: boards.BUILT_IN, **OPTIONS}[row]

    def value(self, row: str) -> str:
        if row == SET:
            return next(
                (name for name, each in SETS.items() if each == (self.board.name, self.rules)), ""
            )
        return (self.board.name or OTHER_MAP) if row == BOARD else str(getattr(self.rules, row))

    def choose(self, value: str) -> None:
        if self.row.isdigit():
            self._seat(value)
        elif self.row == SET:
            self.board, self.rules = boards.built_in(SETS[value].board), SETS[value].rules
        elif self.row == BOARD:
            self.board = boards.built_in(value)
        else:
            self.rules = Rules.from_data({**self.rules._asdict(), self.row: value})

    def _seat(self, value: str) -> None:
        number = int(self.row)
        seat = self.seats[number]
        if value in COLOURS:  # a taken colour is swapped, so no two can clash
            self.seats = [
                s._replace(colour=seat.colour) if s.colour == value else s for s in self.seats
            ]
        self.seats[number] = seat._replace(**{"colour" if value in COLOURS else "level": value})


def _beside(options: Sequence[str], current: str, step: int) -> str:
    return options[(options.index(current) + step) % len(options) if current in options else 0]
