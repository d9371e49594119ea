"""How long a person waits for a round of computers, at the default pace, in the real window.

    python -m tests.benchmarks.pace MAP [--rounds N] [--level LEVEL] [--seed N]

One person, whose moves the normal computer chooses, sits with five computers.
"""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

from enigma_risk.models.chance import Chance
from enigma_risk.models.risk.computer import advise
from enigma_risk.models.risk.events import Conquered
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.players import COLOURS, LEVELS, Player
from enigma_risk.models.risk.rules import SETS
from enigma_risk.storage import maps
from tests.benchmarks.virtual_screen import VirtualScreen
from tests.driver import Driver
from tests.risk_ui import map_drawn

LIMIT = 30  # seconds


def at_first_turn(board, level, seed):
    players = [Player("You", COLOURS[0]), *(Player(each, each, level) for each in COLOURS[1:])]
    game = Risk(board, SETS["board"].rules, players, Chance(seed))
    while not game.state.round or game.state.player:
        game.play(advise("normal", game.state.seen_by(game.state.player)).move)
    return game


def waits(ui, rounds):
    """For each round, the seconds that the computers took, and their conquests."""
    client, events = ui.controller.client, []
    client.observe(events.append)
    for _ in range(rounds):
        while not client.computers_turn and not client.over:
            client.play(advise("normal", client.view).move)
        events.clear()
        start = time.perf_counter()
        ui.wait_for(lambda: not client.computers_turn or ui.dialog, seconds=10 * LIMIT)
        yield time.perf_counter() - start, sum(isinstance(each, Conquered) for each in events)
        if client.over or ui.dialog:
            return


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("map", type=Path)
    parser.add_argument("--rounds", type=int, default=14)
    parser.add_argument("--level", choices=LEVELS[1:], default="normal")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as os.environ["ENIGMA_RISK_HOME"]:
        ui = Driver(size="1360x740")
        ui.open(at_first_turn(maps.read(given.map).board, given.level, given.seed))
        map_drawn(ui)
        longest = 0
        for seconds, conquests in waits(ui, given.rounds):
            print(f"{seconds:5.1f} s for {conquests} conquests", flush=True)
            longest = max(longest, seconds)
        ui.close()
    return longest > LIMIT


if __name__ == "__main__":
    with VirtualScreen():
        sys.exit(main())
