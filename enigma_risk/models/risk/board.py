"""A board is data: territories, the borders between them, and continents."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..data import Data, field, items
from ..errors import Illegal, Malformed, quoted
from ..names import tidy
from .mission import Mission

MOST_TERRITORIES = 255  # so that a pixel of `Plan.regions` is one byte
MOST_BONUS = 999
LONGEST_TITLE = 60
LONGEST_SIDE = 4_096  # of a plan, in pixels
MOST_PIXELS = 4_000_000
LARGEST_PICTURE = 400_000  # bytes
LONGEST_PICTURE_SIDE = 1_600
WORLDS = "world-40", "world-42"  # the names of the two games' own boards


class Territory(NamedTuple):
    name: str  # what is typed, such as S1
    title: str
    continent: int
    neighbours: tuple[int, ...]  # those that it can attack


class Continent(NamedTuple):
    name: str
    title: str
    bonus: int  # a player's map may make it a penalty
    members: tuple[int, ...]


class Plan(NamedTuple):
    """A plan says where the territories of a player's map lie. Built-in boards have charts.

    Points are never negative, but may coincide; if most do, the map is laid out from its borders.
    If there are regions, every territory has at least a pixel, and every point is within `size`,
    though perhaps not on its own territory.
    """

    points: tuple[tuple[int, int], ...]  # by territory, in the pixels of the map's own picture
    size: tuple[int, int] = (0, 0)  # of `regions`
    regions: bytes = b""  # a byte a pixel, row by row: 0 for sea, else the territory's index + 1


class Board:
    """What Risk is played on. Elsewhere, a territory is its index in `territories`."""

    def __init__(
        self,
        name: str,
        title: str,
        territories: Sequence[Territory],
        continents: Sequence[Continent],
        plan: Plan | None = None,
        missions: Sequence[Mission] = (),
        picture: bytes = b"",
    ) -> None:
        self.name = name  # of a built-in board, or else empty
        self.plan = plan
        self.missions = tuple(missions)  # a map's own; without any, they are made for it
        # The author's own, as a JPEG that only its painter can check. It is stretched over the
        # plan's regions, or if there are none, the plan's points are in its pixels.
        self.picture = picture
        self.title = title
        self.territories = tuple(territories)
        self.continents = tuple(continents)
        self.names = tuple(territory.name for territory in territories)
        self.continent_names = tuple(continent.name for continent in continents)
        self.neighbours = tuple(territory.neighbours for territory in territories)
        self._index = {name: index for index, name in enumerate(self.names)}

    @classmethod
    def from_data(cls, name: str, data: Data, plan: Plan | None = None) -> Board:
        lands, groups = items(data, "territories", dict), items(data, "continents", dict)
        land_number, group_number = _numbering(lands), _numbering(groups)
        territories = [
            Territory(
                land["name"],
                tidy(field(land, "title", str)),
                group_number(field(land, "continent", str)),
                tuple(map(land_number, items(land, "neighbours", str))),
            )
            for land in lands
        ]
        continents = [
            Continent(
                group["name"],
                tidy(field(group, "title", str)),
                field(group, "bonus", int),
                tuple(i for i, land in enumerate(territories) if land.continent == number),
            )
            for number, group in enumerate(groups)
        ]
        return cls(name, tidy(field(data, "title", str)), territories, continents, plan)

    def __len__(self) -> int:
        return len(self.territories)

    @property
    def is_world(self) -> bool:
        return self.name in WORLDS

    def find(self, name: str) -> int:
        if name not in self._index:
            raise Illegal(f"There is no territory called {quoted(name)}.")
        return self._index[name]


def both_ways(neighbours: Sequence[Sequence[int]]) -> list[list[int]]:
    """By territory, those that it shares a border with, whichever way that runs."""
    joined = [set(each) for each in neighbours]
    for land, each in enumerate(neighbours):
        for other in each:
            joined[other].add(land)
    return [sorted(each) for each in joined]


def reached(neighbours: Sequence[Sequence[int]], start: int) -> set[int]:
    """Everywhere that a chain of borders leads from `start`, which is included."""
    found, edge = {start}, {start}
    while edge:
        edge = set().union(*(neighbours[land] for land in edge)) - found
        found |= edge
    return found


def _numbering(records: Sequence[Data]) -> Callable[[str], int]:
    """What finds a record's place in the list by its name."""
    index: dict[str, int] = {}
    for number, record in enumerate(records):
        if index.setdefault(field(record, "name", str), number) != number:
            raise Malformed(f"the name {quoted(record['name'])} is given twice")

    def find(name: str) -> int:
        if name not in index:
            raise Malformed(f"nothing is called {quoted(name)}")
        return index[name]

    return find
