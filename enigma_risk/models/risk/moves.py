"""The moves that set up and order a game. Like all moves, they name territories as players do."""

from __future__ import annotations

from dataclasses import dataclass

from ..chance import Chance
from ..errors import Illegal
from ..move import Move, Transition
from ..words import counted
from . import events
from .mechanics import dealing, opening, turns
from .mechanics.checks import (
    require_own,
    require_phase,
    require_right_way,
    require_room,
    require_spare,
)
from .outcome import by_count
from .players import LEVELS, PERSON
from .state import Ending, Phase, State, replaced


@dataclass(frozen=True)
class Deal(Move[State]):
    """This move shares out the territories, and records all else that chance decides with them."""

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
class Place(Move[State]):
    """This move puts armies from the reserve on one of the player's territories."""

    word = "place"
    territory: str
    armies: int

    def apply(self, state: State) -> Transition[State]:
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
        return state, [event, *happened]


@dataclass(frozen=True)
class Shift(Move[State]):
    """This move re-arranges armies before the first attack, or fortifies at the end of a turn."""

    word = "shift"
    source: str
    target: str
    armies: int

    def apply(self, state: State) -> Transition[State]:
        require_phase(state, Phase.ARRANGE, Phase.FORTIFY)
        source, target = require_own(state, self.source), require_own(state, self.target)
        if source == target:
            raise Illegal(f"The armies are on {self.source} already.")
        require_spare(state, source, self.armies)
        require_room(state, target, self.armies)
        if state.phase is Phase.FORTIFY and target not in state.reach(source):
            require_right_way(state, source, target)
            link = "join your land to" if state.rules.fortifies_far else "touch"
            raise Illegal(f"{self.source} does not {link} {self.target}.")
        event = events.Moved(state.player, source, target, self.armies)
        state = turns.reinforced(state, (source, -self.armies), (target, self.armies))
        if state.phase is Phase.ARRANGE:
            return state, [event]
        state, happened = turns.unless_won(state, turns.drawing)
        return state, [event, *happened]


@dataclass(frozen=True)
class Done(Move[State]):
    """This move ends re-arranging, or declines to fortify. Chance may then pick who starts."""

    word = "done"
    first: int = 0  # counted from 1

    def decided(self, state: State, chance: Chance) -> Done:
        return Done(1 + chance.below(len(state.seats))) if self._draws_lots(state) else Done()

    def apply(self, state: State) -> Transition[State]:
        if state.phase is Phase.FORTIFY and not self.first:
            return turns.drawing(state)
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


class Count(Move[State]):
    """This move ends the attack."""

    word = "count"

    def apply(self, state: State) -> Transition[State]:
        require_phase(state, Phase.ATTACK, Phase.AGAIN)
        return turns.close(state)


class Call(Move[State]):
    """This move stops the game by agreement, and the leader wins."""

    word = "call"

    def apply(self, state: State) -> Transition[State]:
        if not state.round or state.winners:
            raise Illegal("A game can be called only while the war is on.")
        return turns.finish(state, by_count(state, Ending.AGREEMENT))


@dataclass(frozen=True)
class Seat(Move[State]):
    """This move hands a seat to a computer, or to a person."""

    word = "seat"
    seat: int  # counted from 1
    level: str

    def apply(self, state: State) -> Transition[State]:
        return _seated(state, self.seat, self.level), [events.SeatTaken(self.seat - 1)]


@dataclass(frozen=True)
class Resign(Move[State]):
    """This move gives a person's seat to a computer, and counts as that person's loss."""

    word = "resign"
    seat: int  # counted from 1
    level: str

    def apply(self, state: State) -> Transition[State]:
        seated, seat = _seated(state, self.seat, self.level), self.seat - 1
        if state.players[seat].level != PERSON or seat in state.out or self.level == PERSON:
            raise Illegal("Only a person who is still playing can resign, and to a computer.")
        resigned = state.resigned if seat in state.resigned else (*state.resigned, seat)
        return seated._replace(resigned=resigned), [events.Resigned(seat)]


def _seated(state: State, number: int, level: str) -> State:
    if number - 1 not in state.seats or level not in LEVELS:
        raise Illegal(f"A seat is 1 to {len(state.seats)}, for {', '.join(LEVELS)}.")
    require_phase(state, *(phase for phase in Phase if phase not in (Phase.DEAL, Phase.OVER)))
    player = state.players[number - 1]._replace(level=level)
    return state._replace(players=replaced(state.players, number - 1, player))
