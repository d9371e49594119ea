"""How a scenario ended, and the medals that it earned."""

from typing import ClassVar, NamedTuple

from ....models.risk.scenarios.scenario import Scenario
from ....models.risk.state import State
from ...actions import Action, Cancel, RunCommand
from ...calendar import CopyResult
from ...inputs import Input, Key, KeyPress
from ...pages import Keys, Page
from ..pages.ending import Rematch, ResultShown
from . import attempts
from .campaign import CampaignPage
from .daily import BattlesPage, BattleTab


class DebriefingSnapshot(NamedTuple):
    scenario: Scenario
    state: State
    earned: list[bool]
    aid: str
    counts: bool
    offers: tuple[Action, ...]  # the last is the default
    copied: bool = False


class DebriefingPage(Page):
    tab: BattleTab
    keys: ClassVar[Keys] = {
        "R": RunCommand("replay"),
        "A": Rematch(),
        "C": CopyResult(),
        Key.COPY: CopyResult(),
        Key.ESCAPE: Cancel(),
    }

    def __init__(self, tab: BattleTab, end: State, recorder: attempts.Recorder) -> None:
        super().__init__(tab)
        self._day, earned = recorder.day, recorder.earned
        offers: tuple[Action, ...] = (Rematch(), Cancel()) if earned[0] else (Cancel(), Rematch())
        if self._day:
            offers = (CopyResult(), Cancel()) if recorder.counts else (Cancel(),)
        offers = RunCommand("replay"), *offers
        self._snapshot = DebriefingSnapshot(
            recorder.scenario, end, earned, recorder.aid, recorder.counts, offers
        )
        tab.notify(ResultShown(earned[0]))

    def snapshot(self) -> DebriefingSnapshot:
        return self._snapshot

    def action_for(self, gesture: Input) -> Action | None:
        if isinstance(gesture, KeyPress) and gesture.key is Key.ENTER:
            return self._snapshot.offers[-1]
        action = super().action_for(gesture)
        return action if action in self._snapshot.offers else None

    def perform(self, action: Action) -> None:
        tab, day, scenario = self.tab, self._day, self._snapshot.scenario
        match action:
            case Rematch():
                attempts.begin(tab, scenario)
            case CopyResult() if day:
                tab.services.copy(attempts.stored(day, tab.services.complain).shared_text)
                self._snapshot = self._snapshot._replace(copied=True)
            case Cancel():
                tab.pages.replace(BattlesPage(tab, day) if day else CampaignPage(tab, scenario.key))
