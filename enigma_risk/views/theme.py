"""The look of what surrounds the games: System 7's greys and lavender, in the system's font."""

import tkinter as tk
import tkinter.font
from tkinter import ttk

PAPER, WHITE, LINE, INK = "#EEEEEE", "#FFFFFF", "#777777", "#000000"
LAVENDER, NAVY, NIGHT = "#CCCCFF", "#333366", "#1C1C3A"
HEADING = "Heading"


def em(widget: tk.Misc) -> int:
    """The height of a line of text. Sizes are multiples of it, so they follow the display."""
    return tkinter.font.nametofont("TkDefaultFont", widget).metrics("linespace")


def apply(root: tk.Tk) -> None:
    style = ttk.Style(root)
    # Windows and macOS have looks of their own, which people expect.
    if root.tk.call("tk", "windowingsystem") == "x11":
        _size_fonts(root)
        _style_widgets(root, style)
        _style_menus(root)
    body = tkinter.font.nametofont("TkDefaultFont", root)
    size = round(int(body.cget("size")) * 1.15)
    root.tk.call(
        "font", "create", HEADING, "-family", body.cget("family"), "-size", size, "-weight", "bold"
    )
    style.configure("Heading.TLabel", font=HEADING)


def _size_fonts(root: tk.Tk) -> None:
    """X11 often claims 96 dpi for a 4K panel, so go by the pixels as well."""
    pixels = max(
        root.winfo_pixels("10p"), min(root.winfo_screenheight(), root.winfo_screenwidth()) // 90
    )
    for name in "TkDefaultFont", "TkTextFont", "TkMenuFont", "TkHeadingFont", "TkFixedFont":
        tkinter.font.nametofont(name, root).configure(size=-pixels)


def _style_widgets(root: tk.Tk, style: ttk.Style) -> None:
    unit = em(root)
    style.theme_use("clam")
    style.configure(
        ".", background=PAPER, foreground=INK, bordercolor=LINE, lightcolor=PAPER, darkcolor=PAPER,
        troughcolor="#DDDDDD", selectbackground=LAVENDER, selectforeground=INK, focuscolor=NAVY,
    )  # fmt: skip
    style.map(".", background=[], selectbackground=[], selectforeground=[])
    style.configure("TButton", background=WHITE, padding=(unit // 2, unit // 4))
    style.map(
        "TButton",
        background=[
            ("disabled", PAPER),
            ("pressed", LAVENDER),
            ("active", "#E4E4FF"),
            ("alternate", LAVENDER),
        ],
    )
    for kind in "TCheckbutton", "TRadiobutton":
        style.configure(kind, indicatorsize=unit * 3 // 4, indicatormargin=(0, 0, unit // 2, 0))
    style.configure("TScrollbar", background=LAVENDER, arrowsize=unit, gripcount=0)
    style.map("TScrollbar", background=[("disabled", PAPER)])
    style.configure("TScale", background=LAVENDER, gripcount=0)
    style.configure("Treeview", rowheight=unit * 3 // 2)
    style.configure("Treeview.Heading", background=PAPER)
    style.map("Treeview", background=[("selected", LAVENDER)], foreground=[("selected", INK)])
    flat = dict.fromkeys(["background", "bordercolor", "lightcolor", "darkcolor"], NIGHT)
    style.configure("TNotebook", tabmargins=(unit // 2, unit // 4, 0, 0), **flat)
    style.layout("TNotebook", [("Notebook.padding", {"sticky": "nswe"})])  # no border
    padding = (unit, unit // 4)
    style.configure("TNotebook.Tab", padding=padding, foreground=LAVENDER, font=HEADING, **flat)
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
    root.option_add("*TkFDialog.background", PAPER)
