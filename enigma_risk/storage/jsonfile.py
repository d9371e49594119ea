"""Reading JSON that may be damaged, foreign or hostile."""

import json

from ..models.data import Data, field
from ..models.errors import Malformed, TooNew, quoted
from .text import decode

_MOST_CONTAINERS = 100_000
_PADDING = "\0\x1a"  # which a crash, or a DOS editor, leaves after the end


def parse(content: bytes, name: str, newest: int) -> Data:
    """A file of the format called `name`, in any version up to `newest`."""
    return _parse_format(decode(content).text, name, newest)


def parse_own(content: bytes, name: str, newest: int) -> Data:
    """As `parse`, for a file that only the program writes, and so is in one of JSON's encodings.

    It spares a host that stays on the 24 MiB that chardet's language models would take.
    """
    try:
        return _parse_format(content.decode(json.detect_encoding(content)), name, newest)
    except UnicodeDecodeError:
        raise Malformed("it is not UTF-8 text") from None


def _parse_format(text: str, name: str, newest: int) -> Data:
    data = _parse(text.rstrip(_PADDING))
    _check_format(data, name, newest)
    return data


def _parse(text: str) -> Data:
    """A JSON object, or `Malformed` with the cause."""
    if not text.strip():
        raise Malformed("it is empty")
    if not text.lstrip().startswith("{"):
        if '"enigma-risk ' in text:
            raise Malformed('it has other text before its opening "{"')
        raise Malformed("it was not written by Enigma & Risk")
    if text.count("[") + text.count("{") > _MOST_CONTAINERS:
        raise Malformed(f"it has more than the limit of {_MOST_CONTAINERS:,} lists and objects")
    try:
        data: Data = json.loads(text, object_pairs_hook=_object, parse_int=_integer)
    except RecursionError:
        raise Malformed("it is nested too deeply") from None
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise Malformed("it is cut off before its end") from None
        raise Malformed(f"it is damaged at line {error.lineno}, column {error.colno}") from None
    return data


def _check_format(data: Data, name: str, newest: int) -> None:
    if data.get("format") != name:
        raise Malformed(f"it is not an {name} file")
    version = field(data, "version", int)
    if version > newest:
        raise TooNew(f"it is from a newer release (format {version}; this one reads {newest})")
    if version < 1:
        raise Malformed(f"there is no format {version}")


def _object(pairs: list[tuple[str, object]]) -> Data:
    data: Data = {}
    for key, value in pairs:
        if data.setdefault(key, value) is not value and data[key] != value:
            raise Malformed(f"it gives {quoted(key)} twice")
    return data


def _integer(digits: str) -> int:
    if len(digits) > 20:
        raise Malformed(f"the number {quoted(digits)} is too long")
    return int(digits)
