"""How strong and how quick the computer players are, and how true the odds.

python -m tests.benchmarks.computers [PART...] [--games N] [--seed N] [--maps FILE...]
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
from enigma_risk.storage import maps
from enigma_risk.storage.boards import built_in
from tests.benchmarks.hoarders import hoarder, miser
from tests.benchmarks.measures import share, spread
from tests.benchmarks.sparring import holder, hunter, raider
from tests.boards import odd_board
from tests.games import position

BOARD = SETS["board"].rules._replace(deploying="in-turns")
GAMES = {
    "1986": SETS["1986"],
    "rising": ("world-42", BOARD),
    "fixed": ("world-42", BOARD._replace(cards="fixed")),
    "missions": ("world-42", BOARD._replace(victory="missions")),
    "capitals": ("world-42", BOARD._replace(victory="capitals")),
}
ENTRANTS = {name: partial(advise, name) for name in LEVELS}
ENTRANTS |= {
    "hoarder": hoarder,
    "miser": miser,
    "holder": holder,
    "hunter": hunter,
    "raider": raider,
}


def match(title, board, rules, names, games, seed):
    """Print how the first of the entrants does."""
    series = Match(board, rules, tuple(ENTRANTS[name] for name in names), seed)
    found = report(names, list(in_parallel(series.game, games))).data
    print(
        f"{title}, {names[0]} against {', '.join(names[1:])}: "
        f"{share(found['wins'][0], games)}, median {found['median_rounds']} rounds, "
        f"{found['called']} called, {found['unfinished']} unfinished",
        flush=True,
    )


def on_the_world(kinds, names, games, seed):
    for kind in kinds.split():
        board, rules = GAMES[kind]
        match(kind, built_in(board), rules, names.split(), games, seed)


def first_round(board, level, seed, number):
    """The conquests of round 1 among four of a level, and the largest stack as it begins."""
    states = play(board, BOARD, [ENTRANTS[level]] * 4, Chance(seed * 10**6 + number))
    states = [state for state in takewhile(lambda state: state.round < 2, states) if state.round]
    conquests = sum(before.owners != after.owners for before, after in pairwise(states))
    return conquests, max(states[0].armies)


def opening_on(board, games, seed):
    for level in "easy", "normal":
        rounds = in_parallel(partial(first_round, board, level, seed), games)
        conquests, stacks = zip(*rounds, strict=True)
        print(
            f"{board.title}, four of {level}, {games} games: a median of {median(conquests)} "
            f"conquests in round 1, at most {max(conquests)}; largest stack {max(stacks)}",
            flush=True,
        )


def opening(games, seed):
    opening_on(built_in("world-42"), games, seed)
    on_the_world("rising", "normal easy easy easy", games, seed)


def ladder(games, seed):
    on_the_world("rising fixed 1986", "tough normal normal normal", games, seed)
    on_the_world("rising fixed 1986", "hard tough tough tough", games, seed)
    on_the_world("rising 1986", "normal easy easy easy", games, seed)


def margins(games, seed):
    on_the_world(" ".join(GAMES), "hard normal normal normal", games, seed)


def equals(games, seed):
    on_the_world("rising fixed", "hard hard hard hard", games, seed)


def sparring(games, seed):
    on_the_world("rising fixed", "hard holder hunter raider", games, seed)
    on_the_world("rising fixed", "holder hard hard hard", games, seed)
    on_the_world("1986", "hard hoarder hoarder hoarder", ceil(games / 4), seed)
    on_the_world("1986", "hard miser miser miser", ceil(games / 4), seed)


def thinking(boards, rules, seed):
    """The processor time of each of Hard's turns, and of each move, against three Normals."""
    turns, moves = Counter(), []

    def hard(game, state):
        start = time.process_time()
        advice = advise("hard", state)
        moves.append(time.process_time() - start)
        turns[game, state.round] += moves[-1]
        return advice

    for game, board in enumerate(boards):
        seats = [partial(hard, game), *[ENTRANTS["normal"]] * 3]
        for _ in play(board, rules, seats, Chance(seed + game)):
            pass
    return f"{len(turns)} turns, {spread(list(turns.values()))}; moves, {spread(moves)}"


def speed(games, seed):
    for name, (board, rules) in SETS.items():
        print(f"{name}: {thinking([built_in(board)] * ceil(games / 25), rules, seed)}")
        large = [odd_board(Random(seed + n), 255) for n in range(ceil(games / 200))]
        print(f"{name}, 255 territories: {thinking(large, rules, seed)}", flush=True)


def odds(games, seed):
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
    every = odds, speed, opening, ladder, margins, equals, sparring
    parts = {part.__name__: part for part in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1986)
    parser.add_argument("--maps", nargs="+", type=Path, default=[], help="for Hard against Normals")
    options = parser.parse_args()
    for path in options.maps:
        names = ["hard", "normal", "normal", "normal"]
        match(path.stem, maps.read(path).board, BOARD, names, options.games, options.seed)
    for part in options.parts or (() if options.maps else parts):
        parts[part](options.games, options.seed)
