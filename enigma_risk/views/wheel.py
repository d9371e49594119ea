"""Wheels and touchpads become whole steps, on every platform, in Tk 8.6 and 9."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from math import copysign
from time import perf_counter

from .platform import is_mac, windowing_system

_NOTCH = 120  # of a wheel, everywhere but on a Mac with Tk 8.6
_MAC_STEP = 6  # there, each tiny movement is 1 or more
_TOUCHPAD_STEP = 40  # pixels
_PAUSE = 0.25  # seconds, after which scrolling starts afresh
_NEARLY_A_STEP = 0.999


class Wheel:
    """Adds up small movements. The first is a step at once, so that none goes unfelt."""

    def __init__(
        self, widget: tk.Misc, scrolled: Callable[[tk.Event[tk.Misc], int, int], None]
    ) -> None:
        """`scrolled` is given the event, and the steps down and to the right."""
        self._scrolled = scrolled
        self._rest = [0.0, 0.0]  # the parts of a step that are left over, down and across
        self._time = float("-inf")
        old = tk.TkVersion < 8.7
        self._unit = _MAC_STEP if old and is_mac(widget) else _NOTCH
        for shift, sideways in ("", False), ("Shift-", True):
            widget.bind(f"<{shift}MouseWheel>", partial(self._turned, sideways))
            if old and windowing_system(widget) == "x11":  # which gives buttons 6 and 7 as Shift
                widget.bind(f"<{shift}Button-4>", partial(self._move, -1, sideways))
                widget.bind(f"<{shift}Button-5>", partial(self._move, 1, sideways))
        if not old:
            widget.bind("<TouchpadScroll>", self._swiped)

    def _turned(self, sideways: bool, event: tk.Event[tk.Misc]) -> None:
        self._move(-event.delta / self._unit, sideways, event)

    def _swiped(self, event: tk.Event[tk.Misc]) -> None:
        widget = event.widget
        deltas = widget.tk.splitlist(widget.tk.call("tk::PreciseScrollDeltas", event.delta))
        across, down = map(int, deltas)
        sideways = abs(across) > abs(down)  # fingers never move quite straight
        self._move(-(across if sideways else down) / _TOUCHPAD_STEP, sideways, event)

    def _move(self, steps: float, sideways: bool, event: tk.Event[tk.Misc]) -> None:
        if not steps:
            return
        now = perf_counter()  # on a Mac, the event's time is always 0
        if now - self._time > _PAUSE:
            self._rest = [0.0, 0.0]
            self._rest[sideways] = copysign(_NEARLY_A_STEP, steps)
        self._time = now
        rest = self._rest[sideways]
        total = round(steps + (rest if rest * steps > 0 else 0), 6)
        whole = int(total)
        self._rest[sideways] = total - whole
        if whole:
            self._scrolled(event, *((0, whole) if sideways else (whole, 0)))
