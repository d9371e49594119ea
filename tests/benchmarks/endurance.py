"""Random events in the real window: `python -m tests.benchmarks.endurance [SEED THOUSANDS]`."""

import gc
import os
import sys
from functools import cache

from tests.benchmarks.measures import page_kinds, resident_mib, scratch_home
from tests.driver import Driver
from tests.games import grid_map
from tests.monkey import Monkey

_CACHE = type(cache(print))


def blocks_without_caches(ui):
    """Python's blocks of memory with no game open and every cache empty: a leak would show here."""
    ui.app.dialogs.dismiss(*ui.app.dialogs.stack)
    for controller in ui.app.controllers.values():
        controller.open(None)
    ui.settle()
    for each in gc.get_objects():
        if isinstance(each, _CACHE):
            each.cache_clear()
    gc.collect()
    return sys.getallocatedblocks()


def main(seed="1", thousands="100"):
    with scratch_home() as folder:
        grid_map(folder / "grid.map", 9)
        monkey = Monkey(Driver(), int(seed), folder)
        for tenth in range(10):
            for _ in range(int(thousands) // 10):
                monkey.run(1000)
            print(
                f"{monkey.events:,} events: {monkey.census()}, {resident_mib(os.getpid()):.0f} MiB"
            )
            if tenth in (0, 9):
                print(f"  without caches, {blocks_without_caches(monkey.ui):,} blocks", flush=True)
        missed = sorted(kind.__name__ for kind in page_kinds() - monkey.pages)
        print(f"{len(monkey.pages)} kinds of page were reached. Not reached: {missed}")
        monkey.ui.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
