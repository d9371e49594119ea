"""How each general's habit shows, and what it costs, against three plain computers.

python -m tests.benchmarks.generals [GENERAL...] [--level LEVEL] [--rivals LEVEL]
    [--games N] [--seed N]

Each figure is a ratio of two sums over all games, with a 95% interval that treats a game as one
sample. Only turns with two rivals or more count, since a duel leaves little to choose.
"""

import argparse
from collections import defaultdict
from itertools import pairwise
from math import sqrt

from enigma_risk.models.chance import Chance
from enigma_risk.models.risk.analysis.arena import Computer, play
from enigma_risk.models.risk.analysis.odds import odds
from enigma_risk.models.risk.computer.advice import rivals
from enigma_risk.models.risk.generals import GENERALS
from enigma_risk.models.risk.mechanics.turns import bonus
from enigma_risk.models.risk.rules import SETS
from enigma_risk.storage import boards

WORLD, RULES = SETS["board"]
FIGURES = (
    "gates",  # Portcullis: the share of its continents' borders that have five armies or more
    "holds",  # and of its continents that last until its next turn
    "raids",  # Pellmell: the share of its conquests that break a continent
    "cards",  # Canasta: in hand as it trades
    "revenge",  # Umbrage: the share of its conquests from whoever has cost it most
    "stack",  # Molasses: the share of its spare armies in its largest stack
    "thin",  # Sprawl: its territories for each army
    "leader",  # Topple: the share of its conquests from the strongest rival
    "gambles",  # Tailspin: the share of its attacks with less than a 60% chance
    "wins",
)


def watch(states, seat):
    """Each figure's name, with something to add to each of its sums."""
    cost, held = defaultdict(int), []
    for before, after in pairwise(states):
        battle, fought = after.battle, sum(after.armies) < sum(before.armies)
        if fought and battle.defender == seat:
            left = after.armies[battle.target] * (after.owners[battle.target] == seat)
            cost[battle.attacker] += before.armies[battle.target] - left
        if held and (after.player == seat or seat in after.out):
            yield "holds", sum(after.holder(each) == seat for each in held), len(held)
            held = []
        if before.player != seat or not before.round or len(rivals(before)) < 2:
            continue
        if after.sets > before.sets:
            yield "cards", len(before.hand), 1
        if fought:
            yield from attack(before, after, cost)
        if after.player != seat:
            held = [each for each in after.board.continents if after.holder(each) == seat]
            yield from stance(after._replace(player=seat))
    yield "wins", seat in after.winners, 1


def attack(before, after, cost):
    source, target, seat, loser = after.battle[:4]
    board, others = before.board, rivals(before)
    yield "gambles", odds(before.armies[source], before.armies[target], RULES).win < 0.6, 1
    if after.owners[target] == seat:
        yield (
            "raids",
            before.holder(board.continents[board.territories[target].continent]) == loser,
            1,
        )
        yield "revenge", 0 < cost[loser] == max(cost[each] for each in others), 1
        leader = max(others, key=lambda n: before.strength(n) + 2 * bonus(before, n).total)
        yield "leader", loser == leader, 1


def stance(state):
    seat, lands = state.player, state.lands(state.player)
    spare = state.strength(seat) - len(lands)
    yield "thin", len(lands) / state.strength(seat), 1
    inside = {n for c in state.board.continents if state.holder(c) == seat for n in c.members}
    if gates := [state.armies[n] for n in inside if state.enemies(n)]:
        yield "gates", sum(armies >= 5 for armies in gates), len(gates)
    if spare:
        yield "stack", (max(state.armies[n] for n in lands) - 1) / spare, 1


def game(options, general, number):
    seats = [Computer(options.rivals)] * 4
    seats[number % 4] = Computer(options.level, general)
    states = play(boards.built_in(WORLD), RULES, seats, Chance(options.seed * 10**6 + number))
    sums = defaultdict(lambda: (0, 0))
    for name, part, whole in watch(states, number % 4):
        sums[name] = sums[name][0] + part, sums[name][1] + whole
    return sums


def ratio(pairs):
    whole = sum(b for _, b in pairs) or 1
    mean = sum(a for a, _ in pairs) / whole
    return f"{mean:.3f}±{1.96 * sqrt(sum((a - mean * b) ** 2 for a, b in pairs)) / whole:.3f}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("generals", nargs="*", metavar="GENERAL", help="or plain")
    parser.add_argument("--level", default="normal")
    parser.add_argument("--rivals", default="normal")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1986)
    options = parser.parse_args()
    print(" " * 11, *(f"{name:11}" for name in FIGURES))
    for name in options.generals or ["plain", *GENERALS]:
        general = name.replace("plain", "")
        games = [game(options, general, n) for n in range(options.games)]
        print(f"{name:11}", *(ratio([each[n] for each in games]) for n in FIGURES), flush=True)
