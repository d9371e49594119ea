"""The command line. With no subcommand it opens the window."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from .. import PROGRAM, __version__
from ..games import GAMES
from ..models.errors import Refusal
from ..models.words import sentence
from . import console
from .subcommands import SUMMARIES, WrongUsage, show


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {console.escaped(message)} (see --help)\n")


def main(argv: Sequence[str] | None = None) -> int:
    """Do what the arguments ask, by default the process's own, and return the exit code."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    console.prepare_streams()
    try:
        try:
            if arguments and arguments[0] in SUMMARIES:
                if argv is None:  # a calling program's signals are its own affair
                    console.interrupt_only_once()
                _run_subcommand(*arguments)
            else:
                _open_window(_window_options(arguments))
        finally:
            console.write("")  # flushes what argparse printed for --help
    except Refusal as refusal:
        print(f"{PROGRAM}: {console.escaped(str(refusal))}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _run_subcommand(name: str, *arguments: str) -> None:
    subcommand = import_module(f".subcommands.{name}", __name__)  # each brings in a whole game
    parser = _Parser(prog=f"{PROGRAM} {name}", description=sentence(SUMMARIES[name]))
    parser.add_argument("--json", action="store_true", help="print JSON, one object a line")
    subcommand.configure(parser)
    options = parser.parse_intermixed_args(arguments)
    try:
        if report := subcommand.run(options):
            show(report, options.json)
    except WrongUsage as wrong:
        parser.error(str(wrong))


def _window_options(arguments: list[str]) -> argparse.Namespace:
    parser = _Parser(
        prog=PROGRAM,
        description="Enigma (Macintosh, 1996) and EGA Risk (DOS, 1986), in one window.",
        epilog="subcommands, each with its own --help:\n"
        + "\n".join(f"  {name:8}{summary}" for name, summary in SUMMARIES.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a saved game to restore"
    )
    parser.add_argument("--game", choices=list(GAMES), help="the game to show first")
    parser.add_argument("--seed", type=int, metavar="N", help="make new games repeatable")
    parser.add_argument(
        "--self-test", action="store_true", help="check that this copy works, then exit"
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    return parser.parse_args(arguments)


def _open_window(options: argparse.Namespace) -> None:
    """Tk is imported only here, so that the subcommands work without it."""
    try:
        import tkinter
    except ImportError as error:
        if getattr(sys, "frozen", False):  # it has its own Python, so installing one won't help
            raise Refusal(f"a library is missing ({error}). Unpack the download again.") from None
        raise Refusal(
            "this Python has no tkinter. Install it: python3-tk on Debian and Ubuntu, "
            "python3-tkinter on Fedora, python-tk with Homebrew."
        ) from None
    from ..app import App
    from ..views.platform import on_termination
    from ..views.window import create_root

    try:
        root = create_root()
    except tkinter.TclError as error:
        cause = str(error).splitlines()[0]
        raise Refusal(f"can't open a window ({cause}). Start it from a desktop.") from None
    if options.self_test:
        from .self_test import run

        console.write(f"{run(root)}\n")
        return
    app = App(root, options.seed)
    on_termination(root, app.documents.secure, app.close)
    app.open(options.game, options.file)
    root.mainloop()
