"""What the two formats share: each is a list of sections, and each line is one record."""

import re
from collections.abc import Collection, Iterator

from ...models.errors import quoted
from ...models.names import tidy
from .draft import Line, Warnings, fault

Sections = dict[str, list[Line]]

OTHER_COMMENTS = "#", "//"  # neither format has these, but people write them
# A spreadsheet may put a heading in quotes, and pads every line with separators.
_HEADING = re.compile(r'"?\[([^][]*)\][", ]*(?:(?:;|#|//).*)?')
_MAP_HEADING = re.compile(r"\[\s*(continents|territories|countries)\s*\]", re.IGNORECASE)
_WHOLE = re.compile(r"([-+]?[0-9]{1,9})(?:\.0*)?")
_DECIMAL = re.compile(r"([-+]?[0-9]{1,9})(?:\.[0-9]*|,[0-9]{1,2})?")


def split(text: str) -> Sections:
    """Lines by heading. A heading stays as a blank line, so that its number is known."""
    sections: Sections = {}
    name = ""
    for number, raw in enumerate(_lines(text), 1):
        line = raw and tidy(raw)
        if not line.strip(", ") or line.startswith(";"):
            continue
        if heading := _HEADING.fullmatch(line):
            name, raw = heading[1].strip().lower(), ""
        sections.setdefault(name, []).append(Line(number, raw))
    return sections


def records(sections: Sections, *names: str) -> list[Line]:
    return [line for name in names for line in sections.get(name, ()) if line.text]


def warn_of_others(sections: Sections, known: Collection[str], warnings: Warnings) -> None:
    for name, lines in sections.items():
        if name and name not in known:
            warnings.add(lines[0].number, "the section {} is ignored", quoted(name))


def has_map_heading(text: str) -> bool:
    return bool(_MAP_HEADING.search(text))


def check_headings(sections: Sections) -> None:
    """Refuse a map's heading that was passed over, because more stands on its line."""
    for line in records(sections, *sections):
        if heading := _MAP_HEADING.search(line.text):
            raise fault(line.number, f"{quoted(heading[0])} must be alone on its line")


def is_number(text: str) -> bool:
    return bool(_DECIMAL.fullmatch(text))


def whole_number(line: int, text: str, what: str) -> int:
    if not (number := _WHOLE.fullmatch(text)):
        raise fault(line, f"{what} must be a whole number, not {quoted(text)}")
    return int(number[1])


def point(line: int, x: str, y: str) -> tuple[int, int]:
    """The pixel that x,y falls in."""

    def coordinate(text: str, what: str) -> int:
        if not (number := _DECIMAL.fullmatch(text)):
            raise fault(line, f"{what} must be a number, not {quoted(text)}")
        return int(number[1])

    return coordinate(x, "x"), coordinate(y, "y")


def _lines(text: str) -> Iterator[str]:
    """Not `splitlines`: careless copying leaves several CRs before an LF, which end one line."""
    for part in text.split("\n"):
        yield from part.rstrip("\r").split("\r")
