"""How a scenario's aim stands, and the words for it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..words import counted, listed
from .aim import HERO, Aim
from .board import Board
from .state import State
from .titles import titles

_MOST_NAMED = 4  # places in one sentence


class Part(NamedTuple):
    """One task or duty."""

    order: str  # such as "take Ireland"
    progress: str = ""  # such as "1 of 4"


def held(state: State, lands: Iterable[int]) -> list[int]:
    side = state.side(HERO)
    return [land for land in lands if state.owners[land] in side]


def territories(state: State) -> int:
    return sum(map(state.owners.count, state.side(HERO)))


def done(state: State, aim: Aim) -> bool:
    """Whether every task is done, or no rival is left to prevent it."""
    out = set(state.out)
    return out.issuperset(state.rivals(HERO)) or (
        aim.has_task
        and len(held(state, aim.take)) == len(aim.take)
        and territories(state) >= aim.territories
        and out.issuperset(aim.beat)
        and (not aim.find or (aim.capital is not None and bool(held(state, [aim.capital]))))
    )


def failure(state: State, aim: Aim) -> str:
    """Why the scenario is lost, other than on time, or "" if it is not."""
    names = [player.name for player in state.players]
    if HERO in state.resigned:
        return "You have given up"
    if fallen := [land for land in aim.keep if not held(state, [land])]:
        return f"{titles(state.board)[fallen[0]]} has fallen"
    if HERO in state.out:
        return "You have been put out"
    if gone := [seat for seat in aim.protect if seat in state.out]:
        return f"{names[gone[0]]} has been put out"
    if aim.stop and state.owners.count(aim.stop.seat) >= aim.stop.territories:
        return f"{names[aim.stop.seat]} holds {aim.stop.territories} territories"
    return ""


def verdict(state: State, aim: Aim) -> str:
    """Why a scenario that is over was won or lost."""
    if HERO not in state.winners:
        return failure(state, aim) or "Time has run out"
    if set(state.out).issuperset(state.rivals(HERO)):
        return "No rival is left"
    return "The aim is met" if aim.has_task else "You have held out"


def parts(state: State, aim: Aim) -> list[Part]:
    return _tasks(state, aim) + _duties(state, aim)


def describe(state: State, aim: Aim) -> str:
    """Such as "Take Ireland within 8 rounds, and keep Kent."."""
    tasks, duties = ([p.order for p in some(state, aim)] for some in (_tasks, _duties))
    rounds = counted(aim.rounds, "round")
    if tasks:
        text = ", and ".join(filter(None, [f"{listed(tasks)} within {rounds}", listed(duties)]))
    else:
        text = f"{listed(duties) or 'survive'} for {rounds}"
    return f"{text[0].upper()}{text[1:]}."


def places(board: Board, lands: Sequence[int]) -> str:
    """Their names, with a continent's for all of its territories."""
    whole = [each for each in board.continents if set(each.members) <= set(lands)]
    named = [each.title for each in whole]
    named += [titles(board)[n] for n in lands if not any(n in each.members for each in whole)]
    if len(named) > _MOST_NAMED:
        return f"the {len(lands)} flagged territories"
    return listed([f"t{each[1:]}" if each.startswith("The ") else each for each in named])


def players(state: State, seats: Sequence[int]) -> str:
    return listed([state.players[seat].name for seat in seats])


def _tasks(state: State, aim: Aim) -> list[Part]:
    found = []
    if aim.take:
        progress = f"{len(held(state, aim.take))} of {len(aim.take)}"
        found.append(Part(f"take {places(state.board, aim.take)}", progress))
    if aim.territories:
        order = f"hold {counted(aim.territories, 'territory')}"
        found.append(Part(order, f"{territories(state)} of {aim.territories}"))
    if aim.beat:
        left = f"{sum(map(state.owners.count, aim.beat))} to take"
        found.append(Part(f"put out {players(state, aim.beat)}", left * (not state.in_fog)))
    if aim.find and aim.capital is None:
        found.append(
            Part("find and take the capital", f"{counted(len(aim.find), 'place')} to look")
        )
    elif aim.capital is not None:
        found.append(Part(f"take the capital in {places(state.board, [aim.capital])}"))
    return found


def _duties(state: State, aim: Aim) -> list[Part]:
    found = []
    if aim.keep:
        found.append(Part(f"keep {places(state.board, aim.keep)}"))
    if aim.protect:
        found.append(Part(f"keep {players(state, aim.protect)} in the game"))
    if aim.stop:
        seat, most = aim.stop
        order = f"keep {players(state, [seat])} under {most} territories"
        found.append(Part(order, f"now {state.owners.count(seat)}"))
    return found
