"""The moves of Risk, each with its rules. They name territories as players do."""

from __future__ import annotations

from dataclasses import dataclass

from ..chance import Chance
from ..errors import Illegal
from ..move import Move, Outcome
from ..observable import Event
from ..words import counted
from . import dice, events, turns
from .checks import require_attack, require_own, require_phase, require_room, require_spare
from .state import Battle, Phase, State


@dataclass(frozen=True)
class Deal(Move[State]):
    seats: str = ""  # a digit for each territory: its owner, counted from 1

    def decided(self, state: State, chance: Chance) -> Deal:
        order = chance.shuffled(self._digits(state))  # who gets the odd territories is chance too
        return Deal(
            "".join(chance.shuffled(order[n % len(order)] for n in range(len(state.board))))
        )

    def apply(self, state: State) -> Outcome[State]:
        require_phase(state, Phase.DEAL)
        shares = [self.seats.count(digit) for digit in self._digits(state)]
        if not sum(shares) == len(self.seats) == len(state.board) or max(shares) > min(shares) + 1:
            raise Illegal("The territories must be shared out evenly.")
        owners = tuple(int(digit) - 1 for digit in self.seats)
        state = state._replace(owners=owners, armies=(1,) * len(owners))
        return turns.deployment(state, 0), [events.Dealt()]

    @staticmethod
    def _digits(state: State) -> list[str]:
        return [str(seat + 1) for seat in range(len(state.players))]


@dataclass(frozen=True)
class Place(Move[State]):
    territory: str
    armies: int

    def apply(self, state: State) -> Outcome[State]:
        require_phase(state, Phase.DEPLOY, Phase.PLACE)
        land = require_own(state, self.territory)
        require_room(state, land, self.armies)
        if self.armies > state.reserve:
            raise Illegal(f"You have only {counted(state.reserve, 'army')} to place.")
        event = events.Placed(state.player, land, self.armies)
        armies = state.armies_with((land, self.armies))
        state, happened = turns.placing(
            state._replace(armies=armies, reserve=state.reserve - self.armies)
        )
        return state, [event, *happened]


@dataclass(frozen=True)
class Shift(Move[State]):
    """Re-arrange armies before the first attack."""

    source: str
    target: str
    armies: int

    def apply(self, state: State) -> Outcome[State]:
        require_phase(state, Phase.ARRANGE)
        source, target = require_own(state, self.source), require_own(state, self.target)
        if source == target:
            raise Illegal(f"The armies are on {self.source} already.")
        return _march(state, source, target, self.armies)


@dataclass(frozen=True)
class Done(Move[State]):
    """Finish re-arranging. After the last player, chance picks who starts."""

    first: int = 0  # counted from 1

    def decided(self, state: State, chance: Chance) -> Done:
        return Done(1 + chance.below(len(state.players))) if self._is_last(state) else Done()

    def apply(self, state: State) -> Outcome[State]:
        require_phase(state, Phase.ARRANGE)
        if not self._is_last(state) and not self.first:
            return state._replace(player=state.player + 1), []
        if not self._is_last(state) or not 1 <= self.first <= len(state.players):
            raise Illegal("One of the players starts, once all have re-arranged.")
        first = self.first - 1
        state, happened = turns.begin_turn(state._replace(first=first, round=1), first)
        return state, [events.FirstPlayerDrawn(first), *happened]

    @staticmethod
    def _is_last(state: State) -> bool:
        return state.player == len(state.players) - 1


@dataclass(frozen=True)
class Attack(Move[State]):
    """One roll of the dice."""

    source: str
    target: str
    attack: str = ""
    defence: str = ""

    def decided(self, state: State, chance: Chance) -> Attack:
        source, target = require_attack(state, self.source, self.target)
        ours, theirs = dice.dice_for(state.armies[source], state.armies[target])
        return Attack(self.source, self.target, dice.roll(ours, chance), dice.roll(theirs, chance))

    def apply(self, state: State) -> Outcome[State]:
        source, target = require_attack(state, self.source, self.target)
        ours, theirs = dice.dice_for(state.armies[source], state.armies[target])
        if not (dice.is_roll(self.attack, ours) and dice.is_roll(self.defence, theirs)):
            raise Illegal(f"This roll takes {ours} and {theirs} dice, highest first.")
        battle = Battle(
            source, target, state.player, state.owners[target], self.attack, self.defence
        )
        lost = dice.losses(self.attack, self.defence)
        armies = state.armies_with((source, -lost[0]), (target, -lost[1]))
        state = state._replace(phase=Phase.AGAIN, armies=armies, battle=battle)
        happened: list[Event] = []
        if not armies[target]:
            state, happened = _conquer(state, battle)
        elif armies[source] == 1:
            state, happened = turns.attacking(state)
        return state, [events.Rolled(battle, lost), *happened]


@dataclass(frozen=True)
class Stop(Move[State]):
    """No, don't attack again."""

    def apply(self, state: State) -> Outcome[State]:
        require_phase(state, Phase.AGAIN)
        return turns.attacking(state)


@dataclass(frozen=True)
class Occupy(Move[State]):
    """Move in: how many armies, in all, are to stand on the conquered territory."""

    armies: int

    def apply(self, state: State) -> Outcome[State]:
        require_phase(state, Phase.MOVE_IN)
        allowed = move_in_range(state)
        if self.armies not in allowed:
            raise Illegal(f"Move in from {allowed[0]:,} to {allowed[-1]:,} armies.")
        assert state.battle
        source, target = state.battle.source, state.battle.target
        more = self.armies - state.armies[target]
        event = events.Moved(state.player, source, target, self.armies)
        state = state._replace(armies=state.armies_with((source, -more), (target, more)))
        state, happened = turns.attacking(state)
        return state, [event, *happened]


@dataclass(frozen=True)
class Count(Move[State]):
    """End the attack."""

    def apply(self, state: State) -> Outcome[State]:
        require_phase(state, Phase.ATTACK, Phase.AGAIN)
        return turns.count_up(state)


@dataclass(frozen=True)
class Call(Move[State]):
    """The players agree to stop, and the leader wins."""

    def apply(self, state: State) -> Outcome[State]:
        require_phase(state, Phase.ATTACK, Phase.AGAIN, Phase.MOVE_IN, Phase.PLACE)
        return turns.finish(state)


def move_in_range(state: State) -> range:
    assert state.battle
    least = state.armies[state.battle.target]
    return range(least, least + state.armies[state.battle.source])


def _conquer(state: State, battle: Battle) -> Outcome[State]:
    """The least that must move in does so at once, so that no territory ever stands empty."""
    source, target = battle.source, battle.target
    state = state._replace(
        phase=Phase.MOVE_IN,
        owners=(*state.owners[:target], state.player, *state.owners[target + 1 :]),
        armies=state.armies_with((source, -1), (target, 1)),
    )
    happened: list[Event] = [events.Conquered(state.player, target, battle.defender)]
    if battle.defender not in state.owners:
        happened.append(events.Eliminated(battle.defender))
    then: list[Event] = []
    if len(set(state.owners)) == 1:
        state, then = turns.finish(state)
    elif state.armies[source] == 1:
        state, then = turns.attacking(state)
    return state, happened + then


def _march(state: State, source: int, target: int, armies: int) -> Outcome[State]:
    require_spare(state, source, armies)
    require_room(state, target, armies)
    event = events.Moved(state.player, source, target, armies)
    return state._replace(armies=state.armies_with((source, -armies), (target, armies))), [event]
