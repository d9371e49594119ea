"""Reading files as people really save them, and writing them so that none is ever half there."""

import json
import os
import re
import stat
from contextlib import suppress
from pathlib import Path

from ..models.data import Data, field
from ..models.errors import Malformed, Refusal, quoted

MEGABYTE = 1_000_000
DEEPEST = 16  # levels of JSON; our own files have five


class FileTrouble(Refusal):
    """The system would not read or write a file."""


def home() -> Path:
    """The folder of all the user's files."""
    if chosen := os.environ.get("ENIGMA_RISK_HOME"):
        return Path(chosen).expanduser().absolute()
    import platformdirs  # slow to import, and a portable copy has no use for it

    return platformdirs.user_data_path("enigma-risk", appauthor=False, roaming=True)


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).rstrip(".").lower()


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if not stat.S_ISREG(path.stat().st_mode):  # opening a pipe would wait for ever
            raise FileTrouble("it is a folder" if path.is_dir() else "it is not an ordinary file")
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise FileTrouble(cause(error)) from error
    if len(content) > limit:
        raise Malformed(f"it is larger than the limit of {limit / MEGABYTE:g} MB")
    return content


def decode(content: bytes) -> str:
    """Text in UTF-8, UTF-16 or UTF-32, with or without a mark, or else in Windows' Latin."""
    encoding = json.detect_encoding(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError:
        text = content.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")
    return text.lstrip("\ufeff").rstrip("\x1a\x00")


def parse_json(text: str) -> Data:
    """A JSON object, or `Malformed` with the cause."""
    if not text.strip():
        raise Malformed("it is empty")
    if not text.lstrip().startswith("{"):
        raise Malformed("it was not written by Enigma & Risk")
    _check_depth(text)
    try:
        data: Data = json.loads(text, object_pairs_hook=_object, parse_int=_integer)
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise Malformed("it is cut off before its end") from None
        raise Malformed(f"it is damaged at line {error.lineno}, column {error.colno}") from None
    return data


def check_format(data: Data, name: str, newest: int) -> None:
    if data.get("format") != name:
        raise Malformed(f"it is not an {name} file")
    version = field(data, "version", int)
    if version > newest:
        raise Malformed(f"it is from a newer release (format {version}; this one reads {newest})")
    if version < 1:
        raise Malformed(f"there is no format {version}")


def _check_depth(text: str) -> None:
    if text.count("[") + text.count("{") > 100_000:
        raise Malformed("it has more than the limit of 100,000 lists and objects")
    depth = 0
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    for bracket in re.finditer(r"[][{}]", "".join(unescaped.split('"')[::2])):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > DEEPEST:
            raise Malformed(f"it is nested deeper than the limit of {DEEPEST} levels")
        if depth <= 0:
            break


def _object(pairs: list[tuple[str, object]]) -> Data:
    data: Data = {}
    for key, value in pairs:
        if data.setdefault(key, value) != value:
            raise Malformed(f"it gives {quoted(key)} twice")
    return data


def _integer(digits: str) -> int:
    if len(digits) > 20:
        raise Malformed(f"the number {quoted(digits)} is too long")
    return int(digits)


def write(path: Path, content: bytes) -> None:
    """Replace the file in one step: whatever goes wrong, it is either the old one or the new."""
    path = Path(os.path.realpath(path))  # write through a link, not over it
    draft = path.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise FileTrouble(cause(error)) from error


def keep(path: Path, content: bytes) -> None:
    """Write one of our own files, making its folder if that has gone."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileTrouble(cause(error)) from error
    write(path, content)
