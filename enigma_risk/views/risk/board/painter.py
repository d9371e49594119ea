"""One game's board and all around it, with what must be remembered from frame to frame."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from ....controllers.actions import Action
from ....controllers.background import BackgroundWorker
from ....controllers.replay import ReplaySnapshot
from ....controllers.risk.board.actions import Describe, Pick, ShowLands
from ....controllers.risk.board.answers import Hint, Odds
from ....controllers.risk.board.cover import awaits_player
from ....controllers.risk.board.hand import Hand, hand_in
from ....controllers.risk.board.snapshot import BoardSnapshot
from ....controllers.risk.pages.log import LogSnapshot
from ....controllers.services import AppServices
from ....controllers.text_field import FieldSnapshot
from ....models.risk.state import Phase, State
from ...frame import Frame
from ...scene import Box, Point, Scene
from .. import dice, ega
from ..charts.board_charts import charts_of
from ..charts.chart import Chart
from ..pages import log
from ..remarks import Commentator, Remark
from ..scenarios.board import paint_lesson
from . import (
    buttons,
    cover,
    goal,
    land,
    margins,
    news,
    panel,
    prompts,
    recap,
    roster,
    speaker,
    territories,
)
from .camera import Camera
from .land import Land, LandPainter
from .layout import Layout, layout_for

Rows = tuple[str, str, str]  # the news, the prompt and the odds


class ChartLoader:
    """Makes a camera for a board and a viewport, and then supplies its closer zooms.

    A map's charts take a good part of a second to draw, so that is done in the background.
    """

    def __init__(self, services: AppServices, changed: Callable[[], None]) -> None:
        self.busy = False
        self._worker = BackgroundWorker(services, changed)
        self._preferences = services.preferences

    def pictured(self, state: State) -> bool:
        """Whether the board is to lie on its author's picture."""
        return self._preferences.choices.map_pictures and bool(state.board.picture)

    def load(
        self, state: State, viewport: Box, zoomed: bool, ready: Callable[[Camera], None]
    ) -> None:
        """`ready` is called once the board can be seen: whole, or if `zoomed` at every zoom.

        For a built-in chart, that is at once.
        """
        board, size = state.board, (viewport.width, viewport.height)
        levels = partial(charts_of, board, size, self.pictured(state))

        def new_camera() -> Camera:
            charts = levels()
            return Camera(board, viewport, list(charts) if zoomed else [charts[0]], len(charts))

        def camera_with_caches() -> Camera:
            """A picture that nobody sees fills the caches, which halves the first real one."""
            camera, scene = new_camera(), Scene((viewport.right, viewport.bottom))
            territories.paint(scene, state, territories.Marks(), None, False, 1, camera)
            scene.picture()
            return camera

        def draw_the_rest(camera: Camera) -> None:
            ready(camera)
            self._worker.ask(lambda: list(levels()), partial(finish, camera))

        def finish(camera: Camera, charts: list[Chart]) -> None:
            self.busy = False
            camera.supply(charts)

        if board.plan is None:
            ready(new_camera())
        else:
            self.busy = True
            self._worker.ask(camera_with_caches, draw_the_rest)

    def stop(self) -> None:
        self.busy = False
        self._worker.drop()


