"""Boards and rules that nobody would choose, for the computers to cope with."""

from enigma_risk.models.risk.board import Board, Continent, Territory
from enigma_risk.models.risk.rules import OPTIONS, Rules


def any_rules(random, seats, territories=40):
    """Any mix of options that makes sense for so many."""
    while True:
        rules = Rules(rounds=random.choice([0, 0, 0, random.randint(1, 12)]))
        for option, values in OPTIONS.items():
            rules = rules.with_option(option, random.choice(values))
        if not rules.conflict(seats, territories):
            return rules


def odd_board(random, size, one_way=0.2, cut_off=False):
    """A straggling tree with some loops, so it has dead ends, one-way borders and zero bonuses.

    With `cut_off`, even the tree's borders may be one-way, and then nobody can take the world.
    """
    near = [set() for _ in range(size)]
    for land in range(1, size):
        for loop in range(random.choice([1, 2, 3])):
            ends = [land, random.randrange(max(0, land - 8), land)]
            random.shuffle(ends)
            near[ends[0]].add(ends[1])
            if not (loop or cut_off) or random.random() > one_way:
                near[ends[1]].add(ends[0])
    span = random.randint(1, 9)
    territories = [
        Territory(f"T{land}", f"Land {land}", land // span, tuple(sorted(near[land])))
        for land in range(size)
    ]
    continents = [
        Continent(
            f"C{first}",
            f"The Very Long and Distant Continent {first}",
            random.choice([0, 0, 1, 2, 5]),
            tuple(range(first, min(size, first + span))),
        )
        for first in range(0, size, span)
    ]
    return Board("odd", "Odd", territories, continents)
