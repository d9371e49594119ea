"""A scenario's briefing: before it begins, or to read again at the board."""

from typing import ClassVar, NamedTuple

from ....models.risk.scenarios.scenario import Scenario
from ....models.risk.state import State
from ...actions import Action, Cancel, Confirm
from ...inputs import Key
from ...pages import Keys, Page, Tab
from .attempts import begin, opening


class ShowBriefing(Action):
    """The briefing of the scenario that is being played opens."""


class BriefingSnapshot(NamedTuple):
    scenario: Scenario
    state: State  # the player's view
    note: str  # beside the buttons
    begun: bool = False


class BriefingPage(Page):
    keys: ClassVar[Keys] = {Key.ENTER: Confirm(), Key.SPACE: Confirm(), Key.ESCAPE: Cancel()}

    def __init__(self, tab: Tab, scenario: Scenario, note: str, now: State | None = None) -> None:
        """`now` is the view of a game that has begun."""
        super().__init__(tab)
        self._snapshot = BriefingSnapshot(scenario, now or opening(scenario), note, bool(now))

    def snapshot(self) -> BriefingSnapshot:
        return self._snapshot

    def perform(self, action: Action) -> None:
        if isinstance(action, Confirm) and not self._snapshot.begun:
            begin(self.tab, self._snapshot.scenario)
        else:
            self.tab.pages.pop()


def terms_of_help(scenario: Scenario) -> str:
    if scenario.lessons:
        return "A lesson: hints are free."
    return "A hint, or going back to a save, limits you to one medal." * bool(scenario.feats)
