"""What the program can do without a display.

Each subcommand is the module of its name, with `configure(parser)` and `run(options) -> Report`.
One that takes long may `show` other reports on its way.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ...models.data import Data
from ...models.errors import Refusal, quoted
from .. import console

SUMMARIES = {
    "check": "report on a saved game, a map, a scenario or a challenge",
    "odds": "give the chance of taking a territory",
    "arena": "let computers play Risk against each other",
    "solve": "break a code, or count those that fit some answers",
    "puzzle": "make a puzzle, with the steps that solve it",
    "host": "referee a game of Risk for guests on other machines",
    "join": "let a computer or a program play a seat in someone's game of Risk",
}


class Report(NamedTuple):
    data: Data
    text: str


class WrongUsage(Exception):
    """Arguments that make no sense together."""


def show(report: Report, as_json: bool) -> None:
    text = json.dumps(report.data) if as_json else report.text
    console.write("".join(f"{console.escaped(line)}\n" for line in text.split("\n")))


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Have a refusal say which file it is about."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"can't use {quoted(path, 300)}: {refusal}") from None
