"""Arguments that several subcommands take."""

import re
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable

from ...models.errors import quoted
from ...models.risk.rules import SETS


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
