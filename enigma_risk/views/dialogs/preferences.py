"""The Preferences dialog. Each change acts at once."""

from collections.abc import Callable
from functools import partial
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
    """The variables are Tcl's own: a `tk.Variable` could be collected on another thread."""
    em = dialog.em
    for name, (label, note) in _SWITCHES.items():
        dialog.tk.call("set", name, getattr(shown, name))
        switch = ttk.Checkbutton(dialog.body, name=name, text=label)
        switch["variable"] = name
        switch["command"] = partial(_switched, switch, partial(choose, name))
        switch.pack(anchor="w", pady=(0, 0 if note else em * 2 // 3))
        if note:
            dialog.label(note).pack(anchor="w", padx=(em * 3 // 2, 0), pady=(0, em * 2 // 3))
    row = ttk.Frame(dialog.body, name="animation")
    row.pack(anchor="w")
    dialog.label("Animation:", parent=row).pack(side="left")
    dialog.tk.call("set", "animation", shown.animation)
    for speed in SPEEDS:
        button = ttk.Radiobutton(row, name=speed, text=speed.title(), value=speed)
        button["variable"] = "animation"
        button["command"] = partial(choose, "animation", speed)
        button.pack(side="left", padx=(em, 0))
    dialog.present({"Close": None}, focus=dialog.body.nametowidget("wrenches"))


def _switched(switch: ttk.Checkbutton, choose: Callable[[bool], None]) -> None:
    choose(switch.instate(["selected"]))
