"""What the views of all games share: observing the controller, and painting its pages."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar
from weakref import WeakKeyDictionary

from ..controllers.actions import Action
from ..controllers.controller import Controller, GameChanged
from ..controllers.inputs import Click, Input, Key, KeyPress
from ..controllers.pages import Page
from ..controllers.services import Timer
from ..models.observable import Event
from ..models.preferences import SPEEDS, Choices
from . import dialogs
from .button_keys import ButtonKeys
from .dialogs.messages import paint_note, paint_warning
from .frame import Frame, Painter
from .pointer import Pointer
from .scene import Point, Scene
from .screen import Screen
from .scroller import ScrollBy, Scroller
from .skin import Skin
from .timeline import Timeline

_FRAME_SECONDS = 1 / 60
_BLINK_SECONDS = 0.53
_HOLD_SECONDS, _REPEAT_SECONDS = 0.35, 0.05  # of a button held down on a scroll bar


class View(ABC):
    skin: ClassVar[Skin]  # in which dialogs are drawn over it
    painters: Mapping[type, Painter]  # by the type of snapshot that each paints

    def __init__(
        self, screen: Screen, controller: Controller[Any], play_sound: Callable[[str], None]
    ) -> None:
        self.screen = screen
        self.controller = controller
        self.timeline = Timeline(time.perf_counter)
        self.pointer = Pointer(screen, self)
        self._front = controller.front
        self._play_sound = play_sound
        self._next_frame = Timer(controller.services)
        self._blinker = Timer(controller.services)
        self._dialog_painters = dialogs.painters(self.skin)
        self._scrollers: WeakKeyDictionary[Page, Scroller] = WeakKeyDictionary()
        self._scroll_timer = Timer(controller.services)
        self._caret_lit = True
        self._before_blink: Scene | None = None  # while it differs by nothing but the caret
        self._pending: str | None = None
        self._behind: Scene | None = None  # the pages behind the front one, until they may differ
        screen.bind("<Map>", lambda _: self.refresh())
        screen.bind("<Configure>", lambda _: self.refresh(), add=True)
        screen.bind("<Destroy>", lambda _: self.close())
        controller.observe(self._on_event)
        controller.services.preferences.observe(self._on_event)
        self.refresh()

    @property
    def scene(self) -> Scene:
        """What is on the screen now."""
        return self.screen.scene

    @property
    def choices(self) -> Choices:
        return self.controller.services.preferences.choices

    @abstractmethod
    def animate(self, event: Event) -> None:
        """Put the animations and sounds for `event` on the timeline."""

    def scene_size(self, snapshot: object) -> Point:
        """The size of the picture whose backmost page this is. It may depend on the screen's."""
        return self.screen.native

    def intercept(self, gesture: Input) -> bool:
        """Deal with input that the controller should not get as it is, and say whether it was."""
        return False

    def spot_beneath(self, x: int, y: int) -> Action | None:
        """The action of a click that lands on none of the scene's spots."""
        return None

    def draggable(self, spot: Action) -> bool:
        """Whether a drag that ends on the spot where it began is a drop, rather than a click."""
        return False

    def press(self, key: KeyPress) -> None:
        if not key.held:
            self.skip_animation()
        if key.key == self.scene.keys.escape_letter:
            self._paint()  # the picture may still be of another page
        if key.key == self.scene.keys.escape_letter:
            key = KeyPress(Key.ESCAPE, held=key.held)
        self.handle(key)

    def handle(self, gesture: Input) -> None:
        """Hand input to the controller, but for what concerns only the picture."""
        if self.intercept(gesture):
            self.refresh()
            return
        page = self.controller.front
        if page not in self._scrollers and self._pending is not None:
            self._paint()  # only its painter knows whether a new page scrolls
        if page in self._scrollers and self._scrollers[page].handle(
            gesture, self.pointer.position[1]
        ):
            behind = self._behind
            self.refresh()
            self._behind = behind  # which scrolling leaves as it is
        else:
            self.controller.handle(gesture)

    def spot_at(self, x: int, y: int) -> Action | None:
        if self._pending is not None:
            self._paint()  # a click that outruns the picture still lands on what comes next
        return self.scene.spot_at(x, y) or self.spot_beneath(x, y)

    def skip_animation(self) -> None:
        if self.timeline.busy:
            self.timeline.finish()
            self.refresh()

    def refresh(self) -> None:
        """Paint once Tk is idle, so that a burst of events costs one frame."""
        self._behind = None
        if self._pending is None:
            self._pending = self.screen.after_idle(self._paint)

    def close(self) -> None:
        self.controller.unsubscribe(self._on_event)
        self.controller.services.preferences.unsubscribe(self._on_event)
        self._blinker.stop()
        self._scroll_timer.stop()
        self._cancel_frames()

    def _on_event(self, event: Event) -> None:
        self.timeline.pace = SPEEDS[self.choices.animation]
        self._caret_lit = True
        self._blinker.stop()
        if isinstance(event, GameChanged):
            self.timeline.finish()
        if self._front is not self.controller.front:
            self._front = self.controller.front
            self.pointer.cancel()
        self.animate(event)
        self.refresh()

    def _paint(self) -> None:
        self._cancel_frames()
        self._before_blink = None
        if self.screen.winfo_ismapped():
            self._paint_pages()
        else:
            self.timeline.finish()

    def _paint_pages(self) -> None:
        sounds = self.timeline.advance()
        pages, snapshots = self.controller.visible, self.controller.snapshots()
        size = self.scene_size(snapshots[0])
        scene, frame = Scene(size), self._frame()
        behind = self._behind
        if behind is None:
            behind = self._behind = Scene(size)
            for page, snapshot in zip(pages[:-1], snapshots, strict=False):
                self._paint_page(behind, page, snapshot, frame._replace(pointed=None, held=None))
        scene.add(behind)
        self._paint_page(scene, pages[-1], snapshots[-1], frame)
        if note := self.controller.services.dialogs.note_text:
            paint_note(self.skin, scene, note)
        if warning := self.controller.services.dialogs.warning:
            paint_warning(self.skin, scene, warning)
        if isinstance(frame.pressed, ScrollBy):
            self._scroll_timer.start(_HOLD_SECONDS, self._scroll_on)
        else:
            self._scroll_timer.stop()
        if self.timeline.busy:
            self._behind = None
            self._next_frame.start(_FRAME_SECONDS, self.refresh)
        self.screen.show(scene)
        for sound in sounds if self.choices.sound else []:
            self._play_sound(sound)

    def _paint_page(self, scene: Scene, page: Page, snapshot: object, frame: Frame) -> None:
        stack = self.controller.services.dialogs.stack
        scene.spots.clear()  # only the front page can be clicked
        scene.keys = ButtonKeys(page)
        scene.behind_dialog = bool(stack) and page is not stack[-1]
        painter = self._dialog_painters.get(type(snapshot)) or self.painters[type(snapshot)]
        painter(
            scene, snapshot, frame._replace(scroller=self._scrollers.setdefault(page, Scroller()))
        )

    def _frame(self) -> Frame:
        pointer = self.pointer
        return Frame(
            self.timeline,
            self.choices,
            self.controller.refusal,
            pointer.pointed,
            pointer.held,
            pointer.drag,
            pointer.position,
            self._ask_caret,
        )

    def _cancel_frames(self) -> None:
        self._next_frame.stop()
        if self._pending is not None:
            self.screen.after_cancel(self._pending)
            self._pending = None

    def _ask_caret(self) -> bool:
        if self.controller.active and self.timeline.pace:
            self._blinker.start(_BLINK_SECONDS, self._blink)
        return self._caret_lit

    def _scroll_on(self) -> None:
        held = self.pointer.held
        if isinstance(held, ScrollBy) and held == self.spot_at(*self.pointer.position):
            self.handle(Click(held))
            self._scroll_timer.start(_REPEAT_SECONDS, self._scroll_on)

    def _blink(self) -> None:
        """At rest the same two scenes take turns, and no painter is called."""
        self._caret_lit = not self._caret_lit
        shown, at_rest = self.scene, self._pending is None and not self.timeline.busy
        if at_rest and self._before_blink:
            self.screen.show(self._before_blink)
            self._blinker.start(_BLINK_SECONDS, self._blink)
        else:
            self._behind = None
            self._paint()
        self._before_blink = shown if at_rest else None
