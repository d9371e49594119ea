"""Finds the gaps in a window's event loop, by a timer that is due every 2 ms."""

import time
from contextlib import contextmanager
from typing import NamedTuple

from tests.benchmarks.measures import working_in_background

_BEAT_MILLISECONDS = 2
_QUIET_BEATS = 15  # outlast the poll by which a worker's answer arrives


class Gap(NamedTuple):
    """The seconds between two beats: by the clock, and of the window thread's work."""

    wall: float = 0
    work: float = 0

    def or_longer(self, other):
        return Gap(*map(max, self, other))


class GapWatch:
    def __init__(self, ui):
        self.ui = ui
        self.longest = {}  # by the name of a step
        self.pages = set()  # the kinds that have been in front
        self._step, self._last, self._quiet = None, _now(), 0
        self._beat()

    @contextmanager
    def step(self, name):
        """Watch the block, and then the window until no other thread has work left."""
        self._step, self._last = name, _now()
        yield
        self._quiet = 0
        self.ui.wait_for(lambda: self.ui.app.closed or self._quiet > _QUIET_BEATS, 600)
        self._note()
        self._step = None

    def _beat(self):
        self._note()
        self._quiet = 0 if working_in_background() else self._quiet + 1
        self.pages.add(type(self.ui.controller.front))
        self.ui.root.after(_BEAT_MILLISECONDS, self._beat)

    def _note(self):
        before, self._last = self._last, _now()
        if self._step:
            gap = Gap(self._last.wall - before.wall, self._last.work - before.work)
            self.longest[self._step] = gap.or_longer(self.longest.get(self._step, Gap()))


def _now():
    return Gap(time.perf_counter(), time.thread_time())
