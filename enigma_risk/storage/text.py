"""Bytes into text, for files as people really save them."""

from math import inf
from typing import NamedTuple

import charset_normalizer

from ..models.errors import Malformed

# Left to choose among all, detectors misread real maps. Without "ascii" in the list, this one
# doesn't prefer UTF-8 where that is valid. Latin-1 has the five bytes that 1252 lacks.
_ENCODINGS = [
    *("ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"),
    *("cp1252", "latin_1"),
]
# Many short samples are judged for plausibility, so that no one odd passage, such as a comment's
# row of stars, decides. The whole must still be valid in the encoding.
_SAMPLES, _SAMPLE_BYTES = 32, 16


class Decoded(NamedTuple):
    """A file's text comes with whether it was Unicode, or else was taken as Windows-1252."""

    text: str
    unicode: bool


def decode(content: bytes) -> Decoded:
    match = charset_normalizer.from_bytes(
        content,
        cp_isolation=_ENCODINGS,
        steps=_SAMPLES,
        chunk_size=_SAMPLE_BYTES,
        threshold=inf,  # no text is too odd
        language_threshold=inf,  # names are in no one language
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise Malformed("it is not text")
    text = str(match).lstrip("\ufeff").removeprefix("ï»¿").rstrip("\x1a\x00")
    return Decoded(text, match.encoding.startswith(("ascii", "utf")))
