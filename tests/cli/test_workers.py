"""However the arena is stopped, it stops at once, quietly, and leaves no process behind."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from tests.command_line import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="sends POSIX signals")

# The arena on two cores, with games that say where they are played and then never end.
PROGRAM = """
import os, signal
from enigma_risk import cli
from enigma_risk.models.risk.analysis.arena import Match

def game(match, number):
    os.write(1, b"%d\\n" % os.getpid())
    while True:
        signal.pause()

Match.game = game
if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    os.sched_getaffinity = lambda _: {0, 1}
    raise SystemExit(cli.main())
"""


@pytest.fixture
def arena(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    with subprocess.Popen(
        [sys.executable, tmp_path / "program.py", "arena", "easy", "easy"],
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        process.workers = [int(process.stdout.readline()) for _ in range(2)]
        yield process
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


def ending(arena):
    """The workers share its output, which therefore closes only when they have all gone too."""
    _, errors = arena.communicate(timeout=20)
    return arena.returncode, errors


def test_two_quick_interrupts(arena):
    for _ in range(2):
        os.killpg(arena.pid, signal.SIGINT)
        time.sleep(0.005)
    assert ending(arena) in [(130, ""), (-signal.SIGINT, "")]


@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_the_workers_go_with_their_parent(arena, name):
    arena.send_signal(signal.Signals[name])
    assert ending(arena) == (-signal.Signals[name], "")


def test_killed_workers_are_reported(arena):
    for worker in arena.workers:
        with suppress(ProcessLookupError):
            os.kill(worker, signal.SIGKILL)
    assert ending(arena) == (1, "enigma-risk: a process that was playing games has stopped.\n")
