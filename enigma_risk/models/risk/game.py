"""A game of Risk."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..chance import Chance
from ..data import Data, check_keys, field, items
from ..errors import Malformed
from ..game import Game, Summary
from ..move import Notation, Transition
from ..names import tidy
from . import cards, embedded_map, missions
from .attacks import Attack, Blitz, Occupy, Stop
from .board import Board
from .choices import Capital, Claim
from .mission import Mission
from .moves import Call, Count, Deal, Done, Place, Resign, Seat, Shift
from .named_games import name_of
from .outcome import ranking
from .players import PERSON, Player, check
from .rules import Rules
from .state import HIDDEN, Phase, State
from .trades import Draw, Trade

_OF_THE_OPENING = Deal, Claim, Place, Shift, Done, Capital
_OF_A_TURN = Attack, Blitz, Stop, Occupy, Count, Trade, Draw


class Risk(Game[State]):
    """A `Risk` is one game: a board, rules and players, and the moves made so far."""

    name = "risk"
    notation = Notation([*_OF_THE_OPENING, *_OF_A_TURN, Seat, Resign, Call])

    def __init__(
        self, board: Board, rules: Rules, players: Sequence[Player], chance: Chance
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
        )
        super().__init__(start, chance)

    @classmethod
    def from_setup(cls, setup: Data, chance: Chance, built_in: Callable[[str], Board]) -> Risk:
        check_keys(setup, ("board", "rules", "players", "missions"))
        for each in items(setup, "players", dict):
            check_keys(each, Player._fields)
        players = [
            Player(
                tidy(field(player, "name", str)),
                field(player, "colour", str),
                field(player, "level", str, PERSON),
            )
            for player in items(setup, "players", dict)
        ]
        rules = Rules.from_data(field(setup, "rules", dict))
        if not isinstance(setup.get("board"), dict):
            return cls(built_in(field(setup, "board", str)), rules, players, chance)
        board = embedded_map.unpack(setup["board"])
        if "missions" in setup:
            words = items(setup, "missions", str)
            board.missions = tuple(Mission.from_word(each, board.continent_names) for each in words)
        return cls(board, rules, players, chance)

    @property
    def setup(self) -> Data:
        board, rules = self.start.board, self.start.rules
        setup: Data = {
            "board": board.name or embedded_map.pack(board),
            "rules": rules._asdict(),
            "players": [player._asdict() for player in self.start.players],
        }
        if rules.has_missions and board.missions and not board.name:
            setup["missions"] = missions.words(board, board.missions)
        return setup

    @property
    def over(self) -> bool:
        return self.state.phase is Phase.OVER

    @property
    def viewer(self) -> int | None:
        return self.state.viewer

    def turn_of(self, state: State) -> tuple[int, int]:
        return state.round, state.player

    def without_secrets(self, state: State) -> State:
        return state.seen_by(state.viewer)

    def in_hindsight(self, past: Transition[State]) -> Transition[State]:
        return past if self.over else (past[0].seen_by(self.viewer), past[1])

    def in_replay(self, past: Transition[State]) -> Transition[State]:
        """Only a person who was alone at the screen, and still is, sees their old secrets."""
        state, happened = past
        still_alone = self.over or state.only_person == self.state.only_person
        return state.seen_by(state.only_person if still_alone else None), happened

    @property
    def why_no_undo(self) -> str:
        if self._past and (state := self._past[-1][0]).players[state.player].level != PERSON:
            return "a computer has moved"
        return super().why_no_undo

    @property
    def summary(self) -> Summary:
        state = self.state
        names = [player.name for player in state.players[: len(state.seats)]]
        leader = ranking(state)[0]
        if self.over:
            progress = (
                f"{' and '.join(names[seat] for seat in state.winners)} won in round {state.round}"
            )
        elif state.round:
            held = f"{state.owners.count(leader)} of {len(state.board)}"
            progress = f"Round {state.round}, {names[leader]} holds {held}"
        else:
            progress = "Deploying"
        rules = name_of(state.rules)
        rules = {"1986": "1986 rules", "Board game": "Board-game rules"}.get(rules, rules)
        board = f"{state.board.title}, {len(state.board)} territories"
        return Summary(", ".join(names), progress, self.over, board=board, rules=rules)
