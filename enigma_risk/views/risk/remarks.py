"""What the generals say. Their words are in `resources/risk/remarks.json`.

It is all worked out from what the screen shows, so a general can't let a secret slip.
"""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from ...assets import RESOURCES
from ...models.observable import Event
from ...models.risk import events
from ...models.risk.outcome import ranking
from ...models.risk.players import PERSON
from ...models.risk.state import Battle, State
from ...models.risk.titles import titles
from ..line_picker import LinePicker
from .players import name_of
from .portraits import CALM, PLEASED, VEXED

# The look that goes with each kind of occasion, from the least notable to the most.
KINDS = {
    "grudge": CALM,
    "traded": PLEASED,
    "ahead": PLEASED,
    "leader": VEXED,
    "greeting": CALM,
    "held": PLEASED,
    "failed": VEXED,
    "betrayed": VEXED,
    "taken": PLEASED,
    "broke": PLEASED,
    "lost": VEXED,
    "victor": PLEASED,
    "out": VEXED,
    "beaten": VEXED,
    "won": PLEASED,
}
_RANKS = {kind: rank for rank, kind in enumerate(KINDS)}
_PEACE = 3  # whole rounds without a fight, after which an attack is a betrayal
_HEAVY_LOSS = 3  # armies
_RUNAWAY = 0.45  # of all territories
_CLEAR_LEAD = 1.3  # times an equal share of them
_MEMORY = 12  # rounds, after which a line may be said again
_MUSING = 3  # rounds between remarks on a state of affairs
_GREETING = 3  # the last round in which a general who has not yet got a word in says hello
# In a computer's moves: how long a remark stays, and how soon a lesser or a greater may follow.
_STAYS, _READ, _GLANCED = 12, 5, 3
_PERSONS_MOVE = 4  # takes as long as so many of a computer's


@cache
def script() -> dict[str, dict[str, list[str]]]:
    """The lines, by general and kind of occasion."""
    return dict(json.loads((RESOURCES / "risk" / "remarks.json").read_text(encoding="utf-8")))


class Occasion(NamedTuple):
    seat: int  # who might speak
    kind: str
    facts: Mapping[str, object]


class Remark(NamedTuple):
    seat: int
    kind: str
    text: str

    @property
    def look(self) -> str:
        return KINDS[self.kind]


class Commentator:
    """Follows one game, and has the remark that is to be shown now."""

    def __init__(self) -> None:
        self._sight: tuple[int, ...] | None = None
        self._begin(0, "")

    def _begin(self, round: int, seed: str) -> None:
        self._since = self._forgotten = round
        self._picker = LinePicker(seed)
        self._remark: Remark | None = None
        self._age = _STAYS
        self._greeted: set[int] = set()
        self._fought: dict[frozenset[int], int] = {}  # the last round in which each pair did

    def remark(self, state: State) -> Remark | None:
        """What was said in one side's fog is not for the next side at the screen."""
        return self._remark if state.sight_of == self._sight and self._age < _STAYS else None

    def hear(self, event: Event, state: State) -> None:
        """`state` is what the screen shows after the move that caused `event`."""
        if not state.round or not any(player.general for player in state.players):
            return
        if not self._since or state.sight_of != self._sight:
            self._sight = state.sight_of
            self._begin(state.round, str(state.owners))
        by_person = state.players[state.player].level == PERSON
        if isinstance(event, events.Placed | events.Moved | events.Rolled):
            self._age += _PERSONS_MOVE if by_person else 1
        elif isinstance(event, events.TurnBegan) and by_person:
            self._age = _STAYS
        if state.round >= self._forgotten + _MEMORY:
            self._forgotten = state.round
            self._picker.said.clear()
        for occasion in self._occasions(event, state):
            if self._may_speak(occasion) and (remark := _said(occasion, state, self._picker)):
                self._remark, self._age = remark, 0
                if remark.kind == "greeting":
                    self._greeted.add(remark.seat)
                break

    def _may_speak(self, occasion: Occasion) -> bool:
        last, rank = self._remark, _RANKS[occasion.kind]
        if not last or rank <= _RANKS[last.kind]:
            return self._age >= _READ
        return self._age >= _GLANCED or rank >= _RANKS["victor"]

    def _occasions(self, event: Event, state: State) -> Iterator[Occasion]:
        """Those that `event` gives, the best first."""
        match event:
            case events.TurnBegan(seat):
                if state.round <= _GREETING and seat not in self._greeted:
                    yield Occasion(seat, "greeting", {})
                yield from _at_turn(state, seat)
            case events.Traded(seat, armies):
                yield Occasion(seat, "traded", {"armies": armies})
            case events.Rolled(battle, losses):
                yield from self._betrayal(state, battle)
                yield from _repulse(state, battle, *losses)
            case events.Conquered(seat, land, loser):
                yield from _conquest(state, seat, land, loser)
            case events.Eliminated(seat) if (victor := state.put_out_by(seat)) is not None:
                yield Occasion(seat, "out", {"rival": name_of(state, victor)})
                yield Occasion(victor, "victor", {"rival": name_of(state, seat)})

    def _betrayal(self, state: State, battle: Battle) -> list[Occasion]:
        """In fog, a peace is known only to those who kept it."""
        pair = frozenset((battle.attacker, battle.defender))
        last, self._fought[pair] = self._fought.get(pair, self._since - 1), state.round
        if state.round - last > _PEACE and any(map(state.knows_all_of, pair)):
            facts = {"rival": name_of(state, battle.attacker)}
            return [Occasion(battle.defender, "betrayed", facts)]
        return []


