"""The actions on hints. A hint is first a reason, then a guess, and then sets that guess."""

from ....models.enigma import edits
from ....models.enigma.game import Enigma
from ....models.enigma.reasons.hints import noting
from ....models.errors import Illegal
from . import actions
from .advice import FEW_CODES, Advice, Adviser, Wanted


def check(game: Enigma, adviser: Adviser, action: actions.HintAction) -> None:
    """Refuse what can't be done, before the player is asked to accept help for it."""
    advice = adviser.advice or Advice()
    match action:
        case actions.ToggleAnalyst() | actions.ShowCodes() if game.state.puzzle:
            raise Illegal("Exactly one code fits, and that is all I’ll say. Ask for a hint (I).")
        case actions.ShowCodes() if not advice.few_left:
            raise Illegal(f"The analyst (A) can list the codes once {FEW_CODES} or fewer are left.")
        case actions.NoteReason() if not advice.reason:
            raise Illegal("There is nothing to write down. Ask for a hint first (I).")


def perform(game: Enigma, adviser: Adviser, action: actions.HintAction) -> None:
    advice, state = adviser.advice or Advice(), game.state
    match action:
        case actions.ToggleAnalyst():
            adviser.toggle()
        case actions.ShowCodes() if advice.wanted is not Wanted.CODES:
            adviser.want(Wanted.CODES)
        case actions.NoteReason() if advice.reason:
            game.play_together(noting(state, advice.reason.step))
        case actions.AskForHint() if advice.hint:
            game.play_together(edits.set_row(state, advice.hint.guess))
        case actions.AskForHint() if advice.reason and state.puzzle:  # a guess would be the code
            game.play_together(noting(state, advice.reason.step))
            adviser.want(Wanted.REASON)
        case actions.AskForHint() if advice.reason or advice.wanted is Wanted.GUESS:
            adviser.want(Wanted.GUESS)
        case actions.AskForHint():
            adviser.want(Wanted.REASON)
        case _:
            adviser.want(Wanted.NOTHING)
