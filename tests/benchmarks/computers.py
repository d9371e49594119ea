"""How the computer players open and spar, how quickly they think, and whether their games end.

python -m tests.benchmarks.computers [PART...] [--games N] [--seed N] [--map FILE]

For one level against others, use the `arena` command.
"""

import argparse
import time
from collections import Counter
from functools import partial
from itertools import pairwise, takewhile
from math import ceil, sqrt
from pathlib import Path
from random import Random
from statistics import median

from enigma_risk.cli.subcommands.arena import report
from enigma_risk.cli.subcommands.workers import in_parallel
from enigma_risk.models.chance import Chance
from enigma_risk.models.risk.analysis import odds as battles
from enigma_risk.models.risk.analysis.arena import Match, play
from enigma_risk.models.risk.attacks import Blitz
from enigma_risk.models.risk.computer import LEVELS, advise
from enigma_risk.models.risk.rules import SETS
from enigma_risk.storage import boards, maps
from tests.benchmarks.measures import percentile, share, spread
from tests.benchmarks.sparring import PARTNERS
from tests.boards import any_rules, odd_board
from tests.games import position

WORLD, RULES = SETS["board"]
ENTRANTS = {name: partial(advise, name) for name in LEVELS} | PARTNERS


def one_against_three(board, rules, one, three, games, seed):
    names = [one, *[three] * 3]
    match = Match(board, rules, tuple(ENTRANTS[name] for name in names), seed)
    found = report(names, list(in_parallel(match.game, games))).data
    print(
        f"{one} against three of {three}, {rules.cards} cards: {share(found['wins'][0], games)}, "
        f"median {found['median_rounds']} rounds, {found['called']} called",
        flush=True,
    )


def first_round(board, level, seed, number):
    """The conquests of round 1 among four of a level, and the largest stack as it begins."""
    states = play(board, RULES, [ENTRANTS[level]] * 4, Chance(seed * 10**6 + number))
    states = [state for state in takewhile(lambda state: state.round < 2, states) if state.round]
    conquests = sum(before.owners != after.owners for before, after in pairwise(states))
    return conquests, max(states[0].armies)


def opening(board, games, seed):
    for level in "easy", "normal":
        rounds = in_parallel(partial(first_round, board, level, seed), games)
        conquests, stacks = zip(*rounds, strict=True)
        print(
            f"four of {level}, {games} games: a median of {median(conquests)} "
            f"conquests in round 1, at most {max(conquests)}; largest stack {max(stacks)}",
            flush=True,
        )
    one_against_three(board, RULES, "normal", "easy", games, seed)


def sparring(name, board, games, seed):
    one_against_three(board, RULES._replace(cards="fixed"), name, "hard", games, seed)


def any_game(seed, number):
    """Any levels under any rules; every third game is on an odd board. An illegal move raises."""
    random = Random(seed * 10**6 + number)
    names = [*boards.BUILT_IN, f"random-{random.choice([20, 30, 50])}-{number % 5}"]
    board = boards.named(random.choice(names))
    if number % 3 == 0:
        board = odd_board(random, random.randint(6, 30), cut_off=number % 50 == 0)
    field = list(LEVELS) if number % 5 == 1 else ["easy", "normal"]  # the others are slow
    levels = random.choices(field, k=random.choice([2, 2, 3, 4, 5, 6]))
    rules = any_rules(random, len(levels), len(board))
    return Match(board, rules, tuple(map(ENTRANTS.get, levels)), seed).game(number)


def soundness(_, games, seed):
    results = list(in_parallel(partial(any_game, seed), games))
    rounds = [result.rounds for result in results]
    print(
        f"{games} games under random options: {sum(not r.winners for r in results)} did not end, "
        f"{sum(r.called for r in results)} called; rounds: median {percentile(rounds, 50)}, "
        f"95th percentile {percentile(rounds, 95)}, most {max(rounds)}",
        flush=True,
    )


def thinking(some_boards, rules, seed):
    """The processor time of each of Hard's turns, and of each move, against three Normals."""
    turns, moves = Counter(), []

    def hard(game, state):
        start = time.process_time()
        advice = advise("hard", state)
        moves.append(time.process_time() - start)
        turns[game, state.round] += moves[-1]
        return advice

    for game, board in enumerate(some_boards):
        seats = [partial(hard, game), *[ENTRANTS["normal"]] * 3]
        for _ in play(board, rules, seats, Chance(seed + game)):
            pass
    return f"{len(turns)} turns, {spread(list(turns.values()))}; moves, {spread(moves)}"


def speed(board, games, seed):
    for name, (_, rules) in SETS.items():
        print(f"{name}: {thinking([board] * ceil(games / 25), rules, seed)}")
        large = [odd_board(Random(seed + n), 255) for n in range(ceil(games / 200))]
        print(f"{name}, 255 territories: {thinking(large, rules, seed)}", flush=True)


def odds(_, games, seed):
    for name, (_, rules) in SETS.items():
        for armies in (500, 9999):
            battles._odds.cache_clear()
            battles._small.cache_clear()
            start = time.process_time()
            battles.odds(armies, armies, rules)
            print(f"{name}, {armies} a side, cold: {1000 * (time.process_time() - start):.1f} ms")
        for ours, theirs in ((4, 3), (11, 10), (101, 100)):
            state = position({"S1": (0, ours), "S2": (1, theirs)}, dice=rules.dice).state
            chance, target, trials = Chance(seed), state.board.find("S2"), 5 * games
            ends = (Blitz("S1", "S2").decided(state, chance).apply(state)[0] for _ in range(trials))
            won = sum(end.owners[target] == 0 for end in ends) / trials
            win = battles.odds(ours, theirs, rules).win
            print(
                f"{name}, {ours} against {theirs}: odds {win:.1%}, {trials} blitzes {won:.1%} "
                f"({(won - win) / sqrt(win * (1 - win) / trials):+.1f} standard errors)"
            )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (odds, speed, opening, soundness)}
    parts |= {name: partial(sparring, name) for name in PARTNERS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1986)
    parser.add_argument("--map", type=Path, help="in place of the world")
    options = parser.parse_args()
    board = maps.read(options.map).board if options.map else boards.built_in(WORLD)
    for part in options.parts or parts:
        parts[part](board, options.games, options.seed)
