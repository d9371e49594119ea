"""Whether games in fog and in teams are legal and end, and how well and quickly Hard plays in fog.

python -m tests.benchmarks.fog [soundness] [strength] [--games N] [--seed N] [--rules NAME]
"""

import argparse
import time
from collections import Counter
from itertools import cycle, islice
from random import Random

from enigma_risk.models.risk.analysis.arena import MOST_ROUNDS, Computer, Match
from enigma_risk.models.risk.computer import LEVELS, advise
from enigma_risk.models.risk.rules import SETS
from enigma_risk.storage import boards
from tests.benchmarks.measures import percentile, share, spread
from tests.boards import any_rules, odd_board

_MIXES = [(0, "yes"), (2, "yes"), (0, "yes"), (3, "yes"), (2, "no")]  # teams, and fog
_SEATS = {0: range(2, 7), 2: (4, 6), 3: (6,)}


def soundness(options):
    """Every third game is on an odd board. An illegal move raises."""
    results = []
    for number, (teams, fog) in enumerate(islice(cycle(_MIXES), options.games)):
        random = Random(options.seed * 10**6 + number)
        board = boards.named(random.choice([*boards.BUILT_IN, f"random-24-{number % 5}"]))
        if number % 3 == 0:
            board = odd_board(random, random.randint(8, 30))
        field = list(LEVELS) if number % 4 == 1 else ["easy", "normal"]  # the others are slow
        levels = random.choices(field, k=random.choice(_SEATS[teams]))
        rules = any_rules(random, len(levels), len(board))._replace(teams=teams, fog=fog)
        match = Match(board, rules, tuple(map(Computer, levels)), options.seed)
        results.append(match.game(number))
    rounds = [result.rounds for result in results]
    print(
        f"{len(results)} games, all legal: {sum(each > MOST_ROUNDS for each in rounds)} did not "
        f"end, {sum(each.called for each in results)} called; rounds: median "
        f"{percentile(rounds, 50)}, 95th percentile {percentile(rounds, 95)}, most {max(rounds)}"
    )


def strength(options):
    """Hard against three Normals on the world. Its time is the processor's, estimate included."""
    name, rules = SETS[options.rules]
    seconds, wins = Counter(), 0

    def hard(view):
        start = time.process_time()
        advice = advise("hard", view)
        seconds[number, view.round] += time.process_time() - start
        return advice

    entrants = hard, *[Computer("normal")] * 3
    match = Match(boards.built_in(name), rules._replace(fog="yes"), entrants, options.seed)
    for number in range(options.games):
        wins += match.game(number).winners == (0,)
    print(f"{options.rules}: Hard wins {share(wins, options.games)}")
    print(f"{len(seconds)} turns: {spread(list(seconds.values()))}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (soundness, strength)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1986)
    parser.add_argument("--rules", choices=SETS, default="board")
    options = parser.parse_args()
    for part in options.parts or parts:
        parts[part](options)
