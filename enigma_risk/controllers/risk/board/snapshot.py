"""All that the board's painters may know."""

from typing import NamedTuple

from ....models.observable import Event
from ....models.risk.state import Phase, State
from ...text_field import FieldSnapshot
from .answers import Answer
from .computer_turns import ComputersSnapshot
from .hand import Hand
from .recap import RecapSnapshot
from .selection import FIGHTING, Selection, source_of

Front = tuple[int, int]  # the source and the target of an attack


class BoardSnapshot(NamedTuple):
    state: State
    events: tuple[Event, ...]  # of the last move
    shared: bool  # other people are at the screen
    hand: Hand
    computers: ComputersSnapshot | None  # while one of them has the move
    selection: Selection
    lit: tuple[int, ...]  # the territories worth a click
    example: tuple[int, ...]  # territories that would make a command now, for the prompt to quote
    allowed: range  # the amounts to choose from
    amount: int
    line: FieldSnapshot
    named: tuple[int, ...]  # the territories on the line so far
    typed_attack: Front | None
    answer: Answer
    recap: RecapSnapshot | None

    @property
    def source(self) -> int | None:
        return source_of(self.selection)

    @property
    def attacking(self) -> bool:
        """Whether a battle is under way, so that it awaits another roll or the move in."""
        return self.state.phase in (Phase.AGAIN, Phase.MOVE_IN)

    def attack_in_view(self, pointed: str | None) -> Front | None:
        """The attack that is typed, or aimed at the territory `pointed` at, or under way."""
        state = self.state
        if self.typed_attack or state.phase not in FIGHTING:
            return self.typed_attack
        if pointed and self.source is not None and state.board.find(pointed) in self.lit:
            return self.source, state.board.find(pointed)
        return state.battle[:2] if state.battle and state.phase is Phase.AGAIN else None
