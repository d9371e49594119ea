"""A move: a small frozen value with a text form, such as `attack S1 S2 653 52`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import MISSING, dataclass, fields
from functools import lru_cache
from typing import ClassVar, Generic, TypeVar

from .chance import Chance
from .errors import Malformed, TooNew, quoted
from .observable import Event

S = TypeVar("S")
Transition = tuple[S, list[Event]]


@dataclass(frozen=True)
class Move(ABC, Generic[S]):
    """One change to a game. Its fields are whole numbers, or words without spaces."""

    word: ClassVar[str]  # begins its line in a save, so it can never change

    def decided(self, state: S, chance: Chance) -> Move[S]:
        """This move, with whatever chance decides written into it."""
        return self

    @abstractmethod
    def apply(self, state: S) -> Transition[S]:
        """The next state and what happened, or `Illegal`. A pure function."""

    def __str__(self) -> str:
        values = [(getattr(self, each.name), each.default) for each in fields(self)]
        while values and values[-1][0] == values[-1][1]:
            values.pop()
        return " ".join([self.word, *(str(value) for value, _ in values)])


class Notation(Generic[S]):
    def __init__(self, kinds: Iterable[type[Move[S]]]) -> None:
        self._kinds = {
            kind.word: (
                kind,
                [_number if each.type in (int, "int") else str for each in fields(kind)],
                sum(each.default is MISSING for each in fields(kind)),
            )
            for kind in kinds
        }
        self.read = lru_cache(maxsize=4096)(self._read)  # a long game repeats itself

    @property
    def words(self) -> set[str]:
        return set(self._kinds)

    def check_words(self, moves: Iterable[str]) -> None:
        """Refuse a kind of move that is unknown, far more quickly than a replay would."""
        for text in {text.partition(" ")[0]: text for text in moves}.values():
            self._read(text)

    def _read(self, text: str) -> Move[S]:
        name, *words = text.split() or [""]
        if name not in self._kinds:
            unknown = TooNew if name.isascii() and name.replace("-", "").isalpha() else Malformed
            raise unknown(f"There is no move called {quoted(name)}.")
        kind, readers, required = self._kinds[name]
        if not required <= len(words) <= len(readers):
            raise Malformed(f'It has the wrong number of words for "{name}".')
        return kind(*[reader(word) for reader, word in zip(readers, words, strict=False)])


def _number(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) < 10):
        raise Malformed(f"{quoted(word)} is not a number.")
    return int(word)
