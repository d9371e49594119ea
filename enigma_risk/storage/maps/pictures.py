"""Finding a map's picture, and doing without it."""

import os
from pathlib import Path

from ...models.errors import Malformed, Refusal, quoted
from ...models.names import tidy
from .. import files
from .draft import Draft, TooLarge, fault

LARGEST = 20 * files.MEGABYTE


def find(folder: Path, name: str) -> Path:
    """The file of this name in the map's own folder, in any case, as on Windows."""
    if any(mark in name for mark in "/\\:"):
        raise Refusal("a map may name only files in its own folder")
    try:
        matches = sorted(path for path in folder.iterdir() if _key(path.name) == _key(name))
        if not matches:
            raise files.Missing("it is not in the map's folder")
        path = folder / name if folder / name in matches else matches[0]
        if Path(os.path.realpath(path)).parent != Path(os.path.realpath(folder)):
            raise Refusal("it is a link out of the map's folder")
    except OSError as error:
        raise files.FileTrouble(files.cause(error)) from error
    return path


def regions(draft: Draft, folder: Path) -> tuple[tuple[int, int], bytes]:
    """`Plan.size` and `Plan.regions`, which are empty unless the picture shows every territory."""
    if draft.picture is None:
        draft.warnings.add(0, "the map names no picture")
        return (0, 0), b""
    line, name = draft.picture
    try:
        content = _content(find(folder, name))
        from . import shapes  # only now, as Pillow is slow to import

        return shapes.trace(draft, content)
    except TooLarge as excess:
        raise fault(line, f"the picture {quoted(name, 60)} can't be used: {excess}") from None
    except Refusal as cause:
        draft.warnings.add(line, "the picture {} is not used: {}", quoted(name, 60), cause)
        return (0, 0), b""


def _content(path: Path) -> bytes:
    try:
        return files.read_bytes(path, LARGEST)
    except Malformed as excess:  # its size is all that `read_bytes` judges
        raise TooLarge(excess) from None


def _key(name: str) -> str:
    return tidy(name).casefold()
