"""The analyst's review of a finished screen."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar, NamedTuple

from ....models.enigma import analyst
from ....models.enigma.code import Answer
from ....models.enigma.events import Answered
from ....models.enigma.game import Enigma
from ....models.enigma.moves import Lever
from ....models.enigma.state import UNKNOWN
from ...actions import Action, Cancel, Confirm
from ...pages import ONWARD_KEYS, Keys
from ..page import EnigmaPage, EnigmaTab


class Pull(NamedTuple):
    row: int
    guess: str
    answer: Answer
    clues: analyst.Clues


class Judgement(NamedTuple):
    """The analyst's view of a pull, and of what had happened since the one before."""

    assessment: analyst.Assessment
    without_cards: int  # the codes that would have fitted
    cards: int
    erased: bool  # answers were wiped since the pull before


class ReviewSnapshot(NamedTuple):
    code: str
    pulls: tuple[Pull, ...]
    judgements: tuple[Judgement, ...]


class ReviewPage(EnigmaPage):
    """Has the analyst judge each row in turn, in the background."""

    keys: ClassVar[Keys] = ONWARD_KEYS

    def __init__(self, tab: EnigmaTab, game: Enigma) -> None:
        super().__init__(tab)
        self._code = game.seen.code
        self._pulls = tuple(_latest_pulls(game))[::-1]
        self._judgements: tuple[Judgement, ...] = ()
        self._worker = self.new_worker()
        self._judge_next()

    def snapshot(self) -> ReviewSnapshot:
        return ReviewSnapshot(self._code, self._pulls, self._judgements)

    def perform(self, action: Action) -> None:
        if isinstance(action, Confirm | Cancel):
            self.tab.pages.pop()

    def _judge_next(self) -> None:
        if len(self._judgements) < len(self._pulls):
            self._worker.ask(partial(_judge, self._pulls, len(self._judgements)), self._judged)

    def _judged(self, judgement: Judgement) -> None:
        self._judgements += (judgement,)
        self._judge_next()


def _latest_pulls(game: Enigma) -> Iterator[Pull]:
    """Those of the current screen, from the last back, without going over the whole game."""
    for position in reversed(range(len(game.moves))):
        if game.moves[position].startswith(Lever.word):
            (before, _), (after, events) = game.after(position), game.after(position + 1)
            if not game.on_current_screen(after):
                return
            clues = analyst.Clues.of(before)
            answered = next(event for event in events if isinstance(event, Answered))
            yield Pull(answered.row, before.open_row, answered.answer, clues)


def _judge(pulls: tuple[Pull, ...], index: int) -> Judgement:
    _, guess, answer, clues = pulls[index]
    earlier = pulls[index - 1].clues.marks if index else UNKNOWN * clues.lights
    return Judgement(
        analyst.assess(clues, guess, answer),
        analyst.remaining(clues._replace(marks=earlier)),
        cards=earlier.count(UNKNOWN) - clues.marks.count(UNKNOWN),
        erased=index > 0 and pulls[index - 1].row not in clues.answered,
    )
