"""Real sockets and real processes, all on loopback."""

import json
import os
import re
import socket
import stat
import subprocess
import sys
import time
from contextlib import ExitStack, closing

import pytest
import zmq

from enigma_risk.models.chance import Chance
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.players import Player
from enigma_risk.models.risk.rules import Rules
from enigma_risk.remote import protocol
from enigma_risk.remote.invitation import Invitation
from enigma_risk.remote.sessions import Hosting, Joining
from enigma_risk.remote.table import REMATCH
from enigma_risk.storage import boards, keys, saves
from tests.command_line import ROOT, assert_refused, run, run_script
from tests.remote_games import Room

LOOPBACK = "--listen", "127.0.0.1:0"


@pytest.fixture
def start(tmp_path):
    """Starts a process with a user folder of that name, and ends it after the test."""
    processes = []

    def start(home, *arguments, python=("-m", "enigma_risk")):
        environment = {**os.environ, "ENIGMA_RISK_HOME": str(tmp_path / home)}
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        command = [sys.executable, *python, *arguments]
        processes.append(subprocess.Popen(command, cwd=ROOT, env=environment, text=True, **pipes))
        return processes[-1]

    yield start
    for process in processes:
        with process:
            process.kill()


def next_line(process, kind):
    return next(line for line in map(json.loads, process.stdout) if line["type"] == kind)


def last_line(process):
    output, errors = process.communicate(timeout=60)
    assert (process.returncode, errors) == (0, "")
    return output.splitlines()[-1]


def test_the_manuals_player_plays_a_whole_game_against_a_guest_and_a_computer(start):
    short = "--board", "britain", "--option", "rounds=3"
    host = start("host", "host", "guest", "easy", "guest", *short, *LOOPBACK, "--json")
    hosting = next_line(host, "hosting")
    manual = (ROOT / "docs/remote.md").read_text(encoding="utf-8")
    player = re.search("```python\n(.*?)```", manual, re.DOTALL)[1]
    player = player.replace('"enigma-risk"', 'sys.executable, "-m", "enigma_risk"')
    example = start("a", hosting["invitation"], python=("-c", player))
    guest = start("b", "join", hosting["invitation"], "--level", "easy", "--json")
    result = json.loads(last_line(guest))
    assert last_line(example) == f"Won by {result['names']}"
    assert json.loads(last_line(host)) == result
    game = saves.restore(ROOT / hosting["save"])
    assert game.over and list(game.state.winners) == result["winners"]


def test_a_game_outlives_a_kill_of_the_host_and_of_a_guest(start):
    missions = "--rules", "board", "--option", "victory=missions", "--option", "rounds=2"
    host = start("host", "host", "guest", "easy", "easy", *missions, *LOOPBACK, "--json")
    hosting = next_line(host, "hosting")
    guest = start("a", "join", f"> “{hosting['invitation']}”", "--pipe")
    while not (view := next_line(guest, "view"))["your_move"]:
        pass
    assert view["missions"][0] and view["missions"][1:] == [None, None]
    print("attack S1 S2 666 1", file=guest.stdin, flush=True)
    assert "dice" in next_line(guest, "refused")["refused"]
    host.kill()
    host.wait()
    host = start("host", "host", "--resume", hosting["save"], "--json")
    assert next_line(host, "hosting") == hosting
    land = next(name for name, owner in view["owners"].items() if owner == 0)
    print(f"place {land} 1", file=guest.stdin, flush=True)
    assert next_line(guest, "view")["armies"][land] == view["armies"][land] + 1
    guest.kill()
    guest = start("a", "join", hosting["invitation"], "--level", "easy", "--json")
    assert json.loads(last_line(guest))["winners"] == json.loads(last_line(host))["winners"]


def test_each_failure_says_what_to_do():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        port = reserved.getsockname()[1]
        invitation = Invitation(("127.0.0.1",), port, bytes(range(32)))
        result = run("join", invitation, "--level", "easy")
        assert_refused(result, 1, f"Tried 127.0.0.1:{port} (")
        assert "VPN" in result.stderr
        reserved.listen()
        result = run("host", "guest", "easy", "--listen", f"127.0.0.1:{port}")
        assert_refused(result, 1, "choose another port")
    assert_refused(run("join", str(invitation)[:-9], "--pipe"), 1, "copy the whole line")
    assert_refused(run("host", "easy", "easy", *LOOPBACK), 2, "at least one of them guest")


