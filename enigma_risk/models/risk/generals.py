"""The generals: characters who may take a computer's seat, at any level."""

from typing import NamedTuple


class General(NamedTuple):
    rank: str
    name: str
    habit: str  # in two or three words
    description: str  # the habit, and what to do about it

    @property
    def key(self) -> str:
        """As files and the command line have it."""
        return self.name.lower()

    @property
    def title(self) -> str:
        return f"{self.rank} {self.name}"


_GENERALS = (
    General(
        "Dame",
        "Portcullis",
        "holds",
        "Takes a continent, bars every door, and is not at home to callers. "
        "Stop her before she has moved in.",
    ),
    General(
        "Captain",
        "Pellmell",
        "raids",
        "Can't see a whole continent without wanting to break it. "
        "Guard your borders: he seldom guards his.",
    ),
    General(
        "Contessa",
        "Canasta",
        "hunts for cards",
        "Keeps her sets until she can put a player out and take theirs. "
        "Never be weak with a full hand.",
    ),
    General(
        "General",
        "Umbrage",
        "never forgives",
        "Writes down every army that he loses, and goes for whoever cost him most. "
        "Let that be someone else.",
    ),
    General(
        "Marshal",
        "Molasses",
        "piles up",
        "Heaps his armies in one place, takes a territory, and has a nap. "
        "Outgrow him before he wakes.",
    ),
    General(
        "Governor",
        "Sprawl",
        "grabs land",
        "Plants a flag on every weak territory, and leaves one man to hold it. "
        "It comes back as cheaply.",
    ),
    General(
        "Citizen",
        "Topple",
        "fights the leader",
        "Attacks whoever is on top, on principle. Stay a close second until it is too late.",
    ),
    General(
        "Major",
        "Tailspin",
        "gambles",
        "Attacks at odds that nobody else would touch. Let her crash, and collect the pieces.",
    ),
)
GENERALS = {each.key: each for each in _GENERALS}
