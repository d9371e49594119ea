"""Does being first to hold some continent decide a game of four?

python -m tests.benchmarks.continents [--games N] [--rules 1986|board] [--level LEVEL] [BOARD...]
"""

import argparse
from collections import Counter
from functools import partial

from enigma_risk.cli.subcommands.workers import in_parallel
from enigma_risk.models.chance import Chance
from enigma_risk.models.risk.analysis.arena import play
from enigma_risk.models.risk.computer import LEVELS, advise
from enigma_risk.models.risk.rules import SETS
from enigma_risk.storage import boards
from tests.benchmarks.measures import percentile, share

LIMIT = 0.6


def game(board, rules, level, number):
    """The first continents that anyone holds from one of their turns to the next, and if they won.

    A continent that is broken at once is not really held, and the last ones always go to the
    winner, so only the first of the game can show that a continent decides it.
    """
    chance = Chance(Chance(1986).below(2**64) + number)
    first, holder, turn = [], None, None
    for state in play(board, rules, [partial(advise, level)] * 4, chance):
        if not first and state.round and turn != (turn := (state.round, state.player)):
            holder = state.player
            first = [each.title for each in board.continents if state.holder(each) == holder]
    return first, holder in state.winners, state.round


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("boards", nargs="*", default=boards.BUILT_IN)
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--rules", choices=list(SETS), default="board")
    parser.add_argument("--level", choices=list(LEVELS), default="normal")
    options = parser.parse_args()
    for name in options.boards:
        board, held, won, lengths = boards.named(name), Counter(), Counter(), []
        one = partial(game, board, SETS[options.rules].rules, options.level)
        for first, winner, rounds in in_parallel(one, options.games):
            held.update(first)
            won.update(first if winner else [])
            lengths.append(rounds)
        print(f"{name}: a median of {percentile(lengths, 50)} rounds")
        for title, games in held.most_common():
            print(
                f"  {title:16} its first holder won {share(won[title], games)},",
                f"or {won[title] / options.games:.0%} of all games",
                "OVER" * (won[title] > LIMIT * games),
                flush=True,
            )


if __name__ == "__main__":
    main()
