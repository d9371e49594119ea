"""The terminal: output that may be missing or closed, progress, and Ctrl+C."""

import io
import os
import re
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NoReturn, TypeVar

from ..models.errors import Refusal
from ..models.words import counted
from ..storage.files import cause

T = TypeVar("T")

_PARENT_PROCESS = -1
# Control characters, and those that reorder or break a line.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def prepare_streams() -> None:
    """A windowed Windows program starts without any. One that was redirected stays so."""
    if missing := [name for name in ("stdout", "stderr") if getattr(sys, name) is None]:
        device = "CONOUT$" if _attach_to_parent() else os.devnull
        for name in missing:
            setattr(sys, name, open(device, "w", buffering=1, encoding="utf-8"))  # noqa: PTH123, SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name may be in any script


def escaped(line: str) -> str:
    """With whatever a terminal would obey spelt out, as in a Python string."""
    return _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), line)


def write(text: str) -> None:
    """Print and flush, so that a closed pipe or a full disk is refused now and not at exit."""
    try:
        print(text, end="", flush=True)
    except OSError as error:
        with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), sys.stdout.fileno())  # since Python flushes again at exit
        raise Refusal(f"can't write the output: {cause(error)}") from None


def with_progress(games: Iterable[T], total: int) -> Iterator[T]:
    """Count the games on a terminal. A pipe or a log gets the result alone."""
    if not sys.stderr.isatty():
        yield from games
        return
    line = ""
    try:
        for done, game in enumerate(games, 1):
            line = f"{done:,} of {counted(total, 'game')} ({done / total:.0%})"
            print(line, end="\r", file=sys.stderr, flush=True)
            yield game
    finally:
        print(" " * len(line), end="\r", file=sys.stderr, flush=True)


def interrupt_only_once() -> None:
    """Keep a second Ctrl+C from breaking into the tidying up after the first."""

    def interrupt(*_: object) -> NoReturn:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        raise KeyboardInterrupt

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # not in a background job
        with suppress(ValueError):  # only the main thread has signals
            signal.signal(signal.SIGINT, interrupt)


def _attach_to_parent() -> bool:
    """Borrow the console that we were started from, if any. This never opens a new one."""
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.kernel32.AttachConsole(_PARENT_PROCESS))
    return False
