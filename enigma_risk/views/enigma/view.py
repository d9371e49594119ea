"""Enigma's view: the painter of each page, and the animations and sounds of events."""

from collections.abc import Callable
from functools import partial

from ...controllers.calendar import CalendarSnapshot
from ...controllers.controller import PageChanged, ReplayChanged
from ...controllers.enigma.controller import EnigmaController
from ...controllers.enigma.machine.actions import PullLever
from ...controllers.enigma.machine.page import MachinePage, MachineSnapshot
from ...controllers.enigma.pages.challenges import ChallengesSnapshot
from ...controllers.enigma.pages.hall import HallSnapshot
from ...controllers.enigma.pages.more_games import MoreGamesSnapshot
from ...controllers.enigma.pages.pause import PauseSnapshot
from ...controllers.enigma.pages.puzzles import PuzzlesSnapshot
from ...controllers.enigma.pages.replay import RowReplayPage
from ...controllers.enigma.pages.review import ReviewSnapshot
from ...controllers.enigma.pages.set_code import SetCodeSnapshot
from ...controllers.enigma.pages.solution import SolutionPage, SolutionSnapshot
from ...controllers.enigma.pages.story import EndingSnapshot, SetbackSnapshot, StorySnapshot
from ...controllers.enigma.pages.tables import RowAnswered, TablesSnapshot
from ...controllers.enigma.pages.title import TitleSnapshot
from ...controllers.enigma.pages.verdict import VerdictPage, VerdictSnapshot
from ...controllers.inputs import Click, Drop, Input
from ...controllers.replay import ReplaySnapshot
from ...models.observable import Event
from ..frame import Painter
from ..screen import Screen
from ..view import View
from .machine import animations, console
from .machine.painter import MachinePainter
from .pages import (
    challenges,
    daily,
    hall,
    more_games,
    pause,
    puzzles,
    review,
    set_code,
    solution,
    story,
    tables,
    title,
    verdict,
)
from .remarks import Commentator
from .skin import SKIN

_TRIPS_AT = 0.5  # a lever dragged this far counts as pulled, wherever the pointer ends up
# The machine has its own sounds.
_SILENT_PAGES = (MachinePage, VerdictPage, SolutionPage, RowReplayPage)


def painters(machine: MachinePainter) -> dict[type, Painter]:
    """The painter for each page, by the type of its snapshot."""
    return {
        TitleSnapshot: title.paint,
        MachineSnapshot: machine.paint,
        ReplaySnapshot: machine.paint_replay,
        VerdictSnapshot: partial(verdict.paint, machine),
        StorySnapshot: story.paint_chapter,
        SetbackSnapshot: story.paint_setback,
        EndingSnapshot: story.paint_ending,
        PauseSnapshot: pause.paint,
        ReviewSnapshot: review.paint,
        HallSnapshot: hall.paint,
        MoreGamesSnapshot: more_games.paint,
        ChallengesSnapshot: challenges.paint,
        SetCodeSnapshot: set_code.paint,
        CalendarSnapshot: daily.paint,
        PuzzlesSnapshot: puzzles.paint,
        SolutionSnapshot: partial(solution.paint, machine),
        TablesSnapshot: tables.paint,
    }


class EnigmaView(View):
    controller: EnigmaController
    skin = SKIN

    def __init__(
        self, screen: Screen, controller: EnigmaController, play_sound: Callable[[str], None]
    ) -> None:
        super().__init__(screen, controller, play_sound)
        self._commentator = Commentator()
        self._machine = MachinePainter(self._commentator)
        self.painters = painters(self._machine)

    def animate(self, event: Event) -> None:
        if isinstance(event, ReplayChanged):  # whose wrenches must not outlast it
            self._machine = MachinePainter(self._commentator)
            self.painters = painters(self._machine)
            self.timeline.finish()
        if isinstance(event, PageChanged) and event.page not in _SILENT_PAGES:
            self.timeline.sound("page")
        if isinstance(event, RowAnswered):
            animations.roll_counters(self.timeline, event.row)
        if self.controller.game:
            self._commentator.follow(self.controller.game)
        if state := self.controller.seen:
            self._machine.hear(event)
            animations.cue(self.timeline, event, state, dragged=self._lever_tripped)

    def intercept(self, gesture: Input) -> bool:
        match gesture:
            case Drop(PullLever() as lever) if self._lever_tripped:
                self.handle(Click(lever))
                return True
        return False

    @property
    def _lever_tripped(self) -> bool:
        return console.lever_pull(self.pointer.drag) >= _TRIPS_AT
