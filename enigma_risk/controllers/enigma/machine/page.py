"""The machine, on which the player builds rows and pulls the lever."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ....models.enigma import events
from ....models.enigma.analyst.clues import Clues
from ....models.enigma.analyst.objections import misfit
from ....models.enigma.game import Enigma
from ....models.enigma.moves import GiveUp, Lever, Screen, Tick, Wrenches
from ....models.enigma.notes import Consult
from ....models.enigma.state import Phase, State
from ....models.enigma.wrenches import TICK_SECONDS
from ....models.errors import Illegal
from ....models.observable import Event
from ...actions import Action, Cancel, Close
from ...controller import GameChanged
from ...inputs import Input, KeyPress
from .. import contests
from ..page import EnigmaPage, EnigmaTab
from ..pages.pause import PausePage
from ..pages.solution import SolutionPage
from ..pages.verdict import VerdictPage
from . import actions, bindings, hints, notes, questions, row
from .advice import Advice, Adviser, Wanted
from .progress import ProgressKeeper
from .selection import InNotes, InRow, Selection

_FINAL = (
    events.Answered
    | events.CardPunched
    | events.GaveUp
    | events.Consulted
    | events.WrenchStruck
    | events.Ticked
    | events.Slipped
)
_BEATS = 12  # to a tick, so that a pause does not start its time afresh


class HintAsked(Event):
    """The player wants to hear from the analyst, whoever is speaking now."""


class MachineSnapshot(NamedTuple):
    state: State
    selection: Selection = InRow()
    advice: Advice | None = None  # None while the analyst is off
    notes_shown: bool = False
    gone_back: bool = False  # to an earlier save

    @property
    def socket(self) -> int | None:
        """Where a colour would go now."""
        in_row = self.selection if isinstance(self.selection, InRow) else None
        return None if in_row is None else row.socket_in_use(self.state, in_row)

    @property
    def picked(self) -> int | None:
        return self.selection.picked if isinstance(self.selection, InRow) else None


class MachinePage(EnigmaPage):
    """Plays a game's screens, and runs Doctor Tock's clock while it is in view."""

    allows_undo = True

    def __init__(self, tab: EnigmaTab, game: Enigma) -> None:
        super().__init__(tab)
        self._game = game
        self._selection: Selection = InRow()
        self._notes_shown = game.state.has_notes or bool(game.state.puzzle)
        self._adviser = Adviser(self.new_worker())
        self._clock = self.new_timer()
        self._beats = 0
        self._progress = ProgressKeeper(self, game)

    def snapshot(self) -> MachineSnapshot:
        seen, advice = self._game.seen, self._adviser.advice
        if seen.ticks and not self.active:
            return MachineSnapshot(seen.under_cover)
        notes_shown = self._notes_shown or bool(advice and advice.reason)
        return MachineSnapshot(seen, self._selection, advice, notes_shown, self._progress.gone_back)

    def action_for(self, gesture: Input) -> Action | None:
        if action := super().action_for(gesture):
            return action
        if isinstance(gesture, KeyPress):
            return bindings.key_action(gesture, self._selection, self._game.seen)
        return bindings.mouse_action(gesture)

    def perform(self, action: Action) -> None:
        game, state, selection = self._game, self._game.state, self._selection
        advice = self._adviser.advice
        match action:
            case actions.RowAction():
                self._selection = row.perform(game, action, self.snapshot().picked)
            case actions.NoteAction():
                self._selection = notes.perform(game, action, selection)
                self._notes_shown |= isinstance(self._selection, InNotes)
            case actions.MoveCursor(across) if isinstance(selection, InRow):
                self._selection = row.moved(state, selection, across)
            case actions.MoveCursor(across, down) if not isinstance(selection, InRow):
                self._selection = notes.moved(state, selection, across, down)
            case actions.BackToRow():
                self._selection = InRow()
            case actions.ToggleNotes():
                self._selection, self._notes_shown = InRow(), not self._notes_shown
            case actions.PullLever() if state.repeated_row is not None and not (
                state.puzzle or state.rules.strict
            ):
                questions.repeat(state.repeated_row).ask(self.tab.services, self._pull_lever)
            case actions.PullLever():
                self._pull_lever()
            case actions.HintAction():
                hints.check(game, self._adviser, action)
                self._with_help(partial(self._hint, action))
            case actions.SwitchWrenches():
                self.tab.services.preferences.choose("wrenches", not state.wrenches)
            case actions.AskToGiveUp():
                self._ask_to_give_up()
            case Close():
                self.tab.show_title()
            case Cancel() if advice and (advice.reason or advice.codes):
                self._adviser.want(Wanted.NOTHING)
            case Cancel() if selection == InRow():
                self.tab.pages.push(PausePage(self.tab, self._ask_to_give_up))
            case Cancel():
                self._notes_shown &= not isinstance(selection, InNotes)
                self._selection = InRow()

    def follow(self, event: Event) -> None:
        game = self._game
        if isinstance(event, events.ScreenOpened):
            self._selection = InRow()
        self._record(event)
        self._follow_the_switch()
        if self.tab.pages.top is self and game.state.phase is Phase.READY:
            game.play(Screen())
        elif self.tab.pages.top is self and game.state.phase is not Phase.GUESSING:
            end = SolutionPage if game.state.puzzle else VerdictPage
            self.tab.pages.push(end(self.tab, game, self._progress.gone_back))
        if self.active:
            self._adviser.follow(game.seen)
        else:
            self._adviser.rest()
        if self.active and game.state.ticks:
            self._clock.start(TICK_SECONDS / _BEATS, self._beat)
        else:
            self._clock.stop()

    def _beat(self) -> None:
        self._beats += 1
        self._clock.start(TICK_SECONDS / _BEATS, self._beat)
        if self._beats % _BEATS == 0:
            self._game.play(Tick())

    def _record(self, event: Event) -> None:
        """Store what no restored save may take back."""
        game, complain = self._game, self.tab.services.complain
        moved = bool(game.events) and event is game.events[0]
        final = moved and any(isinstance(each, _FINAL) for each in game.events)
        if game.state.contest and (final or isinstance(event, GameChanged)):
            contests.record(game.state, complain)
        elif final:
            self._progress.mark()
        if not self.active:
            self._progress.store()

    def _follow_the_switch(self) -> None:
        """The preference is the one switch. Where off costs points, it stays on until agreed."""
        state, services = self._game.state, self.tab.services
        if state.over or state.single or state.wrenches == services.preferences.choices.wrenches:
            return
        under_way = state.phase is Phase.GUESSING and state.begun
        if not (state.wrenches and under_way and not state.docked):
            self._game.play(Wrenches("off" if state.wrenches else "on"))
        elif self.active:
            services.preferences.choose("wrenches", True)
            questions.wrenches_off().ask(services, self._wrenches_off)

    def _wrenches_off(self) -> None:
        self.tab.services.preferences.choose("wrenches", False)
        self._game.play(Wrenches("off"))

    def _pull_lever(self) -> None:
        self._test_the_code(Lever())
        self._selection, state = InRow(), self._game.seen
        if state.puzzle and state.phase is Phase.GUESSING:
            raise Illegal(f"That isn’t it: {misfit(Clues.of(state), state.open_row)}.")

    def _test_the_code(self, move: Lever | GiveUp) -> None:
        """Another copy of the program may have gone on with a contest's attempt."""
        game = self._game
        contest = contests.of_game(game.state, self.tab.services.complain)
        if contest and not contest.may_open(game.state):
            self.tab.show_game()
        elif contest and contest.is_ahead_of(game.state):
            contest.catch_up(game)
            raise Illegal("Your attempt has gone on in another window. This is how it stands.")
        else:
            game.play(move)

    def _hint(self, action: actions.HintAction) -> None:
        row_before = self._game.state.open_row
        hints.perform(self._game, self._adviser, action)
        self._notes_shown |= isinstance(action, actions.NoteReason)
        if self._game.state.open_row != row_before:
            self._selection = InRow()
        if isinstance(action, actions.AskForHint | actions.ShowCodes):
            self.tab.notify(HintAsked())

    def _with_help(self, start: Callable[[], None]) -> None:
        """The first help marks the game for good, so the player must agree. Puzzles invite it."""

        def agreed() -> None:
            self._game.play(Consult())
            start()

        if self._game.state.helped:
            start()
        elif self._game.state.puzzle and not self._game.state.challenge:
            agreed()
        else:
            questions.first_help(self._game.state).ask(self.tab.services, agreed)

    def _ask_to_give_up(self) -> None:
        give_up = partial(self._test_the_code, GiveUp())
        questions.giving_up(self._game.state).ask(self.tab.services, give_up)
