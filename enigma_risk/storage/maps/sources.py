"""Where a map and the files that it names come from: a folder on disk, or one in a zip."""

import io
import os
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ...models.errors import Malformed, Refusal, quoted
from ...models.names import tidy
from .. import files

SUFFIX = ".map"
SUFFIXES = SUFFIX, ".zip"
LARGEST_MAP = files.MEGABYTE
LARGEST_ZIP = 50 * files.MEGABYTE
MOST_UNPACKED = 200 * files.MEGABYTE
MOST_ENTRIES = 2_000
MOST_MAPS = 100


class File(NamedTuple):
    """A file is held as its bare name and its bytes."""

    name: str
    content: bytes


class Source(NamedTuple):
    """A source is one map's file, with a way to fetch a file beside it, up to a size."""

    file: File
    beside: Callable[[str, int], File]


def is_zip(content: bytes) -> bool:
    return content.startswith((b"PK\3\4", b"PK\5\6"))


def find(path: Path) -> list[Source]:
    """The map at `path`, or all those in a zip, starting with any that is named after it."""
    content = files.read_bytes(path, LARGEST_ZIP)
    if not is_zip(content):
        files.check_size(len(content), LARGEST_MAP)
        return [Source(File(path.name, content), partial(_from_folder, path.parent))]
    archive = _Archive(content)
    found = [name for name in archive.members if name.suffix.lower() == SUFFIX]
    if not found:
        raise Malformed(f"the zip holds no {SUFFIX} file")
    if len(found) > MOST_MAPS:
        raise Malformed(f"the zip holds {len(found):,} maps, over the limit of {MOST_MAPS}")
    found.sort(key=lambda name: (_key(name.stem) != _key(path.stem), _key(name.name), name))
    return [Source(archive.read_map(name), partial(archive.beside, name.parent)) for name in found]


def _from_folder(folder: Path, name: str, limit: int) -> File:
    try:
        path = folder / _match(name, [each.name for each in folder.iterdir()])
        if Path(os.path.realpath(path)).parent != Path(os.path.realpath(folder)):
            raise Refusal("it is a link out of the map's folder")
    except OSError as error:
        raise files.FileTrouble(files.cause(error)) from error
    return File(path.name, files.read_bytes(path, limit))


class _Archive:
    """A zip is read in memory. Its paths only group its files, and never reach the disk."""

    def __init__(self, content: bytes) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(content))
        except (zipfile.BadZipFile, NotImplementedError, ValueError):
            raise Malformed("the zip is damaged or cut off") from None
        entries = self._zip.infolist()
        if len(entries) > MOST_ENTRIES:
            raise Malformed(f"the zip has more than the limit of {MOST_ENTRIES:,} files")
        if sum(entry.file_size for entry in entries) > MOST_UNPACKED:
            limit = MOST_UNPACKED // files.MEGABYTE
            raise Malformed(f"the zip unpacks to more than the limit of {limit} MB")
        paths = {_path(entry): entry for entry in entries if not entry.filename.endswith("/")}
        # Hidden files include the `._World.map` that macOS adds.
        self.members = {path: entry for path, entry in paths.items() if path.name[:1] != "."}

    def read_map(self, path: PurePosixPath) -> File:
        try:
            return self._read(path, LARGEST_MAP)
        except Malformed as cause:
            raise Malformed(f"{quoted(path.name, 60)} can't be unpacked: {cause}") from None

    def beside(self, folder: PurePosixPath, name: str, limit: int) -> File:
        names = [path.name for path in self.members if path.parent == folder]
        return self._read(folder / _match(name, names), limit)

    def _read(self, path: PurePosixPath, limit: int) -> File:
        entry = self.members[path]
        files.check_size(entry.file_size, limit)
        if entry.flag_bits & 1:
            raise Malformed("it needs a password")
        # With the other methods, `zipfile` can't be held to a size.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Malformed("it is packed in an unusual way, so unpack the zip yourself")
        try:
            with self._zip.open(entry) as member:
                return File(path.name, member.read(limit + 1))
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError):
            raise Malformed("it is damaged") from None


def _path(entry: zipfile.ZipInfo) -> PurePosixPath:
    name = entry.filename.replace("\\", "/")
    if not entry.flag_bits & 0x800:  # macOS writes UTF-8 without setting the flag that says so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return PurePosixPath(name)


def _match(name: str, names: list[str]) -> str:
    """The one of `names` that is meant, in any case, as on Windows."""
    if any(mark in name for mark in "/\\:"):
        raise Refusal("a map may name only files in its own folder")
    matches = sorted(each for each in names if _key(each) == _key(name))
    if not matches:
        raise files.Missing("it is not in the map's folder")
    return name if name in matches else matches[0]


def _key(name: str) -> str:
    return tidy(name).casefold()
