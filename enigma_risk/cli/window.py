"""Opens the window. Tk is imported only here, so that the subcommands work without it."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from ..models.errors import Refusal
from . import console

if TYPE_CHECKING:
    import tkinter


def open_window(file: Path | None, game: str | None, seed: int | None, self_test: bool) -> None:
    root = _root()
    if self_test:
        from .self_test import run

        console.write(f"{run(root)}\n")
        return
    from ..app import App
    from ..views.termination import on_termination

    app = App(root, seed)
    on_termination(root, app.documents.secure, app.close)
    app.open(game, file)
    root.mainloop()


def _root() -> "tkinter.Tk":
    try:
        import tkinter
    except ImportError as error:
        if getattr(sys, "frozen", False):  # it has its own Python, so installing one won't help
            raise Refusal(f"a library is missing ({error}). Unpack the download again.") from None
        raise Refusal(
            "this Python has no tkinter. Install it: python3-tk on Debian and Ubuntu, "
            "python3-tkinter on Fedora, python-tk with Homebrew."
        ) from None
    from ..views.window import create_root

    try:
        return create_root()
    except tkinter.TclError as error:
        cause = str(error).splitlines()[0]
        raise Refusal(f"can't open a window ({cause}). Start it from a desktop.") from None
