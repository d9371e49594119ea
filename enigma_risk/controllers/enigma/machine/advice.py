"""What the analyst says of the row being built."""

from functools import partial
from typing import NamedTuple

from ....models.enigma import analyst
from ....models.enigma.state import UNKNOWN, Phase, State
from ...background import BackgroundWorker


class Advice(NamedTuple):
    remaining: int | None = None  # the codes that still fit
    objection: str = ""  # why the row can't be the code
    hint_wanted: bool = False
    hint: analyst.Hint | None = None


class Adviser:
    """Keeps `advice` up to date with the board, by asking in the background."""

    def __init__(self, worker: BackgroundWorker) -> None:
        self.advice: Advice | None = None  # None while the analyst is off
        self._worker = worker
        self._clues: analyst.Clues | None = None
        self._asked: tuple[str, bool] | None = None  # of which guess, and whether for a hint

    def toggle(self) -> None:
        self.advice, self._clues = None if self.advice else Advice(), None
        self.rest()

    def want_hint(self) -> None:
        self.advice = (self.advice or Advice())._replace(hint_wanted=True)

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
        begun = seen.open_row.partition(UNKNOWN)[0]  # the analyst reads up to the first gap
        if self._asked != (begun, self.advice.hint_wanted):
            self._asked = begun, self.advice.hint_wanted
            self.advice = self.advice._replace(objection="")
            self._worker.ask(partial(_advise, clues, begun, self.advice), self._reply)

    def _reply(self, advice: Advice) -> None:
        self.advice = advice


def _advise(clues: analyst.Clues, guess: str, so_far: Advice) -> Advice:
    hint = so_far.hint or (analyst.hint(clues) if so_far.hint_wanted else None)
    # A hint has said for itself whether it is only a probe.
    objection = "" if hint and hint.guess.startswith(guess) else analyst.objection(clues, guess)
    return Advice(analyst.remaining(clues), objection, so_far.hint_wanted, hint)
