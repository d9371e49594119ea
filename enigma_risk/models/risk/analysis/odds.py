"""The chance of taking a territory, attacking to the end.

A small battle is worked out roll by roll. In a large one both sides throw all their dice until
near the end, so every roll is like every other, and we skip them all at once to where
`_SMALL` armies remain. A side that ran short on the way is allowed to fight on into debt: its
opponent then has nearly all of those armies, and loses less than once in a billion.
"""

from functools import cache, lru_cache
from math import exp, sqrt
from typing import NamedTuple

from ..mechanics import dice
from ..rules import Rules

EXACT_UP_TO = 500  # a side
_SMALL = 32  # on both sides together
_Chances = tuple[float, float, float]  # that the defender loses none, one or both of two armies


class Odds(NamedTuple):
    win: float
    exact: bool
    left: float  # the attacker's armies in all, on average, after a win


def odds(attackers: int, defenders: int, rules: Rules) -> Odds:
    """`attackers` counts the army that stays behind."""
    return _odds(attackers, defenders, rules.dice_compared == 2)


def expected_losses(defenders: int, rules: Rules) -> float:
    """What an attacker who never runs short loses, on average."""
    pairs, few = rules.dice_compared == 2, min(defenders, _SMALL)
    return _cost(few, pairs) + _price(pairs) * (defenders - few)


@lru_cache(maxsize=16_384)
def _odds(attackers: int, defenders: int, pairs: bool) -> Odds:
    exact = max(attackers, defenders) <= EXACT_UP_TO
    if attackers < 2:
        return Odds(0.0, True, 0.0)
    if attackers + defenders <= _SMALL + 1:
        win, left = _small(attackers, defenders, pairs)
    else:
        win, left = _large(attackers, defenders, pairs, exact)
    return Odds(min(win, 1.0), exact, max(left / win, 2.0) if win else 2.0)


@cache  # of small battles only, so it stays small
def _small(attackers: int, defenders: int, pairs: bool) -> tuple[float, float]:
    """The chance of a win, and the armies left, counting none after a defeat."""
    if attackers < 2:
        return 0.0, 0.0
    if not defenders:
        return 1.0, attackers
    win = left = 0.0
    for (ours, theirs), chance in _roll(*dice.dice_for(attackers, defenders), pairs).items():
        then = _small(attackers - ours, defenders - theirs, pairs)
        win, left = win + chance * then[0], left + chance * then[1]
    return win, left


def _large(attackers: int, defenders: int, pairs: bool, exact: bool) -> tuple[float, float]:
    """As `_small`."""
    steps = (attackers + defenders - _SMALL) // 2  # each costs two armies
    chances, price, few = _step(pairs), _price(pairs), min(defenders, _SMALL)
    discount = price * few - _cost(few, pairs)  # the last defender has only one die
    weights = _defenders_lost(steps, chances) if exact else _defenders_lost_roughly(steps, chances)
    win = left = 0.0
    for lost, weight in weights.items():
        ours, theirs = attackers - (2 * steps - lost), defenders - lost
        if theirs < 2:  # as good as won; the rolls made in debt are paid back
            win, left = win + weight, left + weight * (ours - price * theirs + discount)
        elif ours > 1:
            then = _small(ours, theirs, pairs)
            win, left = win + weight * then[0], left + weight * then[1]
    total = sum(weights.values())
    return win / total, left / total


def _defenders_lost(steps: int, chances: _Chances) -> dict[int, float]:
    """How likely each number of lost defenders is, in proportion.

    These are the coefficients of (none + one x + both x²) ** steps, each of which follows from the
    two before. Working from both ends to the middle adds only positive terms, so no digit is lost.
    """
    weights = {}
    for end, (first, one, last) in ((0, chances), (2 * steps, chances[::-1])):
        before, weight = 0.0, (2 * first) ** steps  # doubled, or it would be too small for a float
        for n in range(steps + 1):
            weights[abs(end - n)] = weight
            following = (steps - n) * one * weight + (2 * steps - n + 1) * last * before
            before, weight = weight, following / ((n + 1) * first)
    return weights


def _defenders_lost_roughly(steps: int, chances: _Chances) -> dict[int, float]:
    """As `_defenders_lost`, by the bell curve."""
    _, one, both = chances
    each = one + 2 * both
    mean, spread = steps * each, sqrt(steps * (one + 4 * both - each**2))
    likely = range(round(mean - 6 * spread), round(mean + 6 * spread))
    return {lost: exp(-(((lost - mean) / spread) ** 2) / 2) for lost in likely}


def _step(pairs: bool) -> _Chances:
    """With all five dice: one roll of pairs, or two of the highest."""
    roll = _roll(3, 2, pairs)
    if pairs:
        return roll[2, 0], roll[1, 1], roll[0, 2]
    return roll[1, 0] ** 2, 2 * roll[1, 0] * roll[0, 1], roll[0, 1] ** 2


@cache
def _price(pairs: bool) -> float:
    """The attackers lost for each defender, with all five dice."""
    _, one, both = _step(pairs)
    return 2 / (one + 2 * both) - 1


@cache
def _cost(defenders: int, pairs: bool) -> float:
    """The `expected_losses` of a few defenders."""
    if not defenders:
        return 0.0
    roll = _roll(3, min(2, defenders), pairs)
    cost = sum(chance * ours for (ours, _), chance in roll.items())
    gains = {theirs: chance for (_, theirs), chance in roll.items() if theirs}
    cost += sum(chance * _cost(defenders - theirs, pairs) for theirs, chance in gains.items())
    return cost / sum(gains.values())


@cache
def _roll(ours: int, theirs: int, pairs: bool) -> dict[tuple[int, int], float]:
    return dice.outcomes(ours, theirs, Rules(dice="pairs" if pairs else "highest"))
