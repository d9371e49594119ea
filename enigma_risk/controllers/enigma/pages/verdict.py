"""The end of a screen: its score, and the way on."""

from typing import ClassVar, NamedTuple

from ....models.enigma.daily import Day
from ....models.enigma.game import Enigma
from ....models.enigma.moves import Screen
from ....models.enigma.results import result_of
from ....models.enigma.state import Phase, State
from ....storage.scores import RESULTS
from ...actions import Action, Confirm
from ...calendar import CopyResult
from ...inputs import Key
from ...pages import Keys
from .. import contests
from ..page import EnigmaPage, EnigmaTab
from .challenges import ChallengesPage, PassOn
from .hall import HallPage, enter_hall
from .review import ReviewPage
from .start_pages import start_pages
from .story import EndingPage, SetbackPage, StoryPage


class ShowReview(Action):
    """The analyst's review of this screen opens."""


class VerdictSnapshot(NamedTuple):
    state: State
    gone_back: bool = False
    day: Day | None = None  # whose code this was
    copied: bool = False  # that day's result is on the clipboard
    counts: bool = True  # a challenge's first attempt does


class VerdictPage(EnigmaPage):
    """Lies over the machine once a code is broken or the rows run out."""

    # Not Space: one pull too many of the lever must not dismiss the score unread.
    keys: ClassVar[Keys] = {
        Key.ENTER: Confirm(),
        "V": ShowReview(),
        "C": CopyResult(),
        "F": PassOn(),
    }
    allows_undo = True  # so that the menu can say why there is none

    def __init__(self, tab: EnigmaTab, game: Enigma, gone_back: bool) -> None:
        """The result is stored at once, so that leaving now loses nothing."""
        super().__init__(tab)
        self._game = game
        self._gone_back = gone_back
        self._copied = False
        state, complain = game.state, tab.services.complain
        self._contest = contests.record(state, complain)
        self._day = self._contest if isinstance(self._contest, Day) else None
        if not state.single:
            RESULTS.store(result_of(game, gone_back), complain)
        ended = game.over and state.campaign
        self._entry = enter_hall(game, gone_back, tab.services) if ended else None

    def snapshot(self) -> VerdictSnapshot:
        seen = self._game.seen
        counts = not self._contest or self._contest.counts(seen)
        return VerdictSnapshot(seen, self._gone_back, self._day, self._copied, counts)

    def perform(self, action: Action) -> None:
        match action:
            case Confirm():
                self._go_on()
            case ShowReview():
                self.tab.pages.push(ReviewPage(self.tab, self._game))
            case PassOn() if not self._contest:
                self.tab.pages.push(
                    ChallengesPage.passing_on(self.tab, self._game, self._gone_back)
                )
            case CopyResult() if self._day and self._day.result:
                self.tab.services.copy(self._day.shared_text)
                self._copied = True

    def _go_on(self) -> None:
        tab, game, state = self.tab, self._game, self._game.state
        if game.over:
            tab.pages.reset(*start_pages(tab, state))
            if state.campaign:
                self._end_campaign(state)
        elif state.ends_chapter:
            tab.pages.replace(StoryPage(tab, game))
        else:
            tab.pages.pop()
            game.play(Screen())

    def _end_campaign(self, state: State) -> None:
        """The last page that is pushed is seen first."""
        tab = self.tab
        if state.phase is Phase.LOST:
            tab.pages.push(SetbackPage(tab, self._game))
        if self._entry or state.phase is Phase.WON or not state.retries:
            tab.pages.push(HallPage(tab, self._entry))
        if state.phase is Phase.WON:
            tab.pages.push(EndingPage(tab, state))
