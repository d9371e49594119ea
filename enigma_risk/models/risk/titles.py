"""Territories by their full names: what a sentence calls each, and which one typed words mean."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from .board import Board

_LONGEST = 24  # characters of a title in a sentence
_SHORTEST_TYPED = 3  # letters of a title that has been cut short
_SERIAL = re.compile(r"[A-Za-z]{1,3}[0-9]+")  # such as sp13, which tells less than the map's code
# The letters that Unicode does not take apart, and apostrophes, which don't end a word.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "\u0131": "i"}
    | dict.fromkeys("'’", "")
)


@lru_cache(maxsize=4)
def titles(board: Board) -> tuple[str, ...]:
    """By territory. The code on the map is added to a title that two share, or stands for none."""
    short = [
        title if len(title) <= _LONGEST else f"{title[: _LONGEST - 1].rstrip()}…"
        for _, title, *_ in board.territories
    ]
    uses = Counter(short)

    def told(name: str, title: str) -> str:
        if not title or _SERIAL.fullmatch(title):
            return name
        return title if uses[title] == 1 else f"{title} ({name})"

    return tuple(map(told, board.names, short))


def title(board: Board, name: str) -> str:
    return titles(board)[board.find(name)]


def plain_words(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN)
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def called(board: Board, words: Sequence[str]) -> list[int]:
    """The territories whose whole title is these plain words."""
    typed = "".join(words)
    return [land for land, own in enumerate(_words(board)) if typed and "".join(own) == typed]


def shortened_to(board: Board, words: Sequence[str]) -> list[int]:
    """The territories for which these plain words are short, as `w eur` or `britain` is."""
    if len("".join(words)) < _SHORTEST_TYPED or any(word.isdigit() for word in words):
        return []
    return [
        land
        for land, own in enumerate(_words(board))
        if any(
            all(map(str.startswith, own[start:], words))
            for start in range(len(own) - len(words) + 1)
        )
    ]


@lru_cache(maxsize=4)
def _words(board: Board) -> list[list[str]]:
    return [plain_words(land.title) for land in board.territories]
