"""What is settled before a game begins."""

from __future__ import annotations

from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple, Protocol

from ...models.chance import Chance
from ...models.errors import Illegal
from ...models.names import tidy
from ...models.risk.board import Board
from ...models.risk.game import Risk
from ...models.risk.generals import GENERALS
from ...models.risk.named_games import BY_NAME, HOUSE_RULES, name_of
from ...models.risk.players import COLOURS, LEVELS, PERSON, SEATS, Player
from ...models.risk.rules import Rules
from ...storage import boards, last_setup
from ...storage.problems import Complain
from ..pages import Tab

_ANY_BOARD = SEATS[-1] + 1  # territories, which are enough for every seat and a neutral army
GUEST = "guest"  # a person at another machine
_PEOPLE = PERSON, GUEST
SITTERS = (*LEVELS, GUEST)


def is_computer(seat: Player) -> bool:
    return seat.level not in (PERSON, GUEST)


def shown_name(seat: Player) -> str:
    """Whoever gives no name goes by their general's, or else by their colour."""
    return tidy(seat.name) or (GENERALS[seat.general].name if seat.general else seat.colour)


class RiskTab(Tab, Protocol):
    def host(self, game: Risk, guests: Collection[int]) -> None:
        """Open the lobby of a new game, in which those seats are for guests."""


class Preset(NamedTuple):
    """A way into the set-up form, with what it offers until it has a game to remember."""

    title: str
    file: str
    game: str
    seats: int  # or 0, to ask how many
    rivals: str  # the level of every seat but the first
    draws: bool = False  # whether those have generals, by lot


NEW_GAME = Preset("New Game", "risk-setup.json", "1986", 0, PERSON)
QUICK_START = Preset("Quick Start", "risk-quick-start.json", "Board game", 4, "normal", draws=True)
INVITE = Preset("Invite Friends", "risk-invite.json", "Board game", 3, GUEST)


