"""What the program can do without a display."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from . import check
from .report import Report

_ALL = {"check": (check.configure, check.run)}


def prepare(name: str, parser: ArgumentParser) -> Callable[[Namespace], Report]:
    """Give `parser` the subcommand's arguments, and return what runs it."""
    configure, run = _ALL[name]
    configure(parser)
    return run
