"""What a general changes in the play of a level. Without one, nothing here changes anything."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from .. import cards
from ..mechanics import turns
from ..state import Phase, State
from . import victories
from .advice import Advice, attack_sources, duel, fronts, impatience, occupy, rivals, shift

Numbers = TypeVar("Numbers", bound=NamedTuple)

_WEAK = 2  # defenders
_RAID = 2  # the defenders that are worth fighting, for each army of a bonus
_PER_LAND = 1.5  # the armies that a conquest costs beyond its defenders
_LEAST_LOOT = 2  # cards
_INCOME_SOON = 2  # the turns of income that count as strength already
_NEW_ARMIES = 10  # that a rival may add to the stack next door
_LONG_ODDS = 0.9, 1.5  # attackers for each defender
_LEADING_SHARE = 0.4  # of all armies
_LAST_STEPS = 3  # from winning, whether conquests or rounds


def _nothing(state: State) -> list[int]:
    return []


class Temper(NamedTuple):
    reason: str = ""  # for attacking what it `wants`
    wants: Callable[[State], list[int]] = _nothing
    price: float = 0.0  # that the planner puts on each of those, in armies
    posts: Callable[[State], list[int]] = _nothing  # where new armies go, if not towards those
    # By what each of a level's `Habits` or `Weights` is multiplied.
    factors: Mapping[str, float] = MappingProxyType({})
    holds: bool = False
    keeps_cards: bool = False  # until it wants something
    rests: Callable[[State], object] = _nothing  # whether one conquest in a turn is enough


def _gates(state: State) -> dict[int, int]:
    """The ways into the player's continents, each with the armies that it lacks to be safe."""
    sources, armies, enemies = attack_sources(state.board), state.armies, rivals(state)
    held = [c for c in state.board.continents if c.bonus > 0 and state.holder(c) == state.player]
    return {
        land: max(threats) + _NEW_ARMIES - armies[land]
        for continent in held
        for land in continent.members
        if (threats := [armies[n] for n in sources[land] if state.owners[n] in enemies])
    }


def _open_gate(state: State) -> list[int]:
    """The worst guarded, unless all are safe."""
    gates = _gates(state)
    return sorted((land for land in gates if gates[land] > 0), key=gates.__getitem__)[-1:]


def _rivals_continents(state: State) -> list[int]:
    """Their territories that are worth the fight, and any weak ones that lie in the way."""
    sources, enemies = attack_sources(state.board), rivals(state)
    held = [c for c in state.board.continents if c.bonus > 0 and state.holder(c) in enemies]
    inside = {n for c in held for n in c.members if state.armies[n] <= _RAID * c.bonus}
    ways = {source for land in inside for source in sources[land]}
    if any(state.owners[land] == state.player for land in ways):
        return sorted(inside)
    return sorted(inside | {land for land in ways if state.armies[land] <= _WEAK})


def _rival_with_cards(state: State) -> list[int]:
    """The land of the best hand that the player's largest stack could take in this turn."""
    force = state.reserve + max((state.armies[land] for land in fronts(state)), default=0)
    if cards.may_trade(state) and cards.best_set(state):
        force += cards.usual_set(state)
    loot = {
        rival: len(state.hands[rival])
        for rival in rivals(state)
        if len(state.hands[rival]) >= _LEAST_LOOT * state.rules.has_cards
        and state.strength(rival) + _PER_LAND * state.owners.count(rival) < force
    }
    return state.lands(max(loot, key=loot.__getitem__)) if loot else []


def _worst_enemy(state: State) -> list[int]:
    enemy = state.worst_enemy(state.player)
    return [] if enemy is None else state.lands(enemy)


def _largest_stack(state: State) -> list[int]:
    return sorted(fronts(state), key=state.armies.__getitem__)[-1:]


def _weak_lands(state: State) -> list[int]:
    near = {enemy for land in fronts(state) for enemy in state.enemies(land)}
    return [land for land in sorted(near) if state.armies[land] <= _WEAK]


def _leader(state: State) -> list[int]:
    """The land of the rival who is ahead of the others."""

    def standing(seat: int) -> int:
        return state.strength(seat) + _INCOME_SOON * turns.bonus(state, seat).total

    return state.lands(max(rivals(state), key=standing)) if rivals(state) else []


