"""Risk's canvas."""

import tkinter as tk
from collections.abc import Callable

from ...controllers.controller import GameChanged, Refused
from ...controllers.desk import Timer
from ...controllers.risk.controller import Page, RiskController
from ...controllers.risk.orders import Orders
from ...controllers.risk.pacer import computers_turn
from ...controllers.risk.prompt import Prompt
from ...models.observable import Event
from ...models.risk import events
from ...models.risk.board import Board
from ...models.risk.state import Phase, State
from ..scene import Scene
from ..view import View
from . import dice, ega, form, graphs, hello, margins, pages, panel, prompts, words, world
from .camera import Camera

_BLINK_SECONDS = 0.53
_ROLL_SECONDS = 0.4


class RiskView(View[RiskController]):
    native = ega.SIZE

    def __init__(
        self, parent: tk.Misc, controller: RiskController, play_sound: Callable[[str], None]
    ) -> None:
        self._page = controller.page
        self._shown: State | None = None  # stays on the board while the dice tumble
        self._marks = self._old_marks = world.Marks()
        self._fittings = Scene(self.native)
        self._prompt = ""
        self._conquest: int | None = None
        self._camera: Camera | None = None
        self._cursor = True
        self._blinker = Timer(controller.desk, self._blink)
        super().__init__(parent, controller, play_sound)

    def animate(self, event: Event) -> None:
        timeline = self.timeline
        wait = _ROLL_SECONDS if timeline.progress("dice") < 1 else 0
        self._cursor = True
        self._blinker.stop()
        match event:
            case _ if self.controller.pacer.skipping:
                timeline.finish()
            case GameChanged() if self.controller.game:
                self._shown, self._marks = None, world.Marks()
                timeline.start("draw", 1.6)
                timeline.sound("pc-deal")
            case Refused():
                timeline.sound("pc-refuse")
            case events.Placed() | events.Moved():
                timeline.sound("pc-place")
            case events.TurnBegan():
                timeline.sound("pc-turn", 0.1)
            case events.Rolled(_, (lost, won), _) if self._hurried:
                timeline.sound("pc-loss" if lost > won else "pc-hit")
            case events.Rolled(_, (lost, won), _):
                timeline.start("dice", _ROLL_SECONDS)
                timeline.sound("pc-dice")
                timeline.sound("pc-loss" if lost > won else "pc-hit", _ROLL_SECONDS)
            case events.Conquered(_, land, _):
                self._conquest = land
                timeline.start("flash", 0.5, wait)
                timeline.sound("pc-conquest", wait + 0.1)
            case events.Eliminated():
                timeline.sound("pc-out", wait + 0.6)
            case events.CountedUp():
                timeline.start("count", 0.7, wait)
                timeline.sound("pc-count", wait + 0.1)
        if self.controller.page is not self._page:
            self._page = self.controller.page
            if self._page is Page.VICTORY:
                timeline.start("fireworks", 2.5)
                timeline.sound("pc-victory")

    def paint(self, scene: Scene) -> None:
        controller, prompt = self.controller, self.controller.prompt
        match controller.page:
            case Page.HELLO:
                hello.hello(scene, self.pointed)
            case Page.HOW_MANY:
                hello.how_many(scene, self.pointed, controller.refusal)
            case Page.HOW_HARD:
                hello.how_hard(scene, self.pointed)
            case Page.FORM:
                aid = self.choices.colour_aid
                form.paint(
                    scene, controller.form, self.pointed, controller.refusal, self._blinking(), aid
                )
            case Page.VICTORY if prompt:
                pages.victory(scene, prompt.game.seen, self.timeline.progress("fireworks"))
            case Page.CHRONICLE if prompt and controller.chronicle:
                graphs.paint(scene, prompt.game.seen, controller.chronicle)
            case Page.HELP if prompt:
                self._paint_board(scene, prompt)
                pages.commands(scene)
            case Page.BOARD if prompt:
                self._paint_board(scene, prompt)

    def spot_at(self, x: int, y: int) -> str | None:
        spot, game = super().spot_at(x, y), self.controller.game
        if spot is None and game and self.controller.page is Page.BOARD and y < panel.PANEL.y:
            return self.camera(game.start.board).territory_at(x, y)
        return spot

    def camera(self, board: Board) -> Camera:
        if self._camera is None or self._camera.board is not board:
            self._camera = Camera(board)
        return self._camera

    def destroy(self) -> None:
        self._blinker.stop()
        super().destroy()

    @property
    def _hurried(self) -> bool:
        """Whether moves come faster than dice can tumble."""
        controller = self.controller
        fast = (
            controller.prompt
            and computers_turn(controller.prompt.game)
            and controller.pacer.pace == "fast"
        )
        return bool(fast or controller.watching)

    def _paint_board(self, scene: Scene, prompt: Prompt) -> None:
        orders = prompt.orders
        now, progress, aid = orders.game.seen, self.timeline.progress, self.choices.colour_aid
        rolling, watching = progress("dice") < 1, self.controller.watching
        if not (rolling and self._shown):
            self._shown = now
            if progress("draw") == 1:
                self._mark(orders)
        state = self._shown
        marks = self._marks.sweeping(self._old_marks, int(progress("sweep") * len(state.board)))
        flash_on = self.timeline.playing("flash") and int(progress("flash") * 6) % 2 == 0
        flashing = self._conquest if flash_on else None
        world.paint(scene, state, marks, flashing, aid, progress("draw"), self.camera(state.board))
        if not rolling and progress("sweep") == 1:
            self._fittings = self._paint_fittings(state, orders)
        scene.add(self._fittings)
        if now.battle:
            dice.paint(scene, now.battle, progress("dice"))
        if not rolling:
            self._prompt = (
                prompts.REPLAY if watching else prompts.prompt(now, orders, self.controller.pacer)
            )
        news = "The dice roll…" if rolling else words.news(now, orders.game.events)
        if prompt.hint:
            news = f"Hint: {prompt.hint.rstrip('.')}."
        panel.paint(scene, state, news, self.controller.refusal, self._prompt, aid)
        if not state.winners and not watching:
            battle = prompt.asked or (
                prompt.battle_in_view(self.pointed) if self.choices.odds else None
            )
            odds = words.chances(now, *battle) if battle and not rolling else ""
            panel.command_line(scene, state, prompt.line.text, self._blinking(), odds)

    def _paint_fittings(self, state: State, orders: Orders) -> Scene:
        """The buttons and the margins, which hold still while dice and marks are moving."""
        scene = Scene(self.native)
        if state.phase is Phase.PLACE and state.count_up:
            margins.count_up(scene, state, state.count_up, self.timeline.progress("count"))
        else:
            margins.legend(scene, state)
        if self.pointed in state.board.names:
            margins.territory(scene, state, state.board.find(self.pointed))
        if not self.controller.watching:
            panel.buttons(scene, state, orders, self.controller.pacer, self.pointed)
        return scene

    def _mark(self, orders: Orders) -> None:
        """New marks sweep across the world, which draws the eye and spreads the work."""
        if self.controller.watching or computers_turn(orders.game):
            battle = (
                orders.game.state.battle if orders.game.state.phase is not Phase.PLACE else None
            )
            marks = (
                world.Marks(aimed_at=frozenset(battle[1:2]), source=battle.source)
                if battle
                else world.Marks()
            )
        else:
            lit = frozenset(orders.lit())
            marks = world.Marks(lit, frozenset() if orders.source is None else lit, orders.source)
        if marks != self._marks:
            self._old_marks, self._marks = self._marks, marks
            self.timeline.start("sweep", 0.12)

    def _blinking(self) -> bool:
        """Whether the cursor is lit. Asking keeps it blinking, so a page without one rests."""
        if self.controller.attended and self.timeline.pace:
            self._blinker.start(_BLINK_SECONDS)
        return self._cursor

    def _blink(self) -> None:
        self._cursor = not self._cursor
        self.refresh()
