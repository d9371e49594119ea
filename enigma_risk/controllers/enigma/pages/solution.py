"""The end of a puzzle: how it went, and its reasoning step by step."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar, NamedTuple

from ....models.enigma.game import Enigma
from ....models.enigma.reasons.hints import Reason, worked_through
from ....models.enigma.state import Phase, State
from ....storage import puzzles as records
from ...actions import Action, Cancel, Confirm, Repeat
from ...inputs import Key
from ...pages import Keys
from .. import contests, puzzles
from ..page import EnigmaPage, EnigmaTab
from .challenges import ChallengesPage, PassOn
from .start_pages import start_pages


@dataclass(frozen=True)
class TurnStep(Action):
    repeat = Repeat.ALWAYS
    by: int


@dataclass(frozen=True)
class ShowStep(Action):
    number: int


class ShowBook(Action):
    """The puzzle book opens."""


class SolutionSnapshot(NamedTuple):
    state: State  # at the end, or with the notes of the steps so far
    reasons: tuple[Reason, ...] = ()
    number: int = 0  # of the step in view, or 0 for the result
    gone_back: bool = False
    counts: bool = True  # a challenge's first attempt does


class SolutionPage(EnigmaPage):
    keys: ClassVar[Keys] = {
        Key.ENTER: Confirm(),
        Key.LEFT: TurnStep(-1),
        Key.RIGHT: TurnStep(1),
        "V": ShowStep(1),
        "B": ShowBook(),
        "F": PassOn(),
        Key.ESCAPE: Cancel(),
    }
    allows_undo = True  # so that the menu can say why there is none

    def __init__(self, tab: EnigmaTab, game: Enigma, gone_back: bool) -> None:
        """The result is stored at once, so that leaving now loses nothing."""
        super().__init__(tab)
        state = self._state = game.seen
        assert state.puzzle
        self._puzzle = state.puzzle
        self._steps: list[tuple[Reason, State]] = []
        self._number = 0
        self._game, self._gone_back = game, gone_back
        contest = contests.record(game.state, tab.services.complain)
        self._counts = not contest or contest.counts(state)
        if state.phase is Phase.WON and not contest:
            unaided = not (state.helped or state.slips or gone_back)
            records.record(state.puzzle, unaided, tab.services.complain)
        self._maker = self.new_worker()
        opening = game.without_secrets(game.after(1)[0])
        self.new_worker().ask(partial(worked_through, opening), self._steps.extend)

    @property
    def mode(self) -> bool:
        return bool(self._number)

    def repeat(self, action: Action) -> Repeat:
        return Repeat.ALWAYS if self._number else action.repeat

    def snapshot(self) -> SolutionSnapshot:
        reasons = tuple(reason for reason, _ in self._steps)
        state = self._steps[self._number - 1][1] if self._number else self._state
        return SolutionSnapshot(state, reasons, self._number, self._gone_back, self._counts)

    def perform(self, action: Action) -> None:
        tab, steps = self.tab, len(self._steps)
        match action:
            case ShowStep(number):
                self._number = min(number, steps)
            case TurnStep(by):
                self._number = min(max(self._number + by, min(self._number, 1)), steps)
            case Confirm() if self._number:
                self._number = (self._number + 1) % (steps + 1)
            case Cancel() if self._number:
                self._number = 0
            case PassOn() if not self._state.challenge:
                tab.pages.push(ChallengesPage.passing_on(tab, self._game, self._gone_back))
            case Confirm() if self._state.phase is Phase.WON and not self._state.challenge:
                puzzles.play_next(tab, self._maker, self._puzzle)
            case Confirm() | Cancel() | ShowBook():
                tab.pages.reset(*start_pages(tab, self._state))