class BoardPainter:
    def __init__(self, state: State, charts: ChartLoader) -> None:
        self.camera: Camera | None = None  # until the map has been drawn
        self.land = LandPainter()
        self.commentator = Commentator()
        self._remark: Remark | None = None
        self._layout_for = partial(
            layout_for, state.board, cards=state.rules.has_cards, goal=goal.wanted(state)
        )
        self._charts = charts
        self.layout = self._layout_for(ega.SIZE)
        self._wanted: tuple[Layout, bool] | None = None
        self._shown: BoardSnapshot | None = None
        self._overlay: Scene | None = None
        self._spoken_of: frozenset[int] = frozenset()

    def fit(self, canvas: Point, state: State) -> Point:
        """The size of the scene. After a resize it is the old one, until the map is redrawn."""
        wanted = self._layout_for(canvas)
        if (look := (wanted, self._charts.pictured(state))) != self._wanted:
            self._wanted = look
            if self.camera is None:
                self._use(wanted, None)
            zoomed = bool(self.camera and self.camera.zoomed)
            self._charts.load(state, wanted.viewport, zoomed, partial(self._use, wanted))
        return self.layout.size

    def fit_log(self, canvas: Point, state: State) -> Point:
        """The log makes the scene taller, rather than cover any of the map."""
        width, _ = self.fit(canvas, state)
        spare = canvas[1] * ega.SIZE[1] * 4 // (ega.SIZE[0] * 3) - self._log_top
        return width, self._log_top + max(log.HEIGHTS[0], min(spare, log.HEIGHTS[-1]))

    def reveal(self, lands: Sequence[int]) -> None:
        if self.camera:
            self.camera.reveal(lands)

    def paint(self, scene: Scene, now: BoardSnapshot, frame: Frame) -> None:
        """While dice tumble, all else is shown as it was, so as not to give the result away."""
        if now.state.sight_of == () and self._shown and self._shown.state.sight_of:
            self._forget(frame)
        rolling = frame.timeline.progress("dice") < 1
        shown = self._shown if rolling and self._shown else now
        if self._shown is None or shown.named != self._shown.named:
            self.reveal(shown.named)
        self._shown, state = shown, shown.state
        if not rolling:
            self._remark = self.commentator.remark(state) if frame.choices.talk else None
        subject = margins.subject(state, _asked(shown), frame)
        spoken_of = subject.lands if isinstance(subject, ShowLands) and shown.recap else ()
        on_land = land.in_play(shown, now.events, subject, rolling)
        self._paint_land(scene, self._lighting(on_land, spoken_of), frame)
        # The overlay waits for a sweep to end, so that no one frame has everything to redraw.
        if self._overlay is None or (not rolling and frame.timeline.progress("sweep") == 1):
            self._overlay = Scene(self.layout.size, scene.keys)
            goal.paint(self._overlay, state, self.layout, replaying=False, shared=shown.shared)
            self._paint_margins(self._overlay, state, shown.hand, _asked(shown), frame)
            if not awaits_player(shown):
                buttons.paint(self._overlay, shown, self.layout.buttons, frame.pointed)
        scene.add(self._overlay)
        self._paint_dice(scene, now.state, frame)
        if shown.recap and self.camera and frame.timeline.progress("draw") == 1:
            recap.paint_crosses(scene, shown.recap.recap, state, self.camera)
        self._paint_panel(scene, now, shown, rolling, frame)
        if shown.lesson:
            paint_lesson(scene, shown.lesson)

    def paint_log(self, scene: Scene, page: LogSnapshot, frame: Frame) -> None:
        state, pane = page.state, Scene(scene.size, scene.keys)
        box = Box(0, self._log_top, scene.size[0], scene.size[1] - self._log_top)
        spoken_of = log.paint(pane, page, box, frame)
        on_land = Land(state, territories.Marks(), None, None)
        self._paint_land(scene, self._lighting(on_land, spoken_of), frame)
        goal.paint(scene, state._replace(missions=()), self.layout, replaying=False)
        margins.paint(scene, self.layout, state, Hand(), None, frame)
        scene.spots.clear()
        scene.add(pane)

    def paint_replay(self, scene: Scene, moment: ReplaySnapshot, frame: Frame) -> None:
        state = moment.state
        subject = margins.subject(state, None, frame)
        self._paint_land(scene, land.in_replay(state, moment.events, subject), frame)
        goal.paint(scene, state, self.layout, replaying=True)
        self._paint_margins(scene, state, hand_in(state), None, frame)
        self._paint_dice(scene, state, frame)
        panel.border(scene, self.layout.panel, state, None)
        panel.words(scene, self.layout.panel, news.latest(state, moment.events), "", frame)
        roster.paint(scene, state, panel.roster_box(self.layout.panel), frame)
        panel.replay_controls(scene, moment, self.layout, frame)

    def _forget(self, frame: Frame) -> None:
        """The cover has come down: no arrow, flash or zoom may show where the last player was."""
        frame.timeline.finish()
        self.land, self._shown, self._overlay = LandPainter(), None, None
        while self.camera and self.camera.zoomed:
            self.camera.zoom(-1)

    @property
    def _log_top(self) -> int:
        return min(self.layout.viewport.bottom, self.layout.panel.y)

    def _lighting(self, shown: Land, lands: Iterable[int]) -> Land:
        """The land, dimmed but for the territories that a line speaks of, if there are any."""
        before, self._spoken_of = self._spoken_of, frozenset(lands)
        if self._spoken_of != before:
            self.reveal(sorted(self._spoken_of))
        return shown._replace(marks=shown.marks._replace(only=self._spoken_of))

    def _paint_panel(
        self, scene: Scene, now: BoardSnapshot, shown: BoardSnapshot, rolling: bool, frame: Frame
    ) -> None:
        state, box = shown.state, self.layout.panel
        subject = margins.subject(state, None, frame)
        pointed = state.board.find(subject.name) if isinstance(subject, Pick) else None
        prompt = prompts.prompt(shown, pointed)
        panel.border(scene, box, state, shown.you)
        if awaits_player(shown):
            cover.paint(scene, state, self.layout, _headline(now, rolling), frame)
        elif shown.recap and shown.recap.open and not frame.refusal:
            recap.paint(scene, shown.recap.recap, state, panel.text_box(box), prompt, frame)
        else:
            odds = "" if rolling else _odds_in_view(now, pointed, frame)
            self._paint_rows(scene, now, shown, (_headline(now, rolling), prompt, odds), frame)
        roster.paint(scene, state, panel.roster_box(box), frame)

    def _paint_rows(
        self, scene: Scene, now: BoardSnapshot, shown: BoardSnapshot, said: Rows, frame: Frame
    ) -> None:
        """A general's words give way to whatever the player needs on the command line."""
        (headline, prompt, odds), state, box = said, shown.state, self.layout.panel
        if general := speaker.in_view(state, self._remark, margins.subject(state, None, frame)):
            speaker.paint_face(scene, general, state, box)
            box = box.moved(-speaker.ROOM, 0)
        panel.words(scene, box, headline, prompt, frame)
        if hinted := isinstance(now.answer, Hint):
            panel.accept_button(scene, box, frame)
        speaks = general and general.text and not (now.line.text or odds)
        free = panel.text_row(box, 2)
        covers = (
            general and speaks and (not shown.on_move or speaker.needs_whole(free, general, state))
        )
        if state.phase is not Phase.OVER and not covers:
            line = FieldSnapshot("", 0, range(0)) if hinted and not now.typist else now.line
            free = panel.command_line(scene, box, state, line, odds, frame)
        if general and speaks:
            speaker.paint_words(scene, general, state, free)

    def _use(self, layout: Layout, camera: Camera | None) -> None:
        if camera and self.camera:
            camera.copy_view(self.camera)
        self.layout, self.camera, self._shown, self._overlay = layout, camera, None, None

    def _paint_land(self, scene: Scene, shown: Land, frame: Frame) -> None:
        if self.camera:
            self.land.paint(scene, shown, self.camera, frame)
        else:
            scene.fill(self.layout.viewport, ega.BLUE)
            scene.write(ega.TEXT, "Drawing the map…", *self.layout.viewport.centre, ega.WHITE, 0.5)

    def _paint_margins(
        self, scene: Scene, state: State, cards: Hand, asked: Action | None, frame: Frame
    ) -> None:
        margins.paint(scene, self.layout, state, cards, asked, frame)
        if self.camera and self.camera.movable:
            margins.zoom_buttons(scene, self.layout, frame)

    def _paint_dice(self, scene: Scene, state: State, frame: Frame) -> None:
        if state.battle:
            rolling = frame.timeline.progress("dice")
            dice.paint(scene, state.battle, rolling, state.rules, self.layout.dice)


def _asked(board: BoardSnapshot) -> Action | None:
    """A territory's name on the command line asks about it, as pointing at it does."""
    if isinstance(board.answer, Describe):
        return board.answer
    if len(board.named) == 1 and not isinstance(board.answer, Hint):
        return Pick(board.state.board.names[board.named[0]])
    return None


def _headline(board: BoardSnapshot, rolling: bool) -> str:
    if isinstance(board.answer, Hint):
        return f"Hint: {board.answer.reason.rstrip('.')}."
    return "The dice roll…" if rolling else news.latest(board.state, board.events)


def _odds_in_view(board: BoardSnapshot, pointed: int | None, frame: Frame) -> str:
    state = board.state
    if isinstance(board.answer, Odds):
        return news.chances(state, *(state.armies[land] for land in board.answer))
    sides = board.armies_in_view(pointed) if frame.choices.odds else None
    return news.chances(state, *sides) if sides else ""
