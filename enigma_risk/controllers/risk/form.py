"""The form that sets up a game: names, colours and rules."""

from ...models.names import edited, tidy
from ...models.risk.players import COLOURS, Player
from ...models.risk.rules import OPTIONS, Rules

START = "start"


class Form:
    """A row is a seat's number, the name of a rule, or START."""

    def __init__(self, seats: int, rules: Rules) -> None:
        self.names = [""] * seats
        self.colours = list(COLOURS[:seats])
        self.rules = rules
        self.rows = [*map(str, range(seats)), "reinforcements", START]
        self.row = self.rows[0]

    @property
    def players(self) -> list[Player]:
        """Whoever gives no name goes by their colour."""
        return [
            Player(tidy(name) or colour, colour)
            for name, colour in zip(self.names, self.colours, strict=True)
        ]

    def key(self, key: str) -> None:
        if key in ("Up", "Down", "Tab"):
            self.row = _beside(self.rows, self.row, -1 if key == "Up" else 1)
        elif key == "Return":
            following = _beside(self.rows, self.row, 1)
            self.row = following if following.isdigit() else START
        elif key in ("Left", "Right"):
            if self.row != START:
                self.choose(_beside(self.choices(self.row), self.value(self.row), _STEPS[key]))
        elif self.row.isdigit():
            self.names[int(self.row)] = edited(self.names[int(self.row)], key)

    def choices(self, row: str) -> list[str]:
        return list(COLOURS if row.isdigit() else OPTIONS[row])

    def value(self, row: str) -> str:
        return self.colours[int(row)] if row.isdigit() else str(getattr(self.rules, row))

    def choose(self, value: str) -> None:
        if not self.row.isdigit():
            self.rules = Rules.from_data({**self.rules._asdict(), self.row: value})
            return
        seat = int(self.row)
        if value in self.colours:  # a taken colour is swapped, so no two can clash
            self.colours[self.colours.index(value)] = self.colours[seat]
        self.colours[seat] = value


_STEPS = {"Left": -1, "Right": 1}


def _beside(options: list[str], current: str, step: int) -> str:
    return options[(options.index(current) + step) % len(options)]
