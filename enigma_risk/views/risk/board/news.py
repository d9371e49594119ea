"""What the panel says: what just happened."""

from collections.abc import Sequence

from ....models.observable import Event
from ....models.risk import aims, events
from ....models.risk.analysis.odds import odds
from ....models.risk.cards import MATCH_BONUS
from ....models.risk.players import PERSON
from ....models.risk.rules import MOST_ARMIES
from ....models.risk.state import Battle, Ending, Phase, State
from ....models.risk.titles import titles
from ....models.words import counted
from ..players import name_of

_LONGEST = 76  # characters that the panel has room for
_DOING = {Phase.ARRANGE: "may re-arrange", Phase.FORTIFY: "has finished attacking"}
_ENDINGS = {
    Ending.CONQUEST: "Every territory is conquered!",
    Ending.MISSION: "The mission is done!",
    Ending.CAPITALS: "Every capital is taken!",
    Ending.LAST_PLAYER: "The duel is won!",
}


def latest(state: State, happened: Sequence[Event]) -> str:
    """The last two things that happened. The panel has a narrower type for a long line."""
    told = [text for event in happened[-4:] if (text := _sentence(state, event))]
    if _has_just_filled(state, happened):
        return last_round(state)
    if len(told) > 2 and isinstance(happened[0], events.CardDrawn):
        del told[1]  # whose turn it is, which the prompt shows anyway
    both = " ".join(told[-2:])
    return (both if len(both) <= _LONGEST else told[-1]) or _situation(state)


def last_round(state: State) -> str:
    if state.last_round == state.rules.rounds:
        return f"This game is played to round {state.last_round}."
    return f"A land has {MOST_ARMIES:,} armies, so round {state.last_round} is the last."


def _has_just_filled(state: State, happened: Sequence[Event]) -> bool:
    match happened:
        case [events.Placed(land=land) | events.Moved(target=land), *_]:
            return bool(state.last_round) and not state.room(land) and not state.ending
    return False


def _sentence(state: State, event: Event) -> str:
    names = titles(state.board)
    match event:
        case events.Dealt() if state.rules.draws_lots_first:
            return "The board is empty." if state.rules.claims else "The territories are dealt."
        case events.Dealt():
            return f"The territories are dealt. {name_of(state, state.player)} deploys first."
        case events.Placed(player, land, armies):
            return f"{name_of(state, player)} puts {counted(armies, 'army')} on {names[land]}."
        case events.Moved(player, _, target, armies, int(ally)):
            gift = f"{name_of(state, ally)} {counted(armies, 'army')}"
            return f"{name_of(state, player)} gives {gift} in {names[target]}."
        case events.Moved(_, source, target, armies):
            return f"{counted(armies, 'army')} moved from {names[source]} to {names[target]}."
        case events.Claimed(player, land):
            return f"{name_of(state, player)} claims {names[land]}."
        case events.MissionsDrawn():
            return "Missions are at the top right."
        case events.CapitalPicked(player):
            return f"{name_of(state, player)} has picked a capital."
        case events.CapitalsShown():
            return "The stars are the capitals."
        case events.FirstPlayerDrawn(player) if not state.round:
            return f"By lot, {name_of(state, player)} goes first."
        case events.FirstPlayerDrawn():
            return "Lots are drawn."
        case events.TurnBegan(player):
            return f"{name_of(state, player)}'s turn."
        case events.Rolled(battle, losses, rolls):
            if state.owners[battle.target] == battle.attacker:  # the conquest is told next
                return _last_roll(battle, losses[0], len(rolls))
            return _roll(battle, losses, len(rolls), names)
        case events.Traded(player, armies, land):
            extra = "" if land is None else f", and {MATCH_BONUS} on {names[land]}"
            return f"{name_of(state, player)} trades a set for {armies} armies{extra}."
        case events.CardDrawn(player):
            return f"{name_of(state, player)} draws a card."
        case events.SeatTaken(player) | events.Resigned(player):
            level = state.players[player].level
            if level == PERSON:
                return f"{name_of(state, player)}’s seat is a person’s now."
            return f"The {level} computer takes over from {name_of(state, player)}."
        case events.Conquered(player, land, _) if land in state.capitals:
            return f"{name_of(state, player)} takes the capital in {names[land]}!"
        case events.Conquered(player, land, _):
            return f"{name_of(state, player)} takes {names[land]}!"
        case events.Glimpsed(_, land, before, armies):
            verb, change = "gains" if armies > before else "loses", abs(armies - before)
            return f"{names[land]} {verb} {counted(change, 'army')}. The fog hides why."
        case events.Eliminated(player):
            return f"{name_of(state, player)} is out of the game."
        case events.CountedUp(player, count_up, forfeited):
            spare = f", {forfeited:,} without room" if forfeited else ""
            return f"{name_of(state, player)} counts up {counted(count_up.total, 'army')}{spare}."
        case events.Ended() if state.aim:
            return f"{aims.verdict(state, state.aim)}."
        case events.Ended(outcome=outcome):
            return _ENDINGS.get(outcome.reason, "The game is called.")
    return ""


def _last_roll(battle: Battle, lost: int, rolls: int) -> str:
    if rolls > 1:
        return f"{rolls:,} rolls, {lost:,} lost."
    return f"{battle.attack[0]} beats {battle.defence[0]}."


def _roll(battle: Battle, losses: tuple[int, int], rolls: int, names: Sequence[str]) -> str:
    source, target, (lost, won) = names[battle.source], names[battle.target], losses
    if rolls > 1:
        return f"{rolls:,} rolls: {source} loses {lost:,}, {target} loses {won:,}."
    if lost + won > 1:
        return (
            "Each side loses an army."
            if lost == won
            else f"{source if lost else target} loses 2 armies."
        )
    ours, theirs = battle.attack[0], battle.defence[0]
    verb = "ties" if ours == theirs else "loses to" if lost else "beats"
    return f"{ours} {verb} {theirs}: {source if lost else target} loses an army."


def chances(state: State, attackers: int, defenders: int) -> str:
    win, exact, left = odds(attackers, defenders, state.rules)
    # No battle is certain, so rounding never says that one is.
    percent = "Over 99%" if win > 0.995 else "Under 1%" if win < 0.005 else f"{win:.0%}"
    about = "" if exact or not percent[0].isdigit() else "About "
    survivors = f", with some {counted(round(left), 'army')} left" if win >= 0.05 else ""
    return f"{about}{percent} to win{survivors}"


def _situation(state: State) -> str:
    doing = _DOING.get(state.phase, "has the move")
    return f"{name_of(state, state.player)} {doing}."