def test_a_finished_game_is_not_resumed_in_place_of_its_rematch():
    room = Room("guest easy", Rules(rounds=1), "britain")
    room.play(lambda _: False)
    first = room.save
    room.visitors[0].ask("agree", to=REMATCH, yes=True)
    assert_refused(run("host", "--resume", first, *LOOPBACK), 1, f"Go on with {room.save}")


def test_an_ordinary_launch_brings_in_no_network():
    script = (
        "import sys, enigma_risk.app, enigma_risk.games as games\n"
        "games.GAMES['risk'].tab()\n"
        "print({'zmq', 'ifaddr'} & set(sys.modules))"
    )
    assert run_script(script).stdout == "set()\n"


class Served:
    """A host in this process, and plain ZeroMQ sockets that speak to it."""

    def __init__(self, stack):
        players = [Player("Red", "Red"), Player("Green", "Green")]
        game = Risk(boards.named("britain"), Rules(), players, Chance(0))
        self.stack = stack
        self.session = stack.enter_context(closing(Hosting.new(game, [0, 1])))
        self.invitation = Invitation.read(self.session.party.game.keys.invitation)
        self.context = zmq.Context()
        stack.callback(self.context.destroy, 0)

    def dealer(self, key):
        dealer = self.context.socket(zmq.DEALER)
        dealer.reconnect_ivl, dealer.linger = 60_000, 0
        if key:
            dealer.curve_publickey, dealer.curve_secretkey = zmq.curve_keypair()
            dealer.curve_serverkey = key
        dealer.connect(f"tcp://127.0.0.1:{self.invitation.port}")
        return dealer

    def until(self, condition, *others):
        deadline = time.monotonic() + 8
        while not condition():
            assert time.monotonic() < deadline
            for each in self.session, *others:
                each.poll(0.002)

    @property
    def links(self):
        return self.session.network._links

    def still_seats_a_guest(self):
        with closing(Joining.new(self.invitation)) as joining:
            self.until(lambda: joining.party.in_step, joining)
            joining.party.ask({"type": "sit", "name": "Ann", "colour": ""})
            self.until(lambda: joining.party.seat == 0, joining)
        return True


@pytest.fixture
def served():
    with ExitStack() as stack:
        yield Served(stack)


@pytest.mark.parametrize("key", [None, zmq.curve_keypair()[0]], ids=["none", "wrong"])
def test_a_wrong_key_hears_nothing(served, key):
    dealer = served.dealer(key)
    dealer.send(protocol.encode("hello", **protocol.versions()))
    served.until(lambda: served.links)
    served.until(lambda: not served.links)
    assert not dealer.poll(0)
    assert served.still_seats_a_guest()


@pytest.mark.parametrize("excess", ["size", "frames", "rate"])
def test_a_sender_past_a_limit_is_dropped(served, excess):
    dealer = served.dealer(served.invitation.key)
    served.until(lambda: dealer.poll(0))
    if excess == "size":
        dealer.send(b" " * 2_001 + b"{}")
    elif excess == "frames":  # a message whose end would come only after 2 MB
        dealer.send_multipart([b" " * 1_000] * 2_000)
    else:
        for _ in range(2):
            for _ in range(800):
                dealer.send(b"")
            for _ in range(20):
                served.session.poll(0.002)
    link = served.links[:1]
    served.until(lambda: not served.links)
    assert all(each._backlog < 200_000 for each in link)
    assert served.still_seats_a_guest()


def test_strangers_can_not_keep_a_guest_out(served):
    for _ in range(protocol.MOST_LINKS + 3):
        address = "127.0.0.1", served.invitation.port
        served.stack.enter_context(socket.create_connection(address))
        served.session.poll(0.01)
    assert len(served.links) <= protocol.MOST_LINKS
    assert served.still_seats_a_guest()


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps the whole user folder private")
def test_keys_are_private_and_in_no_save(served, home):
    assert served.still_seats_a_guest()
    held = served.session.party.game.keys
    assert {stat.S_IMODE(path.stat().st_mode) for path in keys.folder().iterdir()} == {0o600}
    for save in home.glob("games/*"):
        text = save.read_text()
        assert not any(each in text for each in (held.secret, held.invitation, held.guests[0]))