def last_word(state: State) -> Remark | None:
    """On a game that has been won: from a general who won it, or else the best placed."""
    picker = LinePicker(str(state.armies))
    for seat in ranking(state) if state.winners else ():
        kind = "won" if seat in state.winners else "beaten"
        occasion = Occasion(seat, kind, {"rival": name_of(state, state.winners[0])})
        if remark := _said(occasion, state, picker):
            return remark
    return None


def _said(occasion: Occasion, state: State, picker: LinePicker) -> Remark | None:
    seat, kind, facts = occasion
    general = state.players[seat].in_command
    lines = script()[general.key].get(kind, ()) if general else ()
    line = picker.unsaid(lines)
    return Remark(seat, kind, line.format(**facts)) if line else None


def _at_turn(state: State, seat: int) -> Iterator[Occasion]:
    if (state.round + seat) % _MUSING == 0:
        leader = max(state.seats, key=state.owners.count)
        held = state.owners.count(leader)
        share = max(_RUNAWAY, _CLEAR_LEAD / (len(state.seats) - len(state.out)))
        if held > share * len(state.board) and state.knows_all_of(leader):
            if leader == seat:
                yield Occasion(seat, "ahead", {"held": held})
            elif leader not in state.side(seat):
                yield Occasion(seat, "leader", {"held": held, "rival": name_of(state, leader)})
        if (enemy := state.worst_enemy(seat)) is not None:
            yield Occasion(seat, "grudge", {"rival": name_of(state, enemy)})


def _repulse(state: State, battle: Battle, lost: int, won: int) -> Iterator[Occasion]:
    source, target, attacker, defender = battle[:4]
    if state.owners[target] != defender or lost <= won:
        return
    facts = {"land": titles(state.board)[target], "rival": name_of(state, attacker), "lost": lost}
    if lost >= _HEAVY_LOSS:
        yield Occasion(attacker, "failed", facts)
    if lost >= _HEAVY_LOSS or state.armies[source] == 1:
        yield Occasion(defender, "held", facts)


def _conquest(state: State, seat: int, land: int, loser: int) -> Iterator[Occasion]:
    continent = state.board.continents[state.board.territories[land].continent]
    if continent.bonus <= 0:
        return
    place = {"continent": continent.title, "land": titles(state.board)[land]}
    against_loser = {**place, "rival": name_of(state, loser)}
    if all(state.owners[each] == loser for each in continent.members if each != land):
        answers = [
            Occasion(loser, "lost", {**place, "rival": name_of(state, seat)}),
            Occasion(seat, "broke", against_loser),
        ]
        yield from answers if state.round % 2 else reversed(answers)
    elif state.holder(continent) == seat:
        yield Occasion(seat, "taken", against_loser)
