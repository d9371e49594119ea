"""Lists the player's games, autosaved and named, without replaying them. Any thread may ask."""

import hashlib
import json
import os
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ..games import GAMES
from ..models.data import field, items
from ..models.errors import Refusal
from ..models.game import Game, Summary
from . import autosaves, files, keys, records, saves
from .problems import Problems, Unreported
from .saves import SaveFile

_CLOCK_SLACK_SECONDS = 60
_LONGEST_PROGRESS = 200  # characters, since a file may claim anything
_LONGEST_UNTOUCHED = 200  # moves: the deal, and five computers' deploying


class Entry(NamedTuple):
    file: SaveFile
    game: str
    summary: Summary
    written: float  # as a timestamp
    identity: bytes  # the same for every save of one game
    name: str  # what the player called it, if it is no autosave
    touched: bool
    id: str = ""  # the game's
    remote: str = ""  # if it is played across machines, the name of the keys to it

    @property
    def path(self) -> Path:
        return self.file.path


class Bookmark(NamedTuple):
    id: str
    path: str


_BOOKMARKS = records.RecordFolder("bookmark", Bookmark)


def remember(path: Path) -> None:
    """List this named save from now on."""
    path = Path(os.path.realpath(path))
    name = hashlib.sha256(os.fsencode(path)).hexdigest()[:16]
    _BOOKMARKS.store(Bookmark(name, str(path)), lambda *_: None)


def every_game(problems: Problems) -> list[Entry]:
    """Newest first."""
    entries = list(_entries(autosaves.listing(), problems))
    here = {os.path.realpath(entry.path) for entry in entries if entry.name}
    for bookmark in _BOOKMARKS.read_all(problems):
        if bookmark.path not in here:
            # The file is the player's own, and its drive may be away: it is only passed over.
            with suppress(Refusal, ValueError):
                entries.append(_entry(Path(bookmark.path)))
    return _merged(entries)


def restorable(problems: Problems) -> list[Entry]:
    """Without the autosaves of finished games that have a page of their own, such as a calendar."""
    return [
        entry
        for entry in every_game(problems)
        if entry.name or not (entry.summary.over and entry.summary.listed_elsewhere)
    ]


def in_progress(problems: Problems, games: Iterable[str] = GAMES) -> list[Entry]:
    """The last game of each kind, where that was left unfinished. Newest first."""
    entries = [entry for game in games for entry in _autosaved(game, problems)]
    # A date in the future says nothing of order, so such a game hides no other, nor is hidden.
    last: dict[tuple[str, str, bool], Entry] = {}
    for entry in _merged(entries):
        last.setdefault((entry.game, entry.summary.kind, _misdated(entry)), entry)
    unfinished: dict[tuple[str, str], Entry] = {}
    for entry in last.values():
        if not entry.summary.over:
            unfinished.setdefault((entry.game, entry.summary.kind), entry)
    return list(unfinished.values())


def autosaves_of(game: Game[Any]) -> Iterator[Entry]:
    """Those that have this game's id and set-up. Newest first."""
    identity = _identity(game)
    return (entry for entry in _autosaved(game.name, Unreported()) if entry.identity == identity)


def successor(entry: Entry) -> Path:
    """Where the game is now, if another copy of the program has continued it in a new file."""
    same = (each for each in every_game(Unreported()) if each.identity == entry.identity)
    return next(same, entry).path


def delete(entry: Entry) -> None:
    """Only its own file goes, so an autosave that it stood for is listed again."""
    if entry.name and not entry.file.changed():
        files.delete(entry.path)
    elif not autosaves.discard(entry.file):
        raise Refusal("it has changed since it was listed, so it is kept")
    if entry.remote:
        _delete_remote_files(entry)


def _delete_remote_files(entry: Entry) -> None:
    """The keys to an unfinished game stay, since others may be waiting for this machine."""
    others = [each for each in every_game(Unreported()) if each.remote == entry.remote]
    with suppress(Refusal):
        if all(each.id != entry.id for each in others):
            files.delete(keys.guests_copy(entry.id))
        if entry.summary.over and not others:
            keys.delete(entry.remote)


def _autosaved(game: str, problems: Problems) -> Iterator[Entry]:
    return _entries((path for path in autosaves.listing() if path.name.startswith(game)), problems)


def _entries(paths: Iterable[Path], problems: Problems) -> Iterator[Entry]:
    entries = (problems.read(path, _entry) for path in paths)
    return (entry for entry in entries if entry and (entry.name or entry.touched))


def _entry(path: Path) -> Entry:
    return _read_entry(path, files.modified_time(path), files.size(path))


@lru_cache(maxsize=10_000)
def _read_entry(path: Path, written: float, _size: int) -> Entry:
    """A file is read again only when its date or its size has changed."""
    data, file = saves.read(path)
    game = saves.unplayed(data)
    moves = items(data, "moves", str)
    game.notation.check_words(moves)
    stored = field(data, "summary", dict)
    summary = game.summary._replace(
        progress=field(stored, "progress", str)[:_LONGEST_PROGRESS],
        over=field(stored, "over", bool),
    )
    name = "" if autosaves.owns(path) else path.stem
    identity, touched, remote = (
        _identity(game),
        _touched(game, moves),
        data["setup"].get("remote", ""),
    )
    return Entry(file, game.name, summary, written, identity, name, touched, game.id, remote)


def _touched(game: Game[Any], moves: list[str]) -> bool:
    """Earlier releases autosaved untouched games. Only a short one's first moves are replayed."""
    if len(moves) > _LONGEST_UNTOUCHED:
        return True
    for move in moves:
        try:
            game.replay([move])
        except Refusal:  # restoring it will say what is wrong
            return True
        if game.touched:
            break
    return game.touched


def _identity(game: Game[Any]) -> bytes:
    return hashlib.sha256(json.dumps([game.name, game.id, game.setup]).encode()).digest()


def _misdated(entry: Entry) -> bool:
    return entry.written > time.time() + _CLOCK_SLACK_SECONDS


def _merged(entries: Iterable[Entry]) -> list[Entry]:
    by_game = defaultdict(list)
    for entry in entries:
        by_game[entry.identity].append(entry)
    merged = [entry for same in by_game.values() for entry in _branches(same)]
    return sorted(merged, key=lambda entry: (_misdated(entry), -entry.written))


def _branches(same: list[Entry]) -> list[Entry]:
    """Of the saves of one game: the named ones, and each autosave that has a move of its own."""
    if len(same) == 1:
        return same
    moves = {entry.file: _moves(entry) for entry in same}
    # Backwards through the alphabet, a save comes straight after one that begins with its moves.
    first, *others = sorted(same, key=lambda each: (moves[each.file], each.name), reverse=True)
    kept = [first]
    for entry in others:
        own, longer = moves[entry.file], kept[-1]
        if entry.name or not own or not moves[longer.file].startswith(own):
            kept.append(entry)
        elif not _misdated(entry):
            kept[-1] = longer._replace(written=max(longer.written, entry.written))
    return kept


def _moves(entry: Entry) -> str:
    """A line for each. They are read again, since those of every game could fill the memory."""
    with suppress(Refusal):
        data, file = saves.read(entry.path)
        if file == entry.file:
            return "\n".join([*data["moves"], ""])
    return ""
