"""What the analyst says of the row being built, and its hints."""

from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from ....models.enigma import analyst
from ....models.enigma.analyst.clues import codes_left
from ....models.enigma.reasons.hints import Reason, is_noted, next_reason
from ....models.enigma.state import UNKNOWN, Phase, State
from ...background import BackgroundWorker

FEW_CODES = 16


class Wanted(Enum):
    NOTHING = auto()
    REASON = auto()
    GUESS = auto()
    CODES = auto()


class Advice(NamedTuple):
    remaining: int | None = None  # the codes that still fit
    objection: str = ""  # why the row can't be the code
    wanted: Wanted = Wanted.NOTHING
    # Each of these is there only while it is wanted.
    hint: analyst.Hint | None = None
    reason: Reason | None = None
    codes: tuple[str, ...] = ()
    exhausted: bool = False  # the guess has come for want of a reason

    @property
    def on_a_slip(self) -> bool:
        return self.wanted in (Wanted.REASON, Wanted.CODES)

    @property
    def few_left(self) -> bool:
        return self.remaining is not None and self.remaining <= FEW_CODES


class Adviser:
    """Keeps `advice` up to date with the board, by asking in the background."""

    def __init__(self, worker: BackgroundWorker) -> None:
        self.advice: Advice | None = None  # None while the analyst is off
        self._worker = worker
        self._clues: analyst.Clues | None = None
        self._asked: State | None = None  # about which moment

    def toggle(self) -> None:
        self.advice, self._clues = None if self.advice else Advice(), None
        self.rest()

    def want(self, wanted: Wanted) -> None:
        self.advice = Advice(self.advice.remaining if self.advice else None, wanted=wanted)
        self.rest()

    def rest(self) -> None:
        """Stop thinking, until `follow` is next called."""
        self._worker.drop()
        self._asked = None

    def follow(self, seen: State) -> None:
        if self.advice is None or seen.phase is not Phase.GUESSING:
            return
        clues = analyst.Clues.of(seen)
        if self._clues not in (None, clues):
            self.advice, self._asked = Advice(), None
        self._clues = clues
        if self.advice.reason and is_noted(seen, self.advice.reason.step):
            self.want(Wanted.NOTHING)
        if self._asked != seen:
            if self._asked and _begun(self._asked) != _begun(seen):
                self.advice = self.advice._replace(objection="")
            self._asked = seen
            self._worker.ask(partial(_advise, seen, self.advice), self._reply)

    def _reply(self, advice: Advice) -> None:
        self.advice = advice


def _begun(seen: State) -> str:
    """The analyst reads the open row up to its first gap."""
    return seen.open_row.partition(UNKNOWN)[0]


def _advise(seen: State, so_far: Advice) -> Advice:
    clues, wanted = analyst.Clues.of(seen), so_far.wanted
    advice = so_far._replace(remaining=analyst.remaining(clues), objection="")
    if wanted is Wanted.REASON:
        reason = next_reason(seen)
        advice = advice._replace(reason=reason, exhausted=not reason)
    if wanted is Wanted.GUESS or advice.exhausted:
        advice = advice._replace(wanted=Wanted.GUESS, hint=so_far.hint or analyst.hint(clues))
    if wanted is Wanted.CODES and advice.few_left:
        advice = advice._replace(codes=tuple(codes_left(clues)))
    # A hint has said for itself whether it is only a probe. In a puzzle, a warning at each wrong
    # light would give the code away.
    if seen.puzzle or (advice.hint and advice.hint.guess.startswith(_begun(seen))):
        return advice
    return advice._replace(objection=analyst.objection(clues, _begun(seen)))
