"""Exact sets of codes, up to all 5,764,801.

A code is a head of up to three lights and a tail of up to five. A set maps each head to a mask over
the `CodeSet` of all tails. So every head shares one small table, no mask passes 16,807 bits, and a
head that has been ruled out costs nothing.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from operator import eq

from ...chance import Chance
from ..code import COLOURS, Answer
from ..rules import USUAL, Rules
from ..state import UNKNOWN
from .code_set import CodeSet

Codes = dict[str, int]  # no mask is 0; caches share these, so none is ever changed
_TAIL = 5


def matching(marks: str, rules: Rules = USUAL) -> Codes:
    """The codes that the rules allow, and that show these colours wherever one is given."""
    tails = _tails(len(marks))
    mask = tails.all & ~tails.holding(COLOURS[rules.colours :])
    for column, mark in zip(tails.showing, marks[-_TAIL:], strict=True):
        if mark != UNKNOWN:
            mask &= column[mark]
    choices = (COLOURS if mark == UNKNOWN else mark for mark in marks[:-_TAIL])
    heads = filter(rules.allows, map("".join, product(*choices)))
    if rules.repeats:
        return dict.fromkeys(heads, mask) if mask else {}
    mask &= ~tails.holding(COLOURS, times=2)
    return {head: rest for head in heads if (rest := mask & ~tails.holding(head))}


def narrowed(codes: Codes, guess: str, answer: Answer) -> Codes:
    """Those of the codes that give this answer to this guess."""
    kept = {}
    by_exact = _tails(len(guess)).by_exact(guess[-_TAIL:])
    for head, head_answer, by_present in _heads(codes, guess):
        # The tail has to make up the rest of each number.
        present, exact = answer.present - head_answer.present, answer.exact - head_answer.exact
        in_reach = 0 <= present <= _TAIL and 0 <= exact <= _TAIL
        if in_reach and (mask := codes[head] & by_present[present] & by_exact[exact]):
            kept[head] = mask
    return kept


def count(codes: Codes) -> int:
    return sum(mask.bit_count() for mask in codes.values())


def partition(codes: Codes, guess: str) -> Counter[Answer]:
    """How many of the codes give each answer."""
    sizes: Counter[Answer] = Counter()
    by_exact = _tails(len(guess)).by_exact(guess[-_TAIL:])
    for head, head_answer, by_present in _heads(codes, guess):
        for present, tails in enumerate(by_present, head_answer.present):
            if group := codes[head] & tails:
                for exact, mask in enumerate(by_exact, head_answer.exact):
                    if part := group & mask:
                        sizes[Answer(present, exact)] += part.bit_count()
    return sizes


def sample(codes: Codes, lights: int, one_in: int, chance: Chance) -> list[str]:
    """About one in so many of the codes. One in 1 is all of them."""
    tails = _tails(lights)
    width = len(tails.codes)
    picks = _random_bits(width, one_in)
    return [
        head + tail
        for head, mask in codes.items()
        for tail in tails.members(mask & picks >> chance.below(width))
    ]


@lru_cache(maxsize=32)
def _random_bits(width: int, one_in: int) -> int:
    """Random bits, twice over, so that a shift gives each head holes in other places."""
    if one_in == 1:
        return -1
    chance = Chance(one_in)
    return int("".join("0" if chance.below(one_in) else "1" for _ in range(width)) * 2, 2)


def _heads(codes: Codes, guess: str) -> Iterator[tuple[str, Answer, list[int]]]:
    """Each head, its own share of the answer, and the tails by what they add on the left."""
    colours = "".join(sorted(guess))
    by_present: dict[str, list[int]] = {}  # many heads leave the same lights unpaired
    for head in codes:
        unpaired = colours
        for colour in head:
            unpaired = unpaired.replace(colour, "", 1)
        if unpaired not in by_present:
            by_present[unpaired] = _tails(len(guess)).by_present(unpaired)
        share = Answer(len(guess) - len(unpaired), sum(map(eq, head, guess)))
        yield head, share, by_present[unpaired]


def _tails(lights: int) -> CodeSet:
    return _every_code(min(lights, _TAIL))


@lru_cache(maxsize=3)
def _every_code(lights: int) -> CodeSet:
    codes = [""]
    for _ in range(lights):
        codes = [code + colour for code in codes for colour in COLOURS]
    return CodeSet(codes)
