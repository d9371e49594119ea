"""Where a map and the files that it names come from: a folder on disk, or one in a zip."""

import io
import os
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ...models.errors import Malformed, Refusal, quoted
from ...models.names import tidy
from .. import files
from ..text import decode
from .sections import has_map_heading

SUFFIX = ".map"
SUFFIXES = SUFFIX, ".zip"
LARGEST_MAP = files.MEGABYTE
LARGEST_ZIP = 50 * files.MEGABYTE
MOST_UNPACKED = 200 * files.MEGABYTE
MOST_ENTRIES = 2_000
MOST_MAPS = 100
_UNICODE_NAME = 0x800  # a flag of a file in a zip


class File(NamedTuple):
    name: str  # without any folder
    content: bytes


class Source(NamedTuple):
    """One map's file, with a way to fetch a file beside it, up to a size."""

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
    return _Archive(content).maps(path.stem)


def _from_folder(folder: Path, name: str, limit: int) -> File:
    try:
        path = folder / _match(name, [each.name for each in folder.iterdir()])
        if Path(os.path.realpath(path)).parent != Path(os.path.realpath(folder)):
            raise Refusal("it is a link out of the map's folder")
    except OSError as error:
        raise files.FileTrouble(files.cause(error)) from error
    return File(path.name, files.read_bytes(path, limit))


class _Archive:
    """A zip, read in memory. Its paths only group its files, and never reach the disk."""

    def __init__(self, content: bytes) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(content))
        except (zipfile.BadZipFile, NotImplementedError, ValueError):
            raise Malformed("the zip is damaged or cut off") from None
        entries = self._zip.infolist()
        if len(entries) > MOST_ENTRIES:
            raise Malformed(f"the zip has more than the limit of {MOST_ENTRIES:,} files")
        paths = {PurePosixPath(entry.filename.replace("\\", "/")): entry for entry in entries}
        # Hidden files include the `._World.map` that macOS adds.
        self._members = {
            path: entry
            for path, entry in paths.items()
            if not (path.name.startswith(".") or entry.filename.endswith("/"))
        }
        self._unpacked: dict[PurePosixPath, int] = {}  # sizes

    def maps(self, stem: str) -> list[Source]:
        """Other programs use the suffix too, so a file is a map only if it has a map's heading."""
        paths = [path for path in self._members if path.suffix.lower() == SUFFIX]
        paths.sort(key=lambda path: (_key(path.stem) != _key(stem), _key(path.name), path))
        found, causes = [], []
        for path in paths:
            name = stem + SUFFIX if self._is_garbled(path) else path.name
            try:
                content = self._read(path, LARGEST_MAP)
                if not has_map_heading(decode(content).text):
                    raise Malformed("it is neither Conquest's nor Domination's")
                found.append(Source(File(name, content), partial(self._beside, path.parent)))
            except Malformed as cause:
                causes.append(f"{quoted(name, 60)} can't be used: {cause}")
            if len(found) > MOST_MAPS:
                raise Malformed(f"the zip has more than the limit of {MOST_MAPS} maps")
        if not found:
            raise Malformed(causes[0] if causes else f"the zip holds no {SUFFIX} file")
        return found

    def _is_garbled(self, path: PurePosixPath) -> bool:
        """Whether a name is in the code page of the zip's maker, which no zip records."""
        return not (path.name.isascii() or self._members[path].flag_bits & _UNICODE_NAME)

    def _beside(self, folder: PurePosixPath, name: str, limit: int) -> File:
        paths = [path for path in self._members if path.parent == folder]
        try:
            path = folder / _match(name, [path.name for path in paths])
            return File(path.name, self._read(path, limit))
        except files.Missing:
            wanted = {_ascii_part(unicodedata.normalize(form, name)) for form in ("NFC", "NFD")}
            alike = [p for p in paths if self._is_garbled(p) and _ascii_part(p.name) in wanted]
            if not alike:
                raise
        if len(alike) > 1:
            raise Malformed("the zip's names are not Unicode, and several could be this one")
        return File(name, self._read(alike[0], limit))

    def _read(self, path: PurePosixPath, limit: int) -> bytes:
        entry = self._members[path]
        files.check_size(entry.file_size, limit)
        self._unpacked[path] = entry.file_size
        if sum(self._unpacked.values()) > MOST_UNPACKED:
            most = MOST_UNPACKED // files.MEGABYTE
            raise Malformed(f"the zip unpacks to more than the limit of {most} MB")
        if entry.flag_bits & 1:
            raise Malformed("it needs a password")
        # With the other methods, `zipfile` can't be held to a size.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Malformed("it is packed in an unusual way, so unpack the zip yourself")
        try:
            with self._zip.open(entry) as member:
                return member.read(limit + 1)
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError):
            raise Malformed("it is damaged") from None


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


def _ascii_part(name: str) -> str:
    """What is the same in every code page, with a star for each stretch of the rest."""
    return re.sub(r"[^\x00-\x7f]+", "*", name).lower()
