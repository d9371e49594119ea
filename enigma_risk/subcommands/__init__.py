"""What the program can do without a display."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from .report import Report


def prepare(name: str, parser: ArgumentParser) -> Callable[[Namespace], Report]:
    """Give `parser` the subcommand's arguments, and return what runs it."""
    # Each loads only when asked for, by a plain import, which PyInstaller can see.
    if name == "solve":
        from .solve import configure, run
    elif name == "odds":
        from .odds import configure, run
    elif name == "arena":
        from .arena import configure, run
    else:
        from .check import configure, run
    configure(parser)
    return run
