"""The file pickers of Windows and macOS."""

import tkinter as tk
from collections.abc import Callable
from pathlib import Path
from tkinter import filedialog
from typing import Any

from ..controllers.services import FileRequest
from ..models.observable import Observable
from .platform import windowing_system


class FilePicker(Observable):
    """Asks for a file, and notifies its observers as it opens and closes."""

    def __init__(self, root: tk.Tk) -> None:
        super().__init__()
        self.available = windowing_system(root) != "x11"
        self.showing = False
        self._root = root

    def choose(self, request: FileRequest, then: Callable[[Path], object]) -> None:
        """Tk's call waits for the player, so it is made once the caller has returned."""
        self._set_showing(True)
        self._root.after(0, self._ask, request, then)

    def _ask(self, request: FileRequest, then: Callable[[Path], object]) -> None:
        options: dict[str, Any] = {
            "parent": self._root,
            "title": request.title,
            "filetypes": [(request.kind, request.suffixes), ("All files", "*")],
            "initialdir": request.start,
        }
        try:
            if request.name:
                options |= {"initialfile": request.name, "defaultextension": request.suffixes[0]}
                name = filedialog.asksaveasfilename(**options)
            else:
                name = filedialog.askopenfilename(**options)
        finally:
            self._set_showing(False)
        if name and self._root.children:  # unless the program was ended meanwhile
            then(Path(name))

    def _set_showing(self, showing: bool) -> None:
        self.showing = showing
        self.notify()
