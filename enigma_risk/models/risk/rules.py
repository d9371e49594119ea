"""The rules that can vary, as one value. The defaults are those of 1986."""

from __future__ import annotations

from functools import cache
from typing import Literal, NamedTuple, get_args, get_type_hints

from ..data import Data
from ..errors import Malformed, TooNew, quoted

MOST_ARMIES = 9_999  # on one territory
ROUNDS_OF_WARNING = 10  # from the first full territory until the game is called
MOST_ROUNDS = 999  # that a limit may be
DIVISOR = 3  # so many armies, or territories, earn one army
LEAST_SHARE = 3  # that territories earn

_TEAMS_NEED = {2: "Two teams need four players or six.", 3: "Three teams need six players."}


class Rules(NamedTuple):
    """A value for each option. Only the members below interpret those values."""

    reinforcements: Literal["armies", "territories"] = "armies"  # a third of which
    placed: Literal["after", "before"] = "after"  # the attack
    dice: Literal["highest", "pairs"] = "highest"
    moving_in: Literal["one", "dice"] = "one"  # at least
    fortifying: Literal["none", "neighbour", "path"] = "none"
    cards: Literal["none", "rising", "fixed"] = "none"
    victory: Literal["world", "missions", "capitals"] = "world"
    rounds: int = 0  # after which the game is called; 0 for no limit
    territories: Literal["dealt", "claimed"] = "dealt"
    deploying: Literal["at-once", "in-turns"] = "at-once"
    neutral: Literal["no", "yes"] = "no"
    start: Literal["plain", "even"] = "plain"
    teams: Literal[0, 2, 3] = 0  # equal sides, seated by turns
    fog: Literal["no", "yes"] = "no"

    @property
    def breeding(self) -> bool:
        """Whether armies earn armies, and so multiply."""
        return self.reinforcements == "armies"

    def share(self, counted: int) -> int:
        """What so many armies or territories, whichever are counted, earn."""
        return max(0 if self.breeding else LEAST_SHARE, counted // DIVISOR)

    @property
    def places_first(self) -> bool:
        """Whether the bonus is placed before the attack."""
        return self.placed == "before"

    @property
    def dice_compared(self) -> int:
        """The most pairs of dice that count in one roll."""
        return 2 if self.dice == "pairs" else 1

    def least_moving_in(self, dice_rolled: int) -> int:
        return dice_rolled if self.moving_in == "dice" else 1

    @property
    def fortifies(self) -> bool:
        return self.fortifying != "none"

    @property
    def fortifies_far(self) -> bool:
        """Whether armies may fortify along the player's land, beyond a neighbour."""
        return self.fortifying == "path"

    @property
    def has_cards(self) -> bool:
        return self.cards != "none"

    @property
    def sets_rise(self) -> bool:
        """Whether each set of cards is worth more than the last."""
        return self.cards == "rising"

    @property
    def has_missions(self) -> bool:
        return self.victory == "missions"

    @property
    def has_capitals(self) -> bool:
        return self.victory == "capitals"

    @property
    def claims(self) -> bool:
        """Whether the players choose their territories, one at a time."""
        return self.territories == "claimed"

    @property
    def deploys_in_turns(self) -> bool:
        return self.deploying == "in-turns"

    @property
    def has_neutral(self) -> bool:
        return self.neutral == "yes"

    @property
    def evens_start(self) -> bool:
        return self.start == "even"

    @property
    def has_teams(self) -> bool:
        return self.teams > 0

    @property
    def has_fog(self) -> bool:
        return self.fog == "yes"

    def team_of(self, seat: int) -> int | None:
        """Counted from 0."""
        return seat % self.teams if self.teams else None

    def sides(self, players: int) -> tuple[tuple[int, ...], ...]:
        """The seats of each side. Without teams, each seat is a side."""
        return _seated_by_turns(players, self.teams or players)

    @property
    def draws_lots_first(self) -> bool:
        """Whether the order of play is drawn with the deal, because the opening depends on it."""
        return self.claims or self.deploys_in_turns or self.has_capitals or self.evens_start

    def conflict(self, players: int, territories: int) -> str:
        """Why these rules make no sense for so many players and territories, or "" if they do."""
        if self.has_teams and self.has_neutral:
            return "Teams need four players or six, and a neutral army needs just two."
        if self.has_teams and (players % self.teams or players == self.teams):
            return _TEAMS_NEED[self.teams]
        if self.has_missions and self.has_neutral:
            return "Missions need three players or more, and a neutral army needs just two."
        if self.has_missions and players < 3:
            return "Missions need three players or more."
        if self.has_neutral and players != 2:
            return "A neutral army is for two players."
        if players + self.has_neutral > territories:
            return f"This map has only {territories} territories to share out."
        return ""

    def with_option(self, option: str, text: str) -> Rules:
        """These rules, with one option set as it would be typed."""
        number = text.isascii() and text.isdigit() and len(text) < 10
        return self.from_data({**self._asdict(), option: int(text) if number else text})

    @classmethod
    def from_data(cls, data: Data) -> Rules:
        for option, value in data.items():
            if option == "rounds":
                if type(value) is not int or not 0 <= value <= MOST_ROUNDS:
                    raise Malformed(f'"rounds" must be a number from 0 to {MOST_ROUNDS}')
            elif type(value) not in (int, str) or value not in _VALUES.get(option, ()):
                raise TooNew(f"there is no rule {quoted(option)} of {quoted(value)}")
        return cls(**data)


# The values of each option but `rounds`, the default first.
_VALUES: dict[str, tuple[str | int, ...]] = {
    option: get_args(values)
    for option, values in get_type_hints(Rules).items()
    if values is not int
}
OPTIONS = {option: tuple(map(str, values)) for option, values in _VALUES.items()}  # as typed


@cache
def _seated_by_turns(players: int, sides: int) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(range(first, players, sides)) for first in range(sides))


class RuleSet(NamedTuple):
    board: str
    rules: Rules


SETS = {
    "1986": RuleSet("world-40", Rules()),
    "board": RuleSet(
        "world-42",
        Rules(
            "territories", "before", "pairs", "dice", "neighbour", "rising", deploying="in-turns"
        ),
    ),
}


def starting_armies(players: int, territories: int) -> int:
    """Each player's, counting those already on the board."""
    return (50 - 5 * players) * max(territories, 42) // 42
