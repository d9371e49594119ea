"""Risk across machines: kills, a bad network, catching up, and a host at rest or flooded.

python -m tests.benchmarks.remote kills|loss|catch-up|idle [--games N]

All of it stays on loopback, but for `loss`, which makes two network namespaces. That needs root,
`ip` and `nft`. The run fails if a limit is broken.
"""

import argparse
import json
import multiprocessing
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from random import Random

import zmq

from enigma_risk import cli
from enigma_risk.cli.subcommands import host, join  # noqa: F401 - so that a fork has them
from enigma_risk.models.risk.computer import advise
from enigma_risk.models.risk.referee import Referee
from enigma_risk.remote import protocol
from enigma_risk.remote.guest import Guest
from enigma_risk.remote.invitation import Invitation
from enigma_risk.remote.network import public_key
from enigma_risk.remote.sessions import Hosting, Joining
from enigma_risk.storage import keys, saves
from tests.benchmarks.homes import long_war
from tests.benchmarks.measures import resident_mib, scratch_home

LOOPBACK = "127.0.0.1:0"
_SHORT = "--rules", "board", "--board", "britain", "--option"
_LONGEST_GAME = 60  # seconds


def wait_for(condition, seconds):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return found


class Program:
    """One user's `host` or `join`, which can be killed and started again."""

    def __init__(self, home, *arguments, prefix=None):
        """With a `prefix`, it is a new Python after those words. Otherwise a fork, for speed."""
        self.home, self.arguments, self._prefix = home, arguments, prefix
        self._output = home.with_suffix(".out")
        self._output.touch()
        self.start()

    def start(self):
        if self._prefix is None:
            self.process = multiprocessing.get_context("fork").Process(target=self._main)
            self.process.start()
            return
        command = [*self._prefix, sys.executable, "-m", "enigma_risk", *self.arguments, "--json"]
        environment = {**os.environ, "ENIGMA_RISK_HOME": str(self.home)}
        with self._output.open("a") as output:
            pipes = {"stdin": subprocess.PIPE, "stdout": output}
            self.process = subprocess.Popen(command, env=environment, **pipes)

    def close(self):
        self.process.kill()
        self.process.join() if self._prefix is None else self.process.communicate()

    def said(self, kind):
        lines = self._output.read_text().split("\n")[:-1]
        return [json.loads(line) for line in lines if line.startswith(f'{{"type": "{kind}"')]

    def _main(self):
        os.environ["ENIGMA_RISK_HOME"] = str(self.home)
        sys.stdout = sys.stderr = self._output.open("a")
        sys.exit(cli.main([*self.arguments, "--json"]))


def told(home):
    """What a guest has stored, which is read from a copy since the guest may be running."""
    with scratch_home() as copy:
        with suppress(OSError):  # a draft may vanish as it is copied
            shutil.copytree(home / "remote", copy / "remote")
        for path in copy.glob("remote/guest-*.json"):
            if game := Guest(keys.guest_keys(path.stem)).referee:
                return game.seat, list(game.history(game.seat))
    return None, []


def check(save, programs, heard):
    """`heard` is what guests had stored at various times. Returns the number of moves."""
    game = saves.restore(Path(save))
    referee, finals = Referee(game), [told(each.home) for each in programs[1:]]
    assert game.over and not any(each.said("history") for each in programs)
    assert {tuple(each.said("result")[-1]["winners"]) for each in programs} == {game.state.winners}
    for seat, history in heard + finals:
        assert history == list(referee.history(seat, 0, len(history))), "a move was lost"
    for seat, history in finals:
        assert len(history) == game.length
        for (view, _), move in zip(history, game.moves[1:], strict=False):
            if view.player == seat and not move.startswith("draw"):
                meant = str(advise("easy", view).move).split()
                assert move.split()[: len(meant)] == meant, "a move answered another position"
    return game.length


