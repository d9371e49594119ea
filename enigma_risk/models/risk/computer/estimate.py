"""What every level makes of fog: a whole state that fits all that its seat has seen."""

from ..board import both_ways
from ..rules import MOST_ARMIES, starting_armies
from ..state import HIDDEN, State

_STAYS = 0.6  # the share of a stack that is thought to stand where it was, a round later
_USUAL_HAND = 2


def estimated(state: State) -> State:
    """For the player on the move. Given more than that seat may know, it makes no use of it."""
    if not state.in_fog:
        return state
    view = state.seen_by(state.player)
    owners = _owners(view)
    rivals = set(view.rivals(view.player)) - set(view.out)
    unseen = (HIDDEN,) * min(_USUAL_HAND, max(0, view.round - 1)) * view.rules.has_cards
    hands = tuple(unseen if seat in rivals else hand for seat, hand in enumerate(view.hands))
    return view._replace(owners=owners, armies=_armies(view, owners), hands=hands, sight_of=None)


def _owners(view: State) -> tuple[int, ...]:
    """Whoever was last seen there, or picked it for a capital, or else holds the nearest land."""
    owners, side = list(view.as_last_seen.owners), view.side(view.player)
    hidden = [land for land in range(len(owners)) if not view.shows(land)]
    for seat, land in enumerate(view.capitals):
        if land != HIDDEN and owners[land] == HIDDEN and seat not in side:
            owners[land] = seat
    for land in hidden:
        while owners[land] in view.out:
            victor = view.put_out_by(owners[land])
            owners[land] = HIDDEN if victor is None or victor in side else victor
    enemies = [n for n in range(len(view.players)) if n not in side and n not in view.out]
    _spread(view, owners, enemies)
    for seat in enemies:  # whoever is still in the game holds something
        spare = [land for land in hidden if owners.count(owners[land]) > 1]
        if seat in view.seats and seat not in owners and hidden:
            owners[(spare or hidden)[-1]] = seat
    return tuple(owners)


def _spread(view: State, owners: list[int], enemies: list[int]) -> None:
    """Give each unknown territory to the neighbouring enemy who has least, working outwards."""
    borders, held = both_ways(view.board.neighbours), {n: owners.count(n) for n in enemies}
    queue = [land for land, owner in enumerate(owners) if owner in held]
    for known in queue:
        for land in borders[known]:
            if owners[land] == HIDDEN:
                near = {owners[other] for other in borders[land]}
                owners[land] = min((n for n in enemies if n in near), key=held.__getitem__)
                held[owners[land]] += 1
                queue.append(land)
    owners[:] = [enemies[0] if owner == HIDDEN else owner for owner in owners]


def _armies(view: State, owners: tuple[int, ...]) -> tuple[int, ...]:
    """Old stacks fade. What a rival then lacks of an equal's armies is spread out of sight."""
    armies = list(view.armies)
    for land, there in enumerate(view.last_seen):
        if not view.shows(land):
            armies[land] = 1
        for old in there:
            armies[land] += int((old.armies - 1) * _STAYS ** (view.round - old.round))
    side = view.side(view.player)
    ours = (sum(map(view.strength, side)) + view.reserve) / len(side)
    our_lands = sum(map(owners.count, side)) / len(side)
    if not view.round:
        ours = starting_armies(len(view.seats), len(owners))
    for seat in view.rivals(view.player):
        lands = [land for land, owner in enumerate(owners) if owner == seat]
        hidden = [land for land in lands if not view.shows(land)]
        lacking = ours * min(1, len(lands) / our_lands) - sum(armies[land] for land in lands)
        for land in hidden if lacking > 0 else ():
            armies[land] = min(MOST_ARMIES, armies[land] + round(lacking / len(hidden)))
    return tuple(armies)
