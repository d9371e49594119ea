"""Small JSON files of our own, each holding one NamedTuple: preferences, scores and the like."""

import json
import os
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any, Generic, TypeVar, get_type_hints

from ..models.data import Data, field
from ..models.errors import Refusal
from . import files, jsonfile
from .problems import Complain, Problems, bring_back, reported

R = TypeVar("R", bound=tuple[Any, ...])

VERSION = 1  # a new field has a default, so it needs no new version
_types_of = cache(get_type_hints)
_waiting: dict[Hashable, tuple[Callable[[], None], str]] = {}  # failed writes, each with its cause


def read(path: Path, name: str) -> Data:
    return jsonfile.parse(files.read_bytes(path, files.MEGABYTE), name, VERSION)


def write(path: Path, name: str, data: Data) -> None:
    try:
        text = json.dumps({"format": name, "version": VERSION, **data}, indent=1)
    except RecursionError:  # under a key that is only passed on
        raise Refusal(f"{path.name} is nested too deeply") from None
    files.keep(path, f"{text}\n".encode())


def attempt(key: Hashable, action: Callable[[], None]) -> None:
    """Write now. If that is refused, `retry` repeats it, unless a later write has the same key."""
    try:
        action()
    except Refusal as refusal:
        _waiting[key] = action, str(refusal)
    else:
        _waiting.pop(key, None)


def retry() -> None:
    for key, (action, _) in list(_waiting.items()):
        attempt(key, action)


def why_unsaved() -> str:
    """Empty unless some write is waiting for `retry`."""
    return next((cause for _, cause in _waiting.values()), "")


def unpack(kind: type[R], data: Data) -> R:
    """Fields with a default may be missing, which lets a later release add some."""
    defaults = getattr(kind, "_field_defaults", {})
    return kind(*(field(data, k, t, defaults.get(k)) for k, t in _types_of(kind).items()))


class RecordFolder(Generic[R]):
    """One kind of record, each in a file, so that two copies of the program need no lock.

    A record is a NamedTuple whose first field is an `id`, which names its file. `checked` raises
    `Malformed` for one that makes no sense.
    """

    def __init__(
        self, noun: str, kind: type[R], checked: Callable[[R], R] = lambda record: record
    ) -> None:
        self._noun = noun
        self._format = f"enigma-risk {noun}"
        self._kind = kind
        self._checked = checked
        self._unwritten: dict[Path, R] = {}

    @property
    def folder(self) -> Path:
        return files.home() / f"{self._noun.replace(' ', '-')}s"

    def holds_more_than(self, count: int) -> bool:
        """Quick, however many files there are."""
        with suppress(OSError), os.scandir(self.folder) as found:
            return any(islice(found, count, None))
        return False

    def read_all(self, problems: Problems) -> list[R]:
        """Any thread may call this. Records that still wait for the disk are among them."""
        folder, unwritten = self.folder, self._unwritten.copy()
        bring_back(folder, "*.json", self._read)
        found = {path: problems.read(path, self._read) for path in files.listing(folder, ".json")}
        found |= {path: record for path, record in unwritten.items() if path.parent == folder}
        return [record for record in found.values() if record]

    def find(self, id_: str, complain: Complain) -> R | None:
        path = self.folder / f"{id_}.json"
        with reported(complain) as problems:
            return self._unwritten.get(path) or problems.read(path, self._read)

    def store(self, record: R, complain: Complain, replace: bool = False) -> bool:
        """Whether it was taken. A record that is there already stays, unless `replace`."""
        path, earlier = self.folder / f"{record[0]}.json", self.find(record[0], complain)
        unreadable = not earlier and files.exists(path)
        if unreadable or (earlier and not replace):
            return False
        self._unwritten[path] = record
        attempt(path, partial(self._write, path))
        return True

    def delete(self, id_: str) -> None:
        path = self.folder / f"{id_}.json"
        self._unwritten.pop(path, None)
        attempt(path, partial(files.delete, path))

    def _read(self, path: Path) -> R:
        return self._checked(unpack(self._kind, read(path, self._format)))

    def _write(self, path: Path) -> None:
        record = self._unwritten[path]
        data = dict(zip(_types_of(self._kind), record, strict=True))
        write(path, self._format, data)
        del self._unwritten[path]
