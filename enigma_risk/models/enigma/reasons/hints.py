"""The simplest step that the player's notes lack, and the moves that note it.

The notes only choose which step is told. No step rests on them, as they may be wrong.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from ...move import Move
from .. import edits
from ..analyst.clues import Clues
from ..code import COLOUR_NAMES
from ..notes import Between, Count, Cross, Hold
from ..state import UNKNOWN, State
from .facts import COLUMNS, COUNTS, Facts, at, beyond, lights_in, up_to
from .phrases import stated
from .solver import chain, needed, solution
from .steps import Step
from .words import Argument, argument


class Reason(NamedTuple):
    step: Step
    argument: Argument
    correction: str = ""  # of a note that contradicts it

    @classmethod
    def of(cls, step: Step, clues: Clues) -> Reason:
        return cls(step, argument(step, clues))


class _Note(NamedTuple):
    facts: Facts
    rubbing_out: Move[State]


def next_reason(state: State) -> Reason | None:
    """None if the notes have all that follows."""
    clues, notes = Clues.of(state), _notes(state)
    if not (step := _first_lacking(state, chain(clues))):
        return None
    reason, known = Reason.of(step, clues), step.after
    if wrong := _contradicted(notes, known):
        return reason._replace(correction=f"{_described(wrong)} That can’t be right.")
    unproved = [note for note in notes if not known.include(note.facts)]
    for later in chain(clues, known=known) if unproved else ():
        if wrong := _contradicted(unproved, later.after):
            return reason._replace(correction=f"{_described(wrong)} A later step disproves that.")
    return reason


def _first_lacking(state: State, steps: Iterable[Step]) -> Step | None:
    notes, noted, so_far = _notes(state), _noted(state), []
    for step in steps:
        wrong = _contradicted(notes, step.after)
        if not wrong and _has(state, noted, step):
            so_far.append(step._replace(given=Facts()))  # so that no step is told for its sake
        elif not wrong and step.is_minor:
            so_far.append(step)
        else:
            grounds = needed(so_far, step.given, may_go=lambda each: each.is_minor)
            return next((each for each in grounds if not _has(state, noted, each)), step)
    return None


def is_noted(state: State, step: Step) -> bool:
    return _has(state, _noted(state), step) and not _contradicted(_notes(state), step.after)


def worked_through(state: State) -> list[tuple[Reason, State]]:
    """Each step from a screen without notes to its code, and the screen once that is noted."""
    clues, steps = Clues.of(state), []
    for step in solution(clues):
        for move in noting(state, step):
            state, _ = move.apply(state)
        steps.append((Reason.of(step, clues), state))
    return steps


def noting(state: State, step: Step) -> edits.Moves:
    """The moves that write a step into the notes, and rub out what contradicts it."""
    moves: edits.Moves = []

    def play(*more: Move[State]) -> None:
        nonlocal state
        for move in more:
            moves.append(move)
            state, _ = move.apply(state)

    after, found, palette = step.after, step.found, state.rules.palette
    while wrong := _contradicted(_notes(state), after):
        play(wrong.rubbing_out)
    for colour in palette:
        if found.settled & COUNTS[colour]:
            play(_counting(state, step, colour))
    for place, colour in lights_in(found.yes):
        if state.kept(place) != colour:
            play(Hold(place + 1, colour))
        if state.open_row[place] != colour:
            play(*edits.set_light(state, place, colour))
    for place, colour in lights_in(after.no & ~Facts.of_rules(state.lights, state.rules).no):
        if (place, colour) not in state.crosses:
            play(Cross(place + 1, colour))
    return moves


def _counting(state: State, step: Step, colour: str) -> Move[State]:
    least, most = state.noted_counts.get(colour, (0, state.lights))
    least = max(least, step.after.least(colour))
    most = min(most, step.found.most(colour), state.lights if state.rules.repeats else 1)
    return Between(colour, least, most) if least < most else Count(colour, least)


def _notes(state: State) -> list[_Note]:
    crosses = [
        _Note(Facts(no=at(place, c)), Cross(place + 1, c)) for place, c in sorted(state.crossed)
    ]
    kept = [
        _Note(Facts(at(place, c)), Hold(place + 1, c))
        for place, c in enumerate(state.held)
        if c != UNKNOWN
    ]
    counts = [
        _Note(Facts(up_to(least, c), beyond(most, c) & up_to(state.lights, c)), Count(c))
        for c, (least, most) in state.noted_counts.items()
    ]
    return counts + kept + crosses


def _noted(state: State) -> Facts:
    marks = sum(at(place, c) for place, c in enumerate(state.marks) if c != UNKNOWN)
    start = Facts.of_rules(state.lights, state.rules).plus(Facts(marks))
    return reduce(Facts.plus, (note.facts for note in _notes(state)), start)


def _has(state: State, noted: Facts, step: Step) -> bool:
    """A light that is set counts as noted once the other colours are crossed out of its column."""
    lit = sum(
        at(place, colour)
        for place, colour in enumerate(state.open_row)
        if colour != UNKNOWN and COLUMNS[place] & ~noted.no == at(place, colour)
    )
    return noted.plus(Facts(lit)).include(step.found)


def _contradicted(notes: list[_Note], known: Facts) -> _Note | None:
    return next((note for note in notes if known.deny(note.facts)), None)


def _described(note: _Note) -> str:
    facts, rubbing_out = note
    if isinstance(rubbing_out, Cross):
        what = f"cross {COLOUR_NAMES[rubbing_out.colour]} out of light {rubbing_out.column}"
    else:
        what = f"say that {stated(facts, Facts())}"
    return f"Your notes {what}."
