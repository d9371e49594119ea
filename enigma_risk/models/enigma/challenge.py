"""A challenge, and the line of text that carries it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import Enum
from hashlib import sha256
from typing import NamedTuple

from .. import names, pasted_line
from ..errors import Malformed, TooNew
from .code import COLOURS
from .puzzle import Puzzle
from .rules import USUAL, Rules
from .state import UNKNOWN, State

WORD = "ROSETTA"
SALTS = 2**20

# Version 1 of the line is one number, whose digits each have a base of their own. None of these
# may change, since a line gives the same game in every release.
_VERSION = 1
_SIZES = range(3, 9), range(4, 8), range(6, 11)  # lights, colours and rows
_GRADES = "", "easy", "medium", "hard"
_GUESS_COUNTS, _SLIPS = 11, 100

_Digit = tuple[int, int]  # its value and its base


class Challenge(NamedTuple):
    salt: int  # tells it from another with the same code
    code: str
    rules: Rules = USUAL
    grade: str = ""  # if it is a puzzle
    given: tuple[str, ...] = ()  # the puzzle's guesses

    @classmethod
    def passed_on(cls, game_id: str, state: State) -> Challenge:
        """A finished screen, which makes the same challenge however often it is passed on."""
        screen = f"{game_id} {state.screen} {state.retries}"
        salt = int(sha256(screen.encode()).hexdigest(), 16) % SALTS
        if not state.puzzle:
            return cls(salt, state.code, state.rules)
        given = tuple(guess for guess, _ in state.puzzle.rows)
        return cls(salt, state.code, USUAL, state.puzzle.grade, given)

    @property
    def id(self) -> str:
        return sha256(_packed(_challenge_digits(self))).hexdigest()[:16]

    @property
    def lights(self) -> int:
        return len(self.code)

    @property
    def puzzle(self) -> Puzzle | None:
        return Puzzle.of(self.code, self.given, self.grade) if self.grade else None

    @property
    def terms(self) -> str:
        """Such as `4 lights, no repeats`."""
        kind = [f"{self.grade} puzzle"] if self.grade else self.rules.differences
        return ", ".join([f"{self.lights} lights", *kind])


class Play(NamedTuple):
    """How one player's attempt went."""

    guesses: tuple[str, ...]  # their own, without a puzzle's given ones
    helped: bool = False
    slips: int = 0

    @classmethod
    def of(cls, state: State, gone_back: bool = False) -> Play:
        """A challenge has no punch cards, so one that was spent counts as help, as a seed does."""
        own = state.rows[len(state.puzzle.rows) if state.puzzle else 0 :]
        helped = state.helped or state.seeded or gone_back or bool(state.marks.strip(UNKNOWN))
        return cls(tuple(row.guess for row in own if row.guess), helped, state.slips)

    def broke(self, challenge: Challenge) -> bool:
        return challenge.code in self.guesses

    def outcome(self, challenge: Challenge) -> str:
        if not self.broke(challenge):
            verdict = "not solved" if challenge.grade else "not broken"
        elif not challenge.grade:
            verdict = f"broken on row {len(self.guesses)}"
        else:
            verdict = f"solved at try {self.slips + 1}" if self.slips else "solved at once"
        return verdict + (", with help" if self.helped else "")

    def standing(self, challenge: Challenge) -> tuple[bool, bool, int]:
        """The lower wins: first by breaking the code, then by having no help, then by tries."""
        if not self.broke(challenge):
            return True, False, 0
        return False, self.helped, len(self.guesses) + self.slips


class _Sender(Enum):
    UNPLAYED = 0
    SETTER = 1
    PLAYED = 2


