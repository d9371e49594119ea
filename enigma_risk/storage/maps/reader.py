"""From a map's file to a board."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from statistics import median_high
from typing import NamedTuple

from ...models.errors import Malformed, Refusal, quoted
from ...models.names import tidy
from ...models.risk.board import (
    LONGEST_SIDE,
    LONGEST_TITLE,
    MOST_BONUS,
    MOST_TERRITORIES,
    Board,
    Continent,
    Plan,
    Territory,
    both_ways,
)
from ...models.words import counted
from .. import files
from ..text import decode
from . import borders, conquest, domination, missions, pictures, sections, short_names, sources
from .draft import ContinentRecord, Draft, TerritoryRecord, fault
from .sources import Source

_CODE_PAGES = {"cp1252": "Windows-1252", "mac-roman": "Mac Roman"}


class Map(NamedTuple):
    """The board that a file describes, with a sentence on each quirk of the file."""

    board: Board
    warnings: list[str]


def is_map(path: Path) -> bool:
    """Whether it is meant as a map rather than as a save, however damaged it may be."""
    content = files.read_bytes(path, sources.LARGEST_ZIP)
    if sources.is_zip(content):
        return True
    text = decode(content[: sources.LARGEST_MAP]).text
    if text.lstrip().startswith("{"):
        return False
    return sections.has_map_heading(text) or path.suffix.lower() in sources.SUFFIXES


def read(path: Path) -> Map:
    """The map in a file, or the first playable one in a zip."""
    found, refusals = sources.find(path), []
    for source in found:
        try:
            board, warnings = read_source(source)
        except Refusal as refusal:
            refusals.append((quoted(source.file.name, 60), refusal))
            continue
        warnings += (f"{name} is passed over: {cause}" for name, cause in refusals)
        if others := len(found) - 1 - len(refusals):
            holds, name = counted(others, "other map"), quoted(source.file.name, 60)
            warnings.append(f"this is {name}; the zip holds {holds}, which adding it brings in too")
        return Map(board, warnings)
    raise refusals[0][1]


def read_source(source: Source) -> Map:
    draft = parse(source.file.content)
    groups = _inhabited(draft)
    neighbours = borders.neighbours(draft, _index(draft.territories, "territory"))
    group_numbers = _index(groups, "continent")
    homes = [group_numbers[land.continent] for land in draft.territories]
    territories = [
        Territory("", _title(land.title), homes[n], neighbours[n])
        for n, land in enumerate(draft.territories)
    ]
    continents = []
    for number, group in enumerate(groups):
        members = tuple(land for land, home in enumerate(homes) if home == number)
        continents.append(Continent("", _title(group.title), group.bonus, members))
    shapes = pictures.shapes(draft, source)
    picture, scale = pictures.authors_picture(draft, source, shapes)
    plan = Plan(_points(draft, neighbours, scale), shapes.size, shapes.regions)
    title = _title(draft.title or PurePosixPath(source.file.name).stem) or "Map"
    own_missions = missions.read(draft, source, groups)
    board = Board("", title, territories, continents, plan, own_missions, picture)
    return Map(short_names.coded(board), draft.warnings.listed())


def parse(content: bytes) -> Draft:
    text, encoding = decode(content)
    found = sections.split(text)
    if "territories" in found and "countries" in found:
        raise fault(found["countries"][0].number, "a map has [Territories] or [countries]")
    if not found:
        raise Malformed("it is empty")
    if "territories" not in found and "countries" not in found:
        sections.check_headings(found)
        raise Malformed("it has neither Conquest's [Territories] nor Domination's [countries]")
    draft = conquest.parse(found) if "territories" in found else domination.parse(found)
    if encoding in _CODE_PAGES:
        advice = "if its names look wrong, open it in a text editor and save it as UTF-8"
        draft.warnings.add(0, f"the map is read as {_CODE_PAGES[encoding]}; {advice}")
    if len(draft.territories) < 2:
        raise Malformed("a map needs at least 2 territories")
    if len(draft.territories) > MOST_TERRITORIES:
        reason = f"{len(draft.territories):,} territories are over the limit of {MOST_TERRITORIES}"
        raise fault(draft.territories[MOST_TERRITORIES].line, reason)
    return draft


def _title(text: str) -> str:
    return tidy(text)[:LONGEST_TITLE].rstrip()


def _index(records: Sequence[TerritoryRecord | ContinentRecord], kind: str) -> dict[str, int]:
    index: dict[str, int] = {}
    for number, record in enumerate(records):
        if index.setdefault(record.key, number) != number:
            first = records[index[record.key]].line
            raise fault(record.line, f"{kind} {quoted(record.key)} is already on line {first}")
    return index


def _inhabited(draft: Draft) -> list[ContinentRecord]:
    """The continents that have territories."""
    known = _index(draft.continents, "continent")
    for land in draft.territories:
        if land.continent not in known:
            raise fault(land.line, f"there is no continent {quoted(land.continent)}")
    used = {land.continent for land in draft.territories}
    for group in draft.continents:
        if abs(group.bonus) > MOST_BONUS:
            limits = f"from {-MOST_BONUS} to {MOST_BONUS}"
            raise fault(group.line, f"a bonus is {limits}, not {group.bonus}")
        if group.key not in used:
            draft.warnings.add(group.line, "{} has no territories", quoted(group.title))
    return [group for group in draft.continents if group.key in used]


def _points(
    draft: Draft, neighbours: Sequence[Sequence[int]], shapes: pictures.Shapes
) -> tuple[tuple[int, int], ...]:
    """A territory with no usable x,y goes amid its neighbours."""
    given = {n: land.point for n, land in enumerate(draft.territories) if land.point}
    shrunk = shapes.shrunk
    if given and shapes.size == (0, 0):
        # The points may be those of a picture of any size. One far beyond the rest is a slip.
        reaches = [max(point) for point in given.values()]
        furthest = 4 * median_high(reaches)
        shrunk = max([0, *(each for each in reaches if each <= furthest)]) // LONGEST_SIDE + 1
    width, height = (shrunk * (side or LONGEST_SIDE) for side in shapes.size)
    points = {
        number: (x // shrunk, y // shrunk)
        for number, (x, y) in given.items()
        if 0 <= x < width and 0 <= y < height
    }
    if not points:
        draft.warnings.add(0, "no territory has an x,y, so the map is laid out from its borders")
        return ((0, 0),) * len(draft.territories)  # which is how a `Plan` asks for that
    for number, land in enumerate(draft.territories):
        if number not in points:
            template = "{} has no x,y on the map, so it is put amid its neighbours"
            draft.warnings.add(land.line, template, quoted(land.title))
    joined = both_ways(neighbours)
    while len(points) < len(joined):  # this ends, because the map is in one piece
        for number, near in enumerate(joined):
            if number not in points and (placed := [points[n] for n in near if n in points]):
                xs, ys = zip(*placed, strict=True)
                points[number] = sum(xs) // len(xs), sum(ys) // len(ys)
    return tuple(points[number] for number in range(len(joined)))
