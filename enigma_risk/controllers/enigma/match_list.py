"""The player's challenges, read in the background and kept in step with the disk."""

from collections.abc import Callable
from datetime import datetime, timezone

from ...models.enigma.challenge import Line
from ...models.enigma.matches import KeptLine, Match, line_id, matches
from ...models.enigma.scoreboard import Heading
from ...storage.problems import Problems
from ...storage.scores import ATTEMPTS, CHALLENGE_RESULTS, CHALLENGES
from ..file_jobs import FileJobs
from ..services import AppServices
from . import contests


class MatchList:
    def __init__(self, services: AppServices, on_read: Callable[[], None]) -> None:
        self.listed: dict[str, Match] = {}  # by the challenge's id, the newest first
        self.headings: tuple[Heading, ...] | None = None  # None until all have been read
        self._all: dict[str, Match] = {}  # the deleted ones too
        self._complain, self._on_read = services.complain, on_read
        FileJobs(services).run(_every_match, self._read, "", quick=False)

    def keep(self, line: Line, own: bool) -> bool:
        """Store a line and list its challenge. Returns whether the line is new."""
        id_, now = line.challenge.id, datetime.now(timezone.utc).isoformat()
        earlier = CHALLENGES.find(line_id(line), self._complain)
        kept = KeptLine(line_id(line), line.text, now, earlier.own if earlier else own)
        new = not earlier or earlier.deleted
        if new:
            CHALLENGES.store(kept, self._complain, replace=True)
        self._add(Match(((line, kept.own),), contests.of_challenge(id_, self._complain)))
        return new

    def reread(self, id_: str) -> Match:
        """Another copy of the program may have gone on with the attempt."""
        self._add(self._all[id_]._replace(contest=contests.of_challenge(id_, self._complain)))
        return self._all[id_]

    def delete(self, id_: str) -> None:
        """The attempt stays, or else the player's own lines do, so that no known code is played."""
        match = self._all.pop(id_)
        needed = match.known and not match.contest.result
        staying = [line for line, own in match.lines if own and needed]
        for line, _ in match.lines:
            if line not in staying:
                CHALLENGES.delete(line_id(line))
            elif kept := CHALLENGES.find(line_id(line), self._complain):
                CHALLENGES.store(kept._replace(deleted=True), self._complain, replace=True)
        if staying:
            self._all[id_] = Match(tuple((line, True) for line in staying), match.contest, True)
        self._list()

    def _add(self, match: Match) -> None:
        id_ = match.challenge.id
        if earlier := self._all.get(id_):
            match = match._replace(lines=tuple(dict.fromkeys(earlier.lines + match.lines)))
        if id_ not in self.listed:
            self._all = {id_: match} | self._all
        self._all[id_] = match
        self._list()

    def _list(self) -> None:
        self.listed = {id_: match for id_, match in self._all.items() if not match.deleted}
        if self.headings is not None:
            self.headings = tuple(Heading.of(*each) for each in self.listed.items())

    def _read(self, stored: dict[str, Match]) -> None:
        """Any line that was kept while these were being read is added to them."""
        meanwhile, self._all, self.headings = self._all, stored, ()
        self._list()
        for match in meanwhile.values():
            self._add(match)
        self._on_read()


def _every_match(problems: Problems) -> dict[str, Match]:
    kept = CHALLENGES.read_all(problems)
    return matches(kept, ATTEMPTS.read_all(problems), CHALLENGE_RESULTS.read_all(problems))
