"""What a subcommand found, for programs and for people."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ...models.data import Data
from ...models.errors import Refusal, quoted


class Report(NamedTuple):
    """A report is a subcommand's result, both as the data of `--json` and as sentences."""

    data: Data
    text: str


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Have a refusal say which file it is about."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"can't use {quoted(path, 300)}: {refusal}") from None
