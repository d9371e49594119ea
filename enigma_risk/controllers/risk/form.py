"""The form that sets up a game: names, colours, computers and rules."""

from collections.abc import Sequence

from ...models.names import edited, tidy
from ...models.risk.players import COLOURS, LEVELS, PERSON, Player
from ...models.risk.rules import OPTIONS, Rules

START = "start"
_STEPS = {"Left": -1, "Right": 1, "Up": -1, "Down": 1}


class Form:
    """A row is a seat's number, the name of a rule, or START.

    For a game that is `running`, only who plays each seat can be changed.
    """

    def __init__(self, seats: Sequence[Player], rules: Rules, running: bool = False) -> None:
        self.seats = list(seats)
        self.rules = rules
        self.running = running
        self.rows = [*map(str, range(len(seats))), *(() if running else ["reinforcements"]), START]
        self.row = self.rows[0]

    @staticmethod
    def blank_seats(count: int, opponents: str = PERSON) -> list[Player]:
        return [
            Player("", colour, opponents if seat else PERSON)
            for seat, colour in enumerate(COLOURS[:count])
        ]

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
        return OPTIONS[row]

    def value(self, row: str) -> str:
        return str(getattr(self.rules, row))

    def choose(self, value: str) -> None:
        if not self.row.isdigit():
            self.rules = Rules.from_data({**self.rules._asdict(), self.row: value})
            return
        number = int(self.row)
        seat = self.seats[number]
        if value in COLOURS:  # a taken colour is swapped, so no two can clash
            self.seats = [
                s._replace(colour=seat.colour) if s.colour == value else s for s in self.seats
            ]
        self.seats[number] = seat._replace(**{"colour" if value in COLOURS else "level": value})


def _beside(options: Sequence[str], current: str, step: int) -> str:
    return options[(options.index(current) + step) % len(options)]
