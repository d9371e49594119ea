"""The preferences file."""

from pathlib import Path

from ..models.data import Data
from ..models.errors import Malformed, Refusal, quoted
from ..models.preferences import SPEEDS, Choices
from . import files, records

FORMAT = "enigma-risk preferences"


def load(complain: files.Complain) -> Choices:
    try:
        return records.unpack(Choices, _read(complain))
    except Refusal as refusal:
        complain("The preferences can’t be read.", refusal)
        return Choices()


def store(name: str, value: object, complain: files.Complain) -> None:
    """Change one preference, and keep whatever another copy of the program has chosen."""
    try:
        records.write(_path(), FORMAT, {**_read(complain), name: value})
    except Refusal as refusal:
        complain("The preferences can’t be saved.", refusal)


def _path() -> Path:
    return files.home() / "preferences.json"


def _read(complain: files.Complain) -> Data:
    def checked(path: Path) -> Data:
        data = records.read(path, FORMAT)
        if (speed := records.unpack(Choices, data).animation) not in SPEEDS:
            raise Malformed(f"there is no animation speed {quoted(speed)}")
        return data

    return files.salvage(_path(), checked, complain) or {}
