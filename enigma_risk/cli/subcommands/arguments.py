"""Arguments that several subcommands take."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from ...models.errors import Refusal, quoted
from ...models.risk.board import Board
from ...models.risk.rules import MOST_ROUNDS, OPTIONS, SETS, Rules
from ...storage import boards, maps
from . import naming

_USAGES = {name: f"{name}={'|'.join(values)}" for name, values in OPTIONS.items()}
_USAGES["rounds"] = f"rounds=0 to {MOST_ROUNDS}"


def up_to(most: int) -> Callable[[str], int]:
    """Reads a whole number from 1 to `most`. A comma may only part thousands, so 1,5 is not 15."""

    def number(text: str) -> int:
        whole = re.fullmatch(r"\d{1,9}|\d{1,3}(,\d{3}){1,2}", text)
        value = int(text.replace(",", "")) if whole else 0
        if not 1 <= value <= most:
            raise ArgumentTypeError(f"{quoted(text)} is not a whole number from 1 to {most:,}")
        return value

    return number


def add_rules(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rules", choices=list(SETS), default="1986", help="the set of rules (default: 1986)"
    )


def add_game(parser: ArgumentParser) -> None:
    add_rules(parser)
    parser.add_argument(
        "--option",
        type=_option,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help=f"change one of those rules; may be repeated: {'; '.join(_USAGES.values())}",
    )
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--board", metavar="NAME", help=boards.NAMES)
    where.add_argument(
        "--map", type=Path, metavar="FILE", help="a Conquest or Domination map to play on"
    )


def game_is_chosen(options: Namespace) -> bool:
    return bool(options.rules != "1986" or options.option or options.board or options.map)


def chosen_game(options: Namespace, players: int) -> tuple[Board, Rules]:
    name, rules = SETS[options.rules]
    for option, value in options.option:
        rules = rules.with_option(option, value)
    board = _read(options.map) if options.map else boards.named(options.board or name)
    if conflict := rules.conflict(players, len(board)):
        raise Refusal(conflict)
    return board, rules


def _option(text: str) -> tuple[str, str]:
    name, _, value = (part.strip() for part in text.lower().partition("="))
    name = name.replace("-", "_")
    if name not in _USAGES:
        raise ArgumentTypeError(f"{quoted(name)} is not one of {', '.join(_USAGES)}")
    try:
        Rules().with_option(name, value)
    except Refusal:
        raise ArgumentTypeError(f"{quoted(text)} is not {_USAGES[name]}") from None
    return name, value


def _read(path: Path) -> Board:
    with naming(path):
        return maps.read(path).board
