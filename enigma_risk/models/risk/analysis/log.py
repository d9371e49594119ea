"""The whole of a game in words, by round and turn. It is told from the viewer's events."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from ...move import Transition
from ...observable import Event
from ...words import counted, listed
from .. import aims, events
from ..cards import MATCH_BONUS
from ..client import Client
from ..state import Battle, State
from ..titles import titles

_NOTABLE = events.Conquered | events.Eliminated | events.Traded | events.Resigned | events.Ended
_Deed = tuple[tuple[int, int], Event]  # an event, after its round and whose turn it was


class Level(Enum):
    ROUND = auto()
    TURN = auto()
    DEED = auto()


class Entry(NamedTuple):
    level: Level
    text: str
    player: int | None = None
    notable: bool = False  # it changed who holds what
    lands: tuple[int, ...] = ()  # that it speaks of


def entries(game: Client) -> Iterator[Entry]:
    """It asks the client at once, so any thread may read on, even while the game goes on."""
    return _entries(game.view, _deeds(game.after(0)[0], game.history()))


def _entries(state: State, deeds: Iterator[_Deed]) -> Iterator[Entry]:
    """`state` has the names, and the capitals once they are shown."""
    last_round = None
    for (round_, player), run in groupby(deeds, key=lambda deed: deed[0]):
        happened = [event for _, event in run]
        if round_ != last_round:
            last_round = round_
            yield Entry(Level.ROUND, f"Round {round_}" if round_ else "Setting up")
        if told := list(_told(state, player, happened)):
            yield Entry(Level.TURN, state.players[player].name, player)
            yield from told


def as_text(log: Sequence[Entry]) -> str:
    forms = {Level.ROUND: "\n{}", Level.TURN: "  {}", Level.DEED: "    {}"}
    return "\n".join(forms[entry.level].format(entry.text) for entry in log).strip() + "\n"


def _deeds(start: State, history: Iterator[Transition[State]]) -> Iterator[_Deed]:
    """One move may span two turns."""
    turn = start.round, start.player
    for state, happened in history:
        for event in happened:
            if isinstance(event, events.TurnBegan):
                turn = state.round, event.player
            yield turn, event
        turn = state.round, state.player


def _told(state: State, player: int, happened: Sequence[Event]) -> Iterator[Entry]:
    """A run of placings is one sentence, and so is a battle, from its first roll to moving in."""
    for run in _runs(happened):
        if isinstance(first := run[0], events.Placed):
            yield _placings(
                state, player, [each for each in run if isinstance(each, events.Placed)]
            )
        elif isinstance(first, events.Rolled):
            yield _battle(state, first.battle, run)
        elif isinstance(first, events.Glimpsed) and isinstance(last := run[-1], events.Glimpsed):
            if change := last.armies - first.before:
                yield _glimpse(state, last, change)
        elif text := _sentence(state, first):
            yield Entry(Level.DEED, text, player, isinstance(first, _NOTABLE), _lands(state, first))


def _runs(happened: Sequence[Event]) -> list[list[Event]]:
    runs: list[list[Event]] = []
    for event in happened:
        match runs[-1][-1] if runs else None, event:
            case (events.Placed(), events.Placed()) | (events.Rolled(), events.Conquered()):
                runs[-1].append(event)
            case events.Rolled(last), events.Rolled(battle) if last[:2] == battle[:2]:
                runs[-1].append(event)
            case events.Conquered(land=land), events.Moved(target=target) if land == target:
                runs[-1].append(event)
            case events.Glimpsed(land=earlier), events.Glimpsed(land=land) if earlier == land:
                runs[-1].append(event)
            case _:
                runs.append([event])
    return runs


def _placings(state: State, player: int, run: Sequence[events.Placed]) -> Entry:
    placed = Counter[int]()
    for each in run:
        placed[each.land] += each.armies
    parts = [f"{armies:,} on {titles(state.board)[land]}" for land, armies in placed.items()]
    return Entry(Level.DEED, f"Places {listed(parts)}.", player, lands=tuple(placed))


def _battle(state: State, battle: Battle, run: Sequence[Event]) -> Entry:
    losses = (each.losses for each in run if isinstance(each, events.Rolled))
    lost, killed = map(sum, zip(*losses, strict=True))
    won = any(isinstance(each, events.Conquered) for each in run)
    source, target = (titles(state.board)[land] for land in battle[:2])
    front = f"{state.players[battle.defender].name}'s {target} from {source}"
    moved = run[-1].armies if isinstance(run[-1], events.Moved) else 0
    figures = {"kills": killed, "loses": lost, "moves in": moved}
    result = ", ".join(f"{verb} {armies:,}" for verb, armies in figures.items() if armies)
    text = f"{'Takes' if won else 'Attacks'} {front}: {result}."
    return Entry(Level.DEED, text, battle.attacker, won, battle[:2])


def _glimpse(state: State, last: events.Glimpsed, change: int) -> Entry:
    text = f"{titles(state.board)[last.land]} {'gains' if change > 0 else 'loses'}"
    text = f"At the edge of the fog, {text} {counted(abs(change), 'army')}."
    return Entry(Level.DEED, text, last.player, lands=(last.land,))


def _lands(state: State, event: Event) -> tuple[int, ...]:
    match event:
        case events.Moved(_, source, target):
            return source, target
        case events.Claimed(_, land) | events.Conquered(_, land) | events.Traded(_, _, int(land)):
            return (land,)
        case events.CountedUp(_, count_up):
            return tuple(land for each in count_up.continents for land in each.members)
        case events.CapitalsShown():
            return state.capitals
    return ()


def _sentence(state: State, event: Event) -> str:
    called, who = titles(state.board), [player.name for player in state.players]
    match event:
        case events.Moved(_, source, target, armies, int(ally)):
            return f"Gives {who[ally]} {armies:,} in {called[target]}, from {called[source]}."
        case events.Moved(_, source, target, armies):
            return f"Moves {armies:,} from {called[source]} to {called[target]}."
        case events.Conquered(_, land, loser):  # with no battle before it
            return f"Takes {who[loser]}'s {called[land]}, from the fog."
        case events.Eliminated(player):
            return f"Puts {who[player]} out."
        case events.CountedUp(_, count_up, forfeited):
            held = [f"{each.title} {each.bonus:+}" for each in count_up.continents]
            extras = f", with {listed(held)}" if held else ""
            spare = f" There is no room for {forfeited:,}." if forfeited else ""
            return f"Counts up {counted(count_up.total, 'army')}{extras}.{spare}"
        case events.Traded(_, armies, land):
            extra = "" if land is None else f", and {MATCH_BONUS} on {called[land]}"
            return f"Trades a set for {armies:,} armies{extra}."
        case events.CardDrawn():
            return "Draws a card."
        case events.Claimed(_, land):
            return f"Claims {called[land]}."
        case events.CapitalPicked():
            return "Picks a capital, in secret."
        case events.CapitalsShown():
            owned = (f"{who[seat]} {called[land]}" for seat, land in enumerate(state.capitals))
            return f"The capitals are shown: {', '.join(owned)}."
        case events.SeatTaken(player):
            return f"{who[player]}'s seat changes hands."
        case events.Resigned(player):
            return f"{who[player]} resigns."
        case events.Ended() if state.aim:
            return f"{aims.verdict(state, state.aim)}."
        case events.Ended(outcome):
            winners = listed([who[seat] for seat in outcome.winners])
            verdict = f"Won by {winners}." if winners else "Nobody wins."
            return "The game is called. " * outcome.called + verdict
    return ""
