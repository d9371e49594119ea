"""What a subcommand found, for programs and for people."""

from typing import NamedTuple

from ..models.data import Data


class Report(NamedTuple):
    data: Data
    text: str
