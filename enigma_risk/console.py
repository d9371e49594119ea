"""Standard streams for a windowed Windows program, which starts without any."""

import io
import os
import sys

_PARENT_PROCESS = -1


def prepare_streams() -> None:
    """Make printing safe. A stream that was redirected to a file or pipe stays so."""
    if missing := [name for name in ("stdout", "stderr") if getattr(sys, name) is None]:
        device = "CONOUT$" if _attach_to_parent() else os.devnull
        for name in missing:
            setattr(sys, name, open(device, "w", buffering=1, encoding="utf-8"))  # noqa: PTH123, SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name may be in any script


def _attach_to_parent() -> bool:
    """Borrow the console that we were started from, if any. This never opens a new one."""
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.kernel32.AttachConsole(_PARENT_PROCESS))
    return False
