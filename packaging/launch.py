"""Where the frozen program starts."""

import locale
import multiprocessing  # costs nothing more: PyInstaller's start-up hook has imported it
import os
import sys


def agree_on_file_names() -> None:
    """With no locale, Python takes names as UTF-8 and Tcl as Latin-1, so accents would get lost."""
    if sys.platform == "linux" and locale.setlocale(locale.LC_CTYPE) in ("C", "POSIX"):
        os.environ["LC_ALL"] = "C.UTF-8"


if __name__ == "__main__":
    multiprocessing.freeze_support()  # a worker process does its work here, and exits
    agree_on_file_names()

    from enigma_risk.cli import main

    sys.exit(main())
