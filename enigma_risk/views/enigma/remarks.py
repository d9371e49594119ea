"""What Rosetta and her enemies say. Their words, and the story's, are in `resources/enigma/`."""

import json
from collections import Counter
from functools import cache
from typing import Any, NamedTuple

from ...assets import RESOURCES
from ...models.enigma.events import WrenchStruck
from ...models.enigma.game import Enigma
from ...models.enigma.scoring import rank
from ...models.enigma.state import Phase, State, Wrench
from ...models.move import Transition
from ...models.observable import Event
from ..line_picker import LinePicker
from .topics import Occasion, occasion

ROSETTA = "Rosetta"
THROWERS = "Baron Skip", "Madame Smudge", "Doctor Tock"  # of the wrenches
THROWER_OF = dict(zip((Wrench.SKIP, Wrench.ERASE, Wrench.TICK), THROWERS, strict=True))


@cache
def script(name: str) -> dict[str, Any]:
    return dict(json.loads((RESOURCES / "enigma" / f"{name}.json").read_text(encoding="utf-8")))


class Remark(NamedTuple):
    text: str
    speaker: str = ROSETTA


class Commentator:
    """Remarks on each move that matters, and never twice alike in a campaign.

    Its choices follow from the game's id and moves alone. So it needs no place in a save: going
    over a restored campaign again tells it what has been said.
    """

    _game: Enigma | None
    _milestones: list[Transition[State]]

    def __init__(self) -> None:
        self._begin(None)

    def follow(self, game: Enigma) -> None:
        """Catch up with a game, whether by one move or from its start."""
        taken_up = game is not self._game
        if taken_up:
            self._begin(game)
        if self._milestones is not game.milestones:
            self._milestones, self._followed = game.milestones, 0
        for state, events in self._milestones[self._followed :]:
            for event in events:
                self._hear(event, state)
        self._followed = len(self._milestones)
        state = game.seen
        begun = len(game.moves) > (not state.campaign)  # the others open by themselves
        if taken_up and begun and not state.puzzle:
            where = "" if state.single else f"code {state.screen}, "
            row = max(1, len(state.rows) + (state.phase is Phase.GUESSING))
            self.remark = Remark(script("remarks")["restored"].format(where=where, row=row))

    def _hear(self, event: Event, state: State) -> None:
        if not (now := occasion(event, state, self._finished)):
            return
        self._heard[now.kind] += 1
        text = self._line(now, state.campaign).format(
            count=self._heard[now.kind],
            lights=state.lights,
            rank=rank(state.iq).title,
            row=len(state.rows),
            left=state.rows_left,
            cards=state.cards,
            **dict(now.facts),
        )
        speaker = THROWER_OF[event.wrench] if isinstance(event, WrenchStruck) else ROSETTA
        self.remark = Remark(text, speaker)
        if now.kind in ("broken", "lost", "gave up"):
            self._finished.append(state)

    def _begin(self, game: Enigma | None) -> None:
        self.remark = Remark("")
        self._game = game
        self._milestones = []
        self._followed = 0
        self._picker = LinePicker(game.id if game else "")
        self._heard: Counter[str] = Counter()
        self._finished: list[State] = []

    def _line(self, now: Occasion, campaign: bool) -> str:
        """When every line that fits has been said, a campaign gets one that counts such events."""
        lines = script("remarks")["topics"]
        topics = [*now.topics, now.kind]
        if not campaign and self._picker.said.issuperset(lines[now.kind]):
            self._picker.said.clear()
        for topic in topics:
            if line := self._picker.unsaid(lines[topic]):
                return line
        return str(script("remarks")["counted"][now.kind])
