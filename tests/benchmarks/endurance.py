"""Random events in the real window: `python -m tests.benchmarks.endurance [SEED THOUSANDS]`."""

import ctypes
import gc
import os
import sys
from functools import cache

from tests.benchmarks.measures import page_kinds, resident_mib, scratch_home
from tests.driver import Driver
from tests.games import grid_map
from tests.monkey import Monkey

_CACHE = type(cache(print))


class _Mallinfo(ctypes.Structure):
    """glibc's `mallinfo2`."""

    _NAMES = "arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keepcost"
    _fields_ = tuple((name, ctypes.c_size_t) for name in _NAMES.split())


def heap_mib():
    """What the C heap has in use, and what it has freed but kept."""
    mallinfo = ctypes.CDLL(None).mallinfo2
    mallinfo.restype = _Mallinfo
    heap = mallinfo()
    return (heap.uordblks + heap.hblkhd) / 2**20, heap.fordblks / 2**20


def blocks_without_caches(ui):
    """Python's blocks of memory with no game open and every cache empty: a leak would show here."""
    ui.app.dialogs.dismiss(*ui.app.dialogs.stack)
    for controller in ui.app.controllers.values():
        controller.open(None)
    ui.resize("640x520")
    for each in gc.get_objects():
        if isinstance(each, _CACHE):
            each.cache_clear()
    gc.collect()
    return sys.getallocatedblocks()


def main(seed="1", thousands="100"):
    with scratch_home() as folder:
        grid_map(folder / "grid.map", 9)
        monkey = Monkey(Driver(), int(seed), folder)
        for _ in range(10):
            for _ in range(int(thousands) // 10):
                monkey.run(1000)
            print(
                f"{monkey.events:,} events: {monkey.census()}, {resident_mib(os.getpid()):.0f} MiB"
            )
            blocks, (used, kept) = blocks_without_caches(monkey.ui), heap_mib()
            print(
                f"  without games or caches: {blocks:,} of Python's blocks, "
                f"and in the C heap {used:.1f} MiB in use and {kept:.1f} MiB free",
                flush=True,
            )
        missed = sorted(kind.__name__ for kind in page_kinds() - monkey.pages)
        print(f"{len(monkey.pages)} kinds of page were reached. Not reached: {missed}")
        ctypes.CDLL(None).malloc_trim(0)
        print(f"With the free heap given back: {resident_mib(os.getpid()):.0f} MiB")
        monkey.ui.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
