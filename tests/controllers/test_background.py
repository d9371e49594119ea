import threading
import time

import pytest

from enigma_risk.controllers.background import BackgroundWorker
from tests.tab_driver import FakeServices


def finish(services):
    while services.timers:
        time.sleep(0.001)
        services.advance(0.01)


def test_a_stale_answer_is_dropped_and_a_stale_question_is_not_begun():
    services = FakeServices()
    worker, gate, replies = BackgroundWorker(services), threading.Event(), []
    worker.ask(gate.wait, replies.append)
    services.advance(1)  # it has begun
    worker.ask(lambda: replies.append("begun"), replies.append)
    services.advance(1)
    worker.ask(threading.current_thread, replies.append)
    gate.set()
    finish(services)
    assert [type(reply) for reply in replies] == [threading.Thread]


def test_an_exception_is_raised_on_the_windows_thread():
    services = FakeServices()
    BackgroundWorker(services).ask(lambda: 1 / 0, pytest.fail)
    with pytest.raises(ZeroDivisionError):
        finish(services)
