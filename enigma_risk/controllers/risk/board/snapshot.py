"""All that the board's painters may know."""

from collections.abc import Mapping
from typing import NamedTuple

from ....models.observable import Event
from ....models.risk.state import Phase, State
from ...text_field import FieldSnapshot
from .answers import Answer
from .computer_turns import ComputersSnapshot
from .hand import Hand
from .recap import RecapSnapshot
from .selection import FIGHTING, Onward, Selection, source_of

Front = tuple[int, int]  # the source and the target of an attack


class BoardSnapshot(NamedTuple):
    state: State
    events: tuple[Event, ...]  # of the last move
    shared: bool  # other people are at the screen
    you: int | None  # the seat of the only person at the screen
    on_move: bool  # someone at the screen is to give an order
    typist: bool  # they give their orders by typing
    can_undo: bool
    hints: bool  # are allowed
    blitzing: bool  # a click on an enemy rolls to the end
    hand: Hand
    computers: ComputersSnapshot | None  # while one of them has the move
    selection: Selection
    lit: tuple[int, ...]  # the territories worth a click
    onward: Mapping[int, Onward]  # by its target, each attack that could follow moving in
    example: tuple[int, ...]  # territories that would make a command now, for the prompt to quote
    allowed: range  # the amounts to choose from
    amount: int
    line: FieldSnapshot
    named: tuple[int, ...]  # the territories on the line so far
    typed_attack: Front | None
    answer: Answer
    recap: RecapSnapshot | None
    may_mark: bool  # someone at the screen has allies
    marking: bool  # and is choosing a territory to mark for them
    lesson: str = ""  # in a scenario that teaches, what to do now

    @property
    def source(self) -> int | None:
        return source_of(self.selection)

    @property
    def attacking(self) -> bool:
        """Whether a battle is under way, so that it awaits another roll or the move in."""
        return self.state.phase in (Phase.AGAIN, Phase.MOVE_IN)

    def armies_in_view(self, pointed: int | None) -> tuple[int, int] | None:
        """Both sides of the attack that is typed, or on the land `pointed` at, or under way."""
        state, front = self.state, self.typed_attack
        if pointed is not None and pointed in self.onward:
            return self.onward[pointed].armies, state.armies[pointed]
        if front is None and state.phase in FIGHTING:
            if pointed is not None and self.source is not None and pointed in self.lit:
                if self.allowed and self.amount < self.allowed[-1]:
                    return None  # the odds are those of a fight with every army
                front = self.source, pointed
            elif state.battle and state.phase is Phase.AGAIN:
                front = state.battle[:2]
        return (state.armies[front[0]], state.armies[front[1]]) if front else None
