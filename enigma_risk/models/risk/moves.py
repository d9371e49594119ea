"""Every move of Risk. Moves name territories as players do.

Those of an attack are written in `attacks`, and those of the cards in `trades`.
"""

from __future__ import annotations

from dataclasses import dataclass

from ..chance import Chance
from ..errors import Illegal
from ..move import Move, Notation, Transition
from ..words import counted
from . import events
from .attacks import Attack, Blitz, Occupy, Stop
from .mechanics import dealing, opening, turns
from .mechanics.checks import (
    require_own,
    require_phase,
    require_right_way,
    require_room,
    require_spare,
)
from .outcome import by_count, victory
from .players import LEVELS, PERSON
from .state import NOBODY, Ending, Phase, State, replaced
from .titles import title, titles
from .trades import Draw, Trade

__all__ = [
    "NOTATION", "Attack", "Blitz", "Call", "Capital", "Claim", "Count", "Deal", "Done", "Draw",
    "Occupy", "Place", "Resign", "Seat", "Shift", "Stop", "Trade",
]  # fmt: skip

_TRUCE = "truce"


@dataclass(frozen=True)
class Deal(Move[State]):
    """Shares out the territories, and records all else that chance decides with them."""

    word = "deal"
    seats: str = ""  # a digit for each territory: its owner, counted from 1
    first: int = 0  # who starts, counted from 1
    extra: str = dealing.UNUSED
    neutral: str = dealing.UNUSED
    missions: str = ""

    def decided(self, state: State, chance: Chance) -> Deal:
        require_phase(state, Phase.DEAL)
        seats = dealing.shares(state, chance)
        first = 1 + chance.below(len(state.seats)) if state.rules.draws_lots_first else 0
        neutral = dealing.neutral_armies(state, chance)
        missions = opening.missions_drawn(dealing.with_shares(state, seats), chance)
        return Deal(seats, first, dealing.extras(state), neutral, missions)

    def apply(self, state: State) -> Transition[State]:
        require_phase(state, Phase.DEAL)
        state = dealing.with_neutral(dealing.with_shares(state, self.seats), self.neutral)
        state = dealing.with_order(state, self.first, self.extra)
        state, happened = opening.shared_out(state, self.missions)
        lots = [events.FirstPlayerDrawn(state.first)] if self.first else []
        return state, [events.Dealt(), *lots, *happened]


@dataclass(frozen=True)
class Claim(Move[State]):
    """Takes an empty territory. With the last one, chance draws any missions."""

    word = "claim"
    territory: str
    missions: str = ""

    def decided(self, state: State, chance: Chance) -> Claim:
        return Claim(self.territory, opening.missions_drawn(self._claimed(state), chance))

    def apply(self, state: State) -> Transition[State]:
        claimed = self._claimed(state)
        event = events.Claimed(state.player, state.board.find(self.territory))
        state, happened = opening.shared_out(claimed, self.missions)
        return state, [event, *happened]

    def _claimed(self, state: State) -> State:
        require_phase(state, Phase.CLAIM)
        land = state.board.find(self.territory)
        if (owner := state.owners[land]) != NOBODY:
            whose = "yours" if owner == state.player else f"{state.players[owner].name}’s"
            raise Illegal(f"{title(state.board, self.territory)} is {whose} already.")
        return state._replace(
            owners=replaced(state.owners, land, state.player),
            armies=state.armies_with((land, 1)),
            player=opening.next_seat(state),
        )


@dataclass(frozen=True)
class Place(Move[State]):
    word = "place"
    territory: str
    armies: int

    def apply(self, state: State) -> Transition[State]:
        state, counted_up = turns.idle_attack_ended(state)
        require_phase(state, Phase.DEPLOY, Phase.PLACE)
        land = require_own(state, self.territory)
        require_room(state, land, self.armies)
        if self.armies > state.reserve:
            raise Illegal(f"You have only {counted(state.reserve, 'army')} to place.")
        event = events.Placed(state.player, land, self.armies)
        state = turns.reinforced(state, (land, self.armies))
        state = state._replace(reserve=state.reserve - self.armies)
        if state.phase is Phase.DEPLOY:
            state, happened = opening.deployed(state)
        else:
            state, happened = turns.unless_won(state, turns.placing)
        return state, [*counted_up, event, *happened]


@dataclass(frozen=True)
class Shift(Move[State]):
    """Re-arranges armies before the first attack, or fortifies at the end of a turn.

    Armies that fortify an ally's territory become the ally's.
    """

    word = "shift"
    source: str
    target: str
    armies: int

    def apply(self, state: State) -> Transition[State]:
        state, counted_up = turns.idle_attack_ended(state)
        require_phase(state, Phase.ARRANGE, Phase.FORTIFY)
        source = require_own(state, self.source)
        target = require_own(state, self.target, or_allied=state.phase is Phase.FORTIFY)
        called = titles(state.board)
        if source == target:
            raise Illegal(f"The armies are on {called[source]} already.")
        require_spare(state, source, self.armies)
        require_room(state, target, self.armies)
        if state.phase is Phase.FORTIFY and target not in state.reach(source):
            require_right_way(state, source, target)
            link = "join your land to" if state.rules.fortifies_far else "touch"
            raise Illegal(f"{called[source]} does not {link} {called[target]}.")
        ally = None if state.owners[target] == state.player else state.owners[target]
        event = events.Moved(state.player, source, target, self.armies, ally)
        state = turns.reinforced(state, (source, -self.armies), (target, self.armies))
        if state.phase is Phase.ARRANGE:
            return state, [event]
        state, happened = turns.unless_won(state, turns.drawing)
        return state, [*counted_up, event, *happened]


