"""`join INVITATION`: a computer, or a program on a pipe, plays a seat in someone's game."""

import os
import sys
import threading
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import closing, suppress
from queue import Queue

from ...models.data import Data
from ...models.errors import Illegal, Refusal
from ...models.observable import Event
from ...models.risk.computer import LEVELS, advise
from ...models.risk.plain_data import event_to_data, state_to_data
from ...models.risk.state import State
from ...remote import changes
from ...remote.guest import Declined, Guest, HistoryChanged, Learned
from ...remote.invitation import WAYS, Invitation
from ...remote.sessions import Joining
from ...remote.told_game import ToldGame
from . import Report, WrongUsage, show
from .news import News, result

LONGEST_LINE = 1_000  # bytes
_MOST_REFUSALS = 20  # of a computer's moves, in a row


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "invitation", nargs="+", metavar="INVITATION", help="the line that the host sent"
    )
    parser.add_argument("--name", default="", metavar="N", help="default: the seat's colour")
    parser.add_argument(
        "--level", type=str.lower, choices=list(LEVELS), help="that computer plays the seat"
    )
    parser.add_argument(
        "--pipe",
        action="store_true",
        help="print a line of JSON for all that the seat is told, and read a move from each line",
    )


def run(options: Namespace) -> Report:
    if options.pipe == bool(options.level):
        raise WrongUsage("give either --level or --pipe")
    options.json |= options.pipe
    with closing(Joining.new(Invitation.read(" ".join(options.invitation)))) as session:
        if options.pipe:
            return _Pipe(session, options).play()
        return _Computer(session, options).play()


class _Player:
    """Takes a seat, and stays until the game ends, however often the link is lost."""

    def __init__(self, session: Joining, options: Namespace) -> None:
        self._session, self._guest, self._options = session, session.party, options
        self._guest.observe(self._follow)

    def play(self) -> Report:
        session, guest, news = self._session, self._guest, News(self._options.json)
        while True:
            session.poll()
            game, unreachable = guest.referee, session.unreachable
            if game and game.view.ending and (guest.in_step or unreachable or guest.farewell):
                self._report(game)
                return result(game.view)
            if guest.farewell:
                raise Refusal(guest.farewell)
            if unreachable and not guest.keys.game:
                raise Refusal(f"{unreachable} {WAYS}")
            if guest.in_step or unreachable:
                waiting = unreachable and f"{unreachable} Trying again until it can."
                news.follow(guest.table, waiting or guest.trouble)
            if not guest.in_step:
                continue
            if game:
                self._report(game)
            if guest.seat is None and not guest.busy:
                guest.ask({"type": "sit", "name": self._options.name, "colour": ""})
            elif game and not guest.busy and not self._act(game):
                return Report({"type": "left"}, "The seat is kept.")

    def _report(self, game: ToldGame) -> None:
        """Print the position, if it is new and is wanted."""

    def _act(self, game: ToldGame) -> bool:
        """Ask for whatever is next. False leaves the game."""
        raise NotImplementedError

    def _refused(self, reason: str) -> None:
        raise NotImplementedError

    def _follow(self, event: Event) -> None:
        match event:
            case Declined(reason) if self._guest.seat is None:
                raise Refusal(reason)
            case Declined(reason):
                self._refused(reason)
            case HistoryChanged(position, lost):
                data = {"type": "history", "changed": str(event), "after": position, "lost": lost}
                show(Report(data, str(event)), self._options.json)


class _Computer(_Player):
    _refusals = 0

    def _act(self, game: ToldGame) -> bool:
        if self._guest.my_move:
            try:
                move = advise(self._options.level, game.view).move
            except (LookupError, ValueError, ArithmeticError, AssertionError) as error:
                raise Refusal("the host has sent a position in which there is no move") from error
            game.submit(game.seat, move)
        return True

    def _refused(self, reason: str) -> None:
        self._refusals += 1
        if self._refusals > _MOST_REFUSALS:
            raise Refusal(f"the host refuses every move: {reason}")

    def _follow(self, event: Event) -> None:
        super()._follow(event)
        if isinstance(event, Learned):
            self._refusals = 0


