"""What the player has chosen, for both games."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from .observable import Event, Observable

SPEEDS = {"off": 0.0, "fast": 0.5, "normal": 1.0, "slow": 1.8}  # multiples of an animation's time
VOLUMES = range(1, 8)  # from the quietest


class Choices(NamedTuple):
    wrenches: bool = True
    sound: bool = True
    animation: str = "normal"
    colour_aid: bool = False
    odds: bool = True
    name: str = ""  # the last to sign the hall of fame
    window: str = ""  # its size when not maximised, such as 800x630
    maximised: bool = False
    volume: int = 6  # one of VOLUMES
    map_pictures: bool = False
    last_game: str = ""  # to be played, on which the window opens
    map_folder: str = ""  # from which a map was last added
    pegs: bool = False
    talk: bool = True
    # The length and the rules of Enigma's free play.
    lights: int = 4
    colours: int = 7
    repeats: bool = True
    rows: int = 10
    strict: bool = False


@dataclass(frozen=True)
class Chosen(Event):
    name: str


class Preferences(Observable):
    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self.choices = choices

    def choose(self, name: str, value: Any) -> None:
        self.choices = self.choices._replace(**{name: value})
        self.notify(Chosen(name))
