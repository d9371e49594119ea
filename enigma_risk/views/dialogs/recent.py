"""The Restore dialog: recent games, and a way to any other."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from tkinter import ttk

from ...controllers.documents import Entry
from ...models.names import tidy
from .dialog import Dialog

_COLUMNS = {"Game": 4, "Players": 17, "Progress": 17, "Last played": 9}  # widths, in ems


def present(
    dialog: Dialog,
    entries: Sequence[Entry],
    restore: Callable[[Path], None],
    replay: Callable[[Path], None],
    browse: Callable[[], None],
) -> None:
    table = ttk.Treeview(
        dialog.body, name="games", columns=list(_COLUMNS), show="headings", selectmode="browse"
    )
    for column, width in _COLUMNS.items():
        table.heading(column, text=column, anchor="w")
        table.column(column, width=width * dialog.em)
    for row, entry in enumerate(entries):
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(entry.written))
        table.insert("", "end", iid=row)
        # One cell at a time, since a list of values would be parsed as Tcl.
        for column, text in zip(
            _COLUMNS, (entry.game.title(), *entry.summary[:2], when), strict=True
        ):
            table.set(row, column, tidy(str(text)[:200]))
    table.selection_set(0)
    table.focus(0)
    bar = ttk.Scrollbar(dialog.body, command=table.yview)
    table.configure(yscrollcommand=bar.set)
    bar.pack(side="right", fill="y")
    table.pack(fill="both", expand=True)
    chosen = [entries[0].path]

    def select(_: object) -> None:
        chosen[:] = [entries[int(row)].path for row in table.selection()] or chosen

    table.bind("<<TreeviewSelect>>", select)
    table.bind(
        "<Double-1>",
        lambda event: table.identify_row(event.y) and dialog.buttons["Restore"].invoke(),
    )
    dialog.resizable(True, True)
    dialog.present(
        {
            "Restore": lambda: restore(chosen[0]),
            "Replay": lambda: replay(chosen[0]),
            "Browse…": browse,
            "Cancel": None,
        },
        focus=table,
    )
