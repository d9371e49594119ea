"""Runs the real program from its command line."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
# A Mac's libraries log to stderr, as in "2024-11-26 22:43:42.634 python[33:380] +[IMKClient…".
_MAC_LOG = re.compile(r"^\d{4}-\d\d-\d\d [\d:.]+ .+?\[\d+:\w+\] .*\n", re.MULTILINE)


def run_script(script, *arguments):
    """In a new process, with the display. Its `stderr` has only what the program wrote."""
    command = [sys.executable, "-c", script, *map(str, arguments)]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    result.stderr = _MAC_LOG.sub("", result.stderr)
    return result


def run(*arguments, python=("-m", "enigma_risk")):
    """With no display."""
    environment = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
    command = [sys.executable, *python, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


def assert_refused(result, code, reason):
    assert (result.returncode, result.stdout) == (code, "")
    assert len(result.stderr.splitlines()) == 1
    assert reason in result.stderr
