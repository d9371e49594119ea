"""The analyst's guesses beside the records, and its time and memory at 8 lights.

Name some lengths to play only those, or `speed` for the time and memory alone.
"""

import sys
import tracemalloc
from importlib import import_module
from math import sqrt
from statistics import mean, stdev
from time import process_time

from enigma_risk.models.chance import Chance
from enigma_risk.models.enigma.analyst import Clues, assess, hint, objection, remaining
from enigma_risk.models.enigma.analyst.trials import play, play_all, random_codes
from enigma_risk.models.enigma.code import LENGTHS, answer
from tests.benchmarks.measures import spread

SEED, GAMES = 1996, 1000
# Exhaustive means from the repository mikemag/Mastermind.
MINIMAX = dict(zip(LENGTHS, (4.414, 4.837, 5.232, 5.715, 6.222, 6.780), strict=True))
ENTROPY = dict(zip(LENGTHS, (4.335, 4.737, 5.141, 5.595, 6.088, 6.630), strict=True))


def strength(lights, sampled):
    start, began = Clues("." * lights, ()), process_time()
    games = play(start, random_codes(lights, GAMES, SEED)) if sampled else play_all(start)
    rows = [len(game.rows) for game in games]
    error = f"± {stdev(rows) / sqrt(len(rows)):.3f}" if sampled else "exactly"
    print(
        f"{lights} lights, {len(rows):,} games: mean {mean(rows):.3f} {error}, worst {max(rows)};",
        f"entropy {ENTROPY[lights]:.3f}, minimax {MINIMAX[lights]:.3f};",
        f"{process_time() - began:.0f} s",
        flush=True,
    )


def forget():
    """Empty every cache, as before the first question."""
    for name in "clues", "codes", "search", "strategy":
        for value in vars(import_module(f"enigma_risk.models.enigma.analyst.{name}")).values():
            if hasattr(value, "cache_clear"):
                value.cache_clear()


def questions(games):
    """What a window asks in games at 8 lights: of the analyst's, and of ten aimless rows."""
    chance = Chance(SEED)
    for number, secret in enumerate(random_codes(8, games, SEED)):
        # Every third game has a punch card, which takes it out of the book.
        clues = Clues(secret[: number % 3 == 2].ljust(8, "."), ())
        for aimless in random_codes(8, 10, SEED + 1 + number):
            yield remaining, clues
            yield objection, clues, aimless[: 1 + chance.below(8)]
            yield hint, clues
            guess = aimless if number % 2 else hint(clues).guess
            yield assess, clues, guess, answer(secret, guess)
            if guess == secret:
                break
            clues = clues.after(guess, answer(secret, guess))


def speed():
    for cold in False, True:
        forget()
        seconds = {}
        for ask, *arguments in questions(8):
            if cold:
                forget()
            began = process_time()
            ask(*arguments)
            seconds.setdefault(ask.__name__, []).append(process_time() - began)
        for name, times in seconds.items():
            print(f"{name}, {'caches empty' if cold else 'in play'} ({len(times)}):", spread(times))


def memory():
    forget()
    tracemalloc.start()
    for ask, *arguments in questions(3):
        ask(*arguments)
    print(f"peak allocation: {tracemalloc.get_traced_memory()[1] / 2**20:.1f} MiB", flush=True)
    tracemalloc.stop()


if __name__ == "__main__":
    for part in sys.argv[1:] or ["speed", *LENGTHS]:
        if part == "speed":
            speed()
            memory()
        else:
            if int(part) <= 5:
                strength(int(part), sampled=False)
            if int(part) >= 5:
                strength(int(part), sampled=True)
