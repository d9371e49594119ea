"""Slow questions are answered on another thread, and only the latest answer is delivered."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from .services import AppServices, Timer

T = TypeVar("T")
_POLL_SECONDS = 0.01


class BackgroundWorker:
    """Runs one question at a time on a thread, and replies on the window's own.

    Tk must not be called from another thread, so the window's polls for the answer.
    """

    def __init__(self, services: AppServices, replied: Callable[[], None] = lambda: None) -> None:
        """`replied` follows each reply, so that what it changed can be shown."""
        self._replied = replied
        self._timer = Timer(services)
        self._thread: threading.Thread | None = None

    def ask(self, question: Callable[[], T], reply: Callable[[T], None]) -> None:
        self.drop()
        # After a poll, so that the page that asked is painted first.
        self._when_thread_is_done(partial(self._begin, question, reply))

    def drop(self) -> None:
        """Whatever has been asked so far is stale."""
        self._timer.stop()

    def _begin(self, question: Callable[[], T], reply: Callable[[T], None]) -> None:
        answer: Future[T] = Future()

        def work() -> None:
            try:
                answer.set_result(question())
            except Exception as error:
                answer.set_exception(error)

        def deliver() -> None:
            reply(answer.result())
            self._replied()

        # Not an executor, whose threads Python waits for at exit.
        self._thread = threading.Thread(target=work, daemon=True)
        self._thread.start()
        self._when_thread_is_done(deliver)

    def _when_thread_is_done(self, action: Callable[[], None]) -> None:
        def poll() -> None:
            if self._thread and self._thread.is_alive():
                self._when_thread_is_done(action)
            else:
                action()

        self._timer.start(_POLL_SECONDS, poll)
