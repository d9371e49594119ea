"""One moment of a game of Risk."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import Enum, auto
from itertools import compress
from typing import NamedTuple, TypeVar

from .aim import Aim
from .board import Board, Continent
from .mission import Mission
from .players import NEUTRAL_ARMY, Player
from .rules import DIVISOR, MOST_ARMIES, Rules
from .sight import LastSeen, Sighting, in_sight, remembered_by

T = TypeVar("T")

HIDDEN = -1  # stands for a secret, such as a card that is face down
NOBODY = -1  # the owner of a territory that is still to be claimed


class Phase(Enum):
    DEAL = auto()
    CLAIM = auto()
    DEPLOY = auto()
    ARRANGE = auto()
    CAPITAL = auto()
    TRADE = auto()  # too many cards
    PLACE = auto()
    ATTACK = auto()
    AGAIN = auto()  # "Attack again?"
    MOVE_IN = auto()
    FORTIFY = auto()
    DRAW = auto()  # a card, which takes no decision
    OVER = auto()
    UNSEEN = auto()  # in a view in fog, any part of a rival's turn


class Ending(Enum):
    CONQUEST = auto()
    AGREEMENT = auto()  # the players called it
    LAST_ROUND = auto()
    MISSION = auto()
    CAPITALS = auto()
    LAST_PLAYER = auto()  # only the neutral army is left beside the winner
    AIM = auto()  # a scenario's, which is met or has failed


class Battle(NamedTuple):
    """The last roll of this turn: where it was, between whom, and the dice."""

    source: int
    target: int
    attacker: int
    defender: int
    attack: str
    defence: str


class Mark(NamedTuple):
    """A territory that a player points out to their allies: to take it, or else to hold it."""

    seat: int
    land: int


class Grudge(NamedTuple):
    """The armies that a general has lost to one attacker, in the whole game."""

    seat: int
    attacker: int
    armies: int


class CountUp(NamedTuple):
    counted: int  # armies or territories, as the rules have it
    share: int  # what those earn
    continents: tuple[Continent, ...]
    unit: str = "armies"  # or "territories"
    traded: int = 0  # armies from cards, which are placed with these but are not in `total`

    @property
    def raised(self) -> bool:
        """Whether the share is the minimum, because what was counted would earn less."""
        return self.share > self.counted // DIVISOR

    @property
    def total(self) -> int:
        # A map may give a continent a penalty, which never takes armies off the board.
        return max(0, self.share + sum(continent.bonus for continent in self.continents))


class State(NamedTuple):
    """One moment of a game.

    A player, or seat, is an index in `players`; `owners` and `armies` are by territory. From the
    deal on, a neutral army stands last in `players`, but is not one of the `seats`.
    """

    board: Board
    rules: Rules
    players: tuple[Player, ...]
    aim: Aim | None = None  # in a scenario, where nothing else wins
    viewer: int | None = None  # in a view, the seat that it is for
    owners: tuple[int, ...] = ()  # in a view, HIDDEN where there is fog
    armies: tuple[int, ...] = ()  # likewise
    # The order of play
    round: int = 0
    last_round: int = 0  # after which the game is called; 0 while there is no such limit
    first: int = 0  # the player who begins each round
    extra: tuple[int, ...] = ()  # by seat, the armies that an even start adds
    # This turn
    player: int = 0  # whose move it is
    phase: Phase = Phase.DEAL
    reserve: int = 0  # armies to be placed now
    count_up: CountUp | None = None
    battle: Battle | None = None
    conquered: bool = False
    matched: bool = False  # a traded card has earned its territory armies
    closing: bool = False  # the attacks are over
    # The cards
    hands: tuple[tuple[int, ...], ...] = ()
    pile: tuple[int, ...] = ()  # the cards still to be drawn, in no order
    traded: tuple[int, ...] = ()  # they become the pile when it runs out
    sets: int = 0  # traded so far
    # The seats
    missions: tuple[Mission | None, ...] = ()  # as drawn; None stands for a secret
    capitals: tuple[int, ...] = ()  # HIDDEN until picked, or while secret
    former: tuple[tuple[int, str], ...] = ()  # each seat and level that has been replaced
    resigned: tuple[int, ...] = ()
    out: tuple[int, ...] = ()  # the players who have been put out, in that order
    out_by: tuple[int, ...] = ()  # and who put each of them out
    grudges: tuple[Grudge, ...] = ()  # the latest last
    marks: tuple[Mark, ...] = ()  # no move makes one: the referee adds them to the latest view
    # The end
    ending: Ending | None = None
    winners: tuple[int, ...] = ()  # whole sides; a called game may have several, or none
    # The fog
    last_seen: LastSeen = ()
    sight_of: tuple[int, ...] | None = None  # in a view in fog, the side that it is for

    def seen_by(self, seat: int | None) -> State:
        """A seat's view: the state without what is secret from it. None is an onlooker.

        Nothing else decides what is secret. Without fog, events hold no secrets; in it,
        `fog.heard` passes on only what these views show.
        """
        return self.with_secrets_of(seat).in_sight_of(seat)

    def with_secrets_of(self, seat: int | None) -> State:
        """The half of `seen_by` that hides other seats' cards, missions, capitals and marks."""

        def masked(by_seat: tuple[T, ...], mask: Callable[[T], T]) -> tuple[T, ...]:
            return tuple(each if n == seat else mask(each) for n, each in enumerate(by_seat))

        seen = self._replace(viewer=seat)
        if self.rules.has_cards:
            hands = masked(self.hands, lambda hand: (HIDDEN,) * len(hand))
            seen = seen._replace(hands=hands, pile=(HIDDEN,) * len(self.pile))
        if self.missions and self.phase is not Phase.OVER:
            seen = seen._replace(missions=masked(self.missions, lambda _: None))
        if self.phase is Phase.CAPITAL:
            seen = seen._replace(capitals=masked(self.capitals, lambda _: HIDDEN))
        if self.marks:
            side = () if seat is None else self.side(seat)
            seen = seen._replace(marks=tuple(each for each in self.marks if each.seat in side))
        return seen

    def in_sight_of(self, seat: int | None) -> State:
        """The half of `seen_by` that hides whatever the seat's side can't see for fog."""
        if not self.in_fog:
            return self
        side = () if seat is None else self.side(seat)
        sight = self.sight(side)
        hands = tuple(hand if n in side else () for n, hand in enumerate(self.hands))
        elsewhere = sum(map(len, self.hands)) - sum(map(len, hands)) + len(self.traded)
        seen = self._replace(
            owners=tuple([each if n in sight else HIDDEN for n, each in enumerate(self.owners)]),
            armies=tuple([each if n in sight else HIDDEN for n, each in enumerate(self.armies)]),
            last_seen=remembered_by(self.last_seen, side),
            sight_of=side,
            grudges=tuple(each for each in self.grudges if each.seat in side),
            # A count of cards, wherever they are, would tell of the conquests that earned them.
            hands=hands,
            pile=(HIDDEN,) * (len(self.pile) + elsewhere),
            traded=(),
        )
        if self.aim:
            known = self.aim.as_known(lambda land: land in sight or bool(seen.last_seen[land]))
            seen = seen._replace(aim=known)
        if self.player in side:
            return seen
        return seen._replace(
            phase=Phase.UNSEEN if self.round else self.phase,
            reserve=0,
            count_up=None,
            battle=None,
            conquered=False,
            matched=False,
            closing=False,
        )

    @property
    def in_fog(self) -> bool:
        """Fog falls once the territories are shared out, and the end lifts it."""
        return self.rules.has_fog and self.phase not in (Phase.DEAL, Phase.CLAIM, Phase.OVER)

    def sight(self, side: tuple[int, ...]) -> frozenset[int]:
        if self.in_fog:
            return in_sight(self.board, self.owners, side)
        return frozenset(range(len(self.owners)))

    def remembering(self, before: State) -> State:
        """With a sighting of each territory that a side could see `before`, and can't now."""
        if not self.in_fog:
            return self
        last_seen = list(self.last_seen)
        for number, side in enumerate(self.sides):
            was, now = before.sight(side), self.sight(side)
            for land in was - now:
                last = Sighting(number, self.owners[land], self.armies[land], self.round)
                last_seen[land] = tuple(sorted((*last_seen[land], last)))
            for land in now - was:
                last_seen[land] = tuple(each for each in last_seen[land] if each.side != number)
        return self._replace(last_seen=tuple(last_seen))

    def shows(self, land: int) -> bool:
        """Whether a view has the territory as it is now."""
        return self.armies[land] != HIDDEN

    def sighting(self, land: int) -> Sighting | None:
        """What a view remembers of a territory that it does not show."""
        return next(iter(self.last_seen[land]), None)

    def knows_all_of(self, seat: int) -> bool:
        """Whether a view has all of a seat's territories and armies, and its number of cards."""
        return self.sight_of is None or seat in self.sight_of

    @property
    def as_last_seen(self) -> State:
        """A view with the owners and armies that it remembers, as if they were still there."""
        if self.sight_of is None:
            return self
        owners, armies = list(self.owners), list(self.armies)
        for land, there in enumerate(self.last_seen):
            for old in there:
                owners[land], armies[land] = old.owner, old.armies
        return self._replace(owners=tuple(owners), armies=tuple(armies))

    @property
    def seats(self) -> range:
        """Those who take turns, or did."""
        return range(len(self.players) - (self.players[-1] == NEUTRAL_ARMY))

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return self.rules.sides(len(self.seats))

    def side(self, seat: int) -> tuple[int, ...]:
        """A seat and its allies, in or out. Every other owner is their enemy.

        Nothing else decides who is an enemy.
        """
        team = self.rules.team_of(seat)
        return (seat,) if team is None or seat not in self.seats else self.sides[team]

    def common_side(self, seats: Iterable[int]) -> tuple[int, ...]:
        """Empty if two of the seats are enemies, or if there are none."""
        sides = set(map(self.side, seats))
        return sides.pop() if len(sides) == 1 else ()

    def allies(self, seat: int) -> list[int]:
        return [other for other in self.side(seat) if other != seat]

    def rivals(self, seat: int) -> list[int]:
        """The seats of the other sides, in or out."""
        side = self.side(seat)
        return [other for other in self.seats if other not in side]

    @property
    def counting_up(self) -> bool:
        """Whether the armies being placed are those of `count_up`, and not of a later trade."""
        due = self.closing or (self.rules.places_first and not self.battle)
        return self.phase is Phase.PLACE and due and self.count_up is not None

    @property
    def hand(self) -> tuple[int, ...]:
        return self.hands[self.player]

    def levels(self, seat: int) -> set[str]:
        """All who have had a seat, in this game: a person, or computers of these levels."""
        return {self.players[seat].level, *(level for n, level in self.former if n == seat)}

    def put_out_by(self, seat: int) -> int | None:
        return self.out_by[self.out.index(seat)] if seat in self.out else None

    def worst_enemy(self, seat: int) -> int | None:
        """Who has cost a general most, of those still in the game. A tie goes to the latest."""
        held = [g for g in reversed(self.grudges) if g.seat == seat and g.attacker not in self.out]
        return max(held, key=lambda grudge: grudge.armies).attacker if held else None

    def holding(self, hand: tuple[int, ...]) -> State:
        return self._replace(hands=replaced(self.hands, self.player, hand))

    def lands(self, player: int) -> list[int]:
        return [land for land, owner in enumerate(self.owners) if owner == player]

    def strength(self, player: int) -> int:
        return sum(compress(self.armies, map(player.__eq__, self.owners)))

    def holder(self, continent: Continent) -> int | None:
        owners = self.owners
        owner = owners[continent.members[0]]
        for land in continent.members:
            if owners[land] != owner:
                return None
        return None if owner == NOBODY else owner

    def enemies(self, land: int) -> list[int]:
        """The neighbours of `land` that belong to another side."""
        owners, side = self.owners, self.side(self.owners[land])
        return [other for other in self.board.neighbours[land] if owners[other] not in side]

    def can_attack_from(self, land: int) -> bool:
        return (
            self.owners[land] == self.player and self.armies[land] > 1 and bool(self.enemies(land))
        )

    def reach(self, land: int) -> list[int]:
        """Where armies on `land` could fortify. They may reach an ally's land, but not cross it."""
        found, owners, side = [land], self.owners, self.side(self.owners[land])
        for each in found if self.armies[land] > 1 else ():
            if each == land or (self.rules.fortifies_far and owners[each] == owners[land]):
                near = self.board.neighbours[each]
                found += [n for n in near if owners[n] in side and n not in found]
        return [each for each in found[1:] if self.room(each)]

    def room(self, land: int) -> int:
        return MOST_ARMIES - self.armies[land]

    def armies_with(self, *changes: tuple[int, int]) -> tuple[int, ...]:
        """`armies`, after each (territory, gain)."""
        armies = list(self.armies)
        for land, gain in changes:
            armies[land] += gain
        return tuple(armies)


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
