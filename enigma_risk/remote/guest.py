"""A guest's side of the protocol: what it asks of the host, and what it makes of the answers."""

import hashlib
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from ..models.chance import Chance
from ..models.data import Data, check_keys, field, items
from ..models.errors import Illegal, Malformed, Refusal, quoted
from ..models.observable import Event, Observable
from ..models.risk.game import Risk
from ..models.risk.players import PERSON
from ..models.risk.state import Mark
from ..storage import keys
from ..storage.boards import risk_from_setup
from ..storage.guest_store import GuestStore
from ..storage.keys import GuestKeys
from . import changes, protocol
from .protocol import FROM_GUEST, Allowance, Link, encode
from .table import Table
from .told_game import ToldGame, is_final

_PLAYS = "move", "undo", "redo"  # the requests that answer one position
_MOST_WAITING = 300


@dataclass(frozen=True)
class Declined(Event):
    """A request was not granted."""

    reason: str


@dataclass(frozen=True)
class Learned(Event):
    """The history is new from this position on."""

    position: int


@dataclass(frozen=True)
class HistoryChanged(Event):
    """The host has gone back on moves that no undo could reach."""

    position: int  # the last on which the two agree
    lost: int

    def __str__(self) -> str:
        return (
            f"The host’s game is not the one that you saw: after move {self.position:,}, "
            f"{self.lost:,} more had been made, which are gone. The host may have restored an "
            "older save."
        )


