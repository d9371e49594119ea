"""Who is playing."""

from collections.abc import Sequence
from typing import NamedTuple

from .. import names
from ..data import Data
from ..errors import Malformed, TooNew, quoted
from .generals import GENERALS, General

# In the order offered. Red and Green are kept apart, since many people confuse them.
COLOURS = ("Red", "Yellow", "Green", "Magenta", "Cyan", "White")
PERSON = "person"
LEVELS = (PERSON, "easy", "normal", "tough", "hard")
STAND_IN = "normal"  # the level that takes over a person's seat
SEATS = range(2, len(COLOURS) + 1)


class Player(NamedTuple):
    name: str
    colour: str
    level: str = PERSON
    general: str = ""  # a key of `GENERALS`

    @property
    def in_command(self) -> General | None:
        """The seat's general, who stands aside while a person has the seat."""
        return None if self.level == PERSON else GENERALS.get(self.general)

    def to_data(self) -> Data:
        return {key: value for key, value in self._asdict().items() if value}


NEUTRAL_ARMY = Player("Neutral", "Grey", "neutral")  # it owns territories, but has no seat


def check(players: Sequence[Player]) -> None:
    if len(players) not in SEATS:
        raise Malformed(f"Risk is for {SEATS[0]} to {SEATS[-1]} players.")
    for seat, player in enumerate(players):
        name, earlier = player.name, players[:seat]
        if not name or name != names.tidy(name):
            raise Malformed(f"Player {seat + 1} needs a name that can be printed.")
        names.check(name)
        if any(name.casefold() == other.name.casefold() for other in earlier):
            raise Malformed(f"Two players are called {quoted(name)}.")
        if player.colour not in COLOURS:
            raise TooNew(f"There is no colour called {quoted(player.colour)}.")
        if any(player.colour == other.colour for other in earlier):
            raise Malformed(f"Two players are {player.colour}.")
        if player.level not in LEVELS:
            raise TooNew(f"There is no level called {quoted(player.level)}.")
        if player.general and player.general not in GENERALS:
            raise TooNew(f"There is no general called {quoted(player.general)}.")