class Line(NamedTuple):
    """A challenge as one player sends it. A result is the same line, with their play in it."""

    challenge: Challenge
    name: str = ""
    play: Play | None = None
    setter: bool = False  # they chose the code

    @classmethod
    def read(cls, text: str) -> Line:
        """The first in `text`, among whatever other words."""
        content = pasted_line.read(WORD, text, "challenge")
        if content[:1] > bytes([_VERSION]):
            raise TooNew("the challenge was made by a newer release")
        line = _Reader(content[1:]).line()
        if line._content != content or not line._makes_sense:
            raise Malformed("the challenge describes no game that can be played")
        return line

    @property
    def text(self) -> str:
        return pasted_line.write(WORD, self._content)

    @property
    def _content(self) -> bytes:
        digits, play = list(_challenge_digits(self.challenge)), self.play
        sender = _Sender.PLAYED if play else _Sender.SETTER if self.setter else _Sender.UNPLAYED
        digits.append((sender.value, len(_Sender)))
        if play:
            digits += _guess_digits(play.guesses)
            digits += [(play.helped, 2), (min(play.slips, _SLIPS - 1), _SLIPS)]
        digits += [(byte, 256) for byte in self.name.encode()]
        return bytes([_VERSION]) + _packed(digits)

    @property
    def _makes_sense(self) -> bool:
        challenge, rules = self.challenge, self.challenge.rules
        guesses = challenge.given + (self.play.guesses if self.play else ())
        return (
            not rules.conflict(challenge.lights)
            and rules.allows(challenge.code)
            and (not challenge.grade or (rules == USUAL and 0 < len(challenge.given) < rules.rows))
            and len(guesses) <= rules.rows
            and challenge.code not in challenge.given + guesses[:-1]
            and set("".join(guesses)) <= set(rules.palette)
            and len(self.name) <= names.LONGEST
        )


def _challenge_digits(challenge: Challenge) -> Iterator[_Digit]:
    colours, repeats, rows, strict = challenge.rules
    for size, sizes in zip((challenge.lights, colours, rows), _SIZES, strict=True):
        yield sizes.index(size), len(sizes)
    yield from [(repeats, 2), (strict, 2), (challenge.salt, SALTS), *_code_digits(challenge.code)]
    yield _GRADES.index(challenge.grade), len(_GRADES)
    if challenge.grade:
        yield from _guess_digits(challenge.given)


def _guess_digits(guesses: tuple[str, ...]) -> list[_Digit]:
    return [(len(guesses), _GUESS_COUNTS), *_code_digits("".join(guesses))]


def _code_digits(code: str) -> list[_Digit]:
    return [(COLOURS.index(colour), len(COLOURS)) for colour in code]


def _packed(digits: Iterable[_Digit]) -> bytes:
    """The first digit is the lowest."""
    number = 0
    for value, base in reversed(list(digits)):
        number = number * base + value
    return _as_bytes(number)


def _as_bytes(number: int) -> bytes:
    return number.to_bytes((number.bit_length() + 7) // 8, "little")


class _Reader:
    """Takes the digits off a line's number, from the lowest."""

    def __init__(self, packed: bytes) -> None:
        self._number = int.from_bytes(packed, "little")

    def line(self) -> Line:
        lights, colours, rows = (sizes[self._digit(len(sizes))] for sizes in _SIZES)
        rules = Rules(colours, self._flag(), rows, self._flag())
        salt, code = self._digit(SALTS), self._code(lights)
        grade = _GRADES[self._digit(len(_GRADES))]
        challenge = Challenge(salt, code, rules, grade, self._guesses(lights) if grade else ())
        sender, play = _Sender(self._digit(len(_Sender))), None
        if sender is _Sender.PLAYED:
            play = Play(self._guesses(lights), self._flag(), self._digit(_SLIPS))
        name = _as_bytes(self._number).decode(errors="replace")
        return Line(challenge, name, play, sender is _Sender.SETTER)

    def _guesses(self, lights: int) -> tuple[str, ...]:
        return tuple(self._code(lights) for _ in range(self._digit(_GUESS_COUNTS)))

    def _code(self, lights: int) -> str:
        return "".join(COLOURS[self._digit(len(COLOURS))] for _ in range(lights))

    def _flag(self) -> bool:
        return bool(self._digit(2))

    def _digit(self, base: int) -> int:
        self._number, value = divmod(self._number, base)
        return value
