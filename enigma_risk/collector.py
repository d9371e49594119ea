"""A full garbage collection stops every thread, so it is put off until a quiet moment.

With a long game and its log in memory one takes a tenth of a second, and Python would start
several just as the log was being made. Young objects are still collected as usual.
"""

import gc
import threading

from .controllers.services import AppServices, Timer
from .models.observable import Event

_DUE = 10  # collections of the middle generation since a full one, as in Python's own rule
_LATEST = 1000  # of those, after which Python waits for us no longer
_QUIET_SECONDS = 2
_MOST_DELAYS = 1  # for want of quiet; the longer garbage gathers, the longer it takes to free


class Collector:
    """The collector makes a full collection when one is due and nothing has happened for a time."""

    def __init__(self, services: AppServices) -> None:
        gc.set_threshold(*gc.get_threshold()[:2], _LATEST)
        self._quiet = True
        self._times_due = 0
        self._timer = Timer(services)
        self._timer.start(_QUIET_SECONDS, self._collect_if_due)

    def on_event(self, _: Event) -> None:
        self._quiet = False

    def stop(self) -> None:
        self._timer.stop()

    def _collect_if_due(self) -> None:
        if gc.get_count()[2] >= _DUE:
            self._times_due += 1
            if (self._quiet or self._times_due > _MOST_DELAYS) and threading.active_count() == 1:
                gc.collect()
                self._times_due = 0
        self._quiet = True
        self._timer.start(_QUIET_SECONDS, self._collect_if_due)
