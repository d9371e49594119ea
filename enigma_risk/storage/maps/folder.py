"""The folder of the user's maps."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from ...models.errors import Refusal
from .. import files
from . import pictures, reader
from .reader import SUFFIX


def listing() -> list[Path]:
    """By name: those in the folder, and in the folders directly inside it."""
    found: list[Path] = []
    for folder in _home(), *_entries(_home()):
        found += (path for path in _entries(folder) if path.suffix.lower() == SUFFIX)
    return sorted(found, key=lambda path: (path.stem.casefold(), path))


def add(path: Path) -> Path:
    """Copy a playable map in, with its picture if that is usable. Twice is the same as once."""
    plan = reader.read(path).board.plan
    if os.path.realpath(path) in map(os.path.realpath, listing()):
        return path
    copies = {}
    picture = reader.parse(path).picture
    if picture and plan and plan.regions:
        source = pictures.find(path.parent, picture.text)
        copies[source.name] = files.read_bytes(source, pictures.LARGEST)
    stem = re.sub(r"(?i)(\.map)+$", "", path.stem.strip(". ")) or "map"  # as in World.map.txt
    copies[stem + SUFFIX] = files.read_bytes(path, reader.LARGEST)  # last: it is what is listed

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
