"""The campaign's story: a chapter before each new length of code, a loss, and the ending."""

from typing import ClassVar, NamedTuple

from ....models.enigma.game import Enigma
from ....models.enigma.moves import Retry, Screen, rewound
from ....models.enigma.state import SCREENS_PER_LENGTH, State
from ...actions import Action, Cancel, Confirm
from ...inputs import Key
from ...pages import ONWARD_KEYS, Keys
from ..page import EnigmaPage, EnigmaTab


class StorySnapshot(NamedTuple):
    chapter: int  # counted from 0
    codes_broken: int
    wrenches: bool = True


class SetbackSnapshot(NamedTuple):
    screen: int
    start: State  # of its chapter


class EndingSnapshot(NamedTuple):
    iq: int
    retries: int = 0


class StoryPage(EnigmaPage):
    """Tells a chapter, and then opens its first screen on the machine beneath."""

    keys: ClassVar[Keys] = ONWARD_KEYS

    def __init__(self, tab: EnigmaTab, game: Enigma) -> None:
        super().__init__(tab)
        self._game = game

    def snapshot(self) -> StorySnapshot:
        broken = self._game.state.codes_broken
        return StorySnapshot(broken // SCREENS_PER_LENGTH, broken, self._game.state.wrenches)

    def perform(self, action: Action) -> None:
        if isinstance(action, Confirm):
            self.tab.pages.pop()
            self._game.play(Screen())


class SetbackPage(EnigmaPage):
    """Offers to go on with a lost campaign, from the start of its chapter."""

    keys: ClassVar[Keys] = {Key.ENTER: Confirm(), Key.ESCAPE: Cancel()}

    def __init__(self, tab: EnigmaTab, game: Enigma) -> None:
        super().__init__(tab)
        self._game = game
        self._snapshot = SetbackSnapshot(game.state.screen, rewound(game.state))

    def snapshot(self) -> SetbackSnapshot:
        return self._snapshot

    def perform(self, action: Action) -> None:
        match action:
            case Confirm() if not self._snapshot.start.screen:
                self._begin_again()
            case Confirm():
                self._game.play(Retry())
                self.tab.show_game()
            case Cancel():
                self.tab.pages.pop()

    def _begin_again(self) -> None:
        """The first chapter has nothing to keep, and a new campaign can enter the hall of fame."""
        self.tab.new_campaign()
        self.tab.pages.top.perform(Confirm())  # past the story, which has been read


class EndingPage(EnigmaPage):
    keys: ClassVar[Keys] = ONWARD_KEYS

    def __init__(self, tab: EnigmaTab, state: State) -> None:
        super().__init__(tab)
        self._state = state

    def snapshot(self) -> EndingSnapshot:
        return EndingSnapshot(self._state.iq, self._state.retries)

    def perform(self, action: Action) -> None:
        if isinstance(action, Confirm):
            self.tab.pages.pop()
