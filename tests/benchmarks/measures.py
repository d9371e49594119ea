"""What the benchmarks share."""

import os
import re
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path

from enigma_risk.cli.subcommands.arena import interval
from enigma_risk.controllers.pages import Page


@contextmanager
def scratch_home():
    os.environ["ENIGMA_RISK_LISTEN"] = "127.0.0.1:0"
    with tempfile.TemporaryDirectory() as os.environ["ENIGMA_RISK_HOME"]:
        yield Path(os.environ["ENIGMA_RISK_HOME"])


def page_kinds(base=Page):
    """Every kind of page and dialog that can be shown, and none that is only built upon."""
    kinds = base.__subclasses__()
    return set().union(*map(page_kinds, kinds)) if kinds else {base}


def working_in_background():
    """The autosave's thread, which is always there, is no daemon."""
    return any(thread.daemon and thread.name != "link" for thread in threading.enumerate())


def percentile(values, percent):
    return sorted(values)[min(len(values) - 1, len(values) * percent // 100)]


def share(wins, games):
    low, high = interval(wins, games)
    return f"{wins / games:.1%} of {games} ({low:.1%} to {high:.1%})"


def spread(seconds):
    median, high, worst = (1000 * percentile(seconds, percent) for percent in (50, 95, 100))
    return f"median {median:.1f} ms, 95th percentile {high:.1f} ms, worst {worst:.1f} ms"


def resident_mib(process):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{process}/status").read_text())[1]) / 1024
