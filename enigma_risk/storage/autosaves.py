"""The folder of autosaved games.

Each time that a game is opened it gets a file of its own, so two copies of the program never
write to the same one, even when both carry on with the same game.
"""

import os
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from ..models.errors import Malformed, Refusal
from . import files, problems, saves
from .saves import SaveFile


def folder() -> Path:
    return files.home() / "games"


def new_path(game: str) -> Path:
    return folder() / f"{game}-{os.urandom(6).hex()}{saves.SUFFIX}"


def listing() -> list[Path]:
    """Newest first. A sound save that release 1.0 set aside is brought back, to be among them."""
    for path, former in problems.set_aside(folder(), f"*{saves.SUFFIX}"):
        with suppress(Refusal):
            if game := _game_in(path, files.modified_time(path)):
                files.rename(path, new_path(game) if files.exists(former) else former)
    return files.listing(folder(), saves.SUFFIX)


@cache
def _game_in(path: Path, _written: float) -> str:
    """Empty if it is damaged. Finding out may take a whole replay, so that is done once."""
    try:
        return saves.restore(path).name
    except Malformed:
        return ""


def owns(path: Path) -> bool:
    """Not a file that the player saved there under a name of their own."""
    return path.parent == folder() and bool(re.fullmatch(r"[a-z]+-[0-9a-f]{12}", path.stem))


def mark_played(path: Path) -> None:
    with suppress(OSError):
        os.utime(path)


def discard(file: SaveFile) -> bool:
    """Delete an autosave, unless another copy of the program has played on in it."""
    if file.changed():
        return False
    # That copy may write between our look and the deletion, so look again under a name that it
    # doesn't know. The name is an autosave's too, so a kill in between loses nothing.
    taken = file._replace(path=new_path(file.path.name.partition("-")[0]))
    with suppress(files.Missing):
        files.rename(file.path, taken.path)
    if taken.changed():
        return False
    files.delete(taken.path)
    return True
