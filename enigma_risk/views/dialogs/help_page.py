"""A page of `resources/help/`.

A line that starts with # is a heading, and one with a tab belongs to a table. One that starts
with conditions, as in `[cards=rising cards=fixed]`, is shown only if one of them is in force.
"""

import tkinter as tk
from collections.abc import Iterator
from tkinter import ttk

from .. import theme
from .dialog import Dialog


def lines(text: str, conditions: set[str]) -> Iterator[str]:
    for line in filter(None, text.splitlines()):
        needs, _, rest = line[1:].partition("] ")
        if not line.startswith("["):
            yield line
        elif conditions.intersection(needs.split()):
            yield rest


def present(dialog: Dialog, text: str, conditions: set[str]) -> None:
    em = dialog.em
    page = tk.Text(
        dialog.body,
        name="page",
        width=76,
        height=min(26, dialog.winfo_screenheight() // (2 * em)),
        wrap="word",
        font="TkTextFont",
        background=theme.WHITE,
        foreground=theme.INK,
        relief="flat",
        highlightthickness=0,
        padx=em,
        spacing3=em // 3,
    )
    page.tag_configure("heading", font=theme.HEADING, foreground=theme.NAVY, spacing1=em * 2 // 3)
    page.tag_configure("table", tabs=em * 12, lmargin2=em * 12, spacing3=em // 6)
    for line in lines(text, conditions):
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