@dataclass(frozen=True)
class Done(Move[State]):
    """Ends re-arranging, or declines to fortify. Chance may then pick who starts."""

    word = "done"
    first: int = 0  # counted from 1

    def decided(self, state: State, chance: Chance) -> Done:
        return Done(1 + chance.below(len(state.seats))) if self._draws_lots(state) else Done()

    def apply(self, state: State) -> Transition[State]:
        state, counted_up = turns.idle_attack_ended(state)
        if state.phase is Phase.FORTIFY and not self.first:
            state, happened = turns.drawing(state)
            return state, counted_up + happened
        require_phase(state, Phase.ARRANGE)
        if self.first not in (range(1, len(state.seats) + 1) if self._draws_lots(state) else [0]):
            raise Illegal("One of the players starts, once all have re-arranged.")
        if not opening.is_last(state):
            return state._replace(player=opening.next_seat(state)), []
        if not self.first:
            return opening.arranged(state)
        state, happened = opening.arranged(state._replace(first=self.first - 1))
        return state, [events.FirstPlayerDrawn(state.first), *happened]

    @staticmethod
    def _draws_lots(state: State) -> bool:
        due = state.phase is Phase.ARRANGE and not state.rules.draws_lots_first
        return due and opening.is_last(state)


@dataclass(frozen=True)
class Capital(Move[State]):
    """Picks the player's capital, which is secret until everyone has one."""

    word = "capital"
    territory: str

    def apply(self, state: State) -> Transition[State]:
        require_phase(state, Phase.CAPITAL)
        capitals = replaced(state.capitals, state.player, require_own(state, self.territory))
        picked = events.CapitalPicked(state.player)
        state = state._replace(capitals=capitals)
        if not opening.is_last(state):
            return state._replace(player=opening.next_seat(state)), [picked]
        state, happened = opening.first_turn(state)
        return state, [picked, events.CapitalsShown(), *happened]


class Count(Move[State]):
    word = "count"

    def apply(self, state: State) -> Transition[State]:
        require_phase(state, Phase.ATTACK, Phase.AGAIN)
        return turns.close(state)


@dataclass(frozen=True)
class Call(Move[State]):
    """Stops the game by agreement. The side that leads wins, unless a person's does in a truce."""

    word = "call"
    terms: str = ""

    def decided(self, state: State, chance: Chance) -> Call:
        return Call(_TRUCE if is_truce(state) else "")

    def apply(self, state: State) -> Transition[State]:
        if not state.round or state.ending:
            raise Illegal("A game can be called only while the war is on.")
        if state.aim:
            raise Illegal("A scenario can’t be called. RESIGN gives it up.")
        if self.terms not in ("", _TRUCE):
            raise Illegal("A game is called with no terms, or as a truce.")
        result = by_count(state, Ending.AGREEMENT)
        if self.terms:
            computers = (seat for seat in result.winners if not has_had_a_person(state, seat))
            result = result._replace(winners=tuple(computers))
        return turns.finish(state, result)


def has_had_a_person(state: State, seat: int) -> bool:
    """Whether the seat's side has, at any time in this game."""
    return any(PERSON in state.levels(each) for each in state.side(seat))


def is_truce(state: State) -> bool:
    """Whether a call now gives no person a win, because a computer is there that never agreed."""
    playing = (seat for seat in state.seats if seat not in state.out)
    return any(state.levels(seat) != {PERSON} for seat in playing) and not turns.deadlock(state)


@dataclass(frozen=True)
class Seat(Move[State]):
    word = "seat"
    seat: int  # counted from 1
    level: str

    def apply(self, state: State) -> Transition[State]:
        if state.aim:
            raise Illegal("In a scenario, everyone keeps their seat.")
        return _seated(state, self.seat, self.level), [events.SeatTaken(self.seat - 1)]


@dataclass(frozen=True)
class Resign(Move[State]):
    """Gives a person's seat to a computer, and counts as that person's loss. It ends a scenario."""

    word = "resign"
    seat: int  # counted from 1
    level: str

    def apply(self, state: State) -> Transition[State]:
        seated, seat = _seated(state, self.seat, self.level), self.seat - 1
        if state.players[seat].level != PERSON or seat in state.out or self.level == PERSON:
            raise Illegal("Only a person who is still playing can resign, and to a computer.")
        resigned = state.resigned if seat in state.resigned else (*state.resigned, seat)
        if state.aim and (lost := victory(state := state._replace(resigned=resigned))):
            return turns.finish(state, lost)
        return seated._replace(resigned=resigned), [events.Resigned(seat)]


def _seated(state: State, number: int, level: str) -> State:
    if number - 1 not in state.seats or level not in LEVELS:
        raise Illegal(f"A seat is 1 to {len(state.seats)}, for {', '.join(LEVELS)}.")
    require_phase(state, *(phase for phase in Phase if phase not in (Phase.DEAL, Phase.OVER)))
    seat, former = number - 1, state.former
    player = state.players[seat]
    if (seat, player.level) not in former:
        former += ((seat, player.level),)
    players = replaced(state.players, seat, player._replace(level=level))
    return state._replace(players=players, former=former)


_OF_THE_OPENING = Deal, Claim, Place, Shift, Done, Capital
_OF_A_TURN = Attack, Blitz, Stop, Occupy, Count, Trade, Draw
NOTATION = Notation[State]([*_OF_THE_OPENING, *_OF_A_TURN, Seat, Resign, Call])
