"""What the machine asks before a step that can't be taken back.

People type ahead, so Return declines, and the key that agrees is A, which is no colour's.
"""

from collections.abc import Callable
from typing import NamedTuple

from ....models.enigma.scoring import DOCK
from ....models.enigma.state import State
from ...services import AppServices


class Question(NamedTuple):
    headline: str
    detail: str
    agree: str
    decline: str

    def ask(self, services: AppServices, agreed: Callable[[], None]) -> None:
        answers = {self.agree: agreed, self.decline: None}
        services.dialogs.ask(self.headline, self.detail, answers, True, default=self.decline)


def repeat(row: int) -> Question:
    detail = "It would get the same answer, and use up a row."
    return Question(f"You tried this in row {row + 1}.", detail, "Pull &Anyway", "Change It")


def first_help(state: State) -> Question:
    where = ", here and in the hall of fame" if state.campaign else ""
    detail = f"The whole game will be marked “with help”{where}."
    return Question("Call in the analyst?", detail, "&Accept Help", "No Thanks")


def wrenches_off() -> Question:
    detail = f"That docks {DOCK} points from this screen’s bonus, even if you turn them on again."
    return Question("Turn the monkey wrenches off?", detail, "Off &Anyway", "Keep Them")


def giving_up(state: State) -> Question:
    if state.puzzle:
        detail = "You will see the code, and the steps that lead to it."
        return Question("Give up this puzzle?", detail, "&Admit Defeat", "Play On")
    detail = f"You will see the code, and the {'campaign' if state.campaign else 'game'} is lost."
    return Question("Give up this screen?", detail, "&Admit Defeat", "Play On")


def leaving_tables() -> Question:
    detail = "Rosetta will forget your answers."
    return Question("Leave this game?", detail, "Leave &Anyway", "Play On")
