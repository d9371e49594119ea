"""The size of the system's text, and the look of the menus on X11."""

import tkinter as tk
import tkinter.font

from .platform import windowing_system

WHITE, INK, NAVY = "#FFFFFF", "#000000", "#333366"


def em(widget: tk.Misc) -> int:
    """The height of a line of text. Sizes are multiples of it, so they follow the display."""
    return tkinter.font.nametofont("TkDefaultFont", widget).metrics("linespace")


def apply(root: tk.Tk) -> None:
    # Windows and macOS have looks of their own, which people expect.
    if windowing_system(root) == "x11":
        _size_fonts(root)
        _style_menus(root)


def _size_fonts(root: tk.Tk) -> None:
    """X11 often claims 96 dpi for a 4K panel, so go by the pixels as well."""
    pixels = max(
        root.winfo_pixels("10p"), min(root.winfo_screenheight(), root.winfo_screenwidth()) // 90
    )
    for name in "TkDefaultFont", "TkMenuFont":
        tkinter.font.nametofont(name, root).configure(size=-pixels)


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
