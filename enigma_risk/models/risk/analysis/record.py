"""The lifetime record: how the people at this machine have fared against the computers."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from ..moves import has_had_a_person, is_truce
from ..named_games import name_of
from ..players import LEVELS, PERSON
from ..state import Ending, State

SET_POSITION = "Set position"  # the way of any game that did not start from a deal


class Result(NamedTuple):
    """How one game ended for its people."""

    id: str  # of the game, which counts once however often it is restored
    way: str  # of playing, such as "Missions"
    level: str  # of the strongest computer against them, or PERSON if there was none
    won: bool
    rounds: int


class Tally(NamedTuple):
    way: str
    level: str
    played: int
    won: int
    quickest: int  # the fewest rounds that a win took, or 0


def beaten(state: State, people: Sequence[int]) -> list[int]:
    """Those of the people who have resigned, or are out with all their allies."""
    out = set(state.out)
    return [seat for seat in people if seat in state.resigned or out.issuperset(state.side(seat))]


def still_playing(state: State) -> list[int]:
    """The people who are neither out nor have given up their seats."""
    return [n for n in state.seats if state.players[n].level == PERSON and n not in state.out]


def result_of(game_id: str, state: State, people: Sequence[int]) -> Result | None:
    """None while one of the people may yet win, if there are none, and in a scenario.

    Every seating counts: a rival for the weakest level that it has had, and only if no person ever
    played on its side; and a win only in a seat that no computer ever played.
    """
    if state.aim or not people or not (state.ending or beaten(state, people) == list(people)):
        return None
    opposed = {rival for seat in people for rival in state.rivals(seat)}
    rivals = (seat for seat in opposed if not has_had_a_person(state, seat))
    strength = max((min(map(LEVELS.index, state.levels(seat))) for seat in rivals), default=0)
    won = any(seat in state.winners and state.levels(seat) == {PERSON} for seat in people)
    won &= not (state.ending is Ending.AGREEMENT and is_truce(state))  # as old saves may have it
    won &= not (state.rules.has_fog and any(_taken_over(state, seat) for seat in opposed))
    return Result(game_id, name_of(state.rules), LEVELS[strength], won, state.round)


def _taken_over(state: State, seat: int) -> bool:
    """Whether a person has had a seat that began as a computer's, and so has had its sight."""
    first = next((level for n, level in state.former if n == seat), PERSON)
    return first != PERSON and PERSON in state.levels(seat)


def tallies(results: Iterable[Result]) -> list[Tally]:
    def heading(result: Result) -> tuple[str, int, str]:
        order = LEVELS.index(result.level) if result.level in LEVELS else len(LEVELS)
        return result.way, order, result.level

    table = []
    for (way, _, level), group in groupby(sorted(results, key=heading), key=heading):
        played = list(group)
        wins = [result.rounds for result in played if result.won]
        table.append(Tally(way, level, len(played), len(wins), min(wins, default=0)))
    return table
