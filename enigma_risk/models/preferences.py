"""What the player has chosen, for both games."""

from typing import NamedTuple

from .observable import Observable

SPEEDS = {"off": 0.0, "fast": 0.5, "normal": 1.0, "slow": 1.8}  # multiples of an animation's time


class Choices(NamedTuple):
    wrenches: bool = True
    sound: bool = True
    animation: str = "normal"
    colour_aid: bool = False
    geometry: str = ""  # the window's size and place, as Tk writes it


class Preferences(Observable):
    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self.choices = choices

    def choose(self, choices: Choices) -> None:
        if choices != self.choices:
            self.choices = choices
            self.tell()
