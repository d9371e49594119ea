"""Risk's view: the painter of each page, and the animations and sounds of events."""

from collections.abc import Callable

from ...controllers.actions import Action
from ...controllers.controller import GameChanged, Refused, ReplayChanged
from ...controllers.inputs import Input
from ...controllers.replay import ReplayPage, ReplaySnapshot
from ...controllers.risk.board.actions import Pick
from ...controllers.risk.board.cards_page import CardsSnapshot
from ...controllers.risk.board.computer_turns import Flow
from ...controllers.risk.board.page import BoardPage
from ...controllers.risk.board.snapshot import BoardSnapshot
from ...controllers.risk.controller import RiskController
from ...controllers.risk.pages.choose_board import ChooseBoardSnapshot
from ...controllers.risk.pages.command_list import CommandListSnapshot
from ...controllers.risk.pages.ending import ResultShown, ResultSnapshot, StatisticsSnapshot
from ...controllers.risk.pages.generals import GeneralsSnapshot
from ...controllers.risk.pages.hello import HelloSnapshot, HowManySnapshot
from ...controllers.risk.pages.log import LogSnapshot
from ...controllers.risk.pages.new_game import NewGameSnapshot
from ...controllers.risk.pages.options import OptionsSnapshot
from ...controllers.risk.pages.record import RecordSnapshot
from ...controllers.risk.pages.seats import SeatsSnapshot
from ...controllers.risk.remote.chat import ChatSnapshot
from ...controllers.risk.remote.join import JoinSnapshot
from ...controllers.risk.remote.lobby import LobbySnapshot
from ...controllers.risk.remote.play import RemarkHeard
from ...controllers.risk.scenarios.briefing import BriefingSnapshot
from ...controllers.risk.scenarios.campaign import CampaignSnapshot
from ...controllers.risk.scenarios.daily import BattlesSnapshot
from ...controllers.risk.scenarios.debriefing import DebriefingSnapshot
from ...models.observable import Event
from ...models.risk import events
from ..frame import Frame, Painter
from ..scene import Point, Scene
from ..screen import Screen
from ..view import View
from ..window import ROOM_SPARED, ROOM_WANTED
from . import ega
from .board.arrows import arrow_for
from .board.camera import Camera, Sea, navigate
from .board.painter import BoardPainter, ChartLoader
from .charts.layout import BIG_BOARD
from .pages import (
    cards,
    choose_board,
    command_list,
    forms,
    generals,
    hello,
    options,
    record,
    result,
    statistics,
)
from .remote import chat, lobby
from .scenarios import briefing, campaign, daily, debriefing
from .scenarios.board import LESSON_HEIGHT
from .skin import SKIN

_ROLL_SECONDS = 0.4


