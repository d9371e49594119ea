"""What is stored about scenarios: each attempt as it goes, and how each ended."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .scenario import Scenario

DEFEATS_TO_PASS = 2  # after which the next scenario opens all the same
HINT, RESTORE, SEED = "hint", "restore", "seed"
AIDS = {
    HINT: "Help has limited you to one medal.",
    RESTORE: "Going back has limited you to one medal.",
    SEED: "Dice from --seed limit you to one medal.",
}


class Attempt(NamedTuple):
    """The moves of one game that can't be taken back, kept where no save can change them."""

    id: str  # the game's, or for a battle of the day its date, as 19960628
    game: str
    begun: str  # the date on which it was, as 1996-06-28
    moves: str = ""  # a line for each
    chance: str = ""  # after those moves, as in a save
    aid: str = ""  # the first of `AIDS` that the player had

    def leads_to(self, moves: Sequence[str]) -> bool:
        own = self.moves.splitlines()
        return list(moves[: len(own)]) == own

    def after(self, moves: Sequence[str], chance: int) -> Attempt:
        """Moves that leave its line were made knowing the dice, which is an aid."""
        if self.leads_to(moves):
            return self._replace(moves="\n".join(moves), chance=f"{chance:016x}")
        retraced = self.moves.splitlines()[: len(moves)] == list(moves)
        return self if retraced else self.aided(RESTORE)

    def aided(self, aid: str) -> Attempt:
        return self._replace(aid=self.aid or aid)


class Result(NamedTuple):
    id: str  # the game's and its medals, or for a battle of the day its date
    scenario: str  # its key
    medals: int  # 0 for a defeat
    rounds: int
    armies: int = 0  # left at the end
    aided: bool = False


class Stage(NamedTuple):
    """How the player stands with one scenario of the campaign."""

    scenario: Scenario
    medals: int  # the most in one game
    defeats: int
    open: bool

    @property
    def passable(self) -> bool:
        """Whether the way beyond it is open. Nobody has to take a lesson."""
        return bool(self.medals or self.defeats >= DEFEATS_TO_PASS or self.scenario.lessons)


def stages(campaign: Sequence[Scenario], results: Iterable[Result]) -> list[Stage]:
    """One that has been played stays open, even if an earlier result goes missing."""
    medals: dict[str, list[int]] = {}
    for result in results:
        medals.setdefault(result.scenario, []).append(result.medals)
    found: list[Stage] = []
    for scenario in campaign:
        own = medals.get(scenario.key, [])
        reached = not found or (found[-1].open and found[-1].passable) or bool(own)
        found.append(Stage(scenario, max(own, default=0), own.count(0), reached))
    return found


def next_stage(found: Sequence[Stage], last: str = "") -> int:
    """Where to go on from the scenario with the key `last`, or else from the furthest played."""
    played = [n for n, stage in enumerate(found) if stage.medals or stage.defeats]
    named = [n for n, stage in enumerate(found) if stage.scenario.key == last]
    number = max(named or played, default=0)
    return min(number + bool(found[number].medals), len(found) - 1)
