"""Enigma past its title: the list of painters, and the animation of events."""

from functools import partial

from ...controllers.controller import PageChanged, ReplayChanged
from ...controllers.enigma.controller import EnigmaController
from ...controllers.enigma.machine.actions import PullLever
from ...controllers.enigma.machine.page import MachinePage, MachineSnapshot
from ...controllers.enigma.pages.daily import DailySnapshot
from ...controllers.enigma.pages.hall import HallSnapshot
from ...controllers.enigma.pages.more_games import MoreGamesSnapshot
from ...controllers.enigma.pages.pause import PauseSnapshot
from ...controllers.enigma.pages.review import ReviewSnapshot
from ...controllers.enigma.pages.story import EndingSnapshot, SetbackSnapshot, StorySnapshot
from ...controllers.enigma.pages.tables import RowAnswered, TablesSnapshot
from ...controllers.enigma.pages.verdict import VerdictPage, VerdictSnapshot
from ...controllers.inputs import Click, Drop, Input
from ...controllers.replay import ReplayPage, ReplaySnapshot
from ...models.observable import Event
from ..frame import Painter
from ..play import Host, Play
from .machine import animations, console
from .machine.painter import MachinePainter
from .pages import daily, hall, more_games, pause, review, story, tables, verdict
from .remarks import Commentator
from .skin import SKIN

_TRIPS_AT = 0.5  # a lever dragged this far counts as pulled, wherever the pointer ends up
_SILENT_PAGES = (MachinePage, VerdictPage, ReplayPage)  # the machine has its own sounds


def painters(machine: MachinePainter) -> dict[type, Painter]:
    """The painter for each page, by the type of its snapshot."""
    return {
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
        DailySnapshot: daily.paint,
        TablesSnapshot: tables.paint,
    }


class EnigmaPlay(Play):
    """This paints and animates Enigma's machine, and the pages round it."""

    skin = SKIN

    def __init__(self, view: Host, controller: EnigmaController) -> None:
        super().__init__(view)
        self.controller = controller
        self._commentator = Commentator()
        self._machine = MachinePainter(self._commentator)
        self.painters = painters(self._machine)

    def animate(self, event: Event) -> None:
        if isinstance(event, ReplayChanged):  # whose wrenches must not outlast it
            self._machine = MachinePainter(self._commentator)
            self.painters = painters(self._machine)
            self.view.timeline.finish()
        if isinstance(event, PageChanged) and event.page not in _SILENT_PAGES:
            self.view.timeline.sound("page")
        if isinstance(event, RowAnswered):
            animations.roll_counters(self.view.timeline, event.row)
        if self.controller.game:
            self._commentator.follow(self.controller.game)
        if state := self.controller.seen:
            self._machine.hear(event)
            animations.cue(self.view.timeline, event, state, dragged=self._lever_tripped)

    def intercept(self, gesture: Input) -> bool:
        match gesture:
            case Drop(PullLever() as lever) if self._lever_tripped:
                self.view.handle(Click(lever))
                return True
        return False

    @property
    def _lever_tripped(self) -> bool:
        return console.lever_pull(self.view.pointer.drag) >= _TRIPS_AT
