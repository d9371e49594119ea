"""Games across machines, with no sockets: a host and its guests, joined by lists."""

import json
from pathlib import Path

from enigma_risk.models.chance import Chance
from enigma_risk.models.risk.computer import advise
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.players import COLOURS, PERSON, Player
from enigma_risk.models.risk.rules import SETS
from enigma_risk.remote.guest import Guest
from enigma_risk.remote.host import Host
from enigma_risk.remote.hosted_game import HostedGame
from enigma_risk.storage import boards, keys, saves

SECRET = "0" * 40
HOST_ID = "host-0123456789abcdef"
MISSIONS = SETS["board"].rules._replace(victory="missions")


class Wire:
    """One direction of a link."""

    def __init__(self, key=""):
        self.key, self.seated, self.open = key, False, True
        self.waiting, self.sent = [], []

    def send(self, content):
        if self.open:
            self.waiting.append(content)
            self.sent.append(json.loads(content))

    def close(self):
        self.open = False


class Visitor:
    """A guest, with a key of its own, and the two wires of its link."""

    def __init__(self, room, number):
        self.room, self.key, self.id = room, f"key {number}", f"guest-{number:016x}"
        self.events = []
        self.guest = self.up = self.down = None
        keys.store(keys.GuestKeys(self.id, SECRET, ""))
        self.restart()

    def restart(self):
        """As after a kill: only what was stored is left."""
        self.cut()
        self.guest = Guest(keys.guest_keys(self.id))
        self.guest.observe(self.events.append)

    def connect(self):
        self.up, self.down = Wire(), Wire(self.key)
        self.guest.opened(self.up)
        self.room.host.opened(self.down)
        self.room.settle()
        return self

    def cut(self):
        if self.down:
            self.room.host.closed(self.down)
            self.guest.closed(self.up)
            self.up = self.down = None

    def ask(self, kind, **values):
        """Returns the refusal, if any."""
        self.events.clear()
        self.guest.ask({"type": kind, **values})
        self.room.settle()
        return next((each.reason for each in self.events if hasattr(each, "reason")), "")

    def forge(self, message):
        """Send what no guest of ours would. Returns the host's last word."""
        content = message if isinstance(message, bytes) else json.dumps(message).encode()
        down = self.down
        self.room.host.received(down, content)
        self.room.settle()
        return down.sent[-1]

    @property
    def view(self):
        return self.guest.referee.view

    def deliver(self):
        busy = False
        while self.down and self.down.waiting:
            busy = True
            self.guest.received(self.up, self.down.waiting.pop(0))
        self.guest.step()
        while self.up and self.up.waiting:
            busy = True
            self.room.host.received(self.down, self.up.waiting.pop(0))
        return busy


class Room:
    def __init__(self, seats="guest guest guest", rules=MISSIONS, board="world-42", begin=True):
        """A seat is `guest`, `person` or a level."""
        seats = seats.split()
        levels = [PERSON if seat == "guest" else seat for seat in seats]
        players = [Player(c, c, level) for c, level in zip(COLOURS, levels, strict=False)]
        board = boards.named(board) if isinstance(board, str) else board
        held = keys.HostKeys(HOST_ID, SECRET, tuple("" if s == "guest" else None for s in seats))
        self.host = Host(HostedGame(Risk(board, rules, players, Chance(0)), held))
        self.visitors = []
        if begin:
            for _ in range(seats.count("guest")):
                assert not self.visit().ask("sit", name="", colour="")
            self.game.begin()
            self.settle()

    @property
    def game(self):
        return self.host.game

    @property
    def save(self):
        return Path(self.game.keys.save)

    @property
    def mover(self):
        return next((each for each in self.visitors if each.guest.my_move), None)

    def visit(self):
        self.visitors.append(Visitor(self, len(self.visitors)))
        return self.visitors[-1].connect()

    def settle(self):
        while True:
            wait = self.host.step()
            if not any([each.deliver() for each in self.visitors]) and wait:  # noqa: C419
                return

    def play(self, until, level="easy"):
        """The guests play until `until` holds for the public view, or the game ends."""
        while not (until(self.game.public) or self.game.public.ending):
            mover = self.mover
            assert not mover.ask("move", move=str(advise(level, mover.view).move))

    def restart(self):
        """As after a kill of the host."""
        for each in self.visitors:
            each.cut()
        self.host = Host(HostedGame(saves.restore(self.save), keys.host_keys(HOST_ID)))
