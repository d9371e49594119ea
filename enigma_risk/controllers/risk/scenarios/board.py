"""The board, while a scenario is played on it."""

from functools import partial

from ....models.errors import Illegal
from ....models.observable import Event
from ....models.risk import aims
from ....models.risk.aim import HERO
from ....models.risk.client import Client
from ....models.risk.moves import Resign
from ....models.risk.players import STAND_IN
from ....models.risk.scenarios.lessons import lesson, out_of_bounds
from ....models.risk.scenarios.progress import AIDS, HINT
from ....models.risk.state import Phase
from ....models.risk.titles import title
from ...actions import Action, Confirm
from ..board import actions, grammar
from ..board.computer_turns import ComputerTurns
from ..board.page import BoardPage
from ..board.quick_answers import Ignore
from ..board.selection import FIGHTING
from ..board.snapshot import BoardSnapshot
from .attempts import Recorder
from .briefing import BriefingPage, ShowBriefing, terms_of_help
from .daily import BattleTab
from .debriefing import DebriefingPage


class ScenarioPage(BoardPage):
    tab: BattleTab

    def __init__(
        self, tab: BattleTab, game: Client, recorder: Recorder, computers: ComputerTurns
    ) -> None:
        super().__init__(tab, game, computers)
        self._recorder, self._scenario = recorder, recorder.scenario
        if recorder.behind and self._help_costs and not recorder.day and not game.over:
            warning = "You have seen later dice, so other moves now limit you to one medal."
            tab.services.dialogs.note(warning, brief=True)

    def snapshot(self) -> BoardSnapshot:
        board = super().snapshot()
        if not (lessons := self._scenario.lessons):
            return board
        state, aim = board.state, self._scenario.aim
        if state.ending and HERO not in state.winners:
            words = f"{aims.verdict(state, aim)}. Click RESULT, and try again."
        else:
            words = lesson(lessons, state, board.source is not None) or aims.describe(state, aim)
        return board._replace(lesson=words)

    def follow(self, event: Event) -> None:
        if self._game.why_no_undo:
            self._recorder.note_moves()
        super().follow(event)

    @property
    def _help_costs(self) -> bool:
        scenario, recorder = self._scenario, self._recorder
        return bool(scenario.feats) and recorder.counts and not (recorder.aid or scenario.lessons)

    def _meaning(self, action: Action) -> Action:
        """What differs in a scenario is done here, and leaves the board nothing to do."""
        tab, game = self.tab, self._game
        match action := super()._meaning(action):
            case ShowBriefing():
                aid = self._recorder.aid
                note = AIDS.get(aid, "") or terms_of_help(self._scenario)
                tab.pages.push(BriefingPage(tab, self._scenario, note, game.seen))
            case Confirm() if game.over:
                tab.pages.replace(DebriefingPage(tab, game.seen, self._recorder))
            case _ if game.over:
                return action
            case actions.ShowSeats():
                raise Illegal("In a scenario, everyone keeps their seat.")
            case actions.OfferToResign() | actions.CallGame():
                self._offer_to_give_up()
            case actions.AskHint() if self._on_move and self._help_costs:
                self._offer_help("Take a hint?", action)
            case actions.PlaceForMe() if game.view.phase is Phase.PLACE and self._on_move:
                if not self._help_costs:
                    return action
                self._offer_help("Let the computer place your armies?", action)
            case _:
                self._require_in_bounds(action)
                return action
        return Ignore()

    def _require_in_bounds(self, action: Action) -> None:
        state = self._game.view
        if self._scenario.lessons and state.phase in (*FIGHTING, Phase.MOVE_IN):
            for name in grammar.names_in(action):
                if out_of_bounds(state, state.board.find(name)):
                    raise Illegal(f"{title(state.board, name)} is no part of this lesson.")

    def _offer_to_give_up(self) -> None:
        give_up = partial(self._game.play, Resign(HERO + 1, STAND_IN))
        self.tab.services.dialogs.ask(
            "Give up this battle?",
            "It ends at once, and counts as a defeat.",
            {"Give Up": give_up, "Play On": None},
            default="Play On",
        )

    def _offer_help(self, question: str, action: Action) -> None:
        def accept() -> None:
            self._recorder.note_aid(HINT)
            self.perform(action)

        also = ", and its result will say so" * bool(self._recorder.day)
        self.tab.services.dialogs.ask(
            question,
            f"With help, this game can earn one medal at most{also}.",
            {"Help Me": accept, "No Thanks": None},
            default="No Thanks",
        )
