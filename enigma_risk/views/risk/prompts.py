"""What can be done now, as the panel says it and as the buttons offer it."""

from ...controllers.risk.orders import Orders
from ...controllers.risk.pacer import Pacer, computers_turn
from ...models.risk import cards
from ...models.risk.state import Phase, State


def prompt(state: State, orders: Orders, pacer: Pacer, face_up: bool) -> str:
    trade = _trade(state, face_up)
    names = state.board.names
    lit = orders.lit()
    example = names[lit[0]] if lit else ""
    if orders.calling:
        return "Call the game, for the leader to win? (Y/N)"
    if computers_turn(orders.game):
        if pacer.paused:
            return "Paused. Space goes on, and Enter skips ahead."
        return (
            "Skipping ahead… Space stops."
            if pacer.skipping
            else "Space pauses, Enter skips ahead, ← → set the pace."
        )
    match state.phase:
        case Phase.DEPLOY | Phase.PLACE:
            verb = "Deploy" if state.phase is Phase.DEPLOY else "Place"
            few = min(3, state.reserve)
            if trade:
                return f"Place {state.reserve:,}: click or type {example} {few}. {trade}"
            return (
                f"{verb} {state.reserve:,}: click, or type {example} {few}, {example} ALL or AUTO."
            )
        case Phase.ARRANGE if orders.source is None:
            other = next(
                (names[land] for land in state.lands(state.player) if names[land] != example), ""
            )
            return f"Re-arrange: click from and to, or type {example}{other} 1. Or DONE."
        case Phase.TRADE:
            why = "With theirs you" if state.battle else "You"
            return f"{why} hold {len(state.hand)} cards, and must trade: Enter or *."
        case Phase.FORTIFY if orders.source is None:
            target = names[state.reach(lit[0])[0]]
            return f"Fortify once: click from and to, or type {example}{target} 1. Or DONE."
        case Phase.ATTACK if trade and orders.source is None:
            return f"{trade} Or attack, or COUNT to finish."
        case Phase.ATTACK if not lit:
            return "You have nothing to attack with. COUNT ends your turn."
        case Phase.ATTACK if orders.source is None:
            target = names[state.enemies(lit[0])[0]]
            return f"Attack: click from and to, or type {example}{target}. COUNT to finish."
        case Phase.ARRANGE | Phase.FORTIFY | Phase.ATTACK if orders.source is not None:
            verb = "Blitz" if orders.blitzing else "Attack"
            verb = verb if state.phase is Phase.ATTACK else f"Move {orders.amount:,}"
            return f"{verb} from {names[orders.source]} to where? Click or type it. Esc cancels."
        case Phase.AGAIN if state.battle:
            route = f"{names[state.battle.target]} from {names[state.battle.source]}"
            return f"Attack {route} again? (Y or Enter, N, B for blitz)"
        case Phase.MOVE_IN:
            least, most = orders.allowed[0], orders.allowed[-1]
            return f"Move in how many, {least} to {most:,}? Enter moves {orders.amount:,}."
    return "Press Enter for the result."


def _trade(state: State, face_up: bool) -> str:
    """With the cards face down, the prompt must not tell the room whether they make a set."""
    if not cards.may_trade(state) or len(state.hand) < 3:
        return ""
    if not face_up:
        return "Tab shows your cards."
    best = cards.best_set(state)
    return f"* trades a set for {cards.value(state, best)}." if best else ""


def buttons(state: State, orders: Orders, pacer: Pacer) -> dict[str, str]:
    """The label of each button, by its command."""
    if orders.calling:
        return {"YES": "CALL IT", "NO": "PLAY ON"}
    if state.winners:
        return {"Return": "RESULT"}
    if computers_turn(orders.game):
        pause = "GO ON" if pacer.paused else "PAUSE"
        return {"Right": f"PACE: {pacer.pace.upper()}", " ": pause, "Return": "SKIP", "HELP": "?"}
    return _actions(state, orders) | {"HINT": "HINT", "HELP": "?"}


def _actions(state: State, orders: Orders) -> dict[str, str]:
    match state.phase:
        case Phase.DEPLOY:
            return {"AUTO": "DEPLOY FOR ME"}
        case Phase.PLACE:
            return {"AUTO": "PLACE FOR ME"}
        case Phase.ATTACK if orders.source is None:
            return {"CALL": "CALL GAME", "COUNT": "COUNT"}
        case Phase.ATTACK:
            return {"BLITZ": "ROLL ONCE" if orders.blitzing else "BLITZ", "COUNT": "COUNT"}
        case Phase.AGAIN:
            return {"YES": "AGAIN", "BLITZ": "BLITZ", "NO": "STOP", "COUNT": "COUNT"}
        case Phase.TRADE:
            return {"Return": "TRADE A SET"}
        case Phase.MOVE_IN:
            return {"Return": "MOVE IN"}
    return {"DONE": "DONE"}
