import gc
import os
import secrets
import shutil
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from enigma_risk.storage import records

settings.register_profile(
    "quick",
    max_examples=25,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--mac", action="store_true", help="take the Mac's branches, on Linux")


def pytest_collection_finish():
    """Spares each garbage collection the modules and tests, which stay to the end."""
    gc.collect()
    gc.freeze()


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """Each worker gets a virtual screen. On a real one they would fight over the keyboard."""
    virtual = shutil.which("Xvfb") and not config.getoption("--no-xvfb", default=True)
    return None if virtual else 0


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user's files, or inherits another's failed writes."""
    folder = tmp_path / "home"
    monkeypatch.setenv("ENIGMA_RISK_HOME", str(folder))
    monkeypatch.setenv("ENIGMA_RISK_LISTEN", "127.0.0.1:0")  # nor listens beyond this machine
    monkeypatch.setattr(secrets, "randbelow", Random(1).randrange)  # a host's dice
    monkeypatch.setattr(records, "_waiting", {})
    return folder


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    """No test cuts the power."""
    monkeypatch.setattr(os, "fsync", lambda _: None)
