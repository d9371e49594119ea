import gc

import pytest

from enigma_risk.collector import Collector
from enigma_risk.models.observable import Event
from tests.tab_driver import FakeServices


@pytest.fixture
def collections(monkeypatch):
    """One is always due, no other thread is at work, and each is noted instead of made."""
    made, thresholds = [], gc.get_threshold()
    monkeypatch.setattr("gc.get_count", lambda: (0, 0, 10))
    monkeypatch.setattr("gc.collect", lambda: made.append(True))
    monkeypatch.setattr("threading.active_count", lambda: 1)
    yield made
    gc.set_threshold(*thresholds)


def busy_for(seconds):
    services = FakeServices()
    collector = Collector(services)
    for _ in range(seconds):
        collector.on_event(Event())
        services.advance(1)
    return services


def test_a_collection_waits_for_a_quiet_moment(collections):
    services = busy_for(2)
    assert not collections
    services.advance(2)
    assert len(collections) == 1


def test_it_does_not_wait_for_ever(collections):
    busy_for(5)
    assert len(collections) == 1


def test_none_is_made_while_another_thread_works_or_before_one_is_due(collections, monkeypatch):
    monkeypatch.setattr("threading.active_count", lambda: 2)
    services = busy_for(40)
    monkeypatch.setattr("threading.active_count", lambda: 1)
    monkeypatch.setattr("gc.get_count", lambda: (0, 0, 9))
    services.advance(2)
    assert not collections
