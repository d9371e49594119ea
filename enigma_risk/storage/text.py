"""Bytes into text, for files as people really save them."""

from typing import NamedTuple

import chardet

from ..models.errors import Malformed

# Left to choose among all encodings, chardet misreads real maps.
_ENCODINGS = [
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be", "cp1252", "mac-roman"),
]


class Decoded(NamedTuple):
    text: str
    encoding: str  # Python's name for it


def decode(content: bytes) -> Decoded:
    encoding = chardet.detect(
        content, include_encodings=_ENCODINGS, max_bytes=len(content) or 1, compat_names=False
    )["encoding"]
    if encoding is None:
        raise Malformed("it is not text")
    return Decoded(content.decode(encoding, "replace"), encoding)
