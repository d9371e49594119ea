"""Reading that may take long is done in the background, since it grows with what is stored."""

from collections.abc import Callable
from typing import Any, TypeVar

from ..storage.problems import Problems
from ..storage.records import RecordFolder
from .background import BackgroundWorker
from .services import AppServices, Timer

T = TypeVar("T")
R = TypeVar("R", bound=tuple[Any, ...])

_NOTE_AFTER_SECONDS = 0.5
_FEW_RECORDS = 30  # are read within a frame or two


class FileJobs:
    """Runs jobs that read files, shows a note during a long one, and reports problems."""

    def __init__(self, services: AppServices) -> None:
        self.running = 0
        self._services = services

    def run(
        self, job: Callable[[Problems], T], reply: Callable[[T], None], note: str, quick: bool
    ) -> None:
        """A job that is known to be `quick` replies at once."""
        problems = Problems()
        if quick:
            reply(job(problems))
            problems.report(self._services.complain)
            return
        noted = False

        def show_note() -> None:
            nonlocal noted
            noted = True
            self._services.dialogs.note(note)

        def finish(answer: T) -> None:
            self.running -= 1
            timer.stop()
            if noted:
                self._services.dialogs.note("")
            reply(answer)
            problems.report(self._services.complain)

        timer = Timer(self._services)
        if note:
            timer.start(_NOTE_AFTER_SECONDS, show_note)
        self.running += 1
        BackgroundWorker(self._services).ask(lambda: job(problems), finish)


def load_records(
    services: AppServices, folder: RecordFolder[R], reply: Callable[[list[R]], None]
) -> None:
    """A few records come at once. Many come later, and until then a page should say so."""
    quick = not folder.holds_more_than(_FEW_RECORDS)
    FileJobs(services).run(folder.read_all, reply, "", quick)
