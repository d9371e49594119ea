"""Reads the sections of a Domination map, whose fields are parted by spaces."""

import re
from collections.abc import Callable
from functools import partial

from ...models.errors import Malformed, quoted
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

Reader = Callable[[Draft, int, list[str]], None]


def parse(sections: Sections) -> Draft:
    draft = Draft(flooded=False)
    warn_of_others(sections, _READERS, draft.warnings)
    for name, reader in _READERS.items():
        for number, text in records(sections, name):
            _read(reader, draft, number, tidy(text))
    if any(int(land.continent) > len(draft.continents) for land in draft.territories):
        # Too few, so a line such as "# 3 red" may be no comment, but a continent named "#".
        draft.continents.clear()
        for number, text in records(sections, "continents"):
            _read(partial(_continent, any_name=True), draft, number, tidy(text))
    return draft


def _read(reader: Reader, draft: Draft, line: int, text: str) -> None:
    """A semicolon starts a comment, unless the record makes sense only with it in its name."""
    try:
        reader(draft, line, text.partition(";")[0].split())
    except Malformed:
        if not text.startswith(OTHER_COMMENTS):
            reader(draft, line, re.split(" ;| # | //", text)[0].split())


def _setting(draft: Draft, line: int, fields: list[str]) -> None:
    key, value = fields[0].lower(), " ".join(fields[1:])
    if key == "name":
        draft.title = value
    elif key == "map" and value:
        draft.shapes = Line(line, value)
    elif key == "pic" and value:
        draft.picture = Line(line, value)
    elif key == "crd" and value:
        draft.cards = Line(line, value)


def _continent(draft: Draft, line: int, fields: list[str], any_name: bool = False) -> None:
    spaced = len(fields) > 3 or (len(fields) == 3 and not is_number(fields[1]))
    commented = fields[0].startswith(OTHER_COMMENTS)
    checked = fields[1:-1] if any_name else fields[:-1]
    marked = any(field in OTHER_COMMENTS for field in checked)
    if len(fields) < 2 or marked or (spaced and commented):
        raise fault(line, f"a continent is name bonus colour, not {quoted(' '.join(fields))}")
    at = len(fields) - (1 if is_number(fields[-1]) else 2) if spaced else 1
    bonus = whole_number(line, fields[at], "a bonus")
    draft.continents.append(
        ContinentRecord(line, str(len(draft.continents) + 1), _title(fields[:at]), bonus)
    )


def _country(draft: Draft, line: int, fields: list[str]) -> None:
    placed = len(fields) > 4 and is_number(fields[-3])
    name, numbers = (fields[1:-3], fields[-3:]) if placed else (fields[1:-1], fields[-1:])
    # A number among the later words of a name may be a field too many, or one too few.
    doubtful = any(map(is_number, name[1:]))
    if not name or (doubtful and not placed) or "#" in name[1:] or "//" in name[1:]:
        raise fault(line, f"a country is id name continent x y, not {quoted(' '.join(fields))}")
    key = str(whole_number(line, fields[0], "an id"))
    group = str(whole_number(line, numbers[0], "a continent"))
    place = point(line, *numbers[1:]) if placed else None
    if doubtful:
        draft.warnings.add(line, "the name is taken to be {}", quoted(_title(name), 60))
    draft.territories.append(TerritoryRecord(line, key, _title(name), group, place))


def _borders(draft: Draft, line: int, fields: list[str]) -> None:
    source, *targets = (str(whole_number(line, each, "an id")) for each in fields)
    draft.borders.append(BorderRecord(line, source, targets))


def _title(words: list[str]) -> str:
    name = " ".join(words)
    return tidy(name.replace("_", " ")) or name


_READERS: dict[str, Reader] = {
    "": _setting,
    "files": _setting,
    "continents": _continent,
    "countries": _country,
    "borders": _borders,
}
