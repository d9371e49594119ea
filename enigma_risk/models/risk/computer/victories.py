"""What every level knows of missions, capitals and aims: its own way to win, and its rivals'."""

from collections.abc import Iterator
from typing import NamedTuple

from .. import cards, missions
from ..aim import HERO
from ..mechanics import turns
from ..mission import Mission
from ..moves import Occupy
from ..needs import Needs, for_mission, needs
from ..state import Phase, State
from . import aims
from .advice import Advice, likely, occupy, place, rivals, shift

_IMMINENT = 0.25  # a danger that Easy and Normal act on
_SUSPICION = 0.35  # that a rival who is near to a mission holds it, since players work to theirs
_HIGH_SUSPICION = 0.9  # for the mission of many territories, which others turn into
_NEARLY = 4  # territories short of a mission's number, from when they are manned
_LAST_STEPS = 2  # a mission with no more left comes before all else
_STRIKE = 3  # armies that are kept from manning, to attack with
_NEAR_A_NUMBER = 8  # territories short of a mission's number, from when any will do
_LAST_ROUNDS = 2  # in which any will do before a call
_RESERVE_WEIGHT = 2  # how many times over the reserve counts, in judging a target within reach
# Guessing at a rival's chance to win:
_PER_LAND = 1.5  # the armies that a conquest costs beyond its defenders
_WAY_TO_CAPITAL = 3  # and the way to a capital
_LIKELY_SET = 4  # cards
_LEAST_SPREAD, _DOUBT = 2, 0.25  # how far the guess may be out: in armies, and as a share of it
_NEGLIGIBLE = 0.05


class Danger(NamedTuple):
    """A way in which a rival might win in their next turn."""

    rival: int
    needs: Needs
    chance: float

    def remedies(self, state: State) -> list[int]:
        """The rival's territories whose loss would set them back."""
        return list(self.needs.keep) or (state.lands(self.rival) if self.needs.more else [])


def own_needs(state: State) -> Needs | None:
    """What the player needs for a mission, the capitals or an aim. None if it is conquest."""
    if state.aim:
        return aims.with_the_way(state)
    special = state.rules.has_missions or state.rules.has_capitals
    return needs(state, state.player) if special else None


def cost(state: State, needed: Needs) -> float:
    """Roughly, the armies that it would take."""
    taking = sum(state.armies[land] + _PER_LAND for land in needed.take)
    return max(taking, needed.more * (1 + needed.armies))


def dangers(state: State) -> Iterator[Danger]:
    """A rival's mission is secret, so each that they might hold is feared a little."""
    if not (state.round and (state.rules.has_missions or state.rules.has_capitals or state.aim)):
        return
    deck = missions.deck(state.board, len(state.seats)) if state.rules.has_missions else []
    for rival in rivals(state):
        force = turns.bonus(state, rival).total * state.rules.places_first
        force += max(state.armies[land] for land in state.lands(rival)) - 1
        force += cards.usual_set(state) * (len(state.hands[rival]) >= _LIKELY_SET)
        guesses = [(for_mission(state, rival, m), _suspicion(m)) for m in deck if m.rival is None]
        for needed, weight in guesses if deck else [(needs(state, rival), 1.0)]:
            if needed:
                price = cost(state, needed) + _WAY_TO_CAPITAL * len(needed.take) * (not deck)
                chance = weight * likely(force - price, _LEAST_SPREAD + _DOUBT * price)
                if chance > _NEGLIGIBLE:
                    yield Danger(rival, needed, chance)


def _suspicion(mission: Mission) -> float:
    return _HIGH_SUSPICION if mission.territories and mission.armies == 1 else _SUSPICION


def targets(state: State) -> dict[int, str]:
    """The territories that the victory in force makes worth taking, and why."""
    found = {}
    own = own_needs(state)
    if own and 0 < len(own.take) <= _LAST_STEPS and state.rules.has_missions:
        return dict.fromkeys(own.take, aim(state))
    for danger in dangers(state):
        if danger.chance > _IMMINENT:
            found.update(dict.fromkeys(danger.remedies(state), thwarting(state, danger.rival)))
    others = [land for land, owner in enumerate(state.owners) if owner != state.player]
    if state.last_round and state.last_round - state.round < _LAST_ROUNDS:
        found.update(dict.fromkeys(others, "Gains ground before the game is called"))
    if own:
        wanted = own.take or (others if 0 < own.more <= _NEAR_A_NUMBER or state.aim else ())
        found.update(dict.fromkeys(wanted, aim(state)))
    return found


def build_up(state: State, lands: list[int]) -> Advice | None:
    """Place on whichever of `lands` is best able to take one of the `targets`, if any could."""
    wanted, armies = targets(state), state.armies
    attacks = [(land, enemy) for land in lands for enemy in state.enemies(land) if enemy in wanted]
    if attacks:
        land, enemy = max(attacks, key=lambda pair: armies[pair[0]] - armies[pair[1]])
        only_way = state.aim and state.player == HERO  # to win, however long it takes
        if only_way or armies[land] + _RESERVE_WEIGHT * state.reserve > armies[enemy]:
            return place(state, land, state.reserve, wanted[enemy])
    return None


def thwarting(state: State, rival: int) -> str:
    return f"Keeps {state.players[rival].name} from winning"


def aim(state: State) -> str:
    if state.aim:
        return "Works towards the aim"
    return "Goes for a capital" if state.rules.has_capitals else "Works towards its mission"


def manned(state: State, advice: Advice) -> Advice:
    """The advice, or a better one if the player's mission asks for armies on each territory."""
    mission = missions.in_force(state, state.player)
    if not mission or mission.armies < 2 or not state.round:
        return advice
    lands, each = state.lands(state.player), mission.armies
    reason = "Mans its mission's territories"
    if len(lands) < mission.territories - _NEARLY:
        return advice
    short = [land for land in lands if state.armies[land] < each]
    short.sort(key=lambda land: (-state.armies[land], len(state.enemies(land))))
    if state.phase is Phase.PLACE and short:
        if len(lands) >= mission.territories or state.reserve > _STRIKE:
            return place(state, short[0], each - state.armies[short[0]], reason)
    elif isinstance(advice.move, Occupy) and state.battle:
        total = state.armies[state.battle.source] + state.armies[state.battle.target]
        if (armies := max(each, min(advice.move.armies, total - each))) != advice.move.armies:
            return occupy(state, armies, reason)
    elif state.phase is Phase.FORTIFY and len(lands) >= mission.territories:
        for source in lands:
            for target in state.reach(source):
                if 0 < (lack := each - state.armies[target]) <= state.armies[source] - each:
                    return shift(state, source, target, lack, reason)
    return advice
