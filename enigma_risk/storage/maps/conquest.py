"""Reads the sections of a Conquest map, also as a spreadsheet saves them."""

import csv
from collections.abc import Container

from ...models.errors import quoted
from ...models.names import tidy
from .draft import BorderRecord, ContinentRecord, Draft, Line, TerritoryRecord, fault
from .sections import (
    OTHER_COMMENTS,
    Sections,
    is_number,
    point,
    records,
    warn_of_others,
    whole_number,
)


def parse(sections: Sections) -> Draft:
    draft = Draft(flooded=True)
    warn_of_others(sections, ("map", "continents", "territories"), draft.warnings)
    lines = records(sections, "territories")
    separator = _separator(lines)
    rows = [(line, _cells(line.text, separator)) for line in lines]
    # A name may start as a comment does, but then a territory refers to it.
    mentioned = {cell.casefold() for _, cells in rows for cell in cells[1:]}

    def is_comment(name: str) -> bool:
        return name.startswith(OTHER_COMMENTS) and name.casefold() not in mentioned

    for line in records(sections, "", "map"):
        key, _, value = _only_cell(line.text, separator).partition("=")
        if key.strip().lower() == "image" and value:
            draft.shapes = draft.picture = Line(line.number, value.strip())
    for line in records(sections, "continents"):
        text = _only_cell(line.text, separator)
        name, _, bonus = map(str.strip, text.rpartition("="))
        if not text or is_comment(name or text):
            continue
        if not name:
            raise fault(line.number, f"a continent is name=bonus, not {quoted(text)}")
        name = _only_cell(name, separator)  # without quotes, as the territories give it
        armies = whole_number(line.number, bonus, "a bonus")
        draft.continents.append(ContinentRecord(line.number, name.casefold(), name, armies))
    continents = {group.key for group in draft.continents}
    comments = {line.number: cells for line, cells in rows if is_comment(cells[0])}
    names = {cells[0].casefold() for line, cells in rows if line.number not in comments}
    # Conquest itself has no such comments, so if every one is a whole territory, it is taken so.
    if all(_is_whole(cells, continents, names) for cells in comments.values()):
        for number, cells in comments.items():
            template = "{} is taken as a territory; to leave it out, start its line with ;"
            draft.warnings.add(number, template, quoted(cells[0]))
        comments.clear()
    for line, cells in rows:
        if any(cells) and line.number not in comments:
            _add_territory(draft, line, cells, continents)
    return draft


def _is_placed(cells: list[str], continents: Container[str]) -> bool:
    """Names may be numbers, so it is the place of the continent that shows whether x,y is there."""
    return len(cells) > 3 and all(map(is_number, cells[1:3])) and cells[3].casefold() in continents


def _is_whole(cells: list[str], continents: Container[str], territories: Container[str]) -> bool:
    joined = any(cell and cell.casefold() in territories for cell in cells[4:])
    return joined and _is_placed(cells, continents)


def _add_territory(draft: Draft, line: Line, cells: list[str], continents: Container[str]) -> None:
    name, *rest = cells
    keys = [cell.casefold() for cell in rest]
    if name and rest and keys[0] in continents and not _is_placed(cells, continents):
        place, (continent, *neighbours) = None, keys
    elif name and len(rest) > 2:
        x, y = rest[:2]
        place, (continent, *neighbours) = point(line.number, x, y) if x or y else None, keys[2:]
    else:
        form = "name,x,y,continent,neighbours"
        raise fault(line.number, f"a territory is {form}, not {quoted(tidy(line.text))}")
    draft.territories.append(TerritoryRecord(line.number, name.casefold(), name, continent, place))
    draft.borders.append(
        BorderRecord(line.number, name.casefold(), [key for key in neighbours if key])
    )


def _separator(lines: list[Line]) -> str:
    """A comma, unless a spreadsheet has put semicolons or tabs on more of the lines."""

    def uses(mark: str) -> int:
        return sum(mark in line.text.strip() for line in lines)

    return max(",;\t", key=uses)


def _cells(text: str, separator: str) -> list[str]:
    try:
        cells = next(csv.reader([text], delimiter=separator, strict=True))
    except csv.Error:  # its quotes are part of a name
        cells = text.split(separator)
    return [tidy(cell) for cell in cells]


def _only_cell(text: str, separator: str) -> str:
    """A line that is one value, without a spreadsheet's padding and quotes."""
    first, *others = _cells(text, separator)
    return tidy(text).rstrip(f"{separator} ") if any(others) else first
