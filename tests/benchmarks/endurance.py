"""100,000 random events through the real window: `python -m tests.benchmarks.endurance [SEED]`."""

import os
import sys

from tests.benchmarks.measures import resident_mib, scratch_home
from tests.driver import Driver
from tests.games import grid_map
from tests.monkey import Monkey


def main(seed="1"):
    with scratch_home() as folder:
        grid_map(folder / "grid.map", 9)
        monkey = Monkey(Driver(), int(seed), folder)
        for _ in range(10):
            for _ in range(10):
                monkey.run(1000)
            print(
                f"{monkey.events:,} events: {monkey.census()}, {resident_mib(os.getpid()):.0f} MiB"
            )
        print(f"{len(monkey.pages)} kinds of page were reached")
        monkey.ui.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
