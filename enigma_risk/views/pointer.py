"""Tk's mouse events become clicks, drags and scrolls on the spots of a scene."""

from __future__ import annotations

import tkinter as tk
from typing import Protocol

from ..controllers.actions import Action
from ..controllers.inputs import Click, Drag, Drop, Input, Scroll
from .platform import is_mac
from .scene import Point
from .screen import Screen
from .wheel import Wheel

_SLIP = 4  # pixels of the scene that a click may move and still be a click
_DOUBLE_CLICK = 500  # milliseconds, as in Tk and Windows


class Surface(Protocol):
    def spot_at(self, x: int, y: int) -> Action | None: ...

    def draggable(self, spot: Action) -> bool: ...

    def skip_animation(self) -> None: ...

    def handle(self, gesture: Input) -> None: ...

    def refresh(self) -> None: ...


class Pointer:
    """Knows where the mouse is and what it holds, and sends what it does to a view."""

    def __init__(self, canvas: Screen, surface: Surface) -> None:
        self.position: Point = (0, 0)
        self.pointed: Action | None = None  # the spot under it
        self.held: Action | None = None  # the spot on which the button went down
        self.drag: Point = (0, 0)  # how far it has dragged that
        self._canvas = canvas
        self._surface = surface
        self._pressing = False  # the left button is down, and its release will count
        self._dragging = False
        # In the canvas's pixels, since a click may bring up a scene of another size.
        self._down: tuple[Point, int, bool] = ((0, 0), 0, False)  # where, when, and if right
        self._count = 1
        canvas.bind("<Motion>", self._moved)
        canvas.bind("<Leave>", lambda _: self._point_at(None))
        for leaving in "<FocusOut>", "<Unmap>":  # after which the release may go elsewhere
            canvas.bind(leaving, lambda _: self.cancel(), add=True)
        canvas.bind("<Button-1>", self._pressed)
        canvas.bind("<ButtonRelease-1>", self._released)
        canvas.bind("<<ContextMenu>>", self._right_clicked)  # button 2 on a Mac with Tk 8.6
        if is_mac(canvas):
            canvas.bind("<Control-Button-1>", self._right_clicked)
        Wheel(canvas, self._scrolled)

    def cancel(self) -> None:
        """Let go of whatever is held, with no click and no drop."""
        if self._pressing:
            self.held, self.drag, self._pressing, self._dragging = None, (0, 0), False, False
            self._surface.refresh()

    def _point_at(self, spot: Action | None) -> None:
        if spot != self.pointed:
            self.pointed = spot
            self._canvas.configure(cursor="hand2" if spot else "")
            self._surface.refresh()

    def _locate(self, event: tk.Event[tk.Misc]) -> None:
        self.position = self._canvas.to_scene(event.x, event.y)
        self._point_at(self._surface.spot_at(*self.position))

    def _moved(self, event: tk.Event[tk.Misc]) -> None:
        self._locate(event)
        (x, y), (from_x, from_y) = self.position, self._canvas.to_scene(*self._down[0])
        self._dragging |= self.held is not None and not _near(self.position, (from_x, from_y))
        if self.held and self._dragging:
            before, self.drag = self.drag, (x - from_x, y - from_y)
            by = self.drag[0] - before[0], self.drag[1] - before[1]
            self._surface.handle(Drag(self.held, self.pointed, by))
            self._surface.refresh()

    def _button_down(self, event: tk.Event[tk.Misc], right: bool) -> None:
        self.cancel()
        self._canvas.focus_set()
        position, (place, time, was_right) = self._canvas.to_scene(event.x, event.y), self._down
        place = self._canvas.to_scene(*place)
        quick = time and event.time - time <= _DOUBLE_CLICK  # a generated event may have no time
        self._count = (
            self._count + 1 if quick and right == was_right and _near(position, place) else 1
        )
        self._down = (event.x, event.y), event.time, right
        if self._count != 2:  # a double click leaves what it began to be seen
            self._surface.skip_animation()
        self._locate(event)

    def _pressed(self, event: tk.Event[tk.Misc]) -> None:
        self._button_down(event, right=False)
        self.held, self._pressing = self.pointed, True
        self._surface.refresh()

    def _released(self, event: tk.Event[tk.Misc]) -> None:
        self._moved(event)
        if not self._pressing:  # it was cancelled, or was a Mac's Control-click
            return
        spot, self.held = self.held, None
        if spot and self._dragging and (spot != self.pointed or self._surface.draggable(spot)):
            self._surface.handle(Drop(spot, self.pointed))
        else:
            self._surface.handle(Click(spot, count=self._count))
        self.cancel()

    def _right_clicked(self, event: tk.Event[tk.Misc]) -> None:
        self._button_down(event, right=True)
        self._surface.handle(Click(self.pointed, right=True, count=self._count))

    def _scrolled(self, event: tk.Event[tk.Misc], down: int, across: int) -> None:
        self._surface.skip_animation()
        self._locate(event)
        self._surface.handle(Scroll(self.pointed, down, across))


def _near(one: Point, other: Point) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) <= _SLIP
