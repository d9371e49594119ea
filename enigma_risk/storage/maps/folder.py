"""The folder of the user's maps."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath

from ...models.errors import Refusal
from .. import files
from . import missions, pictures, reader, sources
from .sources import SUFFIX, SUFFIXES, Source


def listing() -> list[Path]:
    """By name: those in the folder, and in the folders directly inside it."""
    found: list[Path] = []
    for folder in _home(), *_entries(_home()):
        found += (path for path in _entries(folder) if path.suffix.lower() in SUFFIXES)
    return sorted(filter(os.path.isfile, found), key=lambda path: (path.stem.casefold(), path))


def add(path: Path) -> Path:
    """Copy in a map, or each playable one of a zip, and return the first. Twice is as once."""
    found = sources.find(path)
    if len(found) == 1 and os.path.realpath(path) in map(os.path.realpath, listing()):
        reader.read_source(found[0])
        return path
    playable, refusals = [], []
    for source in found:
        try:
            playable.append(_files_of(source))
        except Refusal as refusal:
            refusals.append(refusal)
    if not playable:
        raise refusals[0]
    first, *_ = [_store(stem, copies) for stem, copies in playable]
    return first


def _files_of(source: Source) -> tuple[str, dict[str, bytes]]:
    """A name for a playable map, and its files: with its pictures and missions, if usable."""
    board, draft = reader.read_source(source).board, reader.parse(source.file.content)
    copies = {}
    if board.missions and (cards := missions.cards_file(draft, source)):
        copies[cards.name] = cards.content
    regions = board.plan.regions if board.plan else b""
    for named, used in (draft.shapes, regions), (draft.picture, board.picture):
        if named and used:
            name, content = source.beside(named.text, pictures.LARGEST)
            copies[name] = content
    # A name from a zip may hold anything, such as a drive letter.
    stem = re.sub(r'[\x00-\x1f<>:"\\|?*]', "_", PurePosixPath(source.file.name).stem[:200])
    stem = re.sub(r"(?i)(\.map)+$", "", stem).strip(". ") or "map"  # as in World.map.txt
    copies[stem + SUFFIX] = source.file.content  # last, since it is what is listed
    return stem, copies


def _store(stem: str, copies: dict[str, bytes]) -> Path:
    # Each has a folder of its own, since many different maps call their picture world.bmp.
    folders = (_home() / (stem if n == 1 else f"{stem} {n}") for n in count(1))
    folder = next(each for each in folders if _has_room(each, copies))
    for name, content in copies.items():
        files.keep(folder / name, content)
    return folder / (stem + SUFFIX)


def _home() -> Path:
    return files.home() / "maps"


def _entries(folder: Path) -> list[Path]:
    """Without hidden files, such as the `._World.map` that macOS leaves in an archive."""
    try:
        return [path for path in folder.iterdir() if not path.name.startswith(".")]
    except OSError:
        return []


def _has_room(folder: Path, copies: dict[str, bytes]) -> bool:
    """Whether the folder is new, or holds this same map and nothing that a copy would change."""
    if not os.path.lexists(folder):
        return True
    held = {}
    for name in copies:
        with suppress(Refusal):
            held[name] = files.read_bytes(folder / name, pictures.LARGEST)
    taken = [name for name in copies if os.path.lexists(folder / name)]
    return bool(taken) and all(held.get(name) == copies[name] for name in taken)
