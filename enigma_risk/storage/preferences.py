"""The preferences file."""

import json
import os

from ..models.data import field
from ..models.errors import Malformed, quoted
from ..models.preferences import SPEEDS, Choices
from . import files

FORMAT = "enigma-risk preferences"
VERSION = 1
NAME = "preferences.json"


def load() -> Choices:
    path = files.home() / NAME
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises if the folder is locked)
        return Choices()
    data = files.parse_json(files.decode(files.read_bytes(path, files.MEGABYTE)))
    files.check_format(data, FORMAT, VERSION)
    defaults = Choices()._asdict()
    choices = Choices(**{key: field(data, key, type(v), v) for key, v in defaults.items()})
    if choices.animation not in SPEEDS:
        raise Malformed(f"there is no animation speed {quoted(choices.animation)}")
    return choices


def store(choices: Choices) -> None:
    data = {"format": FORMAT, "version": VERSION, **choices._asdict()}
    files.keep(files.home() / NAME, json.dumps(data, indent=1).encode() + b"\n")
