"""Points, and the ranks that they earn."""

from typing import NamedTuple

ROWS = 10
POINTS = 5
DOCK = 15


class Rank(NamedTuple):
    iq: int
    title: str


# Lettuce to Human are the original's. Rosetta is about what flawless play earns.
RANKS = (
    Rank(0, "Doorknob"),
    Rank(3, "Mildew"),
    Rank(6, "Lettuce"),
    Rank(10, "Ugly Bug"),
    Rank(22, "Halibut"),
    Rank(48, "Chicken"),
    Rank(62, "Dog"),
    Rank(63, "Cat"),
    Rank(80, "Chimp"),
    Rank(100, "Human"),
    Rank(175, "Dolphin"),
    Rank(275, "Librarian"),
    Rank(400, "Grandmaster"),
    Rank(525, "Lab Mouse"),
    Rank(650, "Martian"),
    Rank(800, "Rosetta"),
)


def rank(iq: int) -> Rank:
    return max(rank for rank in RANKS if rank.iq <= iq)


def next_rank(iq: int) -> Rank | None:
    return next((rank for rank in RANKS if rank.iq > iq), None)


class Tally(NamedTuple):
    lights: int
    bonus: int
    dock: int
    card: bool  # whether it earned a punch card

    @property
    def total(self) -> int:
        return self.lights + self.bonus - self.dock


def tally(lights: int, row: int, docked: bool, rows: int = ROWS) -> Tally:
    """The points for breaking a code on `row`, counted from 1."""
    bonus = POINTS * (rows - row)
    return Tally(POINTS * (lights - 1), bonus, min(DOCK, bonus) if docked else 0, lights > 3)
