"""The code of the day and a challenge are contests: only the first attempt at each counts."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple, TypeVar

from .edits import set_row
from .game import Enigma
from .moves import GiveUp, Lever, Screen
from .notes import Consult
from .results import Result
from .state import Phase, State

C = TypeVar("C", bound="Contest")


class Attempt(NamedTuple):
    """The guesses that count in one contest, kept where no save can take them back."""

    id: str  # of the contest; a day's is its date, as 19960628
    begun: str  # the date on which it was, as 1996-06-28
    guesses: str = ""  # with a space between two
    helped: bool = False
    slips: int = 0  # at a puzzle


@dataclass(frozen=True, kw_only=True)
class Contest:
    attempt: Attempt | None = None
    result: Result | None = None  # once the attempt is over

    @property
    def guesses(self) -> list[str]:
        return self.attempt.guesses.split() if self.attempt else []

    def counts(self, state: State) -> bool:
        """Whether a game is the attempt, and no practice or other branch of a save."""
        played, counted = guesses_in(state), self.guesses
        if state.practice:
            return False
        if self.result is None:
            return played[: len(counted)] == counted[: len(played)]
        if self.attempt:
            same = (played, state.slips) == (counted, self.attempt.slips)
        else:
            same = len(played) == self.result.rows
        return same and state.phase is (Phase.WON if self.result.broken else Phase.LOST)

    def after(self: C, state: State, today: date) -> C:
        """The contest, with whatever a game of it adds."""
        if self.result or not self.counts(state):
            return self
        earlier = self.attempt or Attempt(state.contest, today.isoformat())
        guesses = max(self.guesses, guesses_in(state), key=len)
        helped, slips = earlier.helped or state.helped, max(earlier.slips, state.slips)
        attempt = earlier._replace(guesses=" ".join(guesses), helped=helped, slips=slips)
        if not state.over:
            return replace(self, attempt=attempt)
        rows, broken = max(1, len(guesses)), state.phase is Phase.WON
        result = Result(result_id(attempt.id), state.lights, rows, broken, helped, *state.rules)
        return replace(self, attempt=attempt, result=result)

    def may_open(self, state: State) -> bool:
        """Until there is a result, no game but the attempt may test the code, and none show it."""
        return bool(self.result) or (self.counts(state) and not state.over)

    def may_replay(self, state: State) -> bool:
        """Until there is a result, a replay may show only rows that the attempt has had."""
        slips = self.attempt.slips if self.attempt else 0
        ahead = len(state.rows) > len(self.guesses) or state.slips > slips
        return self.may_open(state) and bool(self.result or not ahead)

    def is_ahead_of(self, state: State) -> bool:
        """Whether the open attempt has a guess, or help, that an earlier save of it lacks."""
        if self.result or not (attempt := self.attempt) or not self.may_open(state):
            return False
        guessed = len(self.guesses) > len(state.rows) or attempt.slips > state.slips
        return guessed or attempt.helped > state.helped

    def catch_up(self, game: Enigma) -> None:
        """Make the moves of the open attempt that `game` lacks."""
        if not self.attempt or not self.is_ahead_of(game.state):
            return
        if game.state.phase is Phase.READY:
            game.play(Screen())
        if self.attempt.helped and not game.state.helped:
            game.play(Consult())
        # Only the number of slips is kept, and a puzzle's first row is as wrong as any.
        slips = self.guesses[:1] * (self.attempt.slips - game.state.slips)
        for guess in slips + self.guesses[len(game.state.rows) :]:
            if not game.over:
                game.play_together([*set_row(game.state, guess), Lever()])

    def played_in(self, fresh: Enigma) -> Enigma:
        """The finished attempt, made again from its guesses."""
        fresh.play(Screen())
        replace(self, result=None).catch_up(fresh)
        if not fresh.over:
            fresh.play(GiveUp())
        return fresh


def guesses_in(state: State) -> list[str]:
    return [row.guess for row in state.rows]


def result_id(contest_id: str) -> str:
    return f"{contest_id}-1"
