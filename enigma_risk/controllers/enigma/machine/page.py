"""The machine, on which the player builds rows and pulls the lever."""

from collections.abc import Callable
from typing import NamedTuple

from ....models.enigma import edits
from ....models.enigma.events import ScreenOpened
from ....models.enigma.game import Enigma
from ....models.enigma.moves import GiveUp, Lever, Screen, Tick, Wrenches
from ....models.enigma.notes import Consult
from ....models.enigma.state import Phase, State
from ....models.enigma.wrenches import TICK_SECONDS
from ....models.observable import Event
from ...actions import Action, Cancel, Close
from ...inputs import Input, KeyPress
from ..page import EnigmaPage, EnigmaTab
from ..pages.pause import PausePage
from ..pages.verdict import VerdictPage
from . import actions, bindings, notes, questions, row
from .advice import Advice, Adviser
from .selection import InNotes, InRow, Selection


class HintAsked(Event):
    """The player wants to hear from the analyst, whoever is speaking now."""


class MachineSnapshot(NamedTuple):
    """This is the machine in play, without its code."""

    state: State
    selection: Selection = InRow()
    advice: Advice | None = None  # None while the analyst is off
    notes_shown: bool = False

    @property
    def socket(self) -> int | None:
        """Where a colour would go now."""
        in_row = self.selection if isinstance(self.selection, InRow) else None
        return None if in_row is None else row.socket_in_use(self.state, in_row)

    @property
    def picked(self) -> int | None:
        return self.selection.picked if isinstance(self.selection, InRow) else None


class MachinePage(EnigmaPage):
    """This page plays a game's screens, and runs Doctor Tock's clock while it is in view."""

    allows_undo = True

    def __init__(self, tab: EnigmaTab, game: Enigma) -> None:
        super().__init__(tab)
        self._game = game
        self._selection: Selection = InRow()
        self._notes_shown = game.state.has_notes
        self._adviser = Adviser(self.new_worker())
        self._clock = self.new_timer()

    def snapshot(self) -> MachineSnapshot:
        advice = self._adviser.advice
        return MachineSnapshot(self._game.seen, self._selection, advice, self._notes_shown)

    def action_for(self, gesture: Input) -> Action | None:
        if action := super().action_for(gesture):
            return action
        if isinstance(gesture, KeyPress):
            return bindings.key_action(gesture, self._selection, self._game.state.lights)
        return bindings.mouse_action(gesture)

    def perform(self, action: Action) -> None:
        game, state, selection = self._game, self._game.state, self._selection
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
            case actions.PullLever() if state.repeated_row is not None:
                questions.repeat(state.repeated_row).ask(self.tab.services, self._pull_lever)
            case actions.PullLever():
                self._pull_lever()
            case actions.ToggleAnalyst():
                self._with_help(self._adviser.toggle)
            case actions.AskForHint():
                self._with_help(self._hint)
            case actions.SwitchWrenches() if state.wrenches and state.begun and not state.docked:
                questions.wrenches_off().ask(self.tab.services, self._switch_wrenches)
            case actions.SwitchWrenches():
                self._switch_wrenches()
            case actions.AskToGiveUp():
                self._ask_to_give_up()
            case Cancel() if isinstance(action, Close) or selection == InRow():
                self.tab.pages.push(PausePage(self.tab, self._ask_to_give_up))
            case Cancel():
                self._notes_shown &= not isinstance(selection, InNotes)
                self._selection = InRow()

    def follow(self, event: Event) -> None:
        game = self._game
        if isinstance(event, ScreenOpened):
            self._selection = InRow()
        if self.tab.pages.top is self and game.state.phase is Phase.READY:
            game.play(Screen())
        elif self.tab.pages.top is self and game.state.phase is not Phase.GUESSING:
            self.tab.pages.push(VerdictPage(self.tab, game))
        if self.active:
            self._adviser.follow(game.seen)
        else:
            self._adviser.rest()
        if self.active and game.state.ticks:
            self._clock.start(TICK_SECONDS, lambda: game.play(Tick()))
        else:
            self._clock.stop()

    def _pull_lever(self) -> None:
        self._game.play(Lever())
        self._selection = InRow()

    def _switch_wrenches(self) -> None:
        self._game.play(Wrenches("off" if self._game.state.wrenches else "on"))

    def _hint(self) -> None:
        advice = self._adviser.advice
        if advice and advice.hint:
            self._selection = InRow()
            self._game.play_together(edits.set_row(self._game.state, advice.hint.guess))
        else:
            self._adviser.want_hint()
            self.tab.notify(HintAsked())

    def _with_help(self, start: Callable[[], None]) -> None:
        """The first help marks the game for good, so the player must agree to it."""

        def agreed() -> None:
            self._game.play(Consult())
            start()

        if self._game.state.helped:
            start()
        else:
            questions.first_help(self._game.state).ask(self.tab.services, agreed)

    def _ask_to_give_up(self) -> None:
        game = self._game
        questions.giving_up(game.state).ask(self.tab.services, lambda: game.play(GiveUp()))
