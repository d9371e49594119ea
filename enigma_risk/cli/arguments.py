"""What the command line takes."""

import argparse
from pathlib import Path
from typing import Any, NoReturn

from .. import PROGRAM, __version__
from ..games import GAMES
from ..models.words import sentence
from .subcommands import SUMMARIES


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def subcommand_parser(name: str) -> argparse.ArgumentParser:
    parser = _Parser(prog=f"{PROGRAM} {name}", description=sentence(SUMMARIES[name]))
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def window_options(arguments: list[str]) -> dict[str, Any]:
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
    return vars(parser.parse_args(arguments))
