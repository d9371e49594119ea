import gc

import pytest

from tests.driver import Driver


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
