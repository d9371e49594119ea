"""The hall of fame, and how it knows that a campaign has gone back to an earlier save."""

from __future__ import annotations

from hashlib import sha256
from typing import NamedTuple

from .game import Enigma
from .state import Phase

_SWITCHES = ("on", "partly", "off")


class Score(NamedTuple):
    id: str  # of the game, which has one score however often it is restored
    name: str
    iq: int
    screen: int
    won: bool
    date: str
    wrenches: bool  # on throughout
    switch: str = ""  # "on", "partly" or "off"; the first release did not record it
    helped: bool = False
    gone_back: bool = False
    retries: int = 0  # how often the campaign went on after a loss
    seeded: bool = False

    @property
    def codes_broken(self) -> int:
        return self.screen - (not self.won)

    @property
    def marks(self) -> list[str]:
        """What a plain campaign would not have had."""
        marks = {
            "went on": self.retries,
            "with help": self.helped,
            "gone back": self.gone_back,
            "seeded": self.seeded,
        }
        return [mark for mark, earned in marks.items() if earned]

    def replaces(self, earlier: Score) -> bool:
        """Whether the campaign has gone on since its `earlier` entry, and has done better."""
        return self.retries > earlier.retries and (self.won, self.iq) > (earlier.won, earlier.iq)

    @property
    def wrench_setting(self) -> str:
        """An early score says only that some screen was docked."""
        return "on" if self.wrenches else self.switch if self.switch in _SWITCHES else "docked"


class Progress(NamedTuple):
    """Where a game was last told or dealt something final. It is kept apart from every save."""

    id: str  # of the game
    moves: int
    digest: str  # of those moves
    hiding: bool = False  # a wrench hides answers or counts time, which an earlier save doesn't
    gone_back: bool = False

    @classmethod
    def of(cls, game: Enigma, gone_back: bool) -> Progress:
        state = game.state
        hiding = state.phase is Phase.GUESSING and bool(state.erased_rows or state.ticks)
        return cls(game.id, len(game.moves), _digest(game.moves), hiding, gone_back)

    def marks(self, moves: list[str]) -> bool:
        """Whether a game with these moves has gone back, or some save of it once did."""
        return self.gone_back or self.digest != _digest(moves[: self.moves])

    def is_dodged_by(self, moves: list[str]) -> bool:
        """Whether merely to see a game with these moves would be to go back, as yet unmarked."""
        return self.hiding and not self.gone_back and self.marks(moves)


def score_of(game: Enigma, name: str, date: str, gone_back: bool = False) -> Score:
    state = game.state
    won = state.phase is Phase.WON
    switch = "on" if not state.ever_docked else "partly" if state.ever_wrenched else "off"
    marks = switch == "on", switch, state.helped, gone_back, state.retries, state.seeded
    return Score(game.id, name, state.iq, state.screen, won, date, *marks)


def ranked(scores: list[Score]) -> list[Score]:
    return sorted(scores, key=lambda score: (-score.iq, -score.screen, score.date, score.id))


def _digest(moves: list[str]) -> str:
    return sha256("\n".join(moves).encode()).hexdigest()[:16]
