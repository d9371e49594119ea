"""A random world: a map that is made from a size and a seed, and then treated like any other."""

import re
from collections.abc import Sequence

from ...models.chance import Chance
from ...models.errors import Refusal
from ...models.risk.board import Board, Continent, Territory
from ..maps import short_names
from . import coasts, geography

SIZES = range(12, 151)
USUAL_SIZE = 42
SEEDS = range(1_000_000)

_CONTINENTS = (
    "Avaria Borea Calder Dunmark Elmira Faroth Galdor Hesper Istrel Jorund Kestra Lorne Merrow "
    "Norvane Pelagon Quillon Rovane Solmar Tarsis Umbrel Vesper Wyndor Yarrow Zarane"
)
_STARTS = (
    "Al Bar Bel Bran Cal Cor Dal Dor El Fal Fen Gar Gil Hal Hol Ker Kil Lan Lor Mar Mel Mor Nar "
    "Or Pel Ran Ros Sal Sel Tal Tor Ul Val Ver Wen Zan"
)
_ENDINGS = (
    "ia ania ora essa",
    "mark holm gard vik",
    "moor wick dale ford",
    "os ene ikon ara",
    "abad istan and esh",
    "ona ento ella ino",
    "ovo ask itsa grad",
    "mont ac enne court",
)


def make(size: int, seed: int) -> Board:
    if size not in SIZES:
        raise Refusal(f"A random world has {SIZES[0]} to {SIZES[-1]} territories.")
    if seed not in SEEDS:
        raise Refusal(f"A seed is a number from 0 to {SEEDS[-1]:,}.")
    chance = Chance(Chance(seed).below(2**64) + size)
    points, homes, sea = geography.continents(size, chance)
    neighbours = geography.borders(points, homes, chance)
    members = [
        tuple(land for land in range(size) if homes[land] == home) for home in range(max(homes) + 1)
    ]
    group_titles, titles = _titles([len(each) for each in members], chance)
    letters = short_names.letters(group_titles)
    territories = map(Territory, short_names.names(letters, homes), titles, homes, neighbours)
    continents = [
        Continent(letter, title, _bonus(lands, neighbours), lands)
        for letter, title, lands in zip(letters, group_titles, members, strict=True)
    ]
    plan = coasts.plan(points, sea, neighbours, chance)
    return Board("", f"Random {size}-{seed}", list(territories), continents, plan)


def size_and_seed(board: Board) -> tuple[int, int] | None:
    """What a random world was made from, which its title says."""
    found = re.fullmatch("Random ([0-9]+)-([0-9]+)", board.title)
    size, seed = map(int, found.groups()) if found else (0, 0)
    return (size, seed) if size in SIZES and seed in SEEDS else None


def _titles(sizes: Sequence[int], chance: Chance) -> tuple[list[str], list[str]]:
    """For continents of these sizes, and for their territories, which share their endings."""
    languages = [
        chance.shuffled(start + ending for start in _STARTS.split() for ending in endings.split())
        for endings in chance.shuffled(_ENDINGS)
    ]
    titles = [
        languages[number % len(languages)].pop()
        for number, size in enumerate(sizes)
        for _ in range(size)
    ]
    return chance.shuffled(_CONTINENTS.split())[: len(sizes)], titles


def _bonus(members: tuple[int, ...], neighbours: list[tuple[int, ...]]) -> int:
    """By its size and how many of its territories must be defended, as on the world's board."""
    exposed = sum(not set(neighbours[land]) <= set(members) for land in members)
    return (7 * len(members) + 11 * exposed + 5) // 20
