"""Typed commands become actions. This knows the grammar; the moves know what is legal."""

import re
import unicodedata
from collections.abc import Container

from ....models.errors import Malformed, quoted
from ....models.move import Move
from ....models.risk.moves import Attack, Blitz, Capital, Claim, Occupy, Place, Shift, Stop, Trade
from ....models.risk.state import State
from ...actions import Action, Confirm, RunCommand
from ..pages.log import ShowLog
from . import actions
from .actions import Amount, Share

WORDS: dict[str, Action] = {
    "AUTO": actions.PlaceForMe(),
    "DONE": actions.Finish(),
    "COUNT": actions.EndAttack(),
    "CALL": actions.CallGame(),
    "RESIGN": actions.OfferToResign(),
    "LOG": ShowLog(),
    "YES": actions.Yes(),
    "NO": actions.No(),
    "HINT": actions.AskHint(),
    "TRADE": actions.TradeBest(),
    "CARDS": actions.PickCards(),
    "UNDO": actions.Undo(),
    "REDO": actions.Redo(),
    "SEATS": actions.ShowSeats(),
    "HELP": actions.ShowCommands(),
    **{word: RunCommand(word.lower()) for word in ("SAVE", "RESTORE", "NEW", "QUIT")},
}
_SYNONYMS = {
    **{"Y": "YES", "B": "BLITZ", "N": "NO", "?": "HELP", "EXIT": "QUIT"},
    **dict.fromkeys(("COUNTUP", "END", "ENDATTACK"), "COUNT"),
}
_NAME = "(?!ALL$|HALF$)([A-Z][A-Z0-9])"
_TRADE = re.compile("TRADE" + ",?".join(["([A-Z*][A-Z0-9])"] * 3))
_ORDER = re.compile(f"(BLITZ|ODDS)?(?:{_NAME}(?:[-,>]*{_NAME})?,?)?([0-9]{{1,9}}|ALL|HALF)?")


def parse(text: str, known: Container[str] = ()) -> Action:
    """Case and spaces mean nothing. Every name has two characters, so `A15` is A1 and 5.

    O and 0 look alike, so O may be typed for the 0 in one of the `known` names.
    """
    squeezed = "".join(unicodedata.normalize("NFKC", text).upper().split())
    squeezed = _SYNONYMS.get(squeezed, squeezed)
    if squeezed in WORDS:
        return WORDS[squeezed]
    if re.fullmatch("BONUS[A-Z]?", squeezed):
        return actions.AskBonus(squeezed.removeprefix("BONUS"))
    if trade := _TRADE.fullmatch(squeezed):
        return actions.TradeThese(tuple(_meant(name, known) for name in trade.groups()))
    # A thousands comma, as the board prints one, is not the comma between names.
    order = _ORDER.fullmatch(re.sub(r"(?<=[0-9]),(?=[0-9]{3}$)", "", squeezed))
    if order is None:
        raise Malformed(f"{quoted(text.strip())} is not a command. Try HELP.")
    word, first, second, number = order.groups()
    names = tuple(_meant(name, known) for name in (first, second) if name)
    amount = _amount(number)
    if word:
        return actions.BlitzAttack(names, amount) if word == "BLITZ" else actions.AskOdds(names)
    if second:
        return actions.FromTo(names[0], names[1], amount)
    if first:
        return actions.Pick(names[0], amount)
    return Confirm() if amount is None else actions.SetAmount(amount)


def names_in(action: Action) -> tuple[str, ...]:
    """The territories that an action names."""
    match action:
        case actions.Pick(name):
            return (name,)
        case actions.FromTo(source, target):
            return source, target
        case actions.BlitzAttack(names) | actions.AskOdds(names):
            return names
    return ()


def spell(move: Move[State]) -> str:
    """What to type to make this move."""
    match move:
        case Place(territory, armies):
            return f"{territory} {armies}"
        case Shift(source, target, armies):
            return f"{source}{target} {armies}"
        case Attack(source, target):
            return f"{source}{target}"
        case Blitz(source, target, keep):
            return f"BLITZ {source}{target}" + (f" {keep}" if keep > 1 else "")
        case Claim(territory) | Capital(territory):
            return territory
        case Trade(first, second, third):
            return f"TRADE {first} {second} {third}"
        case Occupy(armies):
            return str(armies)
        case Stop():
            return "NO"
    return move.word.upper()


def _meant(name: str, known: Container[str]) -> str:
    with_zero = name[0] + name[1].replace("O", "0")
    return with_zero if name not in known and with_zero in known else name


def _amount(text: str | None) -> Amount | None:
    if text is None:
        return None
    return int(text) if text.isdigit() else Share[text]
