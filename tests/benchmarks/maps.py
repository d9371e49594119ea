"""Every map in a folder: its counts, the time to read it, and a game among computers.

python -m tests.benchmarks.maps FOLDER [--no-games]
"""

import argparse
from collections import Counter
from functools import partial
from pathlib import Path
from time import process_time

from enigma_risk.models.chance import Chance
from enigma_risk.models.errors import Refusal
from enigma_risk.models.risk.analysis.arena import Match, play
from enigma_risk.models.risk.board import both_ways
from enigma_risk.models.risk.computer import advise
from enigma_risk.models.risk.rules import SETS
from enigma_risk.storage import maps
from enigma_risk.views.risk import ega
from enigma_risk.views.risk.board import territories
from enigma_risk.views.risk.board.camera import Camera
from enigma_risk.views.risk.board.layout import layout_for
from enigma_risk.views.risk.charts.board_charts import charts_of
from enigma_risk.views.scene import Scene
from tests.benchmarks.measures import spread

LEVELS = "hard", "normal", "easy"


def ending(board, rules):
    entrants = tuple(partial(advise, level) for level in LEVELS[: len(board)])
    result = Match(board, rules, entrants, seed=0).game(0)
    if not result.winners:
        return "NO WINNER"
    how = "when called" if result.called else "conquers"
    return f"{LEVELS[result.winners[0]]} {how} in {result.rounds}"


def hard_turns(board, rules):
    """Processor seconds for each whole turn in a game of four, deployment included."""
    turns, turn, start = Counter(), None, process_time()
    for state in play(board, rules, [partial(advise, "hard")] * 4, Chance(0)):
        now = process_time()
        turns[turn] += now - start
        turn, start = (state.round, state.player), now
    del turns[None]  # the deal
    return list(turns.values())


def opening(path):
    """Processor seconds from the file to the first picture of the dealt board."""
    start = process_time()
    board = maps.read(path).board
    state = next(play(board, SETS["1986"].rules, [partial(advise, "easy")] * 6, Chance(0)))
    scene = Scene(ega.SIZE)
    camera = Camera(board, layout_for(board, (640, 480), False).viewport, [charts_of(board)[0]], 1)
    territories.paint(scene, state, territories.Marks(), None, False, 1, camera)
    scene.picture()
    return process_time() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--no-games", action="store_true", help="only read the maps")
    options = parser.parse_args()
    rule_sets = {} if options.no_games else SETS
    paths, times = {}, []
    print(f"{'':24} lands conts borders shapes   read ", *(f"{name:25}" for name in rule_sets))
    for path in sorted(options.folder.rglob("*.[mM][aA][pP]")):
        start = process_time()
        try:
            board = maps.read(path).board
        except Refusal as refusal:
            print(f"{path.stem:24} refused: {refusal}")
            continue
        times.append(process_time() - start)
        paths[board] = path
        borders = sum(map(len, both_ways(board.neighbours))) // 2
        print(
            f"{path.stem:24}{len(board):6}{len(board.continents):6}{borders:8}"
            f"{'yes' if board.plan.regions else 'no':>7}{1000 * times[-1]:4.0f} ms ",
            *(f"{ending(board, each.rules):25}" for each in rule_sets.values()),
            flush=True,
        )
    if not paths:
        parser.error(f"there is no playable map in {options.folder}")
    largest = max(paths, key=len)
    print(f"Reading {len(times)} maps: {spread(times)}")
    print(f"{largest.title} opens in {opening(paths[largest]):.2f} s")
    for name, each in rule_sets.items():
        turns = hard_turns(largest, each.rules)
        print(f"Hard's {len(turns)} turns on {largest.title}, {name} rules: {spread(turns)}")


if __name__ == "__main__":
    main()