def killed_game(folder, random):
    arguments = "guest", "easy", "guest", *_SHORT, "rounds=8", "--listen", LOOPBACK
    programs, heard, kills = [Program(folder / "host", "host", *arguments)], [], [0, 0]
    try:
        (hosting,) = wait_for(lambda: programs[0].said("hosting"), 10)
        programs[0].arguments = "host", "--resume", hosting["save"]
        for name in "ab":
            programs.append(
                Program(folder / name, "join", hosting["invitation"], "--level", "easy")
            )
        save, deadline = Path(hosting["save"]), time.monotonic() + _LONGEST_GAME
        size = save.stat().st_size + random.randrange(1500)  # of the save, at the next kill
        while not all(each.said("result") for each in programs):
            assert time.monotonic() < deadline, "the game never ended"
            time.sleep(random.uniform(0, 0.02))
            for each in programs:
                if each.process.exitcode == 1:  # a first join gives up on a host that is down
                    each.start()
            victim = random.choice([*programs, programs[0]])
            if save.stat().st_size >= size and not victim.said("result"):
                size = save.stat().st_size + random.randrange(1, 1500)
                victim.close()
                kills[victim is not programs[0]] += 1
                heard += [told(each.home) for each in programs[1:]]
                victim.start()
        return check(save, programs, heard), *kills
    finally:
        for each in programs:
            each.close()


def kills(options):
    random, results = Random(1), []
    for _ in range(options.games):
        with scratch_home() as folder:
            results.append(killed_game(folder, random))
    moves, hosts, guests = map(sum, zip(*results, strict=True))
    print(
        f"{len(results)} games, {moves:,} moves, {hosts} kills of the host and {guests} of a "
        "guest: no move was lost or made twice, and all agreed."
    )


def loss(_):
    names = [f"risk-{role}-{os.getpid()}" for role in ("host", "guest")]

    def ip(*words):
        subprocess.run(["ip", *words], check=True)

    def drop(percent):
        rule = f"iifname wire numgen random mod 100 <= {percent - 1} drop"
        chain = f"chain in {{ type filter hook input priority 0; {rule}; }}"
        for name in names:
            ip("netns", "exec", name, "nft", f"flush ruleset; table inet loss {{ {chain}; }}")

    with ExitStack() as stack:
        folder = stack.enter_context(scratch_home())
        for name in names:
            ip("netns", "add", name)
            stack.callback(ip, "netns", "delete", name)
        ip("-n", names[0], "link", "add", "wire", "type", "veth", "peer", "wire", "netns", names[1])
        for number, name in enumerate(names, 1):
            ip("-n", name, "address", "add", f"192.0.2.{number}/24", "dev", "wire")
            for device in "lo", "wire":
                ip("-n", name, "link", "set", device, "up")
        drop(10)

        def program(name, *arguments):
            made = Program(folder / name, *arguments, prefix=["ip", "netns", "exec", name])
            return stack.enter_context(closing(made))

        programs = [
            program(names[0], "host", "guest", "easy", *_SHORT, "rounds=8", "--listen", ":1986")
        ]
        (hosting,) = wait_for(lambda: programs[0].said("hosting"), 20)
        programs.append(program(names[1], "join", hosting["invitation"], "--level", "easy"))
        save, start = Path(hosting["save"]), time.monotonic()
        wait_for(lambda: len(saves.read(save)[0]["moves"]) > 40, 120)
        drop(100)
        time.sleep(60)
        assert not programs[0].said("result"), "the game ended before the cut"
        assert programs[0].said("table")[-1]["seats"][0]["holder"] == "away"
        heard, before, mended = [told(programs[1].home)], save.read_bytes(), time.monotonic()
        drop(10)
        wait_for(lambda: save.read_bytes() != before, 60)
        back = time.monotonic() - mended
        wait_for(lambda: all(each.said("result") for each in programs), 300)
        print(
            f"{check(save, programs, heard)} moves in {time.monotonic() - start:.0f} s, with 10% "
            f"lost each way and a cut of 60 s. Play went on {back:.1f} s after the cut."
        )


