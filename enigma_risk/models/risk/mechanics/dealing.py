"""The deal: who gets each territory, the neutral army, who starts, and an even start's armies.

A deal records lists of numbers as words, such as `0,4,7`.
"""

import re

from ...chance import Chance
from ...errors import Illegal
from ..players import NEUTRAL_ARMY
from ..rules import Rules, starting_armies
from ..state import NOBODY, State

UNUSED = "-"  # a word of the deal that these rules have no use for

# What an even start adds for each place and territory. docs/computers.md has how to check it.
_BY_PLAYERS = {2: 0.14, 3: 0.025}  # the more rivals, the less a first strike is worth
_AMONG_MORE = 0.01
# For each player in the second of two teams. A first strike is worth more where armies breed.
_SECOND_TEAM, _SECOND_TEAM_BREEDING = 0.03, 0.04
# A neutral army blunts the first strike, but less and less on larger boards.
_WITH_NEUTRAL, _NEUTRAL_FROM, _LEAST_WITH_NEUTRAL = 0.1, 16, 2


def shares(state: State, chance: Chance) -> str:
    """A digit for each territory: its owner counted from 1, or 0 if it is left to be claimed."""
    size, order = len(state.board), chance.shuffled(_digits(state))  # for the odd territories
    if state.rules.has_teams:  # they go round the table, and so to each side in turn
        order = [*_digits(state)[int(order[0]) :], *_digits(state)[: int(order[0])]]
    neutral = str(len(state.seats) + 1) * _neutral_share(state)
    rest = (
        "0" if state.rules.claims else order[n % len(order)] for n in range(size - len(neutral))
    )
    return "".join(chance.shuffled([*rest, *neutral]))


def neutral_armies(state: State, chance: Chance) -> str:
    """How many stand on each of the neutral army's territories."""
    if not state.rules.has_neutral:
        return UNUSED
    armies = [1] * _neutral_share(state)
    for _ in range(_neutral_strength(state) - len(armies)):
        armies[chance.below(len(armies))] += 1
    return ",".join(map(str, armies))


def extras(state: State) -> str:
    """A save keeps an even start's armies, so that they can be retuned."""
    if not state.rules.evens_start:
        return UNUSED
    return ",".join(map(str, extra_armies(state.rules, len(state.seats), len(state.board))))


def extra_armies(rules: Rules, players: int, territories: int) -> list[int]:
    """An even start's armies, by place in the order of play."""
    if rules.has_teams and len(rules.sides(players)) == 2:
        share = _SECOND_TEAM_BREEDING if rules.breeding else _SECOND_TEAM
        return [round(share * territories) * (place % 2) for place in range(players)]
    each = _BY_PLAYERS.get(players, _AMONG_MORE) * territories
    if rules.has_neutral:
        each = max(_LEAST_WITH_NEUTRAL, _WITH_NEUTRAL * (territories - _NEUTRAL_FROM))
    return [round(each * place) for place in range(players)]


def with_shares(state: State, digits: str) -> State:
    neutral = str(len(state.seats) + 1)
    counts = [digits.count(digit) for digit in (["0"] if state.rules.claims else _digits(state))]
    whole = sum(counts) + _neutral_share(state) == len(digits) == len(state.board)
    if not whole or digits.count(neutral) != _neutral_share(state) or max(counts) > min(counts) + 1:
        raise Illegal("The territories must be shared out evenly.")
    owners = tuple(int(digit) - 1 for digit in digits)
    return state._replace(owners=owners, armies=tuple(int(owner != NOBODY) for owner in owners))


def with_neutral(state: State, word: str) -> State:
    lands = state.lands(len(state.seats))
    armies = _numbers(word, len(lands), "the neutral army's territories")
    if not lands:
        return state
    if min(armies) < 1 or sum(armies) != _neutral_strength(state):
        raise Illegal("The neutral army must be as large as a player’s.")
    return state._replace(
        players=(*state.players, NEUTRAL_ARMY),
        hands=(*state.hands, ()),
        armies=state.armies_with(*((n, there - 1) for n, there in zip(lands, armies, strict=True))),
    )


def with_order(state: State, first: int, word: str) -> State:
    """`first` is counted from 1, and is 0 if lots are drawn only after re-arranging."""
    count = len(state.seats)
    if first not in (range(1, count + 1) if state.rules.draws_lots_first else [0]):
        raise Illegal("The deal must say who starts, under just those rules that need to know.")
    first = max(0, first - 1)
    by_place = _numbers(word, count * state.rules.evens_start, "the places of an even start")
    extra = tuple(by_place[(seat - first) % count] for seat in range(len(by_place)))
    return state._replace(first=first, player=first, extra=extra)


def _digits(state: State) -> list[str]:
    return [str(seat + 1) for seat in state.seats]


def _neutral_share(state: State) -> int:
    """A third, give or take what leaves the two players with equal shares."""
    return len(state.board) - 2 * round(len(state.board) / 3) if state.rules.has_neutral else 0


def _neutral_strength(state: State) -> int:
    return starting_armies(len(state.seats), len(state.board))


def _numbers(word: str, count: int, what: str) -> list[int]:
    parts = [] if word == UNUSED else word.split(",")
    if len(parts) != count or not all(re.fullmatch("[0-9]{1,3}", part) for part in parts):
        raise Illegal(f"The deal must give armies for {what}, and for nothing else.")
    return list(map(int, parts))
