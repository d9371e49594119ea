"""All that one player has of each challenge: the lines sent and pasted, and their own attempt."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from .. import names
from .attempts import Attempt, Contest, result_id
from .challenge import Challenge, Line, Play
from .results import Result


class KeptLine(NamedTuple):
    id: str
    line: str
    time: str  # at which it was made or pasted, in ISO 8601
    own: bool
    deleted: bool = False  # it is kept only to tell that the player knows the code


def line_id(line: Line) -> str:
    """A line has one id, so one's own stays so when it is pasted back."""
    return sha256(line.text.encode()).hexdigest()[:16]


class Match(NamedTuple):
    lines: tuple[tuple[Line, bool], ...]  # the earliest first, each with whether it is one's own
    contest: Contest
    deleted: bool = False

    @property
    def challenge(self) -> Challenge:
        return self.lines[0][0].challenge

    @property
    def title(self) -> str:
        line, own = self.lines[0]
        if not own:
            return f"From {_name(line) or 'a friend'}"
        return (
            "Set by you" if line.setter else "Passed on by you" if line.play else "Set by Rosetta"
        )

    @property
    def setter(self) -> bool:
        return any(own and line.setter for line, own in self.lines)

    @property
    def play(self) -> Play | None:
        """The player's own, once it is over. That of a code passed on is only in its line."""
        if self.contest.result and (attempt := self.contest.attempt):
            guesses = self.contest.guesses[len(self.challenge.given) :]
            return Play(tuple(guesses), attempt.helped, attempt.slips)
        return next((line.play for line, own in self.lines if own and line.play), None)

    @property
    def known(self) -> bool:
        """Whether the player has seen the code, and so can't play for it."""
        return self.setter or bool(self.play)

    @property
    def rivals(self) -> list[tuple[str, Play]]:
        """The others' names and results, the earliest first."""
        others = (line for line, own in self.lines if not own)
        return [(_name(line) or "A friend", line.play) for line in others if line.play]

    def line(self, name: str) -> Line:
        """What the player sends on."""
        return Line(self.challenge, name, self.play, self.setter)


def matches(
    kept: Iterable[KeptLine], attempts: Iterable[Attempt], results: Iterable[Result]
) -> dict[str, Match]:
    """By the challenge's id, the newest first."""
    lines, listed = defaultdict(list), set()
    for each in sorted(kept, key=lambda each: each.time):
        line = Line.read(each.line)
        lines[line.challenge.id].append((line, each.own))
        if not each.deleted:
            listed.add(line.challenge.id)
    begun, over = {each.id: each for each in attempts}, {each.id: each for each in results}
    contests = {
        id_: Contest(attempt=begun.get(id_), result=over.get(result_id(id_))) for id_ in lines
    }
    return {
        id_: Match(tuple(lines[id_]), contests[id_], id_ not in listed) for id_ in reversed(lines)
    }


def _name(line: Line) -> str:
    return names.tidy(line.name)
