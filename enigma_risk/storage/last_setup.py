"""The seats, board and rules with which a game of Risk was last started."""

from pathlib import Path
from typing import NamedTuple

from ..models.chance import Chance
from ..models.data import field
from ..models.risk import missions
from ..models.risk.game import Risk
from ..models.risk.named_games import BY_NAME, name_of
from . import boards, files, jsonfile, records, saves
from .maps import short_names
from .problems import Complain, read_one

FORMAT = "enigma-risk set-up"


class LastSetup(NamedTuple):
    """A game before its first move, held as a save would hold it."""

    game: Risk
    own_board: bool  # the player chose the board, rather than taking the named game's
    guests: tuple[int, ...] = ()  # the seats of people elsewhere
    drawn: tuple[int, ...] | None = None  # those whose generals come by lot; None in an old file


def load(name: str, complain: Complain) -> LastSetup | None:
    return read_one(files.home() / name, _read, complain)


def store(name: str, last: LastSetup, complain: Complain) -> None:
    setup, board, path = last.game.setup, last.game.start.board, files.home() / name
    if board.missions and not board.name:  # the next game may use them, even if this one doesn't
        setup["missions"] = missions.words(board, board.missions)

    def write() -> None:
        if read_one(path, _read, complain) or not files.exists(path):  # never over a newer file
            data = {"setup": setup, "own_board": last.own_board, "exact_rules": True}
            records.write(path, FORMAT, {**data, "guests": last.guests, "drawn": last.drawn or ()})

    records.attempt(path, write)


def _read(path: Path) -> LastSetup:
    data = jsonfile.parse(files.read_bytes(path, saves.LARGEST), FORMAT, records.VERSION)
    game = boards.risk_from_setup(field(data, "setup", dict), Chance(0))
    board, rules, players = game.start[:3]
    if not field(data, "exact_rules", bool, False):  # from a release before 1.2
        named = BY_NAME.get(name_of(rules))
        board = short_names.coded(board) if board.plan else board
        game = Risk(board, named.rules if named else rules, players, Chance(0))
    guests = tuple(seat for seat in game.start.seats if seat in field(data, "guests", list, []))
    drawn = tuple(seat for seat in game.start.seats if seat in field(data, "drawn", list, []))
    own_board = field(data, "own_board", bool, False)
    return LastSetup(game, own_board, guests, drawn if "drawn" in data else None)