class RiskView(View):
    """Risk as an EGA card would have painted it. Input for the camera stops here."""

    controller: RiskController
    skin = SKIN

    def __init__(
        self, screen: Screen, controller: RiskController, play_sound: Callable[[str], None]
    ) -> None:
        super().__init__(screen, controller, play_sound)
        self._board: BoardPainter | None = None
        self._big = False  # whether the window has been asked to make room for the board
        self.charts = ChartLoader(controller.services, self.refresh)
        self._chooser = choose_board.ChooseBoardPainter(controller.services, self.refresh)
        self._lobby = lobby.LobbyPainter(controller.services, self.refresh)
        self.painters = {
            JoinSnapshot: lobby.paint_join,
            LobbySnapshot: self._lobby.paint,
            ChatSnapshot: chat.paint_chat,
            HelloSnapshot: hello.paint_hello,
            HowManySnapshot: hello.paint_how_many,
            OptionsSnapshot: options.paint,
            NewGameSnapshot: forms.paint_new_game,
            GeneralsSnapshot: generals.paint,
            SeatsSnapshot: forms.paint_seats,
            ChooseBoardSnapshot: self._chooser.paint,
            BoardSnapshot: self._with_status(lambda *given: self.board.paint(*given)),
            ReplaySnapshot: lambda *given: self.board.paint_replay(*given),
            CardsSnapshot: ega.centred(cards.paint),
            CommandListSnapshot: ega.centred(command_list.paint),
            LogSnapshot: lambda *given: self.board.paint_log(*given),
            RecordSnapshot: record.paint,
            ResultSnapshot: self._with_status(result.paint),
            StatisticsSnapshot: statistics.paint,
            CampaignSnapshot: campaign.paint,
            BattlesSnapshot: daily.paint,
            BriefingSnapshot: briefing.paint,
            DebriefingSnapshot: debriefing.paint,
        }

    @property
    def board(self) -> BoardPainter:
        """The painter of the game in view, which is made when first wanted."""
        if self._board is None:
            self._board = BoardPainter(self.controller.seen, self.charts)
        return self._board

    def scene_size(self, snapshot: object) -> Point:
        big = bool(self.controller.client) and len(self.controller.seen.board) >= BIG_BOARD
        if big != self._big and self.screen.winfo_viewable():
            self._big = big
            self.screen.event_generate(ROOM_WANTED if big else ROOM_SPARED)
        # A game across machines has a line more, for which its map leaves room on every page.
        line = chat.STATUS_HEIGHT * bool(self.controller.remote.role)
        line += LESSON_HEIGHT * bool(isinstance(snapshot, BoardSnapshot) and snapshot.lesson)
        across, down = self.screen.canvas_size
        canvas = across, down * ega.SIZE[1] // (ega.SIZE[1] + line)
        if isinstance(snapshot, BoardSnapshot | ReplaySnapshot):
            width, height = self.board.fit(canvas, snapshot.state)
        elif isinstance(snapshot, LogSnapshot):
            width, height = self.board.fit_log(canvas, snapshot.state)
        else:
            width, height = super().scene_size(snapshot)
        return width, height + line * isinstance(snapshot, BoardSnapshot | ResultSnapshot)

    def animate(self, event: Event) -> None:
        if isinstance(event, GameChanged | ReplayChanged):
            self.charts.stop()
            self._board = None
        elif self._board and self.controller.client and type(event) in events.KINDS.values():
            self._board.commentator.hear(event, self.controller.seen)
        if self.controller.computers.flow is Flow.SKIPPING:
            self.timeline.finish()
        else:
            self._cue(event)

    def spot_beneath(self, x: int, y: int) -> Action | None:
        if (camera := self._camera) is None:
            return None
        if name := camera.territory_at(x, y):
            return Pick(name)
        return Sea() if camera.movable and camera.viewport.holds(x, y) else None

    def draggable(self, spot: Action) -> bool:
        return isinstance(spot, Pick | Sea) and bool(self._camera and self._camera.movable)

    def intercept(self, gesture: Input) -> bool:
        camera = self._camera
        if camera is None or not camera.movable:
            return False
        page = self.controller.pages.top.snapshot()
        return navigate(camera, gesture, self.pointer.position, page)

    def close(self) -> None:
        super().close()
        self.charts.stop()
        self._chooser.stop()
        self._lobby.stop()

    def _with_status(self, paint: Painter) -> Painter:
        def paint_both(scene: Scene, snapshot: object, frame: Frame) -> None:
            paint(scene, snapshot, frame)
            if status := self.controller.remote.status:
                chat.paint_status(scene, status, frame)

        return paint_both

    @property
    def _camera(self) -> Camera | None:
        """The board's, while that is on top and its map has been drawn."""
        on_top = isinstance(self.controller.front, BoardPage | ReplayPage)
        return self.board.camera if on_top else None

    def _cue(self, event: Event) -> None:
        timeline = self.timeline
        wait = _ROLL_SECONDS if timeline.progress("dice") < 1 else 0
        if arrow := arrow_for(event):
            self.board.land.arrow = arrow
            timeline.start("arrow", 1)
        match event:
            case GameChanged() if self.controller.client:
                timeline.start("draw", 1.6)
                timeline.sound("pc-deal")
            case ResultShown(won):
                timeline.start("fireworks", 2.5)
                timeline.sound("pc-victory" if won else "pc-out")
            case RemarkHeard():
                timeline.sound("pc-chat")
            case Refused():
                timeline.sound("pc-refuse")
            case events.Placed(_, land, _) | events.Claimed(_, land):
                self.board.reveal([land])
                timeline.sound("pc-place")
            case events.Moved(_, source, target, _):
                self.board.reveal([source, target])
                timeline.sound("pc-place")
            case events.Glimpsed(_, land, before, armies):
                self.board.reveal([land])
                timeline.sound("pc-place" if armies > before else "pc-hit")
            case events.TurnBegan():
                timeline.sound("pc-turn", 0.1)
            case events.Rolled(battle, (lost, won), _):
                self.board.reveal([battle.source, battle.target])
                if not self.controller.hurried:
                    wait = _ROLL_SECONDS
                    timeline.start("dice", wait)
                    timeline.sound("pc-dice")
                timeline.sound("pc-loss" if lost > won else "pc-hit", wait)
            case events.Conquered(_, land, _):
                self.board.land.conquest = land
                timeline.start("flash", 0.5, wait)
                timeline.sound("pc-conquest", wait + 0.1)
            case events.CardDrawn():
                timeline.start("card", 0.4)
            case events.Eliminated():
                timeline.sound("pc-out", wait + 0.6)
            case events.CountedUp() | events.Traded():
                timeline.start("count", 0.7, wait)
                timeline.sound("pc-count", wait + 0.1)
