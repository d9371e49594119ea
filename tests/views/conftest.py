import gc
from functools import partial

import pytest

from tests.driver import Driver
from tests.platforms import pretend_to_be_a_mac


@pytest.fixture(autouse=True)
def _desktop(request, monkeypatch):
    if request.config.getoption("--mac"):
        pretend_to_be_a_mac(monkeypatch)


@pytest.fixture
def launch():
    """Starts the program. An exception in any Tk callback fails the test."""
    drivers = []

    def start(**options):
        drivers.append(Driver(**options))
        return drivers[-1]

    yield start
    while drivers:
        drivers.pop().close()
    gc.collect()  # Tk objects must die on this thread, not on whichever next collects


@pytest.fixture
def ui(launch):
    return launch()


@pytest.fixture
def no_pixels(ui):
    """Scenes are still made and clicked, but not drawn, which halves the time of a long test."""
    for screen in ui.app.window.screens.values():
        screen.show = partial(setattr, screen, "scene")
