"""The analyst at play. Games that reach the same position share the thought about it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from ...chance import Chance
from ..code import COLOURS, Answer, answer
from .clues import Clues, fitting
from .codes import partition
from .strategy import best_guess

Strategy = Callable[[Clues], str]


def random_codes(lights: int, how_many: int, seed: int) -> list[str]:
    chance = Chance(seed)
    return ["".join(chance.choice(COLOURS) for _ in range(lights)) for _ in range(how_many)]


def play(clues: Clues, secrets: Iterable[str], strategy: Strategy = best_guess) -> Iterator[Clues]:
    """The finished game for each secret, in no particular order."""
    guess = strategy(clues)
    groups: defaultdict[Answer, list[str]] = defaultdict(list)
    for secret in secrets:
        groups[answer(secret, guess)].append(secret)
    for given, group in groups.items():
        if given.exact == clues.lights:
            yield from [clues.after(guess, given)] * len(group)
        else:
            yield from play(clues.after(guess, given), group, strategy)


def play_all(clues: Clues, strategy: Strategy = best_guess) -> Iterator[Clues]:
    """The finished game for every code that fits, without a list of millions of secrets."""
    guess = strategy(clues)
    for given in partition(fitting(clues), guess):
        if given.exact == clues.lights:
            yield clues.after(guess, given)
        else:
            yield from play_all(clues.after(guess, given), strategy)
