"""Small JSON files of our own, each holding one NamedTuple: preferences and scores."""

import json
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

from ..models.data import Data, field
from . import files, jsonfile

R = TypeVar("R", bound=tuple[Any, ...])

_VERSION = 1


def read(path: Path, name: str) -> Data:
    return jsonfile.read(path, name, _VERSION, files.MEGABYTE)


def write(path: Path, name: str, data: Data) -> None:
    text = json.dumps({"format": name, "version": _VERSION, **data}, indent=1)
    files.keep(path, f"{text}\n".encode())


def unpack(kind: type[R], data: Data) -> R:
    """Fields with a default may be missing, which lets a later release add some."""
    defaults = getattr(kind, "_field_defaults", {})
    return kind(*(field(data, k, t, defaults.get(k)) for k, t in get_type_hints(kind).items()))
