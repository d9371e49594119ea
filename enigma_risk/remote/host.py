"""The host's side of the protocol: what it takes from each guest, and what it tells them."""

import json
import time

from ..models.data import Data, field
from ..models.errors import Illegal, Malformed, Refusal, quoted
from ..models.move import Move
from ..models.observable import Event
from ..models.risk.events import Rolled
from ..models.risk.fog import UNFOGGED
from ..models.risk.moves import NOTATION, Call, Resign, Seat
from ..models.risk.players import PERSON, STAND_IN
from ..models.risk.state import State
from ..models.words import sentence
from ..storage.files import FileTrouble
from . import changes, protocol
from .hosted_game import FULL, HostedGame
from .hosted_referee import HostedReferee
from .protocol import Allowance, Link, encode
from .table import CALL, PROPOSALS

_BATCH_MOVES, _BATCH_BYTES = 500, 200_000
_BATTLE_SECONDS, _OTHER_SECONDS = 0.7, 0.25  # after a move, before a computer's, if anyone watches
_SLICE_SECONDS = 0.02
_IDLE_SECONDS = 1.0
# How many words a move has before those that chance fills in.
_CHOSEN_WORDS = {"attack": 3, "blitz": 4, "claim": 2, "done": 1, "call": 1}


class _Peer:
    """What is known of one link, and what it has been told."""

    def __init__(self, link: Link) -> None:
        self.link = link
        self.hello: Data | None = None
        self.told: dict[str, object] = {}  # by the type of message
        self.position = 0  # up to which its history is known to be right
        self.reading = False  # a batch of moves, and has not yet asked for the next
        self.unfog: int | None = None  # from where it wants the game without its fog
        self.answers: list[str] = []  # a refusal, or "", for each request
        self.talk = Allowance(1, 10)


