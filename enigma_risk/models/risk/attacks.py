"""The moves of an attack: rolling, stopping and moving in."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ..chance import Chance
from ..errors import Illegal
from ..move import Move, Transition
from ..observable import Event
from . import events
from .mechanics import dice, turns
from .mechanics.checks import require_attack, require_phase
from .outcome import victory
from .state import Battle, Grudge, Phase, State, replaced
from .titles import titles


@dataclass(frozen=True)
class Attack(Move[State]):
    """One roll of the dice."""

    word = "attack"
    source: str
    target: str
    attack: str = ""
    defence: str = ""

    def decided(self, state: State, chance: Chance) -> Attack:
        return Attack(self.source, self.target, *chance.choice(self._throws(state).every))

    def apply(self, state: State) -> Transition[State]:
        throws = self._throws(state)
        roll = throws.check(self.attack, self.defence)
        return _fought(state, self.source, self.target, (roll,), throws.losses[roll])

    def _throws(self, state: State) -> dice.Throws:
        source, target = require_attack(state, self.source, self.target)
        return dice.throws(*dice.dice_for(state.armies[source], state.armies[target]), state.rules)


@dataclass(frozen=True)
class Blitz(Move[State]):
    """Rolls until the territory falls, or a roll could leave fewer than `keep` armies."""

    word = "blitz"
    source: str
    target: str
    keep: int = 1
    rolls: str = ""  # such as 653-52,421-66

    def decided(self, state: State, chance: Chance) -> Blitz:
        rolls, _ = self._fight(state, lambda throws: chance.choice(throws.every))
        return Blitz(self.source, self.target, self.keep, ",".join(map("-".join, rolls)))

    def apply(self, state: State) -> Transition[State]:
        recorded = iter(self.rolls.split(","))

        def next_roll(throws: dice.Throws) -> dice.Roll:
            attack, _, defence = next(recorded, "").partition("-")
            return throws.check(attack, defence)

        rolls, lost = self._fight(state, next_roll)
        if next(recorded, None) is not None:
            raise Illegal("The blitz has more rolls than it took.")
        return _fought(state, self.source, self.target, tuple(rolls), lost, again=False)

    def _fight(
        self, state: State, roll: Callable[[dice.Throws], dice.Roll]
    ) -> tuple[list[dice.Roll], tuple[int, int]]:
        source, target = require_attack(state, self.source, self.target)
        ours, theirs = state.armies[source], state.armies[target]
        rolls: list[dice.Roll] = []
        while ours > 1 and theirs:
            if not rolls or ours < 4 or theirs < 2:  # until then, the dice stay the same
                throws = dice.throws(*dice.dice_for(ours, theirs), state.rules)
            if ours - throws.stake < self.keep:
                break
            rolls.append(roll(throws))
            lost, won = throws.losses[rolls[-1]]
            ours, theirs = ours - lost, theirs - won
        if not rolls:
            called = titles(state.board)[source]
            raise Illegal(f"A roll could leave {called} with fewer than {self.keep:,} armies.")
        return rolls, (state.armies[source] - ours, state.armies[target] - theirs)


class Stop(Move[State]):
    word = "stop"

    def apply(self, state: State) -> Transition[State]:
        require_phase(state, Phase.AGAIN)
        return turns.attacking(state)


@dataclass(frozen=True)
class Occupy(Move[State]):
    """Says how many armies, in all, are to stand on the conquered territory."""

    word = "occupy"
    armies: int

    def apply(self, state: State) -> Transition[State]:
        require_phase(state, Phase.MOVE_IN)
        allowed = move_in_range(state)
        if self.armies not in allowed:
            raise Illegal(f"Move in from {allowed[0]:,} to {allowed[-1]:,} armies.")
        assert state.battle
        source, target = state.battle.source, state.battle.target
        more = self.armies - state.armies[target]
        event = events.Moved(state.player, source, target, self.armies)
        state = state._replace(armies=state.armies_with((source, -more), (target, more)))
        state, happened = turns.unless_won(state, turns.attacking)
        return state, [event, *happened]


def move_in_range(state: State) -> range:
    assert state.battle
    least = state.armies[state.battle.target]
    return range(least, least + state.armies[state.battle.source])


def _fought(
    state: State,
    source_name: str,
    target_name: str,
    rolls: tuple[dice.Roll, ...],
    lost: tuple[int, int],
    again: bool = True,
) -> Transition[State]:
    source, target = state.board.find(source_name), state.board.find(target_name)
    battle = Battle(source, target, state.player, state.owners[target], *rolls[-1])
    armies = state.armies_with((source, -lost[0]), (target, -lost[1]))
    state = state._replace(phase=Phase.AGAIN, armies=armies, battle=battle)
    if state.players[battle.defender].general:
        state = _begrudged(state, battle, lost[1])
    happened: list[Event] = []
    if not armies[target]:
        state, happened = _conquer(state, battle)
    elif armies[source] == 1 or not again:
        state, happened = turns.attacking(state)
    return state, [events.Rolled(battle, lost, rolls), *happened]


def _begrudged(state: State, battle: Battle, lost: int) -> State:
    pair = battle.defender, battle.attacker
    lost += sum(each.armies for each in state.grudges if each[:2] == pair)
    others = (each for each in state.grudges if each[:2] != pair)
    return state._replace(grudges=(*others, Grudge(*pair, lost)))


def _conquer(state: State, battle: Battle) -> Transition[State]:
    """The least that must move in does so at once, so that no territory ever stands empty."""
    source, target, loser = battle.source, battle.target, battle.defender
    least = state.rules.least_moving_in(len(battle.attack))
    state = state._replace(
        phase=Phase.MOVE_IN,
        owners=replaced(state.owners, target, state.player),
        armies=state.armies_with((source, -least), (target, least)),
        conquered=True,
    ).remembering(state)
    happened: list[Event] = [events.Conquered(state.player, target, loser)]
    if loser not in state.owners and loser in state.seats:
        happened.append(events.Eliminated(loser))
        hands = list(state.hands)
        hands[state.player], hands[loser] = state.hand + hands[loser], ()
        state = state._replace(
            hands=tuple(hands), out=(*state.out, loser), out_by=(*state.out_by, state.player)
        )
    then: list[Event] = []
    if won := victory(state):
        state, then = turns.finish(state, won)
    elif state.armies[source] == 1:
        state, then = turns.attacking(state)
    return state, happened + then
