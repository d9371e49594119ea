"""The arguments that `odds` and `arena` share."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable

from ..models.errors import quoted
from ..models.risk.rules import SETS


def add_rules(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rules", choices=list(SETS), default="1986", help="the set of rules (default: 1986)"
    )


def up_to(most: int) -> Callable[[str], int]:
    """Reads a whole number from 1 to `most`."""

    def number(text: str) -> int:
        digits = text.replace(",", "")
        if not (digits.isdecimal() and len(digits) < 10 and 1 <= int(digits) <= most):
            raise ArgumentTypeError(f"{quoted(text)} is not a number from 1 to {most:,}")
        return int(digits)

    return number
