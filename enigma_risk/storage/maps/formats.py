"""The grammar of the two formats. Each is a list of sections, and each line is one record."""

import re
from collections.abc import Callable

from ...models.errors import Malformed, quoted
from ...models.names import tidy
from .draft import Draft, Exits, Group, Land, Line, fault

_HEADING = re.compile(r"\[([^][]*)\] ?(?:;.*)?")
_NUMBER = re.compile("[-+]?[0-9]{1,9}")

Record = Callable[[Draft, int, str], None]


def parse(text: str) -> Draft:
    sections = _sections(text)
    conquest = "territories" in sections
    if conquest and "countries" in sections:
        raise fault(sections["countries"][0].number, "a map has [Territories] or [countries]")
    if not conquest and "countries" not in sections:
        raise Malformed(
            "it has neither Conquest's [Territories] nor Domination's [countries]"
            if sections
            else "it is empty"
        )
    draft, records = Draft(flooded=conquest), _CONQUEST if conquest else _DOMINATION
    for name, lines in sections.items():
        if name not in records:
            draft.warnings.add(lines[0].number, "the section {} is ignored", quoted(name))
            continue
        for number, line in lines:
            if record := line if conquest else line.partition(";")[0].strip():
                records[name](draft, number, record)
    return draft


def has_heading(text: str) -> bool:
    return bool(re.search(r"\[\s*(continents|territories|countries)\s*\]", text, re.IGNORECASE))


def _sections(text: str) -> dict[str, list[Line]]:
    """Tidy lines, by heading. A heading stays as a blank line, so its number is known."""
    sections: dict[str, list[Line]] = {}
    name = ""
    for number, raw in enumerate(re.split("\r*\n|\r", text), 1):
        line = tidy(raw)
        if heading := _HEADING.fullmatch(line):
            name, line = heading[1].strip().lower(), ""
        elif not line.strip(", ") or line.startswith(";"):
            continue
        sections.setdefault(name, []).append(Line(number, line))
    return sections


def _number(line: int, text: str, what: str) -> int:
    if not _NUMBER.fullmatch(text.strip()):
        raise fault(line, f"{what} must be a whole number, not {quoted(text.strip())}")
    return int(text)


def _point(line: int, x: str, y: str) -> tuple[int, int]:
    return _number(line, x, "x"), _number(line, y, "y")


def _conquest_setting(draft: Draft, line: int, text: str) -> None:
    key, _, value = text.partition("=")
    if key.strip().lower() == "image" and value:
        draft.picture = Line(line, value.strip())


def _conquest_continent(draft: Draft, line: int, text: str) -> None:
    name, _, bonus = map(str.strip, text.rpartition("="))
    if not name:
        raise fault(line, f"a continent is name=bonus, not {quoted(text)}")
    draft.groups.append(Group(line, name.casefold(), name, _number(line, bonus, "a bonus")))


def _conquest_territory(draft: Draft, line: int, text: str) -> None:
    fields = [field.strip() for field in text.split(",")]
    if len(fields) < 4 or not fields[0]:
        raise fault(line, f"a territory is name,x,y,continent,neighbours, not {quoted(text)}")
    name, x, y, continent, *neighbours = fields
    draft.lands.append(Land(line, name.casefold(), name, continent.casefold(), _point(line, x, y)))
    draft.exits.append(Exits(line, name.casefold(), [n.casefold() for n in neighbours if n]))


def _domination_setting(draft: Draft, line: int, text: str) -> None:
    key, _, value = text.partition(" ")
    if key.lower() == "name":
        draft.title = value
    elif key.lower() == "map" and value:
        draft.picture = Line(line, value)


def _domination_continent(draft: Draft, line: int, text: str) -> None:
    name, *rest = text.split()
    if len(rest) not in (1, 2):
        raise fault(line, f"a continent is name bonus colour, not {quoted(text)}")
    bonus = _number(line, rest[0], "a bonus")
    draft.groups.append(Group(line, str(len(draft.groups) + 1), _spaced(name), bonus))


def _domination_country(draft: Draft, line: int, text: str) -> None:
    fields = text.split()
    if len(fields) not in (3, 5):
        raise fault(line, f"a country is id name continent x y, not {quoted(text)}")
    key, name, continent, *place = fields
    point = _point(line, *place) if place else None
    group = str(_number(line, continent, "a continent"))
    draft.lands.append(Land(line, str(_number(line, key, "an id")), _spaced(name), group, point))


def _domination_borders(draft: Draft, line: int, text: str) -> None:
    source, *targets = (str(_number(line, each, "an id")) for each in text.split())
    draft.exits.append(Exits(line, source, targets))


def _spaced(name: str) -> str:
    return tidy(name.replace("_", " ")) or name


_CONQUEST: dict[str, Record] = {
    "": _conquest_setting,
    "map": _conquest_setting,
    "continents": _conquest_continent,
    "territories": _conquest_territory,
}
_DOMINATION: dict[str, Record] = {
    "": _domination_setting,
    "files": _domination_setting,
    "continents": _domination_continent,
    "countries": _domination_country,
    "borders": _domination_borders,
}
