"""Fits a row of Hard's weights to games, and prints it for weights.py.

python -m tests.benchmarks.fitting ROW [--pairs N] [--seed N] [--rate R]

Each game is played twice from the same deal, with all the weights perturbed at once: first one way,
and then the other. The weights move the way that won. This is known as SPSA.
"""

import argparse
from functools import partial
from math import exp, inf
from random import Random
from statistics import fmean
from typing import NamedTuple

from enigma_risk.models.chance import Chance
from enigma_risk.models.risk import cards
from enigma_risk.models.risk.analysis.arena import play
from enigma_risk.models.risk.board import Board
from enigma_risk.models.risk.computer import advice, advise, weights
from enigma_risk.models.risk.computer.planner import Planner
from enigma_risk.models.risk.mechanics.turns import bonus
from enigma_risk.models.risk.rules import SETS, Rules
from enigma_risk.storage import boards
from tests.benchmarks.sparring import PARTNERS

BOARD = SETS["board"].rules
FIXED = BOARD._replace(cards="fixed")
RULES = {"DUEL": [BOARD, FIXED], "FIXED": [FIXED], "RISING": [BOARD], "BREEDING": [Rules()]}
# Seats, and how many of them are Hard's. Several Hards must not let the odd player run away.
TABLES = [(4, 1)] * 6 + [(4, 2), (4, 3), (4, 3), (3, 1), (5, 2)]
EQUALS = 4, 4  # these are judged by how soon the game ends
QUICK, LONG = 18, 34  # rounds, for equals
LAST_ROUND = 40

HELD = {"steep", "patience", "runaway"}
# A weight is perturbed by a factor, whose logarithm is its step. One near zero has an amount added.
USUAL_STEP = 0.35
STEPS = {"aggression": 0.12} | dict.fromkeys(("failure", "stake", "will", "late"), 0.15)
STEPS |= dict.fromkeys(("rivalry", "theirs", "horizon"), 0.25)
AMOUNTS = {"contact": 0.1, "peace": 0.2, "frontage": 0.15, "inside": 0.08, "kill": 0.03}
AMOUNTS |= {"gates": 0.06, "spread": 0.25}
LIMITS = {"will": (0, 0.99), "peace": (0, inf), "gates": (0, inf), "rivalry": (1, inf)}


class Variant(NamedTuple):
    """A variant is Hard with other weights in place of one row."""

    name: str
    planner: Planner

    def __call__(self, state):
        if weights.weights_for(state) is getattr(weights, self.name):
            return advice.routine(state) or self.planner.advise(state)
        return advise("hard", state)


def partners(name):
    """A varied field, so that Hard learns more than itself. Two are Hard in other tempers."""
    row, normal = getattr(weights, name), partial(advise, "normal")
    bold = row._replace(aggression=1.5 * row.aggression, theirs=1.3 * row.theirs, daring=1.2)
    patient = row._replace(late=inf)  # it never ends a stand-off
    tempers = [Variant(name, Planner(each)) for each in (bold, patient)]
    return [*tempers, *PARTNERS.values(), normal, normal]


def fitting_boards(rules):
    """Mostly the world; also other boards, and one whose bonuses are doubled."""
    plain = boards.named("random-45-3")
    doubled = [each._replace(bonus=2 * each.bonus) for each in plain.continents]
    names = ["world-40" if rules.breeding else "world-42"] * 7
    names += ["europe", "usa", "africa", "random-50-1", "random-60-2"]
    return [*map(boards.named, names), Board("rich", "Rich", plain.territories, doubled)]


def moved(row, steps):
    def value(field, step):
        least, most = LIMITS.get(field, (-inf, inf))
        if field in AMOUNTS:
            return max(least, getattr(row, field) + AMOUNTS[field] * step)
        return max(least, min(most, getattr(row, field) * exp(STEPS.get(field, USUAL_STEP) * step)))

    return row._replace(**{field: value(field, step) for field, step in steps.items()})


def played(board, rules, seats, seed):
    """The rounds, and each seat's share of the win. A game stops once it is as good as won."""
    lead, judged = 0.72 if len(seats) > 2 else 0.8, 2
    for state in play(board, rules, seats, Chance(seed)):
        if state.round > judged:
            judged, card = state.round, cards.usual_set(state) / 3
            powers = [
                (state.strength(seat) + 3 * bonus(state, seat).total + card * len(hand))
                * (seat in state.owners)
                for seat, hand in enumerate(state.hands)
            ]
            if max(powers) > lead * sum(powers):
                return judged, [power == max(powers) for power in powers]
            if judged > LAST_ROUND:
                return judged, [power**3 / sum(each**3 for each in powers) for power in powers]
    return state.round, [seat in state.winners for seat in state.seats]


def fit(name, pairs, seed, rate):
    """The row after each pair of games."""
    row, random, field = getattr(weights, name), Random(seed), partners(name)
    tables = {"DUEL": [(2, 1)], "FIXED": [*TABLES, EQUALS]}.get(name, TABLES)
    some_boards = fitting_boards(RULES[name][0])
    for number in range(pairs):
        count, how_many = table = random.choice(tables)
        board = some_boards[0] if table == EQUALS else random.choice(some_boards)
        rules, deal = random.choice(RULES[name]), random.getrandbits(60)
        ours = random.sample(range(count), how_many)
        others = random.choices(field, k=count)
        if random.random() < 0.4:
            others = others[:1] * count
        signs = {each: random.choice((-1, 1)) for each in row._fields if each not in HELD}
        gain = 0
        for way in 1, -1:
            trial = Variant(name, Planner(moved(row, {k: way * v for k, v in signs.items()})))
            seats = [trial if seat in ours else others[seat] for seat in range(count)]
            rounds, shares = played(board, rules, seats, deal)
            slow = 1.5 * (max(QUICK, min(rounds, LONG)) - QUICK) / (LONG - QUICK)
            gain += way * (-slow if table == EQUALS else sum(shares[seat] for seat in ours))
        step = gain * rate * (1 - 0.7 * number / pairs)
        row = moved(row, {each: step * sign for each, sign in signs.items()})
        yield row


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("row", choices=list(RULES))
    parser.add_argument("--pairs", type=int, default=15_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=0.016)
    options = parser.parse_args()
    rows = list(fit(options.row, options.pairs, options.seed, options.rate))
    settled = map(fmean, zip(*rows[len(rows) * 3 // 5 :], strict=True))  # the last rows wander
    pairs = zip(weights.Weights._fields, settled, strict=True)
    print(f"{options.row} = Weights({', '.join(f'{field}={value:.3g}' for field, value in pairs)})")


if __name__ == "__main__":
    main()
