"""The campaign's map, from which a player can also open a scenario of their own."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, NamedTuple

from ....models.errors import Illegal, Refusal
from ....models.risk.scenarios.progress import Result, Stage, next_stage, stages
from ....models.risk.state import State
from ....models.words import sentence
from ....storage import scenarios
from ...actions import Action, Cancel, Confirm
from ...file_jobs import load_records
from ...focus import MoveFocus
from ...inputs import Key
from ...pages import Keys, Page, Tab
from ...services import FileRequest
from .attempts import opening
from .briefing import BriefingPage, terms_of_help


@dataclass(frozen=True)
class ChooseStage(Action):
    number: int  # counted from 0


class OpenScenario(Action):
    """The player chooses a scenario's file."""


class CampaignSnapshot(NamedTuple):
    stages: tuple[Stage, ...]
    openings: tuple[State, ...]
    chosen: int
    counted: bool  # once the results have been read


class CampaignPage(Page):
    keys: ClassVar[Keys] = {
        **dict.fromkeys([Key.LEFT, Key.UP], MoveFocus(-1)),
        **dict.fromkeys([Key.RIGHT, Key.DOWN, Key.TAB], MoveFocus(1)),
        "O": OpenScenario(),
        Key.ENTER: Confirm(),
        Key.ESCAPE: Cancel(),
    }

    def __init__(self, tab: Tab, after: str = "") -> None:
        """It opens at the stage that follows the one whose key is `after`, if that is open."""
        super().__init__(tab)
        self._after = after
        self._folder: Path | None = None
        campaign = scenarios.campaign()
        unread = tuple(stages(campaign, []))
        self._snapshot = CampaignSnapshot(unread, tuple(map(opening, campaign)), 0, False)
        load_records(tab.services, scenarios.RESULTS, self._count)

    def snapshot(self) -> CampaignSnapshot:
        return self._snapshot

    def perform(self, action: Action) -> None:
        page = self._snapshot
        match action:
            case MoveFocus(step):
                self._snapshot = page._replace(chosen=(page.chosen + step) % len(page.stages))
            case ChooseStage(number):
                self._snapshot = page._replace(chosen=number)
                self._brief(page.stages[number])
            case Confirm():
                self._brief(page.stages[page.chosen])
            case OpenScenario():
                request = FileRequest("Open a Scenario", "Scenarios", (".json",), self._folder)
                self.tab.services.choose_file(request, self._open)
            case Cancel():
                self.tab.pages.pop()

    def _count(self, results: list[Result]) -> None:
        found = stages(scenarios.campaign(), results)
        chosen = next_stage(found, self._after)
        self._snapshot = self._snapshot._replace(stages=tuple(found), chosen=chosen, counted=True)
        self.tab.notify()

    def _brief(self, stage: Stage) -> None:
        if not stage.open:
            raise Illegal("The road does not reach there yet.")
        self.tab.pages.push(BriefingPage(self.tab, stage.scenario, terms_of_help(stage.scenario)))

    def _open(self, path: Path) -> None:
        self._folder = path.parent
        try:
            scenario = scenarios.read(path)
        except Refusal as refusal:
            headline = f"“{path.name}” can’t be played."
            self.tab.services.dialogs.inform(headline, sentence(refusal), caution=True)
        else:
            self.tab.pages.push(BriefingPage(self.tab, scenario, terms_of_help(scenario)))
