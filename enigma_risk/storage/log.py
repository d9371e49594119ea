"""The log of faults in the program itself."""

import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from .. import __version__
from . import files


def record(error: BaseException) -> Path | None:
    """Where it was written, if anywhere could be."""
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')}, version {__version__}, {sys.platform}"
    report = "".join(
        [f"{heading}, Python {sys.version}\n", *traceback.format_exception(error), "\n"]
    )
    for folder in files.home, lambda: Path(tempfile.mkdtemp(prefix="enigma-risk-")):
        with suppress(OSError):
            path = folder() / "errors.log"
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(report)
            return path
    return None
