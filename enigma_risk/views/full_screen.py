"""Full screen: only the game is shown, and the menu bar comes when it is reached for."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from .platform import is_mac
from .tabs import STYLE

_BARE = "Bare.TNotebook"
_EDGE = 2  # pixels at the top of the screen, where the pointer brings the menu bar
_MENU_KEYS = "Alt_L", "Alt_R", "F10"


class FullScreen:
    def __init__(self, root: tk.Tk, notebook: ttk.Notebook) -> None:
        self.active = False
        self._root = root
        self._notebook = notebook
        self._reported = False
        self._hidden_bar = ""
        style = ttk.Style(root)
        style.layout(_BARE, [("null", {})])
        style.layout(f"{_BARE}.Tab", [])
        style.configure(_BARE, background="black", padding=0, tabmargins=0)
        notebook.place(relwidth=1, relheight=1, rely=1, anchor="sw")
        root.bind("<Motion>", self._moved, add=True)
        root.bind_all("<KeyRelease>", self._released, add=True)
        for key in _MENU_KEYS:
            root.bind(f"<Key-{key}>", lambda _: self._show_bar())

    def toggle(self) -> None:
        wanted = not self.active
        # The desktop's last change may have come after the last look.
        self._reported = bool(self._root.attributes("-fullscreen"))
        self._dress(wanted)
        self._root.attributes("-fullscreen", wanted)

    def follow_desktop(self) -> None:
        """The desktop has its own ways in and out, such as a Mac's green button."""
        if (reported := bool(self._root.attributes("-fullscreen"))) != self._reported:
            self._reported = reported
            self._dress(reported)
        if self._hidden_bar:
            # At this fixed height, the bar covers the picture's top rather than squeezing it.
            self._notebook.place(relheight=0, height=self._root.winfo_height())

    def _dress(self, active: bool) -> None:
        self.active = active
        self._notebook.configure(style=_BARE if active else STYLE)
        if active:
            self._hide_bar()
        else:
            self._show_bar()
            self._notebook.place(relheight=1, height=0)

    def _moved(self, event: tk.Event[tk.Misc]) -> None:
        if event.y_root - self._root.winfo_rooty() < _EDGE:
            self._show_bar()
        else:
            self._hide_bar()

    def _released(self, event: tk.Event[tk.Misc]) -> None:
        if isinstance(event.widget, tk.Canvas) and event.keysym not in _MENU_KEYS:
            self._hide_bar()

    def _hide_bar(self) -> None:
        """A Mac slides its own bar away."""
        if self.active and not self._hidden_bar and not is_mac(self._root):
            self._hidden_bar = str(self._root["menu"])
            self._root["menu"] = ""

    def _show_bar(self) -> None:
        if self._hidden_bar:
            self._root["menu"], self._hidden_bar = self._hidden_bar, ""
            self._root.update_idletasks()  # F10 is about to open a menu under it
