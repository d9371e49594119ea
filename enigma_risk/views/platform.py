"""Which desktop Tk is running on, and how that ends a program."""

import os
import signal
import sys
import tkinter as tk
from collections.abc import Callable


def windowing_system(widget: tk.Misc) -> str:
    """`x11`, `win32` or `aqua`."""
    return str(widget.tk.call("tk", "windowingsystem"))


def is_mac(widget: tk.Misc) -> bool:
    """Whether the Mac's conventions hold: Command for Control, and an application menu."""
    return windowing_system(widget) == "aqua"


def on_termination(root: tk.Tk, secure: Callable[[], object], close: Callable[[], None]) -> None:
    """`close` runs between two events, and so never in the middle of a move."""
    root.protocol("WM_SAVE_YOURSELF", secure)  # Windows is about to shut down
    if sys.platform == "win32":
        return
    # Python runs no signal handler while Tk waits for an event, so the signal is made into one.
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    signal.set_wakeup_fd(writer, warn_on_full_buffer=False)
    for number in signal.SIGTERM, signal.SIGHUP, signal.SIGINT:
        if signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
            signal.signal(number, lambda *_: None)

    def signalled(*_: object) -> None:
        root.tk.deletefilehandler(reader)
        close()

    root.tk.createfilehandler(reader, tk.READABLE, signalled)
