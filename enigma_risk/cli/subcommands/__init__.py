"""What the program can do without a display.

Each subcommand is the module of its name, with `configure(parser)` and `run(options) -> Report`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ...models.data import Data
from ...models.errors import Refusal, quoted

SUMMARIES = {
    "check": "report on a saved game or a map",
    "odds": "give the chance of taking a territory",
    "arena": "let computers play Risk against each other",
    "solve": "break a code, or count those that fit some answers",
}


class Report(NamedTuple):
    data: Data
    text: str


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Have a refusal say which file it is about."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"can't use {quoted(path, 300)}: {refusal}") from None
