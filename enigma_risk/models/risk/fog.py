"""What a seat hears of a move in fog. It is worked out from views, so it tells no more."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..move import Transition
from ..observable import Event
from . import events
from .state import State

UNFOGGED = -1  # in place of a seat: an onlooker for whom the fog is lifted

# Any kind of event that is not named in this file is kept secret.
_PUBLIC = (
    events.Dealt
    | events.Claimed
    | events.MissionsDrawn
    | events.CapitalPicked
    | events.CapitalsShown
    | events.FirstPlayerDrawn
    | events.TurnBegan
    | events.Eliminated
    | events.SeatTaken
    | events.Resigned
)


def heard(before: State, after: State, happened: Sequence[Event]) -> Transition[State] | None:
    """From a seat's views before and after a move, what it is told. None if it notices nothing."""
    if after.sight_of is None:
        return after, list(happened)
    told = [each for event in happened for each in _noticed(event, before, after)]
    if not told and after == before:
        return None
    for event in told:
        if isinstance(event, events.Rolled) and after.player not in after.sight_of:
            after = after._replace(battle=event.battle)
    return after, told


def _noticed(event: Event, before: State, after: State) -> Iterator[Event]:
    def seen(land: int) -> bool:
        return before.shows(land) or after.shows(land)

    match event:
        case events.CountedUp(player) | events.CardDrawn(player):
            if player in (after.sight_of or ()):
                yield event
        case events.Placed(land=land) | events.Conquered(land=land):
            if seen(land):
                yield event
        case events.Traded(match=match):
            yield event if match is None or seen(match) else replace(event, match=None)
        case events.Moved(player, source, target) | events.Rolled((source, target, player, *_)):
            if seen(source) and seen(target):
                yield event
                return
            for land in filter(seen, (source, target)):
                was, now = before.armies[land], after.armies[land]
                if was != now and before.owners[land] == after.owners[land]:
                    yield events.Glimpsed(player, land, was, now)
        case _ if isinstance(event, _PUBLIC):
            yield event
