"""How fair, how long and how sound the ways to play are, among Hards under the board game's rules.

python -m tests.benchmarks.ways_to_play [PART...] [--games N] [--seed N]
"""

import argparse
from collections import Counter
from functools import partial
from math import ceil
from random import Random

from enigma_risk.cli.subcommands.workers import in_parallel
from enigma_risk.models.chance import Chance
from enigma_risk.models.risk.analysis.arena import Match, play
from enigma_risk.models.risk.computer import LEVELS, advise
from enigma_risk.models.risk.rules import SETS
from enigma_risk.storage import boards
from tests.benchmarks.measures import percentile, share
from tests.boards import any_rules, odd_board

WORLD, RULES = SETS["board"]
LARGE = "random-120-1"
HARD = partial(advise, "hard")


def by_place(board, seats, games, seed, **options):
    match = Match(boards.named(board), RULES._replace(**options), (HARD,) * seats, seed)
    places = Counter(result.place for result in in_parallel(match.game, games))
    shares = [share(places[place], games) for place in range(seats if seats > 2 else 1)]
    print(f"{board}, {seats} Hards, {options}: {'; '.join(shares)}", flush=True)


def fairness(games, seed, start):
    for neutral in "no", "yes":
        by_place(WORLD, 2, games, seed, start=start, neutral=neutral)
        by_place(LARGE, 2, ceil(games / 5), seed, start=start, neutral=neutral)
    by_place(WORLD, 4, games, seed, start=start)


def even(games, seed):
    fairness(games, seed, "even")


def plain(games, seed):
    fairness(ceil(games / 2), seed, "plain")


def among_four(victory, seed, number):
    """One game: its rounds, its winners and its missions."""
    rules, chance = RULES._replace(victory=victory), Chance(seed * 10**6 + number)
    *_, state = play(boards.named(WORLD), rules, [HARD] * 4, chance)
    names = state.board.continent_names
    drawn = [
        each._replace(rival=None).word(names) if each.rival in (None, seat) else "put out"
        for seat, each in enumerate(state.missions)
    ]
    return state.round, state.winners, drawn


def victories(games, seed):
    for victory in "world", "capitals", "missions":
        count = games if victory == "missions" else ceil(games / 5)
        results = list(in_parallel(partial(among_four, victory, seed), count))
        rounds = [result[0] for result in results]
        mean = sum(rounds) / count
        print(f"{victory}: median {percentile(rounds, 50)} rounds, mean {mean:.1f}, of {count}")
    drawn = Counter(word for _, _, words in results for word in words)
    won = Counter(words[seat] for _, winners, words in results for seat in winners)
    for word in sorted(drawn, key=lambda word: -won[word] / drawn[word]):
        print(f"  {word}: won {share(won[word], drawn[word])}", flush=True)


def any_game(seed, number):
    """Any levels under any rules; every third game is on an odd board. An illegal move raises."""
    random = Random(seed * 10**6 + number)
    names = [*boards.BUILT_IN, f"random-{random.choice([20, 30, 50])}-{number % 5}"]
    board = boards.named(random.choice(names))
    if number % 3 == 0:
        board = odd_board(random, random.randint(6, 30), cut_off=number % 50 == 0)
    field = list(LEVELS) if number % 20 == 1 else ["easy", "normal"]  # the others are slow
    levels = random.choices(field, k=random.choice([2, 2, 3, 4, 5, 6]))
    rules = any_rules(random, len(levels), len(board))
    return Match(board, rules, tuple(partial(advise, each) for each in levels), seed).game(number)


def soundness(games, seed):
    results = list(in_parallel(partial(any_game, seed), games))
    rounds = [result.rounds for result in results]
    print(
        f"{games} games under random options: {sum(not r.winners for r in results)} did not end, "
        f"{sum(r.called for r in results)} called; rounds: median {percentile(rounds, 50)}, "
        f"95th percentile {percentile(rounds, 95)}, most {max(rounds)}",
        flush=True,
    )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (even, plain, victories, soundness)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1986)
    options = parser.parse_args()
    for part in options.parts or parts:
        parts[part](options.games, options.seed)