def _even_matches(state: State) -> list[int]:
    """The stacks that one of the player's might beat, and might not."""
    armies, (least, most) = state.armies, _LONG_ODDS
    return [
        enemy
        for land in fronts(state)
        for enemy in state.enemies(land)
        if armies[enemy] > 1 and least <= (armies[land] + state.reserve - 1) / armies[enemy] <= most
    ]


_NONE = Temper()
TEMPERS = {
    "portcullis": Temper(
        posts=_open_gate,
        rests=_open_gate,
        holds=True,
        factors={"guard": 2.2, "cover": 1.6, "stake": 1.8, "massed": 1.4, "kept": 1.2},
    ),
    "pellmell": Temper(
        "Raids a continent", _rivals_continents, 6.0, factors={"guard": 0.8, "theirs": 1.6}
    ),
    "canasta": Temper(
        "Hunts for cards", _rival_with_cards, factors={"taken": 1.5, "doubt": 0.7}, keeps_cards=True
    ),
    "umbrage": Temper("Settles a score", _worst_enemy, 3.0),
    "molasses": Temper(
        posts=_largest_stack, factors={"mass": 2.0, "core": 2.0}, rests=_largest_stack
    ),
    "sprawl": Temper("Plants a flag", _weak_lands, 2.0, factors={"cover": 0.4, "guard": 0.6}),
    "topple": Temper("Fights the leader", _leader, 2.5, factors={"rivalry": 1.5}),
    "tailspin": Temper(
        "Chances it", _even_matches, 6.0, factors={"odds": 0.5, "guard": 0.7, "failure": 0.4}
    ),
}


def temper(state: State) -> Temper:
    """That of the player on the move."""
    general = state.players[state.player].in_command
    return TEMPERS[general.key] if general else _NONE


def tempered(state: State, numbers: Numbers) -> Numbers:
    """A level's `Habits` or `Weights`, as the player has them."""
    factors = temper(state).factors
    changed = {
        key: getattr(numbers, key) * factors[key] for key in factors.keys() & numbers._fields
    }
    return numbers._replace(**changed) if changed else numbers


def wanted(state: State) -> dict[int, str]:
    """The territories that the player would like to take for reasons of their own, and why."""
    own = temper(state)
    return dict.fromkeys(own.wants(state), own.reason) if state.round else {}


def posts(state: State, lands: list[int]) -> list[int]:
    """Those of `lands` on which the player would place armies."""
    chosen, targets = temper(state).posts(state), wanted(state)
    strong = state.reserve + 1
    return [
        land
        for land in lands
        if land in chosen
        or any(
            enemy in targets and state.armies[enemy] < state.armies[land] + strong
            for enemy in state.enemies(land)
        )
    ] or lands


def keeps_cards(state: State) -> bool:
    waits = temper(state).keeps_cards and state.phase is not Phase.TRADE
    return waits and not duel(state) and not wanted(state)


def stops_attacking(state: State) -> bool:
    """Whether one conquest is enough for this turn. It never is near the end of a game."""
    attacking = state.conquered and state.phase is Phase.ATTACK
    if not (attacking and temper(state).rests(state)) or duel(state):
        return False
    needs, rounds_left = victories.own_needs(state), state.last_round - state.round
    if (needs and needs.steps <= _LAST_STEPS) or 0 <= rounds_left < _LAST_STEPS:
        return False
    return state.strength(state.player) * impatience(state) < _LEADING_SHARE * sum(state.armies)


def manning(state: State) -> Advice | None:
    """How a holder moves in or fortifies, at a level that would leave the gates open."""
    if not temper(state).holds or duel(state) or not (gates := _gates(state)):
        return None
    armies, reason = state.armies, "Guards a continent's border"
    if state.phase is Phase.MOVE_IN and state.battle and state.battle.source in gates:
        source, target = state.battle[:2]
        shared = (gates[target] - gates[source]) // 2 if target in gates else -gates[source]
        return occupy(state, armies[target] + shared, reason)
    for gate in _open_gate(state) if state.phase is Phase.FORTIFY else ():
        spare = {
            land: (gates[gate] - gates[land]) // 2 if land in gates else armies[land] - 1
            for land in state.lands(state.player)
            if gate in state.reach(land) and land not in state.capitals
        }
        if spare and spare[source := max(spare, key=spare.__getitem__)] > 0:
            return shift(state, source, gate, min(spare[source], armies[source] - 1), reason)
    return None
