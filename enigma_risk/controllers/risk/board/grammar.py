"""Typed commands become actions. This knows the grammar; the moves know what is legal."""

import re
import unicodedata
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from ....models.errors import Illegal, Malformed, quoted
from ....models.move import Move
from ....models.risk import titles
from ....models.risk.board import Board
from ....models.risk.moves import Attack, Blitz, Capital, Claim, Occupy, Place, Shift, Stop, Trade
from ....models.risk.state import State
from ....models.words import listed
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
    "UNMARK": actions.Unmark(),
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
_AMOUNT = "([0-9]{1,9}|ALL|HALF)"
_ORDER = re.compile(f"(BLITZ|ODDS|MARK)?(?:{_NAME}(?:[-,>]*{_NAME})?,?)?{_AMOUNT}?")
_WORD_FIRST = re.compile(r"(BLITZ|ODDS|MARK)\s+(.*)")
_AMOUNT_LAST = re.compile(rf"(.*?)(?:[\s,]+|(?<=[A-Z]{{3}})(?=[0-9])){_AMOUNT}")
_MOST_OFFERED = 3  # of the territories that a short name could mean


class _Order(NamedTuple):
    word: str | None
    names: tuple[str, ...]
    number: str | None


class _Match(NamedTuple):
    """Some typed words, and every territory that they could mean."""

    typed: str
    lands: list[int]
    shortened: bool = False
    code: bool = False


def parse(text: str, board: Board | None = None) -> Action:
    """Case and spaces mean nothing. Every code has two characters, so `A15` is A1 and 5.

    With a `board`, a territory may also go by its title, and O may be typed for the 0 in a code.
    What can be read as that board's codes always is.
    """
    line = unicodedata.normalize("NFKC", text).upper().strip()
    # A thousands comma, as the board prints one, is not the comma between names.
    line = re.sub(r"(?<=[0-9]),(?=[0-9]{3}$)", "", line)
    squeezed, known = "".join(line.split()), board.names if board else ()
    squeezed = _SYNONYMS.get(squeezed, squeezed)
    if squeezed in WORDS:
        return WORDS[squeezed]
    if re.fullmatch("BONUS[A-Z]?", squeezed):
        return actions.AskBonus(squeezed.removeprefix("BONUS"))
    if trade := _TRADE.fullmatch(squeezed):
        return actions.TradeThese(tuple(_meant(name, known) for name in trade.groups()))
    order = _by_codes(squeezed, known)
    unknown = [name for name in order.names if name not in known] if order else []
    if board and (unknown or order is None):
        order = _by_titles(line, board)
        if order is None and unknown and not unknown[0].isalpha():
            raise Illegal(f"There is no territory called {quoted(unknown[0])}.")
    if order is None:
        raise Malformed(f"{quoted(text.strip())} is not a command or a territory. Try HELP.")
    return _action(*order)


def _action(word: str | None, names: tuple[str, ...], number: str | None) -> Action:
    amount = _amount(number)
    if word == "MARK":
        if names[1:] or number:
            raise Illegal("MARK takes one territory, and no number.")
        return actions.MarkLand(*names)
    if word:
        return actions.BlitzAttack(names, amount) if word == "BLITZ" else actions.AskOdds(names)
    if len(names) == 2:
        return actions.FromTo(names[0], names[1], amount)
    if names:
        return actions.Pick(names[0], amount)
    return Confirm() if amount is None else actions.SetAmount(amount)


def _by_codes(squeezed: str, known: Container[str]) -> _Order | None:
    if (order := _ORDER.fullmatch(squeezed)) is None:
        return None
    word, *names, number = order.groups()
    return _Order(word, tuple(_meant(name, known) for name in names if name), number)


def _by_titles(line: str, board: Board) -> _Order | None:
    """Whole titles are preferred to shortened ones, and then one territory to two."""
    word, rest = found.groups() if (found := _WORD_FIRST.fullmatch(line)) else (None, line)
    endings: list[Sequence[str | None]] = [(rest, None)]  # a title may itself end in a number
    if found := _AMOUNT_LAST.fullmatch(rest):
        endings.append(found.groups())
    readings = [
        (matches, number)
        for names, number in endings
        for matches in _readings(titles.plain_words(names or ""), board)
    ]
    if not readings:
        return None
    matches, number = min(readings, key=lambda each: sum(match.shortened for match in each[0]))
    return _Order(word, tuple(_only(match, board) for match in matches), number)


def _readings(words: list[str], board: Board) -> Iterator[list[_Match]]:
    """Each way to take these words for one territory or two, of which one goes by its title."""
    ways = [[words]]
    for cut in range(1, len(words)):
        ways.append([words[:cut], words[cut:]])
        if words[cut] == "to":
            ways.append([words[:cut], words[cut + 1 :]])
    for way in ways:
        matches = [_match(part, board) for part in way]
        if all(match.lands for match in matches) and not all(match.code for match in matches):
            yield matches


def _match(words: list[str], board: Board) -> _Match:
    typed = " ".join(words).upper()
    if (code := _meant(typed, board.names) if len(typed) == 2 else "") in board.names:
        return _Match(typed, [board.find(code)], code=True)
    if lands := titles.called(board, words):
        return _Match(typed, lands)
    return _Match(typed, titles.shortened_to(board, words), shortened=True)


def _only(match: _Match, board: Board) -> str:
    """The code of the one territory that is meant."""
    if len(match.lands) == 1:
        return board.names[match.lands[0]]
    offered = [titles.titles(board)[land] for land in match.lands]
    if len(offered) > _MOST_OFFERED:
        offered[_MOST_OFFERED - 1 :] = [f"{len(offered) - _MOST_OFFERED + 1} others"]
    raise Illegal(f"{quoted(match.typed)} fits {listed(offered)}.")


def names_in(action: Action) -> tuple[str, ...]:
    """The territories that an action names."""
    match action:
        case actions.Pick(name) | actions.MarkLand(name) if name:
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
