"""What every level makes of fog: a whole state that fits all that its seat has seen."""

from itertools import filterfalse

from .. import cards
from ..rules import MOST_ARMIES, starting_armies
from ..sight import borders
from ..state import HIDDEN, State

_STAYS = 0.4  # the share of a stack that is thought to stay where it was, each round
_KEPT, _OF_A_SET = 0.8, 0.5  # a rival's armies: shares of those at the start, and of the next set
_USUAL_HAND = 3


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
        if seat in view.seats and seat not in owners and hidden:
            spare = [land for land in hidden if owners.count(owners[land]) > 1]
            owners[(spare or hidden)[-1]] = seat
    return tuple(owners)


def _spread(view: State, owners: list[int], enemies: list[int]) -> None:
    """Give each unknown territory to the neighbouring enemy who has least, working outwards."""
    joined, held = borders(view.board), {n: owners.count(n) for n in enemies}
    queue = [land for land, owner in enumerate(owners) if owner in held]
    for known in queue:
        for land in joined[known]:
            if owners[land] == HIDDEN:
                near = {owners[other] for other in joined[land]}
                owners[land] = min((n for n in enemies if n in near), key=held.__getitem__)
                held[owners[land]] += 1
                queue.append(land)
    owners[:] = [enemies[0] if owner == HIDDEN else owner for owner in owners]


def _armies(view: State, owners: tuple[int, ...]) -> tuple[int, ...]:
    """Old stacks fade. What a rival then lacks of the usual strength is spread out of sight."""
    armies = list(view.armies)
    for land in filterfalse(view.shows, range(len(armies))):
        armies[land] = 1
        if old := view.sighting(land):
            stays = _STAYS if old.owner in view.seats else 1  # the neutral army never moves
            armies[land] += int((old.armies - 1) * stays ** (1 + view.round - old.round))
    for seat in view.rivals(view.player):
        lands = [land for land, owner in enumerate(owners) if owner == seat]
        lacking = int(_usual_strength(view)) - sum(armies[land] for land in lands)
        hidden = list(filterfalse(view.shows, lands))
        for number, land in enumerate(hidden if lacking > 0 else ()):
            armies[land] = min(MOST_ARMIES, armies[land] + (lacking + number) // len(hidden))
    return tuple(armies)


def _usual_strength(view: State) -> float:
    """A rival's armies. Only in deploying, or where they breed, are one's own a good guide."""
    own = view.strength(view.player)
    if not view.round:
        return own + view.reserve
    if view.rules.breeding:
        return _KEPT * own
    start = starting_armies(len(view.seats), len(view.board))
    return _KEPT * start + _OF_A_SET * cards.usual_set(view)
