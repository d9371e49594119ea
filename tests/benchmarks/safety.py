"""The processor time to restore and to refuse a save, damaged saves, and kills.

python -m tests.benchmarks.safety [--kills N]
"""

import argparse
from time import process_time

from enigma_risk.models.errors import Refusal
from enigma_risk.storage import saves
from tests.benchmarks.homes import long_war
from tests.benchmarks.measures import scratch_home, spread
from tests.games import endless_enigma, new_enigma, new_risk
from tests.ordeals import damaged_saves, kills


def processor_seconds(action, *arguments):
    start = process_time()
    action(*arguments)
    return process_time() - start


def refuse(path):
    try:
        saves.restore(path)
    except Refusal:
        return
    raise AssertionError("it was accepted")


def time_long_games(path):
    for name, make in ("Enigma", endless_enigma), ("Risk", long_war):
        for moves in 20_000, 200_000:
            game = make(moves)
            saves.save(game, path)
            restore = processor_seconds(saves.restore, path)
            snapshot = processor_seconds(saves.snapshot, game)
            print(f"{name}, {moves:,} moves, {path.stat().st_size / 1e6:.1f} MB: ", end="")
            print(f"restore {restore:.2f} s, autosave's pause {snapshot * 1000:.1f} ms")


def time_refusals(path):
    for name, content in {
        "too large": b" " * (saves.LARGEST + 1),
        "too deep": b'{"a":' + b"[" * (saves.LARGEST - 9),
        "damaged at the very end": b'{"a":[' + b'"x",' * 7_000_000 + b"[" * 99,
    }.items():
        path.write_bytes(content)
        print(f"A file {name} is refused in {processor_seconds(refuse, path):.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200, help="with 0, no display is needed")
    count = parser.parse_args().kills
    with scratch_home() as home:
        path = home / "game"
        time_long_games(path)
        time_refusals(path)
        for new in new_enigma, new_risk:
            print(new().name, dict(damaged_saves(new, path, moves=150, mutations=10_000)))
        if count:
            print(f"{count} kills, age of the oldest lost move: {spread(list(kills(count)))}")


if __name__ == "__main__":
    main()
