"""What the panel says can be done now."""

from functools import partial

from ....controllers.risk.board.answers import Hint
from ....controllers.risk.board.computer_turns import Flow
from ....controllers.risk.board.selection import FIGHTING, AwaitingYes, proposed_capital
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
from ....models.risk.titles import title, titles
from ....models.words import listed
from ..players import name_of

_COMPUTERS = {
    Flow.PACED: "Space pauses, Enter skips ahead, ← → set the pace.",
    Flow.PAUSED: "Paused. Space goes on, and Enter skips ahead.",
    Flow.SKIPPING: "Skipping ahead… Space stops.",
}


def prompt(board: BoardSnapshot, pointed: int | None = None) -> str:
    """`pointed` is the territory under the pointer."""
    state = board.state
    if capital := proposed_capital(board.selection):
        return f"Make {title(state.board, capital)} your capital? (Y/N)"
    if isinstance(board.selection, AwaitingYes):
        if is_truce(state):
            return "Call a truce? It won't count as a win. (Y/N)"
        leader = "leading team" if state.rules.has_teams else "leader"
        return f"Call the game, for the {leader} to win? (Y/N)"
    if board.marking:
        return f"{'Type' if board.typist else 'Click'} a territory for your ally to take or hold."
    if isinstance(board.answer, Hint):
        accept = " Enter does it." * board.typist
        return f"{_in_words(board.answer.move, state)}?{accept}"
    if state.phase is Phase.OVER:
        return "Press Enter for the result." if board.typist else "Click RESULT."
    if board.computers:
        return _COMPUTERS[board.computers.flow]
    if not board.on_move:
        return f"Waiting for {name_of(state, state.player)}."
    if state.phase in (*FIGHTING, Phase.MOVE_IN):
        return _fighting(board, pointed)
    return _arranging(board)


def _example(board: BoardSnapshot) -> str:
    return "".join(board.state.board.names[land] for land in board.example)


def _arranging(board: BoardSnapshot) -> str:
    """For every part of a turn but the attack."""
    state, typist, example = board.state, board.typist, _example(board)
    match state.phase:
        case Phase.CLAIM:
            how = f"type its name, as {example}" if typist else "click it"
            return f"Claim one of {len(board.lit)} brown lands: {how}."
        case Phase.CAPITAL if board.shared:
            return "Others, look away! Pick your capital."
        case Phase.CAPITAL:
            return (
                f"Pick your capital, in secret: {f'type {example}, say' if typist else 'click it'}."
            )
        case Phase.DEPLOY | Phase.PLACE:
            task = f"{'Deploy' if state.phase is Phase.DEPLOY else 'Place'} {state.reserve:,}"
            in_all = undeployed(state, state.player) if state.phase is Phase.DEPLOY else 0
            task += f" of your {in_all}" * (in_all > state.reserve)
            if trade := _trade(board):
                return f"{task}. {trade}"
            if typist:
                return f"{task}: type {example} {min(3, state.reserve)}, or AUTO."
            return f"{task}: click, or right-click for all."
        case Phase.TRADE:
            why = "You now" if state.battle else "You"
            return f"{why} hold {len(board.hand.cards)} cards, and must trade a set."
    if board.source is not None:
        route = f"{board.amount:,} from {titles(state.board)[board.source]}"
        return f"Move {route}: {'type' if typist else 'click'} where to."
    task = "Re-arrange" if state.phase is Phase.ARRANGE else "Fortify once"
    if not example:
        return "You have no armies to move: DONE goes on."
    return f"{task}: {f'type {example} 1' if typist else 'click from, then to'}. Or DONE."


def _fighting(board: BoardSnapshot, pointed: int | None) -> str:
    state, called, end = board.state, titles(board.state.board), end_attack_word(board.state)
    verb = "Blitz" if board.blitzing else "Attack"
    if state.battle and state.phase is Phase.AGAIN:
        return f"Attack {called[state.battle.target]} again? (Y/N)"
    if state.battle and state.phase is Phase.MOVE_IN:
        least, most = board.allowed[0], board.allowed[-1]
        if pointed is not None and (way := board.onward.get(pointed)):
            back = f" from {called[way.source]}" * (way.source == state.battle.source)
            return f"Move {way.moving_in:,} in, and {verb.lower()} {called[pointed]}{back}."
        if board.typist:
            return f"Move in how many, {least} to {most:,}? Enter moves {board.amount:,}."
        if state.battle.target in (way.source for way in board.onward.values()):
            return f"Click the next enemy, or MOVE IN with {board.amount:,}."
        return f"Move in how many, {least} to {most:,}? MOVE IN moves {board.amount:,}."
    if board.source is not None:
        source = called[board.source]
        if pointed is not None and pointed in board.lit:
            force = f" with {board.amount:,}" * board.blitzing
            return f"{verb} {called[pointed]} from {source}{force}."
        if board.typist:
            return f"{verb} from {source}: type a target."
        return f"{verb} from {source}: click an enemy" + (
            "." if board.blitzing else "; right-click blitzes."
        )
    if trade := _trade(board):
        return f"{trade} Or attack, or {end}."
    if not (example := _example(board)):
        return f"You have nothing to attack with: {end} goes on."
    if board.typist:
        return f"Type {example} to attack, or {end} to stop."
    return f"{verb}: click your territory, then an enemy."


def end_attack_word(state: State) -> str:
    """COUNT is the word of 1986, but under other rules nothing is counted then."""
    return "END ATTACK" if state.rules.places_first else "COUNT"


def _in_words(move: Move[State], state: State) -> str:
    called = partial(title, state.board)
    match move:
        case Place(territory, armies):
            return f"Place {armies:,} on {called(territory)}"
        case Shift(source, target, armies):
            return f"Move {armies:,} from {called(source)} to {called(target)}"
        case Attack(source, target):
            return f"Attack {called(target)} from {called(source)}"
        case Blitz(source, target, keep):
            return (
                f"Blitz {called(target)} from {called(source)}"
                + f", leaving {keep:,} or more" * (keep > 1)
            )
        case Occupy(armies):
            return f"Move {armies:,} in"
        case Trade(first, second, third):
            held = (cards.find(state.board, name) for name in (first, second, third))
            return f"Trade {listed([cards.kind(state.board, card).lower() for card in held])}"
        case Claim(territory) | Capital(territory):
            return f"Pick {called(territory)}"
        case Count() | Stop():
            return "End the attack"
        case Call():
            return "Call the game"
    return "Leave the armies where they are"


def _trade(board: BoardSnapshot) -> str:
    """With the cards face down, the prompt must not tell the room whether they make a set."""
    hand = board.hand
    if hand.may_trade and not hand.face_up:
        return "Tab shows cards." if board.typist else "Click your cards to see them."
    if not hand.best:
        return ""
    return (
        f"* trades for {hand.worth}."
        if board.typist
        else f"Click your cards to trade for {hand.worth}."
    )
