"""The dialogs that every game shares."""

import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tkinter import ttk
from typing import Any

from PIL import ImageTk

from .. import __version__
from ..models.observable import Observable
from . import theme
from .dialog import Answers, Dialog
from .scene import art

PROGRAM = "Enigma & Risk"
_ABOUT = """Two shareware games, brought back: Enigma (Macintosh, 1996) and Russell Fleming’s \
EGA Risk (DOS, 1986).

This is an unaffiliated tribute, with its own code, art, sounds and words, under the MIT licence. \
RISK is a trademark of its owner, Hasbro. The coastlines come from Natural Earth."""

# Tk's own file dialog, which X11 gets, resets these as it loads.
_HIDE_DOT_FILES = """auto_load ::tk::dialog::file::
set ::tk::dialog::file::showHiddenBtn 1
set ::tk::dialog::file::showHiddenVar 0"""


class Dialogs(Observable):
    """Tells its observers whenever a dialog opens or closes."""

    def __init__(self, root: tk.Tk, suffix: str) -> None:
        super().__init__()
        self.stack: list[Dialog] = []
        self._root = root
        self._choosing = False
        self._suffix = suffix
        self._types = [("Saved games", f"*{suffix}"), ("All files", "*")]

    @property
    def showing(self) -> bool:
        return bool(self.stack) or self._choosing

    def dialog(self, title: str) -> Dialog:
        dialog = Dialog(self.stack[-1] if self.stack else self._root, title)
        dialog.bind(
            "<Destroy>", lambda event: self._closed(dialog) if event.widget is dialog else None
        )
        self.stack.append(dialog)
        self.tell()
        return dialog

    def ask(self, question: str, detail: str, answers: Answers) -> None:
        dialog = self.dialog(PROGRAM)
        icon = ImageTk.PhotoImage(art("icons/icon-64"), master=dialog)
        picture = ttk.Label(dialog.body, image=icon)
        picture.bind("<Destroy>", lambda _: icon)  # Tk drops an image that Python lets go of
        picture.pack(side="left", anchor="n", padx=(0, dialog.em))
        dialog.label(question, heading=True).pack(anchor="w")
        dialog.label(detail).pack(anchor="w", pady=(dialog.em // 2, 0))
        dialog.present(answers)

    def inform(self, headline: str, detail: str) -> None:
        self.ask(headline, detail, {"OK": None})

    def about(self) -> None:
        self.inform(f"{PROGRAM} {__version__}", _ABOUT)

    def read(self, title: str, text: str) -> None:
        """A line that starts with # is a heading, and one with a tab belongs to a table."""
        dialog = self.dialog(title)
        em = dialog.em
        page = tk.Text(
            dialog.body,
            width=76,
            height=min(26, self._root.winfo_screenheight() // (2 * em)),
            wrap="word",
            font="TkTextFont",
            background=theme.WHITE,
            foreground=theme.INK,
            relief="flat",
            highlightthickness=0,
            padx=em,
            spacing3=em // 3,
        )
        page.tag_configure(
            "heading", font=theme.HEADING, foreground=theme.NAVY, spacing1=em * 2 // 3
        )
        page.tag_configure("table", tabs=em * 10, lmargin2=em * 10, spacing3=em // 6)
        for line in filter(None, text.splitlines()):
            tag = "heading" if line.startswith("# ") else "table" if "\t" in line else ""
            page.insert("end", line.removeprefix("# ") + "\n", tag)
        bar = ttk.Scrollbar(dialog.body, command=page.yview)
        page.configure(state="disabled", yscrollcommand=bar.set)

        def scroll(event: "tk.Event[tk.Text]") -> str:
            page.yview_scroll(-2 if event.keysym == "Up" else 2, "units")
            return "break"

        for key in "<Up>", "<Down>":
            page.bind(key, scroll)
        bar.pack(side="right", fill="y")
        page.pack(fill="both", expand=True)
        dialog.resizable(True, True)
        dialog.present({"Close": None}, focus=page)

    def file_to_open(self, near: Path | None) -> Path | None:
        from tkinter.filedialog import askopenfilename

        return self._choose(askopenfilename, near, title="Restore Game")

    def file_to_save(self, near: Path | None, name: str) -> Path | None:
        from tkinter.filedialog import asksaveasfilename

        return self._choose(
            asksaveasfilename,
            near,
            title="Save Game",
            initialfile=name,
            defaultextension=self._suffix,
        )

    def _choose(
        self, chooser: Callable[..., Any], near: Path | None, **options: str
    ) -> Path | None:
        if self._root.tk.call("tk", "windowingsystem") == "x11":
            self._root.tk.eval(_HIDE_DOT_FILES)
        with self._choosing_a_file():
            name = chooser(
                parent=self._root,
                filetypes=self._types,
                initialdir=near.parent if near else Path.home(),
                **options,
            )
        return Path(name) if name else None

    @contextmanager
    def _choosing_a_file(self) -> Iterator[None]:
        self._choosing = True
        self.tell()
        try:
            yield
        finally:
            self._choosing = False
            self.tell()

    def _closed(self, dialog: Dialog) -> None:
        self.stack.remove(dialog)
        self.tell()
