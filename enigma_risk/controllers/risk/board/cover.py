"""In fog, the board is covered between two enemies at one screen, until the next is ready."""

from ....models.errors import Illegal
from ...actions import Action
from ...inputs import Click, Input, Key, KeyPress
from ...text_field import FieldSnapshot
from .actions import Pick, TurnCards
from .selection import AwaitingYes, Idle, proposed_capital
from .snapshot import BoardSnapshot


def action_for(gesture: Input) -> Action | None:
    """Not Enter, since one too many at the end of a turn would show the next player's board."""
    match gesture:
        case KeyPress(Key.TAB):
            return TurnCards()
        case Click(target, right=False) if not isinstance(target, Pick):
            return target
        case KeyPress():
            raise Illegal("Tab lifts the cover, when the others are looking away.")
    return None


def awaits_player(board: BoardSnapshot) -> bool:
    """Whether the cover waits to be lifted. A call can be answered without that."""
    state = board.state
    due = state.sight_of == () and state.viewer == state.player
    return due and not (board.computers or _calling(board))


def over(board: BoardSnapshot) -> BoardSnapshot:
    """Without the orders that were under way. Its state is an onlooker's already."""
    return board._replace(
        selection=board.selection if _calling(board) else Idle(),
        amount=0,
        can_undo=False,
        line=FieldSnapshot("", 0, range(0)) if awaits_player(board) else board.line,
        named=(),
    )


def _calling(board: BoardSnapshot) -> bool:
    return isinstance(board.selection, AwaitingYes) and not proposed_capital(board.selection)
