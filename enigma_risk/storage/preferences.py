"""The preferences file."""

from functools import partial
from pathlib import Path

from ..models.data import Data
from ..models.errors import TooNew, quoted
from ..models.preferences import SPEEDS, VOLUMES, Choices
from . import files, records
from .problems import Complain, read_one

FORMAT = "enigma-risk preferences"


def load(complain: Complain) -> Choices:
    return records.unpack(Choices, read_one(_path(), _read, complain) or {})


def store(name: str, value: object, complain: Complain) -> None:
    """Change one preference, and keep whatever another copy or release has chosen."""
    path = _path()
    records.attempt((path, name), partial(_change, path, name, value, complain))


def _change(path: Path, name: str, value: object, complain: Complain) -> None:
    data = read_one(path, _read, complain)
    if data or not files.exists(path):  # never over a file that could not be read
        records.write(path, FORMAT, {**(data or {}), name: value})


def _path() -> Path:
    return files.home() / "preferences.json"


def _read(path: Path) -> Data:
    data = records.read(path, FORMAT)
    choices = records.unpack(Choices, data)
    if choices.animation not in SPEEDS:
        raise TooNew(f"there is no animation speed {quoted(choices.animation)}")
    if choices.volume not in VOLUMES:
        raise TooNew(f"the volume must be from {VOLUMES[0]} to {VOLUMES[-1]}")
    return data
