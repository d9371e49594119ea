"""The hello page, and the question that leads from it to a new game."""

from typing import ClassVar, NamedTuple

from ....models.errors import Malformed
from ....models.game import Summary
from ....models.observable import Event
from ....models.risk.players import SEATS
from ...actions import Action, Cancel, RunCommand
from ...in_progress import GamesInProgress
from ...inputs import Input, Key, KeyPress
from ...pages import Keys, Page
from ..setup import RiskTab, Setup, Setups
from .new_game import COUNT_KEYS, NewGamePage, SeatPlayers


class ContinueGame(Action):
    """A game in progress goes on."""


class AskHowMany(Action):
    """A new game begins by asking how many will play."""


class QuickStart(Action):
    """The set-up form opens, ready to start a game against computers."""


class InviteFriends(Action):
    """The set-up form opens, with seats for guests."""


class HelloSnapshot(NamedTuple):
    in_progress: tuple[Summary, ...] = ()


class HowManySnapshot(NamedTuple):
    counts: range
    usual: int  # as last time, or 0


class HowManyPage(Page):
    tab: RiskTab
    keys: ClassVar[Keys] = {Key.ESCAPE: Cancel(), **COUNT_KEYS}

    def __init__(self, tab: RiskTab, setup: Setup) -> None:
        super().__init__(tab)
        self._setup = setup

    def snapshot(self) -> HowManySnapshot:
        return HowManySnapshot(SEATS, self._setup.count)

    def action_for(self, gesture: Input) -> Action | None:
        if isinstance(gesture, KeyPress) and gesture.key is Key.ENTER and self._setup.count:
            return SeatPlayers(self._setup.count)
        action = super().action_for(gesture)
        if action is None and isinstance(gesture, KeyPress) and gesture.text:
            raise Malformed(f"Risk is for {SEATS[0]} to {SEATS[-1]} players.")
        return action

    def perform(self, action: Action) -> None:
        match action:
            case SeatPlayers(count):
                notice = self._setup.choose_count(count)
                self.tab.pages.push(NewGamePage(self.tab, self._setup, row=0, notice=notice))
            case Cancel():
                self.tab.pages.pop()


class HelloPage(Page):
    """Lies at the bottom of the stack, and shows whenever no game is being played."""

    tab: RiskTab
    keys: ClassVar[Keys] = {
        "C": ContinueGame(),
        "Q": QuickStart(),
        "N": AskHowMany(),
        Key.ENTER: AskHowMany(),
        "A": RunCommand("campaign"),
        "B": RunCommand("battle"),
        "I": InviteFriends(),
        "J": RunCommand("join"),
        "R": RunCommand("restore"),
        "H": RunCommand("rules"),
        **COUNT_KEYS,
    }

    def __init__(self, tab: RiskTab, setups: Setups) -> None:
        super().__init__(tab)
        self._setups = setups
        self._in_progress = GamesInProgress(self)

    def snapshot(self) -> HelloSnapshot:
        return HelloSnapshot(tuple(game.summary for game in self._in_progress.games))

    def action_for(self, gesture: Input) -> Action | None:
        if isinstance(gesture, KeyPress) and gesture.key is Key.ENTER and self._in_progress.games:
            return ContinueGame()
        return super().action_for(gesture)

    def follow(self, event: Event) -> None:
        self._in_progress.follow()

    def perform(self, action: Action) -> None:
        match action:
            case ContinueGame():
                self._in_progress.resume()
            case QuickStart():
                self.tab.pages.push(NewGamePage(self.tab, self._setups.quick))
            case InviteFriends():
                self.tab.pages.push(NewGamePage(self.tab, self._setups.invite))
            case AskHowMany():
                self.tab.pages.push(HowManyPage(self.tab, self._setups.new))
            case SeatPlayers():  # the answer, before the question was asked
                self.perform(AskHowMany())
                self.tab.pages.top.perform(action)
