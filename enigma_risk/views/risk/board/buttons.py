"""The row of buttons over the panel."""

from ....controllers.actions import Action, Confirm
from ....controllers.risk.board import actions
from ....controllers.risk.board.actions import Share
from ....controllers.risk.board.computer_turns import ChangePace, Flow, Pause, Skip
from ....controllers.risk.board.selection import AwaitingYes, proposed_capital
from ....controllers.risk.board.snapshot import BoardSnapshot
from ....controllers.risk.pages.log import ShowLog
from ....models.risk.state import Phase
from ...scene import Box, Scene
from .. import ega
from ..ega import BLACK, BOLD, DARK_GREY, LIGHT_GREEN, NARROW, YELLOW
from .prompts import end_attack_word

_GAP = 4
_FIGURE_WIDTH = 34
_BLITZ_SWITCH = " BLITZ"  # with room for its lamp


def paint(scene: Scene, board: BoardSnapshot, row: Box, pointed: Action | None) -> None:
    """The amount is at the left, and the buttons keep their places from the right."""
    if board.allowed:
        _amount(scene, board, row, pointed)
    x = row.right + _GAP
    for action, label in reversed(_offered(board).items()):
        width = ega.label_width(BOLD, scene.keys.mark(action, label)) + 8
        x -= width + _GAP
        box = row._replace(x=x, width=width)
        ega.button(scene, action, label, box, pointed)
        if label == _BLITZ_SWITCH:
            lamp = Box(x + 3, box.y + 3, 7, 6)
            scene.fill(lamp, BLACK)
            scene.fill(lamp.inset(1), LIGHT_GREEN if board.blitzing else BLACK)
        elif isinstance(action, actions.Undo) and not board.can_undo:
            scene.label(BOLD, label, box, DARK_GREY)


def _offered(board: BoardSnapshot) -> dict[Action, str]:
    if proposed_capital(board.selection):
        return {actions.Yes(): "MAKE IT MY CAPITAL", actions.No(): "ANOTHER"}
    if isinstance(board.selection, AwaitingYes):
        return {actions.Yes(): "CALL IT", actions.No(): "PLAY ON"}
    if board.state.phase is Phase.OVER:
        return {ShowLog(): "LOG", Confirm(): "RESULT"}
    always: dict[Action, str] = {actions.ShowCommands(): "?"}
    if board.marking:
        return {actions.Unmark(): "NO MARK", actions.MarkLand(): "BACK", **always}
    if board.may_mark:
        always = {actions.MarkLand(): "MARK", **always}
    if board.computers:
        return {
            ChangePace(1): f"PACE: {board.computers.pace.upper()}",
            Pause(): "GO ON" if board.computers.flow is Flow.PAUSED else "PAUSE",
            ShowLog(): "LOG",
            **always,
            Skip(): "SKIP",
        }
    if not board.on_move:
        return {ShowLog(): "LOG", **always}
    hint: dict[Action, str] = {actions.AskHint(): "HINT"} if board.hints else {}
    return {**_for_phase(board), actions.Undo(): "UNDO", **hint, **always}


def _for_phase(board: BoardSnapshot) -> dict[Action, str]:
    count: dict[Action, str] = {actions.EndAttack(): end_attack_word(board.state)}
    match board.state.phase:
        case Phase.CLAIM:
            return {actions.PlaceForMe(): "CLAIM ONE FOR ME"}
        case Phase.CAPITAL:
            return {}
        case Phase.DEPLOY:
            return {actions.PlaceForMe(): "DEPLOY FOR ME"}
        case Phase.PLACE:
            return {actions.PlaceForMe(): "PLACE FOR ME"}
        case Phase.ATTACK:
            no_room = board.allowed or (board.recap and board.recap.open)  # which has its own
            log: dict[Action, str] = {} if no_room else {ShowLog(): "LOG"}
            return {**log, actions.BlitzAttack(): _BLITZ_SWITCH, **count}
        case Phase.AGAIN:
            again = {actions.Yes(): "AGAIN", actions.No(): "STOP", actions.BlitzAttack(): "BLITZ"}
            return again | count
        case Phase.TRADE:
            return {actions.PickCards(): "PICK THREE", actions.TradeBest(): "BEST SET"}
        case Phase.MOVE_IN:
            return {}  # where END ATTACK is about to be, a click must find nothing
    return {actions.Finish(): "DONE"}


def _amount(scene: Scene, board: BoardSnapshot, row: Box, pointed: Action | None) -> None:
    """How many armies the next click uses. Nothing in it makes a move."""

    def button(action: Action, label: str, x: int) -> int:
        box = row._replace(x=x, width=NARROW.width(label) + 5)
        ega.button(scene, action, label, box, pointed, NARROW)
        return box.right + 2

    figure = row._replace(x=button(actions.AdjustAmount(-1), "-", row.x), width=_FIGURE_WIDTH)
    scene.fill(figure, BLACK)
    scene.label(BOLD if board.amount < 10_000 else NARROW, str(board.amount), figure, YELLOW)
    x = figure.right + 1
    for action, label in {
        actions.AdjustAmount(1): "+",
        actions.AdjustAmount(10): "+10",
        actions.SetAmount(board.allowed[0]): "MIN",
        actions.SetAmount(Share.HALF): "HALF",
        actions.SetAmount(Share.ALL): "ALL",
    }.items():
        crowded = board.may_mark and board.state.phase is Phase.ATTACK
        x = x if crowded and label == "+10" else button(action, label, x)
    if board.state.phase is Phase.MOVE_IN:
        box = row._replace(x=x + _GAP, width=BOLD.width("MOVE IN") + 8)
        ega.button(scene, actions.MoveIn(), "MOVE IN", box, pointed)
