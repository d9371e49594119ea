"""What has come of the others' turns, between one of a player's turns and the next."""

from collections import defaultdict
from typing import NamedTuple

from ...observable import Event
from .. import events
from ..board import Continent
from ..client import Client
from ..state import State


class Rival(NamedTuple):
    """What a rival or an ally has to show for their turn, less whatever they have lost again."""

    player: int
    taken_from_you: tuple[int, ...]
    taken_from_others: tuple[int, ...]
    broken: tuple[tuple[int, Continent], ...]  # each with the player who had held it
    completed: tuple[Continent, ...]
    traded: int  # the armies that their cards brought
    put_out: tuple[int, ...]
    attacked: tuple[int, ...]  # your territories that lost armies to them
    killed: int  # how many
    given: tuple[
        tuple[int, int], ...
    ] = ()  # your territory that an ally fortified, and by how many


class Recap(NamedTuple):
    """How the board differs from when `player` left it, and by whose doing. It holds no secret."""

    player: int
    rivals: tuple[Rival, ...]  # those who have anything to show, in the order of play

    @property
    def lost(self) -> list[int]:
        return [land for rival in self.rivals for land in rival.taken_from_you]


def recap(game: Client) -> Recap | None:
    """For the player on the move. None if nobody has had a turn before them."""
    player, starts = game.view.player, []
    for start in reversed(game.turns[:-1]):
        if not start.round or start.turn == player:
            break
        starts.append(start.position)
    if not starts:
        return None
    then = now = game.after(starts[-1])[0]
    deeds: dict[int, list[Event]] = defaultdict(list)
    first_taker: dict[int, int] = {}  # by continent
    for state, happened in game.history(starts[-1], game.turns[-1].position):
        deeds[now.player] += happened
        now = state
        for event in happened:
            if isinstance(event, events.Conquered):
                first_taker.setdefault(now.board.territories[event.land].continent, event.player)
    rivals = (_rival(seat, player, then, now, deeds[seat], first_taker) for seat in deeds)
    return Recap(player, tuple(rival for rival in rivals if any(rival[1:])))


def _rival(
    seat: int, you: int, then: State, now: State, deeds: list[Event], first_taker: dict[int, int]
) -> Rival:
    conquests = dict.fromkeys(each.land for each in deeds if isinstance(each, events.Conquered))
    owners = now.as_last_seen.owners  # in fog, a territory that is lost may go out of sight
    gains = [land for land in conquests if then.owners[land] != seat == owners[land]]
    holders = [(each, then.holder(each), now.holder(each)) for each in now.board.continents]
    rolls = [each for each in deeds if isinstance(each, events.Rolled)]
    hits = [roll for roll in rolls if roll.battle.defender == you and roll.losses[1]]
    gifts = [each for each in deeds if isinstance(each, events.Moved) and each.ally == you]
    return Rival(
        seat,
        tuple(land for land in gains if then.owners[land] == you),
        tuple(land for land in gains if then.owners[land] != you),
        tuple(
            (old, each)
            for number, (each, old, new) in enumerate(holders)
            if old is not None and old != new and first_taker.get(number) == seat
        ),
        tuple(each for each, old, new in holders if old != seat == new),
        sum(each.armies for each in deeds if isinstance(each, events.Traded)),
        tuple(each.player for each in deeds if isinstance(each, events.Eliminated)),
        tuple(dict.fromkeys(roll.battle.target for roll in hits)),
        sum(roll.losses[1] for roll in hits),
        tuple((each.target, each.armies) for each in gifts),
    )
