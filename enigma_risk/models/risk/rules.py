"""The rules that can vary, as one value. The defaults are those of 1986."""

from __future__ import annotations

from typing import Literal, NamedTuple, get_args, get_type_hints

from ..data import Data
from ..errors import Malformed, quoted

MOST_ARMIES = 9_999  # on one territory
ROUNDS_OF_WARNING = 10  # from the first full territory until the game is called


class Rules(NamedTuple):
    reinforcements: Literal["armies", "territories"] = "armies"  # a third of which
    placed: Literal["after", "before"] = "after"  # the attack
    dice: Literal["highest", "pairs"] = "highest"
    moving_in: Literal["one", "dice"] = "one"  # at least
    fortifying: Literal["none", "neighbour", "path"] = "none"
    cards: Literal["none", "rising", "fixed"] = "none"

    @property
    def breeding(self) -> bool:
        """Whether armies earn armies, and so multiply."""
        return self.reinforcements == "armies"

    @classmethod
    def from_data(cls, data: Data) -> Rules:
        for option, value in data.items():
            if value not in OPTIONS.get(option, ()):
                raise Malformed(f"there is no rule {quoted(option)} of {quoted(value)}")
        return cls(**data)


OPTIONS: dict[str, tuple[str, ...]] = {
    option: get_args(values) for option, values in get_type_hints(Rules).items()
}


class RuleSet(NamedTuple):
    board: str
    rules: Rules


SETS = {
    "1986": RuleSet("world-40", Rules()),
    "board": RuleSet(
        "world-42", Rules("territories", "before", "pairs", "dice", "neighbour", "rising")
    ),
}


def starting_armies(players: int, territories: int) -> int:
    """Each player's, counting those already on the board."""
    return (50 - 5 * players) * max(territories, 42) // 42
