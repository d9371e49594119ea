"""What is settled before a game begins."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from ...models.chance import Chance
from ...models.errors import Illegal
from ...models.names import tidy
from ...models.risk.board import Board
from ...models.risk.game import Risk
from ...models.risk.named_games import NAMED_GAMES, NamedGame, name_of
from ...models.risk.players import COLOURS, PERSON, SEATS, Player
from ...models.risk.rules import OPTIONS, Rules
from ...storage import boards, last_setup
from ...storage.problems import Complain

_NAMED = {each.name: each for each in NAMED_GAMES}
_QUICK_SEATS = 4


class GamesSnapshot(NamedTuple):
    chosen: str  # one of them, or house rules
    conflicts: tuple[tuple[NamedGame, str], ...]  # each, with why it can't be chosen, or ""
    board: Board


class Setup:
    """The seats, board and rules of the next game. Several pages edit the same one."""

    def __init__(self, game: str = "1986") -> None:
        self.seats: list[Player] = []
        self.board = boards.built_in(_NAMED[game].board)
        self.rules = _NAMED[game].rules
        self._own_board = False  # chosen by the player, so that no named game replaces it

    @classmethod
    def remembered(cls, complain: Complain) -> Setup:
        """As New Game last started one, or else that of 1986."""
        setup = cls()
        if last := last_setup.load(complain):
            setup.board, setup.rules, players = last.game.start[:3]
            setup.seats = [p._replace(name="") if p.name == p.colour else p for p in players]
            setup._own_board = last.own_board
        return setup

    def remember(self, complain: Complain) -> None:
        last_setup.store(last_setup.LastSetup(self.game(Chance(0)), self._own_board), complain)

    def snapshot(self) -> GamesSnapshot:
        conflicts = tuple((each, self.conflict(each.rules)) for each in NAMED_GAMES)
        return GamesSnapshot(name_of(self.rules), conflicts, self.board)

    def players_under(self, rules: Rules) -> int:
        return len(self.seats)

    def conflict(self, rules: Rules) -> str:
        """Why these rules can't be chosen now, or "" if they can."""
        return rules.conflict(self.players_under(rules), len(self.board))

    def choose_game(self, name: str) -> None:
        self.choose_rules(_NAMED[name].rules)
        if not self._own_board:
            self.board = boards.built_in(_NAMED[name].board)

    def choose_rules(self, rules: Rules) -> None:
        if conflict := self.conflict(rules):
            raise Illegal(conflict)
        self.rules = rules

    def choose_board(self, board: Board) -> None:
        self.board, self._own_board = board, not board.is_world

    def choose_count(self, count: int) -> str:
        """Seat so many, keeping those who sit already. Returns what that did to the rules."""
        free = [colour for colour in COLOURS if all(colour != s.colour for s in self.seats)]
        self.seats = [*self.seats, *(Player("", colour) for colour in free)][:count]
        conflict = self.rules.conflict(count, SEATS[-1] + 1)  # whatever the board's size
        if not conflict:
            return ""
        before, board_game = self.rules, _NAMED["Board game"].rules
        option = "neutral" if before.has_neutral else "victory"
        without = before.with_option(option, OPTIONS[option][0])
        self.rules = board_game if name_of(before) in _NAMED else without
        return f"{conflict} The game is now: {name_of(self.rules)}."

    def choose_colour(self, seat: int, colour: str) -> None:
        """A colour that is taken is swapped, so no two can clash."""
        own = self.seats[seat].colour
        swaps = {own: colour, colour: own}
        self.seats = [s._replace(colour=swaps.get(s.colour, s.colour)) for s in self.seats]

    def game(self, chance: Chance) -> Risk:
        """Whoever gives no name goes by their colour."""
        players = [seat._replace(name=tidy(seat.name) or seat.colour) for seat in self.seats]
        return Risk(self.board, self.rules, players, chance)


class QuickSetup(Setup):
    """A quick set-up seats one person, and as many computers as suit the rules."""

    def __init__(self) -> None:
        super().__init__("Board game")

    def players_under(self, rules: Rules) -> int:
        return 2 if rules.has_neutral else _QUICK_SEATS

    def choose_opponents(self, level: str) -> None:
        first, *others = COLOURS[: self.players_under(self.rules)]
        self.seats = [Player("", first, PERSON), *(Player("", colour, level) for colour in others)]


class Setups:
    def __init__(self, complain: Complain) -> None:
        self._complain = complain

    @cached_property
    def new(self) -> Setup:
        return Setup.remembered(self._complain)

    @cached_property
    def quick(self) -> QuickSetup:
        return QuickSetup()