class Host:
    """Nobody is told anything until it is on the disk."""

    def __init__(self, game: HostedGame, window: bool = False) -> None:
        self.game = game
        self.trouble = ""  # why the game can't be stored, which holds it up
        self.lend_after: float | None = None  # seconds for which the game waits for a guest
        self._window = window
        self._peers: dict[Link, _Peer] = {}
        self._moved = time.monotonic()
        self._shown: tuple[object, float] = None, self._moved  # the move on show, and since when
        self._seen = dict.fromkeys(game.guests, self._moved)  # when each last had a link
        game.observe(self._follow)

    def opened(self, link: Link) -> None:
        self._peers[link] = _Peer(link)
        link.send(encode("greeting", **protocol.versions()))

    def received(self, link: Link, content: bytes) -> None:
        if peer := self._peers.get(link):
            try:
                self._take(peer, protocol.decode(content))
            except Malformed as fault:
                self._dismiss(peer, f"The host could not read a message: {fault}.")

    def closed(self, link: Link) -> None:
        peer = self._peers.pop(link, None)
        if peer and (seat := self._seat(peer)) is not None:
            self.game.note_away(seat)
            self._seen[seat] = time.monotonic()

    def dismiss_all(self, reason: str) -> None:
        for peer in list(self._peers.values()):
            self._dismiss(peer, reason, unseated=True)

    def step(self) -> float:
        wait = _IDLE_SECONDS
        if self.game.referee and not self.trouble:
            self.game.give_back_seats()
            wait = min(wait, self._play_computers(self.game.referee))
        self.publish()
        return _IDLE_SECONDS if self.trouble else wait

    def publish(self) -> None:
        """Store what has changed, and then tell of it."""
        try:
            self.game.store()
            self.trouble = ""
        except Refusal as refusal:
            self.trouble = f"The game waits until the host can save it: {refusal}."
        for peer in [each for each in self._peers.values() if each.hello]:
            if self.trouble or peer.told.get("trouble"):
                self._tell(peer, "trouble", self.trouble, text=self.trouble)
            if not self.trouble:
                self._bring_up_to_date(peer)

    # From a guest.

    def _take(self, peer: _Peer, message: Data) -> None:
        seat = self._seat(peer)
        match message["type"]:
            case "hello" if not peer.hello:
                self._greet(peer, message)
            case _ if not peer.hello:
                raise Malformed('the first must be "hello"')
            case "more":
                peer.reading = False
            case "unfog" if seat is not None:
                peer.unfog = field(message, "start", int)
            case "informed" if seat is not None:
                self.game.note_informed(seat)
            case _ if len(peer.answers) > protocol.FROM_GUEST.burst:
                raise Malformed("too many are unanswered")
            case _:
                try:
                    self._grant(peer, seat, message)
                    peer.answers.append("")
                except (Illegal, FileTrouble) as refusal:
                    peer.answers.append(str(refusal))

    def _greet(self, peer: _Peer, hello: Data) -> None:
        if why := protocol.mismatch(hello, "guest", "host"):
            self._dismiss(peer, why)
            return
        for key, kind in ("game", str), ("position", int), ("digest", str), ("window", bool):
            field(hello, key, kind)
        for other in list(self._peers.values()):
            if other.hello and other.link.key == peer.link.key:
                self._dismiss(other, "You have joined this game again, in another program.")
        peer.hello = hello
        self._admit(peer)

    def _admit(self, peer: _Peer) -> None:
        if (seat := self._seat(peer)) is not None:
            peer.link.seated = True
            self.game.present.add(seat)

    def _grant(self, peer: _Peer, seat: int | None, request: Data) -> None:
        game, kind = self.game, request["type"]
        if kind in ("sit", "say", "mark", "agree") and not peer.talk.take():
            raise Illegal("That is too much at once. Wait a moment.")
        match kind:
            case "sit":
                name, colour = field(request, "name", str), field(request, "colour", str)
                try:
                    game.sit(peer.link.key, name, colour)
                except Malformed as fault:
                    raise Illegal(str(fault)) from None
                self._admit(peer)
            case "leave" | "say" | "mark" | "agree" | "move" | "undo" | "redo" if seat is None:
                raise Illegal("You have no seat.")
            case "leave" if seat is not None:
                game.vacate(seat)
                peer.link.seated = False
            case "say":
                game.say(seat, field(request, "text", str), field(request, "allied", bool, False))
            case "mark" if seat is not None:
                if not game.referee:
                    raise Illegal("The game has not begun.")
                game.referee.mark(seat, field(request, "territory", str))
            case "agree" if field(request, "to", str) in PROPOSALS:
                game.agree(seat, request["to"], field(request, "yes", bool))
            case "move" | "undo" | "redo" if seat is not None:
                self._play(seat, request)
            case _:
                raise Malformed(f"there is no such request as {quoted(kind)}")

    def _play(self, seat: int, request: Data) -> None:
        referee, revision = self.game.referee, field(request, "revision", int)
        move = _move(field(request, "move", str)) if request["type"] == "move" else None
        if not referee:
            raise Illegal("The game has not begun.")
        if revision != self.game.revisions[seat] and not isinstance(move, Resign | Call):
            raise Illegal("The game had moved on, so that was not done.")
        if isinstance(move, Call):
            self.game.agree(seat, CALL)
        elif move:
            referee.submit_as_person(seat, move)
        elif request["type"] == "undo":
            referee.undo(seat)
        else:
            referee.redo(seat)

    # To a guest.

    def _bring_up_to_date(self, peer: _Peer) -> None:
        game, seat = self.game, self._seat(peer)
        if peer.link.key in game.keys.turned_away:
            self._dismiss(peer, "The host has turned you away.", unseated=True)
            return
        if seat is None and game.full:
            self._dismiss(peer, FULL, unseated=True)
            return
        begun = game.referee is not None
        if peer.told.get("game") != (which := (game.keys.game, seat, begun)):
            about = {"id": game.keys.game, "setup": game.setup, "seat": seat, "begun": begun}
            self._tell(peer, "game", which, **about)
            peer.told = {"game": which}
            peer.position, peer.reading = self._agreed_position(peer, seat), False
        table = game.table(-1 if seat is None else seat)
        if peer.told.get("table") != table:
            self._tell(peer, "table", table, **table.to_data())
        if game.referee and seat is not None and not peer.reading:
            self._tell_moves(peer, game.referee, seat)
            self._tell_unfogged(peer, game.referee)
        for refusal in peer.answers:
            peer.link.send(encode("answer", refused=refusal))
        peer.answers.clear()

    def _agreed_position(self, peer: _Peer, seat: int | None) -> int:
        """The one that the guest named, if the two have the same view of it."""
        referee, hello = self.game.referee, peer.hello
        if not (referee and hello and hello["game"] == referee.id):
            return 0
        position: int = hello["position"]
        if not 0 <= position <= referee.account(seat).length:
            return 0
        same = changes.digest(referee.after(seat, position)[0]) == hello["digest"]
        return position if same else 0

    def _tell_moves(self, peer: _Peer, referee: HostedReferee, seat: int) -> None:
        start, revision = peer.position, self.game.revisions[seat]
        if peer.told.get("moves") == (start, revision):
            return
        moves, length = _batch(referee, seat, start), referee.account(seat).length
        peer.position += len(moves)
        peer.reading = peer.position < length
        self._tell(
            peer,
            "moves",
            None if peer.reading else (peer.position, revision),
            start=start,
            moves=moves,
            length=length,
            revision=revision,
            why_no_undo=referee.why_no_undo(seat),
            can_redo=referee.can_redo(seat),
        )

    def _tell_unfogged(self, peer: _Peer, referee: HostedReferee) -> None:
        start, peer.unfog = peer.unfog, None
        length = referee.account(UNFOGGED).length
        if start is not None and 0 <= start < length and self.game.public.ending:
            self._tell(peer, "unfogged", None, start=start, moves=_batch(referee, UNFOGGED, start))

    def _tell(self, peer: _Peer, kind: str, gist: object, **values: object) -> None:
        """Send it, unless the last of its kind had the same gist."""
        if gist is None or peer.told.get(kind) != gist:
            peer.told[kind] = gist
            peer.link.send(encode(kind, **values))

    def _dismiss(self, peer: _Peer, reason: str, unseated: bool = False) -> None:
        peer.link.send(encode("dismissed", reason=reason, unseated=unseated))
        peer.link.seated = False
        peer.link.close()
        self.closed(peer.link)

    def _seat(self, peer: _Peer) -> int | None:
        return self.game.seat_of(peer.link.key) if peer.hello else None

    # The computers.

    def _play_computers(self, referee: HostedReferee) -> float:
        hellos = (peer.hello for peer in self._peers.values())
        watched = self._window or any(hello["window"] for hello in hellos if hello)
        deadline = time.monotonic() + _SLICE_SECONDS
        while (now := time.monotonic()) < deadline:
            state, events = referee.latest(spectator := self.game.spectator)
            if state.ending:
                return _IDLE_SECONDS
            if state.players[state.player].level == PERSON:
                if not self._waited_enough(state.player, now):
                    return _IDLE_SECONDS
                referee.submit(None, Seat(state.player + 1, STAND_IN))
                continue
            fought = any(isinstance(event, Rolled) for event in events)
            if self._shown[0] != (shown := (referee.id, referee.account(spectator).length)):
                self._shown = shown, self._moved
            due = self._shown[1] + (_BATTLE_SECONDS if fought else _OTHER_SECONDS)
            if not watched or now >= due:
                referee.play_computer()
            elif not referee.play_unnoticed(spectator):
                return due - now
        return 0

    def _waited_enough(self, seat: int, now: float) -> bool:
        if self.lend_after is None or seat not in self._seen or seat in self.game.present:
            return False
        return now >= max(self._moved, self._seen[seat]) + self.lend_after

    def _follow(self, _: Event) -> None:
        assert self.game.referee
        self._moved = time.monotonic()
        for peer in self._peers.values():  # since an undo shortens the history
            peer.position = min(peer.position, self.game.referee.account(self._seat(peer)).length)


def _batch(referee: HostedReferee, seat: int, start: int) -> list[Data]:
    """As many of the moves that follow the seat's position `start` as one message may hold."""
    history = referee.history(seat, start, start + _BATCH_MOVES)
    moves, size = [], 0
    for move in changes.write(referee.after(seat, start)[0], history):
        moves.append(move)
        if (size := size + len(json.dumps(move))) > _BATCH_BYTES:
            break
    return moves


def _move(line: str) -> Move[State]:
    words = line.split()
    if words and len(words) > _CHOSEN_WORDS.get(words[0], len(words)):
        raise Illegal("Leave out the dice, and all else that is the referee’s to decide.")
    try:
        return NOTATION.read(" ".join(words)[:100])
    except Malformed as fault:
        raise Illegal(sentence(fault)) from None
