"""The command line. With no subcommand it opens the window."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from . import __version__
from .console import prepare_streams
from .games import GAMES
from .models.errors import Refusal

PROGRAM = "enigma-risk"
SUBCOMMANDS = {
    "check": "report on a saved game or a map",
    "odds": "give the chance of taking a territory",
    "arena": "let computers play Risk against each other",
    "solve": "break a code, or count those that fit some answers",
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    prepare_streams()
    try:
        if arguments and arguments[0] in SUBCOMMANDS:
            return _subcommand(arguments[0], arguments[1:])
        return _play(arguments)
    except Refusal as refusal:
        print(f"{PROGRAM}: {refusal}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _subcommand(name: str, arguments: list[str]) -> int:
    from . import subcommands

    parser = Parser(prog=f"{PROGRAM} {name}", description=SUBCOMMANDS[name].capitalize() + ".")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    run = subcommands.prepare(name, parser)
    options = parser.parse_intermixed_args(arguments)
    report = run(options)
    print(json.dumps(report.data) if options.json else report.text)
    return 0


def _play(arguments: list[str]) -> int:
    parser = Parser(
        prog=PROGRAM,
        description="Enigma (Macintosh, 1996) and EGA Risk (DOS, 1986), in one window.",
        epilog="subcommands, each with its own --help:\n"
        + "\n".join(f"  {name:8}{summary}" for name, summary in SUBCOMMANDS.items()),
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
    options = parser.parse_args(arguments)

    try:
        import tkinter
    except ImportError as error:
        if getattr(sys, "frozen", False):  # it has its own Python, so installing one won't help
            raise Refusal(f"a library is missing ({error}). Unpack the download again.") from None
        raise Refusal(
            "this Python has no tkinter. Install it: python3-tk on Debian and Ubuntu, "
            "python3-tkinter on Fedora, python-tk with Homebrew."
        ) from None
    from .app import App
    from .views.window import create_root

    try:
        root = create_root()
    except tkinter.TclError as error:
        cause = str(error).splitlines()[0]
        raise Refusal(f"can't open a window ({cause}). Start it from a desktop.") from None
    if options.self_test:
        from . import self_test

        print(self_test.run(root))
        return 0
    app = App(root, options.seed)
    app.open(options.game, options.file)
    root.mainloop()
    return 0