class Setup:
    """The seats, board and rules of the next game. Several pages edit the same one."""

    def __init__(self, preset: Preset, complain: Complain) -> None:
        self.preset, self._complain = preset, complain
        game, players = BY_NAME[preset.game], [Player("", COLOURS[0])]
        self.rules, self.count, rivals = game.rules, preset.seats, preset.rivals
        self._own_board = False  # chosen by the player, so that no named game replaces it
        self.drawn = set(range(1, SEATS[-1]) if preset.draws else ())  # seats with generals by lot
        if last := last_setup.load(preset.file, complain):
            start, self._own_board = last.game.start, last.own_board
            self.board, self.rules, self.count = start.board, start.rules, len(start.players)
            players = [_unnamed(player) for player in start.players]
            if last.drawn is not None:
                self.drawn = self.drawn.difference(start.seats).union(last.drawn)
            for seat in last.guests:
                players[seat] = players[seat]._replace(level=GUEST)
            rivals = players[-1].level
        else:
            self.board = boards.built_in(game.board)
        free = [colour for colour in COLOURS if all(colour != p.colour for p in players)]
        # Those beyond the count keep their names, in case it rises again.
        self._players = [*players, *(Player("", colour, rivals) for colour in free)]
        self._wanted_count = self.count  # which a named game may set aside
        # The seats before and after teams were made up, which the next named game takes back.
        self._reseated: tuple[list[Player], list[Player]] = [], []

    @property
    def seats(self) -> tuple[Player, ...]:
        """Only a computer has a general, and the game of 1986 draws none."""
        return tuple(
            each
            if is_computer(each) and not (self._plain and seat in self.drawn)
            else each._replace(general="")
            for seat, each in enumerate(self._players[: self.count])
        )

    @property
    def _plain(self) -> bool:
        return name_of(self.rules) == NEW_GAME.game

    @property
    def guests(self) -> tuple[int, ...]:
        return tuple(n for n, seat in enumerate(self.seats) if seat.level == GUEST)

    def conflict(self, rules: Rules) -> str:
        """Why these rules can't be chosen now, or "" if they can."""
        return rules.conflict(self.count, len(self.board))

    def choose_game(self, name: str) -> str:
        """Seats the nearest number that can play it. Returns why, if that isn't the one wanted."""
        game, wanted = BY_NAME[name], self._wanted_count
        counts = (count for count in SEATS if not game.rules.conflict(count, _ANY_BOARD))
        self.rules, self.count = game.rules, min(counts, key=lambda count: abs(count - wanted))
        if not self._own_board:
            self.board = boards.built_in(game.board)
        conflict = game.rules.conflict(wanted, _ANY_BOARD)
        before, after = self._reseated
        self._players = before if self._players == after else self._players
        self._reseated = [], []
        if game.rules.has_teams:
            self._make_up_teams(wanted)
        return conflict and f"{conflict} There are now {self.count} seats."

    def _make_up_teams(self, wanted: int) -> None:
        """Computers fill any seats that were added, and just two people become allies."""
        before, players = self._players[:], self._players
        for seat in range(wanted, self.count):
            if players[seat].level in _PEOPLE:
                self.choose_level(seat, QUICK_START.rivals)
        if [seat for seat, each in enumerate(self.seats) if each.level in _PEOPLE] == [0, 1]:
            players[1], players[2] = players[2], players[1]
        self._reseated = before, players[:]

    def choose_rules(self, rules: Rules) -> None:
        if conflict := self.conflict(rules):
            raise Illegal(conflict)
        self.rules, self._wanted_count = rules, self.count

    def choose_board(self, board: Board) -> None:
        self.board, self._own_board = board, not board.is_world

    def choose_count(self, count: int) -> str:
        """Drops any rule that so many can't play by. Returns why, if it did."""
        self.count = self._wanted_count = count
        conflict = self.rules.conflict(count, _ANY_BOARD)
        if conflict and name_of(self.rules) != HOUSE_RULES:
            self.rules = BY_NAME["Board game"].rules
        elif conflict:
            options, self.rules = self.rules._asdict(), Rules()
            for option, value in options.items():
                rules = self.rules._replace(**{option: value})
                self.rules = self.rules if rules.conflict(count, _ANY_BOARD) else rules
        return conflict and f"{conflict} The game is now: {name_of(self.rules)}."

    def choose_name(self, seat: int, name: str) -> None:
        self._players[seat] = self._players[seat]._replace(name=name)

    def choose_level(self, seat: int, level: str) -> None:
        self._players[seat] = self._players[seat]._replace(level=level)

    def choose_rivals(self, level: str) -> None:
        partners = self._partners
        for seat in range(1, len(self._players)):
            if seat not in partners:
                self.choose_level(seat, level)

    @property
    def rivals(self) -> str:
        """The level of the seats that `choose_rivals` sets, or "" if they differ."""
        others = (each for n, each in enumerate(self.seats) if n and n not in self._partners)
        level, *different = {each.level for each in others}
        return "" if different else level

    @property
    def _partners(self) -> list[int]:
        """The people who play in the first seat's team, against nobody but computers."""
        people = [seat for seat, each in enumerate(self.seats) if each.level in _PEOPLE]
        return people if all(self.rules.team_of(seat) == 0 for seat in people) else []

    def choose_general(self, seat: int, key: str) -> None:
        """A general who has another seat is swapped, and a person's seat goes to a computer."""
        players, own = self._players, self._players[seat].general
        if key and not is_computer(players[seat]):
            players[seat] = Player("", players[seat].colour, QUICK_START.rivals)
        self._players = [p._replace(general=own) if key == p.general != "" else p for p in players]
        self._players[seat] = players[seat]._replace(general=key)
        self.drawn.discard(seat)

    def choose_by_lot(self, seat: int, chance: Chance) -> None:
        self.choose_general(seat, chance.choice(self._free_generals))
        if not self._plain:
            self.drawn.add(seat)

    def draw_generals(self, chance: Chance) -> None:
        for seat in sorted(self.drawn):
            general = chance.choice(self._free_generals)
            self._players[seat] = self._players[seat]._replace(general=general)

    @property
    def _free_generals(self) -> list[str]:
        return [key for key in GENERALS if all(key != each.general for each in self._players)]

    def choose_colour(self, seat: int, colour: str) -> None:
        """A colour that is taken is swapped, so no two can clash."""
        own = self._players[seat].colour
        swaps = {own: colour, colour: own}
        self._players = [p._replace(colour=swaps.get(p.colour, p.colour)) for p in self._players]

    def game(self, chance: Chance) -> Risk:
        """A guest goes by their colour until they come."""
        seats = (Player("", s.colour) if s.level == GUEST else s for s in self.seats)
        players = [seat._replace(name=shown_name(seat)) for seat in seats]
        return Risk(self.board, self.rules, players, chance)

    def remember(self) -> None:
        drawn = tuple(sorted(self.drawn))
        last = last_setup.LastSetup(self.game(Chance(0)), self._own_board, self.guests, drawn)
        last_setup.store(self.preset.file, last, self._complain)


def _unnamed(player: Player) -> Player:
    """Without a name that nobody typed."""
    blank = player._replace(name="")
    return blank if player.name == shown_name(blank) else player


class Setups:
    """One for each preset, so that a quick game doesn't unseat the people of New Game."""

    def __init__(self, complain: Complain) -> None:
        self._complain = complain

    @cached_property
    def new(self) -> Setup:
        return Setup(NEW_GAME, self._complain)

    @cached_property
    def quick(self) -> Setup:
        return Setup(QUICK_START, self._complain)

    @cached_property
    def invite(self) -> Setup:
        return Setup(INVITE, self._complain)
