"""The whole of a game in words, by round and turn. It is told from events, which hold no secret."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from ...observable import Event
from ...words import counted, listed
from .. import events
from ..cards import MATCH_BONUS
from ..client import Client
from ..state import State

_NOTABLE = events.Conquered | events.Eliminated | events.Traded | events.Resigned | events.Ended


class Level(Enum):
    ROUND = auto()
    TURN = auto()
    DEED = auto()


class Entry(NamedTuple):
    level: Level
    text: str
    player: int | None = None
    notable: bool = False  # it changed who holds what


def entries(game: Client) -> Iterator[Entry]:
    state, last_round = game.view, None  # for the names, and for capitals once they are shown
    for (round_, player), run in groupby(_deeds(game), key=lambda deed: deed[0]):
        happened = [event for _, event in run]
        if round_ != last_round:
            last_round = round_
            yield Entry(Level.ROUND, f"Round {round_}" if round_ else "Setting up")
        if told := list(_sentences(state, happened)):
            yield Entry(Level.TURN, state.players[player].name, player)
            for text, event in told:
                yield Entry(Level.DEED, text, player, isinstance(event, _NOTABLE))


def as_text(log: Sequence[Entry]) -> str:
    forms = {Level.ROUND: "\n{}", Level.TURN: "  {}", Level.DEED: "    {}"}
    return "\n".join(forms[entry.level].format(entry.text) for entry in log).strip() + "\n"


def _deeds(game: Client) -> Iterator[tuple[tuple[int, int], Event]]:
    """Each event, with its round and the player whose turn it was. One move may span two turns."""
    start, _ = game.after(0)
    turn = start.round, start.player
    for state, happened in game.history():
        for event in happened:
            if isinstance(event, events.TurnBegan):
                turn = state.round, event.player
            yield turn, event
        turn = state.round, state.player


def _sentences(state: State, happened: Sequence[Event]) -> Iterator[tuple[str, Event]]:
    """A run of placings is one sentence, and so is a run of rolls on one front."""
    names = state.board.names
    for _, group in groupby(happened, key=_run_of):
        first, *_ = run = list(group)
        if isinstance(first, events.Placed):
            placed = Counter[int]()
            for each in run:
                assert isinstance(each, events.Placed)
                placed[each.land] += each.armies
            yield (
                f"Places {listed([f'{n:,} on {names[land]}' for land, n in placed.items()])}.",
                first,
            )
        elif isinstance(first, events.Rolled):
            losses = (each.losses for each in run if isinstance(each, events.Rolled))
            lost, killed = map(sum, zip(*losses, strict=True))
            front = f"{names[first.battle.target]} from {names[first.battle.source]}"
            yield f"Attacks {front}: kills {killed:,}, loses {lost:,}.", first
        else:
            yield from ((text, each) for each in run if (text := _sentence(state, each)))


def _run_of(event: Event) -> object:
    return event.battle[:2] if isinstance(event, events.Rolled) else type(event)


def _sentence(state: State, event: Event) -> str:
    board, who = state.board, [player.name for player in state.players]
    match event:
        case events.Moved(_, source, target, armies):
            return f"Moves {armies:,} from {board.names[source]} to {board.names[target]}."
        case events.Conquered(_, land, loser):
            return f"Takes {board.names[land]}, {board.territories[land].title}, from {who[loser]}."
        case events.Eliminated(player):
            return f"Puts {who[player]} out."
        case events.CountedUp(_, count_up, forfeited):
            held = [f"{each.title} {each.bonus:+}" for each in count_up.continents]
            extras = f", with {listed(held)}" if held else ""
            spare = f" There is no room for {forfeited:,}." if forfeited else ""
            return f"Counts up {counted(count_up.total, 'army')}{extras}.{spare}"
        case events.Traded(_, armies, land):
            extra = "" if land is None else f", and {MATCH_BONUS} on {board.names[land]}"
            return f"Trades a set for {armies:,} armies{extra}."
        case events.CardDrawn():
            return "Draws a card."
        case events.Claimed(_, land):
            return f"Claims {board.names[land]}, {board.territories[land].title}."
        case events.CapitalPicked():
            return "Picks a capital, in secret."
        case events.CapitalsShown():
            owned = (f"{who[seat]} {board.names[land]}" for seat, land in enumerate(state.capitals))
            return f"The capitals are shown: {', '.join(owned)}."
        case events.SeatTaken(player):
            return f"{who[player]}'s seat changes hands."
        case events.Resigned(player):
            return f"{who[player]} resigns."
        case events.Ended(outcome):
            winners = listed([who[seat] for seat in outcome.winners])
            verdict = f"Won by {winners}." if winners else "Nobody wins."
            return "The game is called. " * outcome.called + verdict
    return ""
