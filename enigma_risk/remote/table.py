"""What one screen knows of the people in a game: who sits where, who is away, and their chat."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from ..models.data import Data, field, items
from ..models.errors import Malformed, quoted
from ..models.names import LONGEST
from ..models.risk import players
from ..models.risk.players import Player
from ..models.risk.state import State
from .protocol import LONGEST_REMARK, text

REMARKS_KEPT = 40
CALL, REMATCH = PROPOSALS = "call", "rematch"  # each needs everyone's agreement


class Holder(Enum):
    HOST = "host"  # a person at the host's machine
    COMPUTER = "computer"
    GUEST = "guest"
    AWAY = "away"  # a guest with no link now
    OPEN = "open"  # for a guest who has not come yet


class Remark(NamedTuple):
    number: int
    name: str
    colour: str  # empty for a host who has no seat
    text: str
    allied: bool = False  # said to the speaker's side alone

    @classmethod
    def from_data(cls, data: Data) -> Remark:
        colour = field(data, "colour", str)
        return cls(
            field(data, "number", int),
            text(data, "name")[:LONGEST],
            colour if colour in players.COLOURS else "",
            text(data, "text")[:LONGEST_REMARK],
            field(data, "allied", bool, False),
        )


class Table(NamedTuple):
    players: tuple[Player, ...]  # as the game began
    holders: tuple[Holder, ...]
    hints: bool
    agreed: dict[str, tuple[int, ...]]  # the seats that have, by proposal
    chat: tuple[Remark, ...]
    marks: tuple[tuple[int, str], ...] = ()  # those of the guest's side: each seat and territory

    def held_by(self, *holders: Holder) -> list[int]:
        return [seat for seat, holder in enumerate(self.holders) if holder in holders]

    def deciding(self, proposal: str, state: State) -> set[int]:
        """The seats that must agree to it."""
        people = set(self.held_by(Holder.HOST, Holder.GUEST, Holder.AWAY))
        return people - {*state.out, *state.resigned} if proposal == CALL else people

    def free_colours(self, seat: int | None) -> list[str]:
        """Those that a guest may choose, who has this seat or none yet."""
        others = set(range(len(self.players))) - {seat, *self.held_by(Holder.OPEN)}
        taken = {self.players[other].colour for other in others}
        return [colour for colour in players.COLOURS if colour not in taken]

    def to_data(self) -> Data:
        seats = zip(self.players, self.holders, strict=True)
        return {
            "seats": [{**player._asdict(), "holder": holder.value} for player, holder in seats],
            "hints": self.hints,
            "agreed": {proposal: list(seats) for proposal, seats in self.agreed.items()},
            "chat": [remark._asdict() for remark in self.chat],
            "marks": [{"seat": seat, "territory": name} for seat, name in self.marks],
        }

    @classmethod
    def from_data(cls, data: Data) -> Table:
        seats = items(data, "seats", dict)
        seated = tuple(Player(*(text(each, key) for key in Player._fields)) for each in seats)
        players.check(seated)
        agreed = {each: items(field(data, "agreed", dict), each, int) for each in PROPOSALS}
        return cls(
            seated,
            tuple(_holder(field(each, "holder", str)) for each in seats),
            field(data, "hints", bool),
            {each: tuple(n for n in range(len(seats)) if n in agreed[each]) for each in PROPOSALS},
            tuple(map(Remark.from_data, items(data, "chat", dict)[-REMARKS_KEPT:])),
            tuple(
                (field(each, "seat", int), field(each, "territory", str))
                for each in items(data, "marks", dict)[: len(seats)]
            ),
        )


def _holder(word: str) -> Holder:
    try:
        return Holder(word)
    except ValueError:
        raise Malformed(f"{quoted(word)} can’t hold a seat") from None