class Guest(Observable):
    """Sends one request at a time. One that a lost link left unanswered is sent again only if the
    game still stands where it did, so that a move is never made twice."""

    def __init__(self, held: GuestKeys, window: bool = False) -> None:
        super().__init__()
        self.keys = held
        self.setup: Risk | None = None  # the game before its first move
        self.seat: int | None = None
        self.table: Table | None = None
        self.referee: ToldGame | None = None  # once the game has begun
        self.in_step = False  # there is a link, and nothing is left to catch up on
        self.trouble = ""  # the host's
        self.farewell = ""  # why this guest has stopped for good
        self._window = window
        self._link: Link | None = None
        self._greeted = self._begun = False
        self._setup_data: Data = {}
        self._revision = 0
        self._requests = deque[Data]()
        self._sent = False  # the first of those
        self._allowance = Allowance(FROM_GUEST.rate * 0.75, FROM_GUEST.burst // 2)
        self._changes_of_game = Allowance(0.1, 30)
        if held.game and (recalled := recall(self._store, self.ask)):
            self.setup, self._setup_data, self.referee = recalled
            self.seat = recalled.game.seat

    @property
    def busy(self) -> bool:
        return bool(self._requests)

    @property
    def my_move(self) -> bool:
        if not (self.in_step and self.referee):
            return False
        view = self.referee.view
        mine = view.player == self.seat and view.players[view.player].level == PERSON
        return mine and not view.ending

    def ask(self, request: Data) -> None:
        if not self.in_step:
            raise Illegal(self.farewell or "There is no link to the host just now.")
        if len(self._requests) >= _MOST_WAITING:
            raise Illegal("The host has not answered yet.")
        if len(encode("", **request)) > FROM_GUEST.size - 100:
            raise Illegal("That is too long to send.")
        self._requests.append(request)
        self.step()

    def leave(self) -> None:
        """Give up a seat in a game that has not begun."""
        if self._link and self._greeted:
            self._link.send(encode("leave"))
        self._unseat()

    def opened(self, link: Link) -> None:
        self._link, self._greeted = link, False

    def received(self, link: Link, content: bytes) -> None:
        if self.farewell:
            return
        try:
            self._take(link, protocol.decode(content))
        except Malformed as fault:
            self._stop(f"The host sent a message that can’t be used: {fault}. Try joining again.")
        self.notify()

    def closed(self, link: Link) -> None:
        self._link, self.trouble = None, ""
        self.in_step = self._sent = self._begun = False
        self.notify()

    def step(self) -> float:
        if self._link and self.in_step and self._requests and not self._sent:
            if not self._allowance.take():
                return 1 / FROM_GUEST.rate
            request: Data = dict(self._requests[0], revision=self._revision)
            self._link.send(encode(request.pop("type"), **request))
            self._sent = True
        return 1

    def _take(self, link: Link, message: Data) -> None:
        match message["type"]:
            case "greeting" if not self._greeted:
                self._say_hello(link, message)
            case _ if not self._greeted:
                raise Malformed('the first must be "greeting"')
            case "game":
                self._take_game(message)
            case "table" if self.setup:
                table = Table.from_data(message)
                if len(table.players) != len(self.setup.start.players):
                    raise Malformed("it has the wrong number of seats")
                self.table, self.in_step = table, self.in_step or not self._begun
                if self.referee:
                    self._take_marks(self.referee, table)
            case "moves" if self.referee and self._begun and self.table:
                self._take_moves(link, self.referee, message)
            case "unfogged" if self.referee:
                start, moves = field(message, "start", int), items(message, "moves", dict)
                self.referee.add_unfogged(start, moves)
                self._store.append(start, moves, unfogged=True)
                self.referee.notify()
                self._acknowledge_end(link, self.referee, start + len(moves))
            case "answer":
                self._take_answer(protocol.text(message, "refused"))
            case "trouble":
                self.trouble = protocol.text(message, "text")
            case "dismissed":
                if field(message, "unseated", bool) and not self.referee:
                    self._unseat()
                self._stop(protocol.text(message, "reason") or "The host has closed the link.")
            case kind:
                raise Malformed(f"{quoted(kind)} is unknown, or out of place")

    def _say_hello(self, link: Link, greeting: Data) -> None:
        if why := protocol.mismatch(greeting, "host", "guest"):
            link.send(encode("hello", **protocol.versions()))
            self._stop(why)
            return
        self._greeted, position, digest = True, 0, ""
        if game := self.referee:
            position = game.settled
            digest = changes.digest(game.after(game.seat, position)[0])
        about = {"game": self.keys.game, "position": position, "digest": digest}
        link.send(encode("hello", **protocol.versions(), **about, window=self._window))

    def _take_game(self, message: Data) -> None:
        id_, data = field(message, "id", str), field(message, "setup", dict)
        begun = field(message, "begun", bool)
        seat = None if message.get("seat") is None else field(message, "seat", int)
        same = (id_, data, seat) == (self.keys.game, self._setup_data, self.seat)
        setup = self.setup if same and self.setup else _unplayed(data)
        if (seat not in setup.start.seats and (begun or seat is not None)) or len(id_) > 32:
            raise Malformed("it gives no seat of the game")
        self.in_step, self._begun = False, begun
        if same and begun and self.referee:
            return
        if not same and not self._changes_of_game.take():  # each leaves files on the disk
            raise Malformed("it changes the game too often")
        if (old := self.referee) and (id_ == self.keys.game or not old.view.ending):
            self.notify(HistoryChanged(0, old.length))
        self.setup, self._setup_data, self.seat = setup, data, seat
        self.referee = self.table = None
        self._drop_plays()
        if seat is None:
            self._unseat()
            return
        self._remember(id_)
        self._store.bookmark(setup, setup.start, self.keys.id)
        if begun:
            self._store.begin(data, seat)
            self.referee = ToldGame(self._store.id, setup.start, seat, self.ask)

    def _take_marks(self, game: ToldGame, table: Table) -> None:
        view = game.view
        if any(n not in view.seats or name not in view.board.names for n, name in table.marks):
            raise Malformed("it has a mark that can’t be made")
        if (
            marks := tuple(Mark(n, view.board.find(name)) for n, name in table.marks)
        ) != game.marks:
            game.marks = marks
            game.notify()

    def _take_moves(self, link: Link, game: ToldGame, message: Data) -> None:
        start, length = field(message, "start", int), field(message, "length", int)
        moves = items(message, "moves", dict)
        end = start + len(moves)
        if not 0 < end <= length or (end < length and not moves):
            raise Malformed("its moves don’t add up")
        if end < length:  # first, so that the host makes the next batch while this one is read
            link.send(encode("more"))
        told = game.read(start, moves)
        self._revision = field(message, "revision", int)
        game.undo_refusal = protocol.text(message, "why_no_undo")
        game.may_redo = field(message, "can_redo", bool)
        pairs = enumerate(zip(game.history(game.seat, start, end), told, strict=False), start)
        kept = next((n for n, (old, new) in pairs if old != new), min(end, game.length))
        watching, self.in_step = self.in_step, end == length
        if kept < end or (self.in_step and end < game.length):
            self._store.append(kept, moves[kept - start :])
            turn = game.turns[-1:]
            self._go_back(game, kept)
            for each in told[kept - start :]:
                game.add(each)
                if watching:
                    game.notify(*each[1])
            if not watching:
                self._drop_plays()
            if self.setup and (game.turns[-1:] != turn or game.view.ending):
                self._store.bookmark(self.setup, game.view, self.keys.id)
            game.notify()
            self.notify(Learned(kept))
        if self.in_step and game.view.ending:
            self._acknowledge_end(link, game)

    def _acknowledge_end(self, link: Link, game: ToldGame, unfogged: int = 0) -> None:
        """A window first fetches what fog had hidden, for its log, graphs and replay."""
        if self._window and game.wants_unfogged:
            link.send(encode("unfog", start=unfogged))
        else:
            link.send(encode("informed"))

    def _go_back(self, game: ToldGame, position: int) -> None:
        lost = list(game.history(game.seat, position))
        mover = game.after(game.seat, position)[0].player
        beyond_undo = any(is_final(each) or each[0].player != mover for each in lost)
        undoing = self._requests and self._requests[0]["type"] == "undo"
        if lost:
            game.cut(position)
        if beyond_undo or (lost and mover == game.seat and not undoing):
            self.notify(HistoryChanged(position, len(lost)))

    def _take_answer(self, refusal: str) -> None:
        if not self._sent:
            return
        self._sent = False
        self._requests.popleft()
        if refusal or not self.my_move:  # what was queued behind it was meant for another position
            self._drop_plays()
        if refusal:
            self.notify(Declined(refusal))

    def _drop_plays(self) -> None:
        """All but one that is on its way, and so will be answered."""
        waiting = enumerate(self._requests)
        self._requests = deque(r for n, r in waiting if r["type"] not in _PLAYS or n < self._sent)

    def _stop(self, reason: str) -> None:
        self.farewell, self.in_step = reason, False
        if self._link:
            self._link.close()

    # What is stored.

    @property
    def _store(self) -> GuestStore:
        name = f"{self.keys.id} {self.keys.game}".encode(errors="replace")
        return GuestStore(hashlib.sha256(name).hexdigest()[:16])

    def _remember(self, game: str) -> None:
        self.keys = self.keys._replace(game=game)
        with suppress(Refusal):  # the key itself is stored already, and the host has the rest
            keys.store(self.keys)

    def _unseat(self) -> None:
        if self.keys.game:
            self._store.forget()
            self._remember("")


class Recalled(NamedTuple):
    setup: Risk
    setup_data: Data
    game: ToldGame


def recall(store: GuestStore, ask: Callable[[Data], None]) -> Recalled | None:
    """As much of a stored game as is sound. The host will tell the rest again."""
    if not (stored := store.read()):
        return None
    try:
        setup = _unplayed(stored.setup)
    except Malformed:
        return None
    if stored.seat not in setup.start.seats:
        return None
    game = ToldGame(store.id, setup.start, stored.seat, ask)
    for count, batch in enumerate(stored.batches):
        try:
            start = field(batch, "start", int)
            if batch.get("unfogged"):
                game.add_unfogged(start, items(batch, "moves", dict))
                continue
            told = game.read(start, items(batch, "moves", dict))
        except Malformed:
            store.begin(stored.setup, stored.seat, stored.batches[:count])
            break
        if start < game.length:
            game.cut(start)
        for each in told:
            game.add(each)
    return Recalled(setup, stored.setup, game)


def _unplayed(setup: Data) -> Risk:
    check_keys(setup, protocol.SETUP_KEYS)
    return risk_from_setup(setup, Chance(0))
