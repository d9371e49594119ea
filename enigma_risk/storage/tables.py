"""The unfinished game of Turn the Tables at each length."""

from typing import NamedTuple

from ..models.enigma.code import LENGTHS, is_code, read_row, written_row
from ..models.enigma.scoring import ROWS
from ..models.enigma.state import Row
from ..models.enigma.tables import Tables
from ..models.errors import Malformed
from .problems import Complain
from .records import RecordFolder


class KeptTables(NamedTuple):
    id: str  # the number of lights
    rows: str  # with a space between two
    code: str = ""  # the player's, if they have entered it


def _checked(kept: KeptTables) -> KeptTables:
    if kept.id not in map(str, LENGTHS):
        raise Malformed(f"a code has {LENGTHS[0]} to {LENGTHS[-1]} lights")
    lights, rows = int(kept.id), [*map(read_row, kept.rows.split())]
    possible = (is_code(guess, lights) and right <= left <= lights for guess, (left, right) in rows)
    if len(rows) > ROWS or not all(possible) or (kept.code and not is_code(kept.code, lights)):
        raise Malformed(f"it is no game of {lights} lights and up to {ROWS} rows")
    return kept


GAMES = RecordFolder("tables game", KeptTables, _checked)


def restore(lights: int, complain: Complain) -> Tables:
    """A new game, if none is kept."""
    if not (kept := GAMES.find(str(lights), complain)):
        return Tables(lights)
    rows = tuple(Row(*read_row(text)) for text in kept.rows.split())
    return Tables(int(kept.id), rows, secret=kept.code)


def keep(tables: Tables, complain: Complain) -> None:
    """Rosetta's next guess follows from the rows, so it is not stored."""
    rows = " ".join(written_row(guess, given) for guess, given in tables.rows if given)
    kept = KeptTables(str(tables.lights), rows, tables.secret)
    if tables.over or not rows:
        GAMES.delete(kept.id)
    elif kept != GAMES.find(kept.id, complain):
        GAMES.store(kept, complain, replace=True)
