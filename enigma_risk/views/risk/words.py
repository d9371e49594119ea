"""What the panel says: what just happened, and what can be done now."""

from collections.abc import Sequence

from ...controllers.risk.orders import Orders
from ...models.observable import Event
from ...models.risk import events
from ...models.risk.state import Phase, State
from ...models.words import counted
from .ega import TEXT

REPLAY = "Replay: Space plays, ← → step, ↑ ↓ change the speed."


def name(state: State, player: int) -> str:
    return TEXT.clipped(state.players[player].name, 12 * 8)


def news(state: State, happened: Sequence[Event]) -> str:
    """The last two things that happened, if both fit; else the more important."""
    told = [text for event in happened[-4:] if (text := _sentence(state, event))]
    if not told:
        return _situation(state)
    both = " ".join(told[-2:])
    return both if len(both) <= 60 else told[-1]


def _sentence(state: State, event: Event) -> str:
    names = state.board.names
    match event:
        case events.Dealt():
            return f"The territories are dealt. {name(state, state.player)} deploys first."
        case events.Placed(player, land, armies):
            return f"{name(state, player)} puts {counted(armies, 'army')} on {names[land]}."
        case events.Moved(_, source, target, armies):
            return f"{counted(armies, 'army')} moved from {names[source]} to {names[target]}."
        case events.FirstPlayerDrawn():
            return "Lots are drawn."
        case events.TurnBegan(player):
            return f"{name(state, player)}'s turn."
        case events.Rolled(battle, (lost, _), _):
            ours, theirs = battle.attack[0], battle.defence[0]
            verb = "ties" if ours == theirs else "loses to" if lost else "beats"
            loser = names[battle.source if lost else battle.target]
            return f"{ours} {verb} {theirs}: {loser} loses an army."
        case events.Conquered(player, land, _):
            return f"{name(state, player)} takes {state.board.territories[land].title}!"
        case events.Eliminated(player):
            return f"{name(state, player)} is out of the game."
        case events.CountedUp(player, count_up, forfeited):
            spare = f", {forfeited:,} without room" if forfeited else ""
            return f"{name(state, player)} counts up {counted(count_up.total, 'army')}{spare}."
        case events.Ended(called):
            return "The game is called." if called else "The world is conquered!"
    return ""


def _situation(state: State) -> str:
    doing = "may re-arrange" if state.phase is Phase.ARRANGE else "has the move"
    return f"{name(state, state.player)} {doing}."


def prompt(state: State, orders: Orders) -> str:
    names = state.board.names
    lit = orders.lit()
    example = names[lit[0]] if lit else ""
    if orders.calling:
        return "Call the game, for the leader to win? (Y/N)"
    match state.phase:
        case Phase.DEPLOY | Phase.PLACE:
            verb = "Deploy" if state.phase is Phase.DEPLOY else "Place"
            few = min(3, state.reserve)
            return (
                f"{verb} {state.reserve:,}: click, or type {example} {few}, {example} ALL or AUTO."
            )
        case Phase.ARRANGE if orders.source is None:
            other = next(
                (names[land] for land in state.lands(state.player) if names[land] != example), ""
            )
            return f"Re-arrange: click from and to, or type {example}{other} 1. Or DONE."
        case Phase.ATTACK if not lit:
            return "You have nothing to attack with. COUNT ends your turn."
        case Phase.ATTACK if orders.source is None:
            target = names[state.enemies(lit[0])[0]]
            return f"Attack: click from and to, or type {example}{target}. COUNT to finish."
        case Phase.ARRANGE | Phase.ATTACK if orders.source is not None:
            verb = "Attack" if state.phase is Phase.ATTACK else f"Move {orders.amount:,}"
            return f"{verb} from {names[orders.source]} to where? Click or type it. Esc cancels."
        case Phase.AGAIN if state.battle:
            route = f"{names[state.battle.target]} from {names[state.battle.source]}"
            return f"Attack {route} again? (Y/N, Enter is yes)"
        case Phase.MOVE_IN:
            least, most = orders.allowed[0], orders.allowed[-1]
            return f"Move in how many, {least} to {most:,}? Enter moves {orders.amount:,}."
    return "Press Enter for the result."


def buttons(state: State, orders: Orders) -> dict[str, str]:
    """The label of each button, by its command."""
    if orders.calling:
        return {"YES": "CALL IT", "NO": "PLAY ON"}
    match state.phase:
        case Phase.DEPLOY:
            return {"AUTO": "DEPLOY FOR ME"}
        case Phase.PLACE:
            return {"AUTO": "PLACE FOR ME"}
        case Phase.ARRANGE:
            return {"DONE": "DONE"}
        case Phase.ATTACK:
            return {"CALL": "CALL GAME", "COUNT": "COUNT"}
        case Phase.AGAIN:
            return {"YES": "ATTACK AGAIN", "NO": "STOP", "COUNT": "COUNT"}
        case Phase.MOVE_IN:
            return {"Return": "MOVE IN"}
    return {"Return": "RESULT"}
