"""The lifetime record."""

from typing import ClassVar, NamedTuple

from ....models.risk.analysis.record import Result, Tally, tallies
from ....storage.risk_results import RISK_RESULTS
from ...actions import Action, Cancel
from ...file_jobs import load_records
from ...inputs import Key
from ...pages import Keys, Page, Tab


class RecordSnapshot(NamedTuple):
    """The record, or None while its files are being read."""

    tallies: tuple[Tally, ...] | None = None


class RecordPage(Page):
    keys: ClassVar[Keys] = dict.fromkeys((Key.ENTER, Key.ESCAPE), Cancel())

    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self._snapshot = RecordSnapshot()
        load_records(tab.services, RISK_RESULTS, self._show)

    def snapshot(self) -> RecordSnapshot:
        return self._snapshot

    def perform(self, action: Action) -> None:
        self.tab.pages.pop()

    def _show(self, results: list[Result]) -> None:
        self._snapshot = RecordSnapshot(tuple(tallies(results)))
        self.tab.notify()
