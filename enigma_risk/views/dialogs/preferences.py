"""The Preferences dialog. Each change acts at once."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from ...models.enigma.scoring import DOCK
from ...models.preferences import SPEEDS, Choices
from .dialog import Dialog

_SWITCHES = {
    "wrenches": (
        "Monkey wrenches",
        f"In Enigma, adversaries skip a row, erase results or make your score tick down. "
        f"Turning them off costs {DOCK} points of bonus on each screen.",
    ),
    "odds": (
        "Show the odds",
        "In Risk, the chance of taking a territory, and the armies likely to be left.",
    ),
    "sound": ("Sound", ""),
    "colour_aid": ("Colour-blind aid", "A symbol on each light, and a pattern for each player."),
}


def present(dialog: Dialog, shown: Choices, choose: Callable[[str, object], None]) -> None:
    em = dialog.em

    def switch(name: str, label: str) -> ttk.Checkbutton:
        on = tk.BooleanVar(dialog, getattr(shown, name))
        return ttk.Checkbutton(
            dialog.body, name=name, text=label, variable=on, command=lambda: choose(name, on.get())
        )

    for name, (label, note) in _SWITCHES.items():
        switch(name, label).pack(anchor="w", pady=(0, 0 if note else em * 2 // 3))
        if note:
            dialog.label(note).pack(anchor="w", padx=(em * 3 // 2, 0), pady=(0, em * 2 // 3))
    row = ttk.Frame(dialog.body, name="animation")
    row.pack(anchor="w")
    dialog.label("Animation:", parent=row).pack(side="left")
    speed = tk.StringVar(dialog, shown.animation)
    for name in SPEEDS:
        button = ttk.Radiobutton(row, name=name, text=name.title(), value=name, variable=speed)
        button.configure(command=lambda: choose("animation", speed.get()))
        button.pack(side="left", padx=(em, 0))
    dialog.present({"Close": None}, focus=dialog.body.nametowidget("wrenches"))