class _Pipe(_Player):
    """A whole view is printed only for the position that stands, so that each can be answered."""

    def __init__(self, session: Joining, options: Namespace) -> None:
        super().__init__(session, options)
        self._lines = Queue[bytes | None](100)
        self._input_ended = False
        self._game: ToldGame | None = None
        self._printed = session.party.referee.length if session.party.referee else 0
        self._due = True
        arguments = self._lines, session.network.wake
        threading.Thread(target=_read_lines, args=arguments, daemon=True).start()

    def _report(self, game: ToldGame) -> None:
        if game is not self._game:
            self._game, self._due = game, True
            _print(_about(game.view, game.seat))
        if not self._due:
            return
        start = min(self._printed, game.length - 1)
        history = game.history(game.seat, start, game.length - 1)
        earlier = changes.write(game.after(game.seat, start)[0], history)
        for position, move in enumerate(earlier, start + 1):
            _print({"type": "move", "position": position, **move})
        view, events = game.latest(game.seat)
        _print(
            {
                "type": "view",
                "position": game.length,
                "your_move": self._guest.my_move,
                **state_to_data(view),
                "events": [event_to_data(view, each) for each in events],
            }
        )
        self._printed, self._due = game.length, False

    def _act(self, game: ToldGame) -> bool:
        while not self._lines.empty() and not self._guest.busy:
            if (line := self._lines.get()) is None:
                self._input_ended = True
                continue
            try:
                _obey(self._guest, game, line)
            except Illegal as refusal:
                self._refused(str(refusal))
        return self._guest.busy or not (self._input_ended and self._guest.my_move)

    def _refused(self, reason: str) -> None:
        _print({"type": "refused", "refused": reason})

    def _follow(self, event: Event) -> None:
        super()._follow(event)
        if isinstance(event, Learned):
            self._printed, self._due = min(self._printed, event.position), True


def _obey(guest: Guest, game: ToldGame, line: bytes) -> None:
    if len(line) > LONGEST_LINE:
        raise Illegal(f"A line has at most {LONGEST_LINE:,} bytes.")
    words = line.decode("utf-8-sig", "replace").split()
    if words and words[0].isdecimal() and int(words.pop(0)) != game.length:
        raise Illegal(f"The position is now {game.length}, so that was not done.")
    match words:
        case []:
            pass
        case ["say", *said]:
            guest.ask({"type": "say", "text": " ".join(said)})
        case ["allies", *said]:
            guest.ask({"type": "say", "text": " ".join(said), "allied": True})
        case ["mark", *territory]:
            guest.ask({"type": "mark", "territory": " ".join(territory)})
        case ["undo" | "redo" as word]:
            guest.ask({"type": word})
        case _:
            guest.ask({"type": "move", "move": " ".join(words)})


def _read_lines(lines: Queue[bytes | None], wake: Callable[[], None]) -> None:
    """Not through `sys.stdin`, whose lock Python would wait for as it ends."""
    line = b""
    with suppress(OSError, ValueError):
        while sys.stdin and (more := os.read(sys.stdin.fileno(), 65_536)):
            *whole, line = (line + more).split(b"\n")
            line = line[: LONGEST_LINE + 1]
            for each in whole:
                lines.put(each)
                wake()
    lines.put(line)
    lines.put(None)
    wake()


def _about(view: State, seat: int) -> Data:
    board = view.board
    return {
        "type": "game",
        "seat": seat,
        "players": [view.players[each]._asdict() for each in view.seats],
        "rules": view.rules._asdict(),
        "territories": {
            land.name: {
                "title": land.title,
                "continent": board.continents[land.continent].name,
                "neighbours": [board.names[other] for other in land.neighbours],
            }
            for land in board.territories
        },
        "continents": {
            each.name: {"title": each.title, "bonus": each.bonus} for each in board.continents
        },
    }


def _print(data: Data) -> None:
    show(Report(data, ""), as_json=True)
