"""A Domination map's own missions, from the `[missions]` of its `.cards` file."""

from collections.abc import Sequence

from ...models.errors import Malformed, Refusal, quoted
from ...models.names import tidy
from ...models.risk.mission import Mission
from ...models.risk.players import SEATS
from ...models.risk.rules import MOST_ARMIES
from .. import files
from ..text import decode
from . import sections
from .draft import ContinentRecord, Draft
from .sources import LARGEST_MAP, File, Source

MOST_MISSIONS = 200
_FORM = "a mission is player, territories, armies, three continents and its text"


def cards_file(draft: Draft, source: Source) -> File | None:
    """Most maps name a file that comes with Domination itself, so a missing one is no quirk."""
    if draft.cards is None:
        return None
    try:
        return source.beside(draft.cards.text, LARGEST_MAP)
    except files.Missing:
        return None


def read(draft: Draft, source: Source, continents: Sequence[ContinentRecord]) -> list[Mission]:
    """`continents` are those that are on the board. Any fault here is only a warning."""
    if draft.cards is None:
        return []
    name = quoted(draft.cards.text, 60)
    try:
        file = cards_file(draft, source)
        text = decode(file.content).text if file else ""
    except Refusal as cause:
        draft.warnings.add(draft.cards.number, "the missions of {} are not used: {}", name, cause)
        return []
    missions: list[Mission] = []
    keys = [continent.key for continent in continents]
    for line in sections.records(sections.split(text), "missions"):
        fields = tidy(line.text).split(maxsplit=6)
        if fields[0].startswith(sections.OTHER_COMMENTS):
            continue
        try:
            if len(missions) == MOST_MISSIONS:
                raise Malformed(f"it is over the limit of {MOST_MISSIONS}")
            missions.append(_mission(fields, keys, len(draft.territories)))
        except Malformed as cause:
            template = "the mission on line {} of {} is left out: {}"
            draft.warnings.add(0, template, line.number, name, cause)
    return missions


def _mission(fields: list[str], keys: list[str], size: int) -> Mission:
    if len(fields) < 6:
        raise Malformed(_FORM)
    player, count, armies = map(_number, fields[:3])
    numbers = dict.fromkeys(_number(field) for field in fields[3:6] if field != "*")
    named = [str(number) for number in numbers if number]
    # As in Domination, a star in the nth place asks for n continents in all.
    in_all = max([len(named), *(n for n, field in enumerate(fields[3:6], 1) if field == "*")])
    if player > SEATS[-1]:
        raise Malformed(f"there is no player {player}")
    if count > size:
        raise Malformed(f"it asks for {count:,} territories, and the map has {size}")
    if armies > MOST_ARMIES:
        raise Malformed(f"a territory holds at most {MOST_ARMIES:,} armies")
    for key in named:
        if key not in keys:
            raise Malformed(f"there is no continent {key} on the map")
    if in_all > len(keys):
        raise Malformed("it asks for more continents than the map has")
    if not (player or count or in_all):
        raise Malformed("it asks for nothing")
    if in_all and not armies:  # Domination then looks at the continents alone
        count = 0
    return Mission(
        continents=tuple(map(keys.index, named)),
        others=in_all - len(named),
        territories=count,
        armies=max(1, armies) if count else 1,
        rival=player - 1 if player else None,
        either=bool(in_all and count),
    )


def _number(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 10):
        raise Malformed(f"{_FORM}, and {quoted(text)} is not a number")
    return int(text)
