"""Tk's key events become `KeyPress`es and shortcuts, on any platform and keyboard layout."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ..controllers.inputs import Key, KeyPress
from .platform import is_mac, windowing_system

_SHIFT = 1  # in an event's state
_SHORTEST_HOLD = 100  # milliseconds; no system starts repeating a key sooner
_NAMED = {
    **{"Return": Key.ENTER, "Enter": Key.ENTER, "Escape": Key.ESCAPE, "space": Key.SPACE},
    **{"Tab": Key.TAB, "ISO_Left_Tab": Key.TAB, "BackSpace": Key.BACKSPACE, "Delete": Key.DELETE},
    **{"Left": Key.LEFT, "Right": Key.RIGHT, "Up": Key.UP, "Down": Key.DOWN},
    **{"Home": Key.HOME, "End": Key.END, "Prior": Key.PAGE_UP, "Next": Key.PAGE_DOWN},
}
_EDITING = {"X": Key.CUT, "C": Key.COPY, "V": Key.PASTE, "A": Key.SELECT_ALL}


def _rows(starts: dict[int, str]) -> dict[int, str]:
    return {code: key for start, row in starts.items() for code, key in enumerate(row, start)}


# What an American keyboard has on each key, by the system's code for it.
_PHYSICAL = {
    "x11": _rows({10: "1234567890", 24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM,"}),
    "win32": _rows({48: "0123456789", 65: "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 188: ","}),
    "aqua": _rows({0: "ASDFHGZXCV", 11: "BQWERYT123465=97-80]OU[IP", 37: "LJ'K;\\,/NM"}),
}


class Keyboard:
    """Reads every key pressed in a window, wherever in it the focus is."""

    def __init__(
        self,
        window: tk.Misc,
        pressed: Callable[[KeyPress], None],
        shortcut: Callable[[str, bool], bool],
    ) -> None:
        """`shortcut` gets keys such as `Ctrl+S`, and whether they are held. It may take them."""
        self._window = window
        self._pressed = pressed
        self._shortcut = shortcut
        self._system = windowing_system(window)
        self._command = "Command" if is_mac(window) else "Ctrl"
        self._code: int | None = None  # of the last key to go down
        self._down_at = 0
        self._up_at: int | None = None
        # Of the bindings that fit an event, Tk runs the one with the most modifiers.
        window.bind("<Key>", self._typed)
        window.bind("<Control-Key>", partial(self._modified, "Ctrl"))
        if is_mac(window):
            window.bind("<Command-Key>", partial(self._modified, "Command"))
            window.bind("<Control-Command-Key>", partial(self._modified, "Ctrl+Command"))
        else:
            window.bind("<Alt-Key>", lambda _: None)  # left to the menu bar
            window.bind("<Control-Alt-Key>", self._typed)  # AltGr, as Windows reports it
        window.bind("<KeyRelease>", self._released)
        window.bind("<FocusOut>", self._focus_lost, add=True)

    def _typed(self, event: tk.Event[tk.Misc]) -> str | None:
        held = self._is_held(event)
        # On a Mac the arrows have characters too, from the private use area.
        text = event.char if event.char.isprintable() else ""
        key = _NAMED.get(event.keysym.removeprefix("KP_")) or (text and self._key(event, text))
        if key:
            self._pressed(KeyPress(key, text, _shifted(event), held, self._shifted_digit(event)))
        elif not self._shortcut(event.keysym, held):
            return None
        return "break"

    def _modified(self, modifier: str, event: tk.Event[tk.Misc]) -> str | None:
        # Control and Command spoil the character, but not the keysym.
        own = chr(event.keysym_num) if event.keysym_num in range(0x21, 0x7F) else ""
        held, key = self._is_held(event), self._key(event, own)
        # Any other key may need Shift to be typed at all, as / does in German.
        shift = "Shift+" if _shifted(event) and key.isalpha() else ""
        if modifier == self._command and key in _EDITING:
            text = clipboard(self._window) if _EDITING[key] is Key.PASTE else ""
            self._pressed(KeyPress(_EDITING[key], text, held=held))
        elif not self._shortcut(f"{modifier}+{shift}{key}", held):
            return None
        return "break"

    def _key(self, event: tk.Event[tk.Misc], own: str) -> str:
        """The key's own character if that is ASCII, or else what an American keyboard has there."""
        physical = self._physical(event)
        if physical.isdigit() and not _shifted(event):  # French digits need Shift
            return physical
        return (own if own and own.isascii() else physical or own).upper()

    def _shifted_digit(self, event: tk.Event[tk.Misc]) -> str:
        physical = self._physical(event)
        return physical if physical.isdigit() and _shifted(event) and event.char != physical else ""

    def _physical(self, event: tk.Event[tk.Misc]) -> str:
        code = event.keycode >> 24 & 0xFF if self._system == "aqua" else event.keycode
        return _PHYSICAL[self._system].get(code, "")

    def _is_held(self, event: tk.Event[tk.Misc]) -> bool:
        """Windows and macOS repeat a key with no release. X11 releases it in the same instant."""
        still_down = self._up_at is None or event.time - self._up_at <= 1
        if event.keycode != self._code or not still_down:
            self._code, self._down_at = event.keycode, event.time
        self._up_at = None
        return event.time - self._down_at >= _SHORTEST_HOLD

    def _released(self, event: tk.Event[tk.Misc]) -> None:
        if self._code is None:  # it went down in another window, such as a file picker
            self._code, self._down_at = event.keycode, event.time - _SHORTEST_HOLD
        if event.keycode == self._code:
            self._up_at = event.time

    def _focus_lost(self, _: object) -> None:
        self._code = None


def clipboard(window: tk.Misc) -> str:
    with suppress(tk.TclError):  # it is empty, or holds no text
        return window.clipboard_get()
    return ""


def _shifted(event: tk.Event[tk.Misc]) -> bool:
    return bool(int(event.state) & _SHIFT)
