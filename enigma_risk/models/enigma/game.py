"""A game of Enigma."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from ..chance import Chance
from ..data import Data, check_keys, field
from ..errors import Malformed
from ..game import Game, Summary
from ..move import Move, Notation, Transition
from .analyst.clues import Clues, remaining
from .challenge import Challenge, Line
from .code import LENGTHS
from .events import Answered, ScreenOpened, WrenchStruck
from .moves import Back, Card, Clear, GiveUp, Lever, Light, Retry, Screen, Set, Swap, Tick, Wrenches
from .notes import Between, Consult, Count, Cross, Hold, Pencil
from .puzzle import Puzzle
from .rules import USUAL, Rules
from .state import DAILY_LIGHTS, Phase, State
from .summary import summary_of


class Enigma(Game[State]):
    name = "enigma"
    notation = Notation(
        [
            *(Screen, Set, Clear, Swap, Card, Lever, Tick, Wrenches, GiveUp, Retry, Light, Back),
            *(Cross, Hold, Count, Between, Pencil, Consult),
        ]
    )

    def __init__(self, start: State, chance: Chance) -> None:
        super().__init__(start, chance)
        self.challenge: Challenge | None = None
        self._joined: set[int] = set()  # the moves that are undone with the one before them
        # For Rosetta's remarks, what came of each move that can't be undone, without its secrets.
        # Free play has no end, so only its open screen is kept.
        self.milestones: list[Transition[State]] = []

    @classmethod
    def from_setup(cls, setup: Data, chance: Chance) -> Enigma:
        if "challenge" in setup:
            check_keys(setup, ("challenge",))
            return cls.of_challenge(Line.read(field(setup, "challenge", str)).challenge)
        if "puzzle" in setup:
            check_keys(setup, ("puzzle",))
            return cls.of_puzzle(Puzzle.from_data(field(setup, "puzzle", dict)), chance)
        check_keys(setup, ("wrenches", "length", "day", "practice", "rules", "seeded"))
        length, day = field(setup, "length", int, 0), field(setup, "day", str, "")
        if length and length not in LENGTHS:
            raise Malformed(f"a code has {LENGTHS[0]} to {LENGTHS[-1]} lights")
        if day and not is_date(day):
            raise Malformed('"day" must be a date such as 1996-06-28')
        rules = Rules.from_data(field(setup, "rules", dict, {}), length)
        if rules != USUAL and (day or not length):
            raise Malformed('only free play has "rules"')
        if day:
            return cls(cls.of_the_day(day, field(setup, "practice", bool, False)).start, chance)
        wrenches, seeded = field(setup, "wrenches", bool), field(setup, "seeded", bool, False)
        return cls(State(wrenches, length=length, rules=rules, seeded=seeded), chance)

    @classmethod
    def of_the_day(cls, day: str, practice: bool = False) -> Enigma:
        """The date alone decides the code. With no wrench and no card, results can be compared."""
        number = day.replace("-", "")
        start = State(False, cards=0, length=DAILY_LIGHTS, day=day, practice=practice)
        game = cls(start, Chance(int(number)))
        game.id = "" if practice else number
        return game

    @classmethod
    def of_puzzle(cls, puzzle: Puzzle, chance: Chance) -> Enigma:
        if (fit := remaining(Clues.given(puzzle))) != 1:
            raise Malformed(f"a puzzle’s rows must leave one code, and these leave {fit:,}")
        return cls(State(False, cards=0, length=puzzle.lights, puzzle=puzzle), chance)

    @classmethod
    def of_challenge(cls, challenge: Challenge) -> Enigma:
        if puzzle := challenge.puzzle:
            start = cls.of_puzzle(puzzle, Chance(0)).start
        else:
            start = State(False, cards=0, length=challenge.lights, rules=challenge.rules)
        game = cls(start._replace(challenge=challenge.id, code=challenge.code), Chance(0))
        game.id, game.challenge = challenge.id, challenge
        return game

    @property
    def setup(self) -> Data:
        start = self.start
        if self.challenge:
            return {"challenge": Line(self.challenge).text}
        if start.puzzle:
            return {"puzzle": start.puzzle.data}
        setup: Data = {"wrenches": start.wrenches, "length": start.length, "day": start.day}
        if start.rules != USUAL:
            setup["rules"] = start.rules.data
        if start.seeded:
            setup["seeded"] = True
        return setup | {"practice": True} if start.practice else setup

    @property
    def over(self) -> bool:
        return self.state.over

    @property
    def summary(self) -> Summary:
        return summary_of(self.start, self.state)

    def play(self, move: Move[State]) -> None:
        self.play_together([move])

    def play_together(self, moves: Sequence[Move[State]]) -> None:
        """Make all of the moves or none, as one step for undo."""
        state = self.state
        for move in moves:
            state, _ = move.decided(state, Chance(self.chance.state)).apply(state)
        first = len(self.moves)
        self._joined.discard(first)
        self._joined.update(range(first + 1, first + len(moves)))
        for move in moves:
            super().play(move)

    def undo(self) -> None:
        super().undo()
        while len(self.moves) in self._joined and not self.why_no_undo:
            super().undo()

    def redo(self) -> None:
        super().redo()
        while len(self.moves) in self._joined and self.can_redo:
            super().redo()

    def touches(self, move: Move[State]) -> bool:
        return not isinstance(move, Screen | Wrenches)  # the switch follows the preferences

    def turn_of(self, state: State) -> tuple[int, int]:
        return state.screen, len(state.rows)

    def on_current_screen(self, state: State) -> bool:
        """After a retry, a screen's number comes again."""
        return (state.screen, state.retries) == (self.state.screen, self.state.retries)

    def without_secrets(self, state: State) -> State:
        hidden = state.phase in (Phase.READY, Phase.GUESSING)
        return state._replace(code="", threat=None) if hidden else state

    def in_hindsight(self, past: Transition[State]) -> Transition[State]:
        """On the open screen, erased numbers stay erased, and thinking is never off the clock."""
        (state, events), now = past, self.state
        if now.phase is not Phase.GUESSING or not self.on_current_screen(state):
            return past
        if now.ticks:
            return state.under_cover, []
        if now.erased_rows:
            events = [each for each in events if not isinstance(each, Answered | WrenchStruck)]
        return state._replace(rows=now.rows[: len(state.rows)]), events

    def _record(self, move: Move[State], text: str) -> None:
        super()._record(move, text)
        if any(event.undo_barrier for event in self.events):
            if not self.state.campaign and isinstance(self.events[0], ScreenOpened):
                self.milestones = []
            self.milestones.append((self.seen, self.events))


def is_date(text: str) -> bool:
    with suppress(ValueError):
        return date.fromisoformat(text).isoformat() == text
    return False
