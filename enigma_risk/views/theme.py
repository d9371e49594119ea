"""The look of the tabs and the menus on X11: System 7's greys and lavender."""

import tkinter as tk
import tkinter.font
from tkinter import ttk

from .platform import windowing_system

PAPER, WHITE, LINE, INK = "#EEEEEE", "#FFFFFF", "#777777", "#000000"
LAVENDER, NAVY, NIGHT = "#CCCCFF", "#333366", "#1C1C3A"
_TAB_FONT = "TabFont"


def em(widget: tk.Misc) -> int:
    """The height of a line of text. Sizes are multiples of it, so they follow the display."""
    return tkinter.font.nametofont("TkDefaultFont", widget).metrics("linespace")


def apply(root: tk.Tk) -> None:
    # Windows and macOS have looks of their own, which people expect.
    if windowing_system(root) == "x11":
        _size_fonts(root)
        _style_widgets(root, ttk.Style(root))
        _style_menus(root)


def _size_fonts(root: tk.Tk) -> None:
    """X11 often claims 96 dpi for a 4K panel, so go by the pixels as well."""
    pixels = max(
        root.winfo_pixels("10p"), min(root.winfo_screenheight(), root.winfo_screenwidth()) // 90
    )
    for name in "TkDefaultFont", "TkTextFont", "TkMenuFont", "TkIconFont":
        tkinter.font.nametofont(name, root).configure(size=-pixels)
    family = tkinter.font.nametofont("TkDefaultFont", root).cget("family")
    size = -round(pixels * 1.15)
    root.tk.call("font", "create", _TAB_FONT, "-family", family, "-size", size, "-weight", "bold")


def _style_widgets(root: tk.Tk, style: ttk.Style) -> None:
    unit = em(root)
    style.theme_use("clam")
    flat = dict.fromkeys(["background", "bordercolor", "lightcolor", "darkcolor"], NIGHT)
    style.configure("TNotebook", tabmargins=(unit // 2, unit // 4, 0, 0), **flat)
    style.layout("TNotebook", [("Notebook.padding", {"sticky": "nswe"})])  # no border
    padding = (unit, unit // 4)
    style.configure("TNotebook.Tab", padding=padding, foreground=LAVENDER, font=_TAB_FONT, **flat)
    raised = [("selected", LAVENDER), ("active", NAVY)]
    style.map(
        "TNotebook.Tab",
        background=raised,
        lightcolor=raised,
        foreground=[("selected", NIGHT)],
        padding=[],
    )


def _style_menus(root: tk.Tk) -> None:
    for option, value in {
        "background": WHITE,
        "foreground": INK,
        "activeBackground": NAVY,
        "activeForeground": WHITE,
        "disabledForeground": "#888888",
        "activeBorderWidth": 2,
        "borderWidth": 1,
        "relief": "flat",
    }.items():
        root.option_add(f"*Menu.{option}", value)
