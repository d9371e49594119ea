"""`check FILE`: is this file sound?"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..models.errors import Refusal, quoted
from ..models.words import counted
from ..storage import saves
from .report import Report


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")


def run(options: Namespace) -> Report:
    try:
        game = saves.restore(options.file)
    except Refusal as refusal:
        raise Refusal(f"can't use {quoted(options.file, 300)}: {refusal}") from None
    status = "finished" if game.over else "in progress"
    return Report(
        {"game": game.name, "moves": len(game.moves), "over": game.over},
        f"A game of {game.name.title()}, {status}: {counted(len(game.moves), 'legal move')}.",
    )
