"""A game of Risk."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..chance import Chance
from ..data import Data, field, items
from ..game import Game, Summary
from ..move import Notation
from ..names import tidy
from .board import Board
from .moves import Attack, Call, Count, Deal, Done, Occupy, Place, Shift, Stop
from .players import Player, check
from .rules import Rules
from .state import Phase, State
from .turns import standing


class Risk(Game[State]):
    name = "risk"
    notation = Notation([Deal, Place, Shift, Done, Attack, Stop, Occupy, Count, Call])

    def __init__(
        self, board: Board, rules: Rules, players: Sequence[Player], chance: Chance
    ) -> None:
        check(players)
        super().__init__(State(board, rules, tuple(players)), chance)

    @classmethod
    def from_setup(cls, setup: Data, chance: Chance, built_in: Callable[[str], Board]) -> Risk:
        players = [
            Player(tidy(field(player, "name", str)), field(player, "colour", str))
            for player in items(setup, "players", dict)
        ]
        rules = Rules.from_data(field(setup, "rules", dict))
        return cls(built_in(field(setup, "board", str)), rules, players, chance)

    @property
    def setup(self) -> Data:
        return {
            "board": self.start.board.name,
            "rules": self.start.rules._asdict(),
            "players": [player._asdict() for player in self.start.players],
        }

    @property
    def over(self) -> bool:
        return self.state.phase is Phase.OVER

    @property
    def summary(self) -> Summary:
        state = self.state
        names = [player.name for player in state.players]
        leader = max(range(len(names)), key=lambda seat: standing(state, seat))
        if self.over:
            progress = (
                f"{' and '.join(names[seat] for seat in state.winners)} won in round {state.round}"
            )
        elif state.round:
            held = f"{state.owners.count(leader)} of {len(state.board)}"
            progress = f"Round {state.round}, {names[leader]} holds {held}"
        else:
            progress = "Deploying"
        return Summary(", ".join(names), progress, self.over)
