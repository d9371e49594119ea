"""The player's own folders, as a file dialog shows them."""

import os
import re
import stat
import unicodedata
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

import platformdirs

from ..models.names import readable
from . import files

MOST_ITEMS = 100_000  # that are listed of one folder
_MOST_PLACES = 10


class Item(NamedTuple):
    path: Path
    name: str  # fit to be shown and typed
    is_folder: bool
    size: int = 0
    modified: float = 0  # as a timestamp


def contents(folder: Path) -> list[Item]:
    """Folders first, and then files, with `game 9` before `game 10`."""
    with files.as_trouble(), os.scandir(folder) as entries:
        items = [_item(Path(entry)) for entry in islice(entries, MOST_ITEMS)]
    return sorted(items, key=_order)


def make(folder: Path) -> None:
    with files.as_trouble():
        folder.mkdir()


def is_folder(path: Path) -> bool:
    """Unlike `Path.is_dir`, this doesn't raise in a folder that we may not enter."""
    return os.path.isdir(path)  # noqa: PTH112


def places() -> list[Item]:
    """Home, the usual folders that it has, the drives that are plugged in, and the root."""
    home = Path.home()
    usual = [
        platformdirs.user_desktop_path(),
        platformdirs.user_documents_path(),
        platformdirs.user_downloads_path(),
    ]
    for mounts in "/media", "/run/media":
        with suppress(OSError):
            usual += sorted(Path(mounts, home.name).iterdir())
    found = [path for path in dict.fromkeys(usual) if path != home and is_folder(path)]
    return [
        Item(home, "Home", True),
        *(Item(path, readable(path.name), True) for path in found[: _MOST_PLACES - 2]),
        Item(Path(home.anchor), "Computer", True),
    ]


def typed_path(text: str, folder: Path) -> Path:
    """A name in `folder`, or a path as a terminal or a file manager gives it.

    Only `~` by itself stands for home, so `~draft` and `$5` are names like any other.
    """
    text = text.strip()
    if quoted := re.fullmatch(r"""(["'])([/~].*)\1""", text):
        text = quoted[2]
    if text.startswith("file:///"):
        text = unquote(text.removeprefix("file://"), errors="surrogateescape").replace("\0", " ")
    if text == "~" or text.startswith("~/"):
        text = f"{Path.home()}{text[1:]}"
    # A text field composes accents, but a name that came from a Mac may have them apart.
    path, apart = (folder / each for each in (text, unicodedata.normalize("NFD", text)))
    return Path(os.path.normpath(apart if files.exists(apart) and not files.exists(path) else path))


def _item(path: Path) -> Item:
    try:
        status = path.stat()
    except OSError:  # such as a link that leads nowhere
        return Item(path, readable(path.name), False)
    folder = stat.S_ISDIR(status.st_mode)
    return Item(path, readable(path.name), folder, status.st_size, status.st_mtime)


def _order(item: Item) -> tuple[bool, str, str]:
    letters = unicodedata.normalize("NFD", item.name.casefold())  # which puts é beside e
    return not item.is_folder, re.sub("[0-9]+", lambda run: run[0].zfill(20), letters), item.name