def processor_seconds(process):
    tasks = Path(f"/proc/{process}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in tasks) / 1e9


def long_game(stack, moves):
    """A host of a game that waits for its guest, and the arguments with which that guest joins."""
    folder = stack.enter_context(scratch_home())
    game = long_war(moves)
    os.environ["ENIGMA_RISK_HOME"] = str(folder / "host")
    with closing(Hosting.new(game, [game.state.player], LOOPBACK)) as session:
        hosted = session.party.game
        os.environ["ENIGMA_RISK_HOME"] = str(folder / "guest")
        with closing(Joining.new(Invitation.read(hosted.keys.invitation))) as joining:
            key = public_key(joining.party.keys.secret).hex()
        os.environ["ENIGMA_RISK_HOME"] = str(folder / "host")
        hosted.keys = hosted.keys._replace(
            guests=tuple(key if each == "" else each for each in hosted.keys.guests)
        )
        hosted.store()
    program = Program(folder / "host", "host", "--resume", hosted.keys.save, prefix=[])
    stack.enter_context(closing(program))
    wait_for(lambda: program.said("hosting"), 30)
    return program, (folder / "guest", "join", hosted.keys.invitation, "--pipe")


def ends_with_a_view(output):
    with output.open("rb") as file:
        file.seek(max(0, output.stat().st_size - 9_000))
        return b'"type": "view"' in file.read()


def catch_up(_):
    with ExitStack() as stack:
        host_program, (home, *arguments) = long_game(stack, 5_000)
        seconds, work = [], []
        for _ in range(5):
            for path in *home.glob("remote/*.jsonl"), *home.parent.glob("guest.out"):
                path.unlink()
            start, before = time.perf_counter(), processor_seconds(host_program.process.pid)
            with closing(Program(home, *arguments, prefix=[])) as guest:
                output = home.with_suffix(".out")
                wait_for(partial(ends_with_a_view, output), 30)
                seconds.append(time.perf_counter() - start)
                both = guest.process.pid, host_program.process.pid
                work.append(sum(map(processor_seconds, both)) - before)
    print(f"From starting join to the view after 5,000 moves: {[round(s, 2) for s in seconds]} s")
    print(f"Processor time of both sides: {[round(s, 2) for s in work]} s", flush=True)
    assert sorted(seconds)[2] < 2


def flood(invitation, seconds):
    """Every kind of excess in turn, from someone who has the invitation. Returns the bytes sent."""
    kinds = [b"{}" * 2_000], [b" " * 1_000] * 5_000, [b""], [protocol.encode("more")]
    deadline, sent = time.monotonic() + seconds, 0
    with zmq.Context() as context:
        while time.monotonic() < deadline:
            for frames in kinds:
                with context.socket(zmq.DEALER) as dealer:
                    dealer.curve_publickey, dealer.curve_secretkey = zmq.curve_keypair()
                    dealer.curve_serverkey, dealer.linger, dealer.sndhwm = invitation.key, 0, 0
                    dealer.connect(f"tcp://127.0.0.1:{invitation.port}")
                    dealer.poll(500)
                    about = {"game": "", "position": 0, "digest": "", "window": False}
                    dealer.send(protocol.encode("hello", **protocol.versions(), **about))
                    for _ in range(5_000 // len(frames)):
                        dealer.send_multipart(frames)
                    sent += 5_000 * len(frames[0])
                    time.sleep(0.05)
            with ExitStack() as stack:
                for _ in range(60):
                    with suppress(OSError):
                        address = "127.0.0.1", invitation.port
                        stack.enter_context(socket.create_connection(address, 1)).send(b"x" * 99)
    return sent


def idle(_):
    with ExitStack() as stack:
        program, (home, *arguments) = long_game(stack, 1_000)
        guest = stack.enter_context(closing(Program(home, *arguments, prefix=[])))
        (view,), process = wait_for(lambda: guest.said("view"), 30), program.process.pid
        before = processor_seconds(process)
        time.sleep(20)
        share, sizes = (processor_seconds(process) - before) / 20, [resident_mib(process)]
        print(f"At rest, with a guest: {share:.2%} of a core, {sizes[0]:.1f} MiB")
        sent = 0
        for _ in range(4):
            sent += flood(Invitation.read(arguments[1]), 5)
            sizes.append(resident_mib(process))
        print(f"Under {sent / 1e6:,.0f} MB of flood: {[round(each, 1) for each in sizes[1:]]} MiB")
        guest.process.stdin.write(f"{view['position']} say Still here\n".encode())
        guest.process.stdin.flush()
        wait_for(lambda: guest.said("chat"), 5)
        assert not any(each["trouble"] for each in guest.said("trouble"))
    assert share < 0.01 and max(sizes) < 50 and sizes[-1] < sizes[2] + 1


if __name__ == "__main__":
    runs = {"kills": kills, "loss": loss, "catch-up": catch_up, "idle": idle}
    parser = argparse.ArgumentParser()
    parser.add_argument("run", choices=runs)
    parser.add_argument("--games", type=int, default=100)
    chosen = parser.parse_args()
    runs[chosen.run](chosen)
