"""What a player can ask for at the board, by a click, a key or a typed command.

Like moves, actions name territories as players do. `Confirm` is Enter on an empty line.
"""

from dataclasses import dataclass
from enum import Enum, auto

from ...actions import Action, Repeat


class Share(Enum):
    HALF = auto()
    ALL = auto()


Amount = int | Share


def armies_in(amount: Amount, most: int) -> int:
    if isinstance(amount, int):
        return amount
    return most if amount is Share.ALL else (most + 1) // 2


def within(amount: Amount, allowed: range) -> int:
    """The allowed number that is nearest to `amount`."""
    least, most = allowed.start, allowed.stop - 1
    return max(least, min(most, armies_in(amount, most)))


@dataclass(frozen=True)
class Pick(Action):
    """One territory is named: to place armies on, to start from, or to go to."""

    name: str
    amount: Amount | None = None


@dataclass(frozen=True)
class FromTo(Action):
    """Two territories are named: for an attack, or to move armies."""

    source: str
    target: str
    amount: Amount | None = None


@dataclass(frozen=True)
class BlitzAttack(Action):
    """An attack rolls on to its end. With no names and no battle, clicks start or stop blitzing."""

    names: tuple[str, ...] = ()
    keep: Amount | None = None


@dataclass(frozen=True)
class SetAmount(Action):
    """The next click will use so many armies: to place, to move, or to blitz with."""

    amount: Amount


@dataclass(frozen=True)
class MoveIn(Action):
    """So many armies move into a conquest, or else the amount that is set."""

    amount: Amount | None = None


@dataclass(frozen=True)
class AdjustAmount(Action):
    repeat = Repeat.ALWAYS
    step: int


class PlaceForMe(Action):
    """The armies in reserve are placed where they are needed, and so are any of later goes."""


class EndAttack(Action):
    """The attacks of this turn are over."""


class Finish(Action):
    """Re-arranging is over, or the player declines to fortify."""


class TradeBest(Action):
    """The best set of cards is traded."""


@dataclass(frozen=True)
class TradeThese(Action):
    names: tuple[str, ...]


class TurnCards(Action):
    """The player's cards are turned face up, or down again."""


class PickCards(Action):
    """The page opens on which the player reads their cards, and picks three."""


class AskHint(Action):
    """The player asks what the hard computer would do."""


@dataclass(frozen=True)
class AskOdds(Action):
    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class MarkLand(Action):
    """A territory is marked for the player's allies. With no name, it is the next to be picked."""

    name: str = ""


class Unmark(Action):
    """The player withdraws their mark."""


class Describe(Action):
    """The player asks what something is. Pointing at its spot tells the same."""


@dataclass(frozen=True)
class DescribeContinent(Describe):
    index: int


@dataclass(frozen=True)
class ShowLands(Describe):
    """The territories that some words speak of stand out on the map."""

    lands: frozenset[int]


class DescribeLastRound(Describe):
    """The player asks why the game has a last round."""


@dataclass(frozen=True)
class AskBonus(Action):
    """The player asks about the continent with this letter, or else about the next in the list."""

    letter: str = ""


class Yes(Action):
    """The player agrees to what was asked, or rolls again."""

    repeat = Repeat.IN_A_RUN


class No(Action):
    """The player declines what was asked, or stops an attack."""


class CallGame(Action):
    """The player proposes to end the game now."""


class OfferToResign(Action):
    """The player proposes to give up, and to leave their seat to a computer."""


class Undo(Action):
    """The last move is taken back."""


class Redo(Action):
    """The move that was taken back is made again."""


class ShowCommands(Action):
    """The list of commands opens."""


@dataclass(frozen=True)
class ShowSeats(Action):
    seat: int = 0
