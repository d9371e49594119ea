"""What the panel says can be done now."""

from ....controllers.risk.board.answers import Hint
from ....controllers.risk.board.computer_turns import Flow
from ....controllers.risk.board.hand import Hand
from ....controllers.risk.board.selection import AimingBlitz, AwaitingYes, proposed_capital
from ....controllers.risk.board.snapshot import BoardSnapshot
from ....models.move import Move
from ....models.risk import cards
from ....models.risk.mechanics.opening import undeployed
from ....models.risk.moves import (
    Attack,
    Blitz,
    Call,
    Capital,
    Claim,
    Count,
    Occupy,
    Place,
    Shift,
    Stop,
    Trade,
    is_truce,
)
from ....models.risk.state import Phase, State
from ....models.words import listed

_COMPUTERS = {
    Flow.PACED: "Space pauses, Enter skips ahead, ← → set the pace.",
    Flow.PAUSED: "Paused. Space goes on, and Enter skips ahead.",
    Flow.SKIPPING: "Skipping ahead… Space stops.",
}


def prompt(board: BoardSnapshot) -> str:
    if capital := proposed_capital(board.selection):
        return f"Make {capital} your capital? (Y or Enter, N)"
    if isinstance(board.selection, AwaitingYes):
        if is_truce(board.state):
            return "Call a truce? It is no win over a computer. (Y/N)"
        return "Call the game, for the leader to win? (Y/N)"
    if isinstance(board.answer, Hint):
        return f"{_in_words(board.answer.move, board.state)}? Enter does it."
    if board.computers:
        return _COMPUTERS[board.computers.flow]
    state, names, trade = board.state, board.state.board.names, _trade(board.hand)
    example = "".join(names[land] for land in board.example)
    end = end_attack_word(state)
    match state.phase:
        case Phase.CLAIM:
            return f"Claim one of {len(board.lit)} brown lands: click, or type {example}."
        case Phase.CAPITAL if board.shared:
            return "Others, look away! Pick your capital: click or type it."
        case Phase.CAPITAL:
            return f"Pick your capital, in secret: click, or type {example}."
        case Phase.DEPLOY if (in_all := undeployed(state, state.player)) > state.reserve:
            return f"Deploy {state.reserve} of your {in_all} now: click, or right-click for all."
        case Phase.DEPLOY | Phase.PLACE:
            verb, few = "Deploy" if state.phase is Phase.DEPLOY else "Place", min(3, state.reserve)
            ways = f"click, right-click for all, or type {example} {few}"
            if trade:
                return f"Place {state.reserve:,}: click, right-click for all. {trade}"
            return f"{verb} {state.reserve:,}: {ways}."
        case Phase.ATTACK if isinstance(board.selection, AimingBlitz):
            return f"Blitz from {names[board.selection.source]}: click a target. Esc cancels."
        case Phase.ATTACK if board.source is not None:
            return f"From {names[board.source]}: click or type a target; right-click blitzes."
        case Phase.ARRANGE | Phase.FORTIFY if board.source is not None:
            route = f"{board.amount:,} from {names[board.source]}"
            return f"Move {route}: click where to, or right-click for all."
        case Phase.ARRANGE:
            return f"Re-arrange: click from and to, or type {example} 1. Or DONE."
        case Phase.FORTIFY:
            return f"Fortify once: click from and to, or type {example} 1. Or DONE."
        case Phase.TRADE:
            why = "With theirs you" if state.battle else "You"
            return f"{why} hold {len(board.hand.cards)} cards, and must trade a set."
        case Phase.ATTACK if trade:
            return f"{trade} Or attack, or {end}."
        case Phase.ATTACK if not example:
            return f"You have nothing to attack with: {end} goes on."
        case Phase.ATTACK:
            return f"Attack: click from and to, or type {example}. Or {end}."
        case Phase.AGAIN if state.battle:
            route = f"{names[state.battle.target]} from {names[state.battle.source]}"
            return f"Attack {route} again? (Y or Enter, N, B for blitz)"
        case Phase.MOVE_IN:
            least, most = board.allowed[0], board.allowed[-1]
            return f"Move in how many, {least} to {most:,}? Enter moves {board.amount:,}."
    return "Press Enter for the result."


def end_attack_word(state: State) -> str:
    """COUNT is the word of 1986, but under other rules nothing is counted then."""
    return "END ATTACK" if state.rules.places_first else "COUNT"


def _in_words(move: Move[State], state: State) -> str:
    match move:
        case Place(territory, armies):
            return f"Place {armies:,} on {territory}"
        case Shift(source, target, armies):
            return f"Move {armies:,} from {source} to {target}"
        case Attack(source, target):
            return f"Attack {target} from {source}"
        case Blitz(source, target, keep):
            return f"Blitz {target} from {source}" + f", leaving {keep:,} or more" * (keep > 1)
        case Occupy(armies):
            return f"Move {armies:,} in"
        case Trade(first, second, third):
            held = (cards.find(state.board, name) for name in (first, second, third))
            return f"Trade {listed([cards.kind(state.board, card).lower() for card in held])}"
        case Claim(territory) | Capital(territory):
            return f"Pick {territory}"
        case Count() | Stop():
            return "End the attack"
        case Call():
            return "Call the game"
    return "Leave the armies where they are"


def _trade(hand: Hand) -> str:
    """With the cards face down, the prompt must not tell the room whether they make a set."""
    if hand.may_trade and not hand.face_up:
        return "Tab shows cards."
    return f"* trades for {hand.worth}." if hand.best else ""
