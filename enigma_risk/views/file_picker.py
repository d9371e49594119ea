"""The system's dialogs for choosing a file. X11 has none, so there Tk draws one."""

import tkinter as tk
from collections.abc import Callable
from pathlib import Path
from tkinter import filedialog
from typing import Any

from ..models.observable import Observable
from . import theme
from .platform import windowing_system

_X11_LIST = ".__tk_filedialog.contents.icons.cHull.canvas"
_X11_ICONS = "updirImage", "folderImage", "fileImage"
# Tk resets these as it loads the picker.
_HIDE_DOT_FILES = """auto_load ::tk::dialog::file::
set ::tk::dialog::file::showHiddenBtn 1
set ::tk::dialog::file::showHiddenVar 0"""
# Tk takes ~name for a user's folder, $name for a variable and name? for a filter, and then saves
# nothing. Loading the picker again undoes this.
_SAVE_UNDER_ANY_NAME = """namespace eval ::tk::dialog::file {
    proc JoinFile {folder name} {file join $folder [regsub {^~[^/]} $name {./&}]}
    catch {rename TkResolveFile {}}
    rename ResolveFile TkResolveFile
    proc ResolveFile {folder name suffix args} {
        set found [TkResolveFile $folder $name $suffix 0]
        expr {[lindex $found 0] eq "PATTERN" ? [lreplace $found 0 0 FILE] : $found}
    }
}"""


class FilePicker(Observable):
    """Asks for a file, and notifies its observers as it opens and closes."""

    def __init__(self, root: tk.Tk) -> None:
        super().__init__()
        self.showing = False
        self._root = root

    def file_to_open(self, title: str, kind: tuple[str, str], near: Path | None) -> Path | None:
        """`kind` is a description, and one or more suffixes parted by spaces."""
        return self._choose(filedialog.askopenfilename, kind, near, title=title)

    def file_to_save(self, name: str, kind: tuple[str, str], near: Path | None) -> Path | None:
        options = {"title": "Save Game", "initialfile": name, "defaultextension": kind[1]}
        return self._choose(filedialog.asksaveasfilename, kind, near, **options)

    def _choose(
        self,
        chooser: Callable[..., Any],
        kind: tuple[str, str],
        near: Path | None,
        **options: object,
    ) -> Path | None:
        description, suffixes = kind[0], kind[1].split()
        if windowing_system(self._root) == "x11":
            self._root.tk.eval(_HIDE_DOT_FILES)
            if chooser is filedialog.asksaveasfilename:
                self._root.tk.eval(_SAVE_UNDER_ANY_NAME)
            self._root.after_idle(self._enlarge)  # Tk is next idle with the picker built but unseen
            # Tk's picker minds the case, and would hide a file such as UP.MAP.
            suffixes += [case(each) for case in (str.upper, str.title) for each in suffixes]
        self._set_showing(True)
        try:
            name = chooser(
                parent=self._root,
                filetypes=[(description, suffixes), ("All files", "*")],
                initialdir=near.parent if near else Path.home(),
                **options,
            )
        except tk.TclError:
            if self._root.children:
                raise
            return None  # the program was ended meanwhile, and Tk's picker has lost its window
        finally:
            self._set_showing(False)
        return Path(name) if name else None

    def _set_showing(self, showing: bool) -> None:
        self.showing = showing
        self.notify()

    def _enlarge(self) -> None:
        """On X11 the list is 400x120 pixels and the icons 16, however large the text."""
        call, em = self._root.tk.call, theme.em(self._root)
        if not self._root.tk.getboolean(call("winfo", "exists", _X11_LIST)):
            return
        call(_X11_LIST, "configure", "-width", 44 * em, "-height", 20 * em)
        names = [call("set", f"::tk::Priv({icon})") for icon in _X11_ICONS]
        if (zoom := round(em / int(call("image", "height", names[1])))) > 1:
            for name in names:
                small = call("image", "create", "photo")
                call(small, "copy", name)
                call(name, "blank")
                call(name, "copy", small, "-zoom", zoom)
                call("image", "delete", small)
