"""What a player may see of a challenge. The code and the others' rows wait until it is known."""

from __future__ import annotations

from typing import NamedTuple

from ..words import counted
from .challenge import Challenge, Play
from .code import answer
from .matches import Match
from .state import Row


class Heading(NamedTuple):
    """A challenge's place in the list of them."""

    id: str
    title: str
    status: str
    waiting: bool  # to be played

    @classmethod
    def of(cls, id_: str, match: Match) -> Heading:
        if match.play:
            status = match.play.outcome(match.challenge)
        elif match.setter:
            status = counted(len(match.rivals), "result") if match.rivals else "no result yet"
        else:
            status = "begun" if match.contest.attempt else "to play"
        return cls(id_, match.title, status.capitalize(), not match.known)


class Column(NamedTuple):
    name: str
    outcome: str
    rows: tuple[Row, ...]  # one that is still secret is blank
    given: int = 0  # so many of the first rows are a puzzle's


class Scoreboard(NamedTuple):
    id: str
    title: str
    terms: str
    lights: int
    code: str  # empty while it is to be played
    begun: bool
    finished: bool  # the player's attempt, which can then be replayed
    setter: bool
    own: Column | None  # for the one who set it, the result before the rival's, if any
    rival: Column | None
    rival_number: int  # counted from 1
    rivals: int
    verdict: str

    @classmethod
    def of(cls, match: Match, rival: int) -> Scoreboard:
        """`rival` is an index into the others' results."""
        challenge, rivals, play = match.challenge, match.rivals, match.play
        own, theirs, verdict = None if match.setter else _own_column(match), None, ""
        if match.setter and len(rivals) > 1:
            own = _column(challenge, *rivals[rival % len(rivals) - 1], shown=True)
        if rivals:
            name, other = rivals[rival]
            theirs = _column(challenge, name, other, match.known)
            verdict = _verdict(challenge, play, name, other) if play else ""
        return cls(
            challenge.id,
            match.title,
            challenge.terms,
            challenge.lights,
            challenge.code if match.known else "",
            bool(match.contest.attempt),
            bool(match.contest.result),
            match.setter,
            own,
            theirs,
            rival % len(rivals) + 1 if rivals else 0,
            len(rivals),
            verdict,
        )


def _own_column(match: Match) -> Column:
    challenge, contest = match.challenge, match.contest
    if match.play:
        return _column(challenge, "You", match.play, True)
    so_far = Play(tuple(contest.guesses[len(challenge.given) :]))
    if not contest.attempt:
        return Column("You", "Not played yet", ())
    return _column(challenge, "You", so_far, True)._replace(outcome="Begun")


def _column(challenge: Challenge, name: str, play: Play, shown: bool) -> Column:
    guesses = challenge.given + play.guesses
    rows = (Row(each, answer(challenge.code, each)) if shown else Row("", None) for each in guesses)
    return Column(name, play.outcome(challenge).capitalize(), tuple(rows), len(challenge.given))


def _verdict(challenge: Challenge, own: Play, name: str, other: Play) -> str:
    ours, theirs = own.standing(challenge), other.standing(challenge)
    return "A draw." if ours == theirs else "You win." if ours < theirs else f"{name} wins."
