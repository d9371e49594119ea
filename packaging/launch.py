"""Where the frozen program starts."""

import multiprocessing  # costs nothing more: PyInstaller's start-up hook has imported it
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()  # a worker process does its work here, and exits

    from enigma_risk.cli import main

    sys.exit(main())
