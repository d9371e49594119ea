"""What people call themselves, and their files."""

import unicodedata
from itertools import groupby, islice

from .errors import Malformed

LONGEST = 20
TOO_LONG = f"A name has at most {LONGEST} characters."
_MOST_ACCENTS = 30  # on one letter, as in Unicode's stream-safe text; composing them is quadratic


def readable(name: str) -> str:
    """A file's name, with a ? for each control character, and each byte that is not text."""
    if not name.isprintable():
        name = "".join("?" if unicodedata.category(c) in ("Cc", "Cs") else c for c in name)
    return unicodedata.normalize("NFC", name)


def tidy(name: str) -> str:
    """A name with its accents composed, its spaces evened and no control characters."""
    # Not `isprintable`, whose verdict on a new emoji depends on the version of Python.
    letters: list[str] = []
    for category, run in groupby(name, unicodedata.category):
        if category in ("Cc", "Cs"):
            letters.append(" ")
        else:
            letters += islice(run, _MOST_ACCENTS if category == "Mn" else None)
    return " ".join(unicodedata.normalize("NFC", "".join(letters)).split())


def fitted(name: str) -> str:
    """Tidied, and cut to the longest that a name may be."""
    return tidy(name)[:LONGEST]


def check(name: str) -> None:
    if len(name) > LONGEST:
        raise Malformed(TOO_LONG)
