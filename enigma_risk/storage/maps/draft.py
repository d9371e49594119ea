"""What a map file says, in terms that both formats share, before any of it is checked."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ...models.errors import Malformed

_ALIKE = 5  # warnings of one kind that are spelled out


class Line(NamedTuple):
    number: int
    text: str


class ContinentRecord(NamedTuple):
    line: int
    key: str  # what the file calls it by: a name in Conquest, a number in Domination
    title: str
    bonus: int


class TerritoryRecord(NamedTuple):
    line: int
    key: str
    title: str
    continent: str
    point: tuple[int, int] | None


class BorderRecord(NamedTuple):
    line: int
    source: str
    targets: list[str]


class Warnings:
    """Warnings are collected by kind, so that a hundred of one kind don't bury another."""

    def __init__(self) -> None:
        self._kinds: dict[str, list[str]] = {}

    def add(self, line: int, template: str, *values: object) -> None:
        text = template.format(*values)
        self._kinds.setdefault(template, []).append(f"line {line}: {text}" if line else text)

    def listed(self) -> list[str]:
        shown = []
        for texts in self._kinds.values():
            shown += texts[:_ALIKE]
            if len(texts) > _ALIKE:
                shown[-1] += f" (and {len(texts) - _ALIKE:,} more like this)"
        return shown


@dataclass
class Draft:
    flooded: bool  # whether the picture's shapes are found by flood fill, or else by number
    title: str = ""
    shapes: Line | None = None  # the name of the picture that gives them, and where it is given
    picture: Line | None = None  # likewise, of the picture that its author meant to be seen
    cards: Line | None = None  # likewise, of the file that may hold missions
    continents: list[ContinentRecord] = field(default_factory=list)
    territories: list[TerritoryRecord] = field(default_factory=list)
    borders: list[BorderRecord] = field(default_factory=list)
    warnings: Warnings = field(default_factory=Warnings)


def fault(line: int, reason: str) -> Malformed:
    return Malformed(f"line {line}: {reason}")
