"""The row of buttons over the panel."""

from ....controllers.actions import Action, Confirm
from ....controllers.risk.board import actions
from ....controllers.risk.board.actions import Share
from ....controllers.risk.board.computer_turns import ChangePace, Flow, Pause, Skip
from ....controllers.risk.board.selection import (
    FIGHTING,
    AimingBlitz,
    AwaitingYes,
    proposed_capital,
)
from ....controllers.risk.board.snapshot import BoardSnapshot
from ....controllers.risk.pages.log import ShowLog
from ....models.risk.state import Phase
from ...scene import Box, Point, Scene
from .. import ega
from ..ega import BLACK, BOLD, NARROW, WHITE, YELLOW
from .layout import BUTTON_HEIGHT
from .prompts import end_attack_word

_GAP = 4
_AMOUNTS: dict[Action, str] = {
    actions.SetAmount(Share.HALF): "HALF",
    actions.SetAmount(Share.ALL): "ALL",
}


def paint(scene: Scene, board: BoardSnapshot, row: Box, pointed: Action | None) -> None:
    x = row.right + _GAP
    for action, label in reversed(_offered(board).items()):
        x -= _width(label) + _GAP
        _button(scene, action, label, (x, row.y), pointed)
    if board.allowed:
        _amount(scene, board, row, pointed)


def _offered(board: BoardSnapshot) -> dict[Action, str]:
    if proposed_capital(board.selection):
        return {actions.Yes(): "MAKE IT MY CAPITAL", actions.No(): "ANOTHER"}
    if isinstance(board.selection, AwaitingYes):
        return {actions.Yes(): "CALL IT", actions.No(): "PLAY ON"}
    if board.state.phase is Phase.OVER:
        return {ShowLog(): "LOG", Confirm(): "RESULT"}
    if board.computers:
        return {
            ChangePace(1): f"PACE: {board.computers.pace.upper()}",
            Pause(): "GO ON" if board.computers.flow is Flow.PAUSED else "PAUSE",
            Skip(): "SKIP",
            ShowLog(): "LOG",
            actions.ShowCommands(): "?",
        }
    return _for_phase(board) | {actions.AskHint(): "HINT", actions.ShowCommands(): "?"}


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
        case Phase.ATTACK if board.source is None:
            return {ShowLog(): "LOG", actions.CallGame(): "CALL GAME", **count}
        case Phase.ATTACK:
            aiming = isinstance(board.selection, AimingBlitz)
            return {actions.BlitzAttack(): "ROLL ONCE" if aiming else "BLITZ", **count}
        case Phase.AGAIN:
            again = {actions.Yes(): "AGAIN", actions.BlitzAttack(): "BLITZ", actions.No(): "STOP"}
            return again | count
        case Phase.TRADE:
            return {actions.PickCards(): "PICK THREE", actions.TradeBest(): "BEST SET"}
        case Phase.MOVE_IN:
            return {Confirm(): "MOVE IN"}
    return {actions.Finish(): "DONE"}


def _amount(scene: Scene, board: BoardSnapshot, row: Box, pointed: Action | None) -> None:
    """How many armies a click places or moves, or a blitz leaves behind."""
    x, y, _, height = row
    fighting = board.state.phase in FIGHTING
    if fighting:
        if board.amount == 1 and not isinstance(board.selection, AimingBlitz):
            return
        scene.fill(Box(x, y, 76, height), BLACK)
        x = scene.write(NARROW, "Blitz leaves", x + 3, y + 3, WHITE) + 3
    x = _button(scene, actions.AdjustAmount(-1), "-", (x, y), pointed)
    figure = Box(x, y, 24 if fighting else 48, height)
    font = NARROW if fighting and board.amount > 99 else BOLD
    scene.fill(figure, BLACK)
    scene.write(font, str(board.amount), figure.centre[0], y + 3, YELLOW, 0.5)
    x = _button(scene, actions.AdjustAmount(1), "+", (figure.right + 2, y), pointed)
    if not fighting:
        x = _button(scene, actions.AdjustAmount(10), "+10", (x, y), pointed) + 6
        least = board.allowed[0]
        for action, label in {actions.SetAmount(least): str(least), **_AMOUNTS}.items():
            x = _button(scene, action, label, (x, y), pointed)


def _button(scene: Scene, action: Action, label: str, at: Point, pointed: Action | None) -> int:
    """Returns where the next one goes."""
    box = Box(*at, _width(label), BUTTON_HEIGHT)
    ega.button(scene, action, label, box, pointed)
    return box.right + _GAP


def _width(label: str) -> int:
    return BOLD.width(label) + 8
