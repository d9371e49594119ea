"""A game of Risk, with all its secrets. Only a `Referee` and storage hold one that is in play."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from ..chance import Chance
from ..data import Data, check_keys, field, items
from ..errors import Malformed
from ..game import Game, Summary, TurnStart
from ..move import Move
from ..names import tidy
from ..words import listed
from . import cards, embedded_map, missions
from .board import Board
from .mission import Mission
from .moves import NOTATION, Call, Deal, Resign, Seat
from .named_games import name_of
from .outcome import ranking, side_standing
from .plain_data import state_to_data
from .players import PERSON, Player, check
from .position import set_up
from .rules import Rules
from .state import HIDDEN, Phase, State


class Risk(Game[State]):
    """A board, rules and players, perhaps a position to start from, and the moves so far."""

    name = "risk"
    notation = NOTATION
    remote = ""  # if it is played across machines, the name of this machine's keys to it

    def __init__(
        self,
        board: Board,
        rules: Rules,
        players: Sequence[Player],
        chance: Chance,
        position: Data | None = None,
    ) -> None:
        check(players)
        if conflict := rules.conflict(len(players), len(board)):
            raise Malformed(conflict)
        start = State(
            board,
            rules,
            tuple(players),
            last_round=rules.rounds,
            hands=((),) * len(players),
            pile=cards.deck(board) if rules.has_cards else (),
            capitals=(HIDDEN,) * len(players) if rules.has_capitals else (),
            last_seen=((),) * len(board) if rules.has_fog else (),
        )
        super().__init__(start if position is None else set_up(start, position), chance)
        if position is not None:
            self.turns.append(TurnStart(0, *self.turn_of(self.start)))

    @classmethod
    def from_setup(cls, setup: Data, chance: Chance, built_in: Callable[[str], Board]) -> Risk:
        check_keys(setup, ("board", "rules", "players", "missions", "position", "remote"))
        for each in items(setup, "players", dict):
            check_keys(each, Player._fields)
        players = [
            Player(
                tidy(field(player, "name", str)),
                field(player, "colour", str),
                field(player, "level", str, PERSON),
                field(player, "general", str, ""),
            )
            for player in items(setup, "players", dict)
        ]
        rules = Rules.from_data(field(setup, "rules", dict))
        position = field(setup, "position", dict) if "position" in setup else None
        embedded = isinstance(setup.get("board"), dict)
        board = (
            embedded_map.unpack(setup["board"])
            if embedded
            else built_in(field(setup, "board", str))
        )
        if embedded and "missions" in setup:
            words = items(setup, "missions", str)
            board.missions = tuple(Mission.from_word(each, board.continent_names) for each in words)
        game = cls(board, rules, players, chance, position)
        game.remote = field(setup, "remote", str, "")
        if not re.fullmatch("((host|guest)-[0-9a-f]{16})?", game.remote):  # it names a file
            raise Malformed('"remote" is not the name of any keys')
        game.touched = bool(game.remote)  # others are counting on it, even before its first move
        return game

    @property
    def hosted(self) -> bool:
        return self.remote.startswith("host-")

    def again(self, chance: Chance) -> Risk:
        """A new game with the same set-up."""
        board, rules = self.start.board, self.start.rules
        return Risk(board, rules, self._players, chance, self.setup.get("position"))

    @property
    def _players(self) -> tuple[Player, ...]:
        return self.start.players[: len(self.start.seats)]

    @property
    def setup(self) -> Data:
        board, rules = self.start.board, self.start.rules
        setup: Data = {
            "board": board.name or embedded_map.pack(board),
            "rules": rules._asdict(),
            "players": [player.to_data() for player in self._players],
        }
        if rules.has_missions and board.missions and not board.name:
            setup["missions"] = missions.words(board, board.missions)
        if self.start.round:
            setup["position"] = state_to_data(self.start)
        if self.remote:
            setup["remote"] = self.remote
        return setup

    @property
    def over(self) -> bool:
        return self.state.phase is Phase.OVER

    def touches(self, move: Move[State]) -> bool:
        """A game among computers alone is there to be watched, so their moves count."""
        if isinstance(move, Call | Resign | Seat):
            return True
        people = [seat for seat, each in enumerate(self.state.players) if each.level == PERSON]
        return not isinstance(move, Deal) and (self.state.player in people or not people)

    def turn_of(self, state: State) -> tuple[int, int]:
        return state.round, state.player

    def without_secrets(self, state: State) -> State:
        return state.seen_by(None)

    @property
    def summary(self) -> Summary:
        state = self.state
        names = [player.name for player in state.players[: len(state.seats)]]
        leader = ranking(state)[0]
        if self.over and not state.winners:
            progress = f"Called in round {state.round}, with no winner"
        elif self.over:
            progress = (
                f"{listed([names[seat] for seat in state.winners])} won in round {state.round}"
            )
        elif state.round and state.in_fog:
            progress = f"Round {state.round}, in fog"
        elif state.round:
            held = f"{side_standing(state, leader)[0]} of {len(state.board)}"
            whose = "’s team" * state.rules.has_teams
            progress = f"Round {state.round}, {names[leader]}{whose} holds {held}"
        else:
            progress = "Deploying" if state.owners or not self.remote else "Waiting for players"
        rules = name_of(state.rules)
        rules = {"1986": "1986 rules", "Board game": "Board-game rules"}.get(rules, rules)
        board = f"{state.board.title}, {len(state.board)} territories"
        kind = self.remote and ("Hosted" if self.hosted else "Joined")
        return Summary(", ".join(names), progress, self.over, kind, board, rules)
