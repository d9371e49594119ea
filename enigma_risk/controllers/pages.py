"""A page is one screen of a game. Each tab keeps its pages on a stack."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from typing import Any, ClassVar, Protocol

from ..models.game import Game
from ..models.observable import Event
from ..models.replay import Replay
from .actions import Action, Confirm, Repeat
from .background import BackgroundWorker
from .inputs import Click, Input, Key, KeyPress
from .services import AppServices, Timer

Keys = Mapping[Key | str, Action]
ONWARD_KEYS: Keys = dict.fromkeys([Key.ENTER, Key.SPACE, Key.ESCAPE], Confirm())


class Tab(Protocol):
    name: ClassVar[str]
    services: AppServices
    pages: PageStack

    @property
    def game(self) -> Game[Any] | None: ...

    def show_game(self) -> None:
        """Go back to the open game, from whatever page."""

    def open(self, game: Game[Any] | None) -> None:
        """Put another game, or none, in this tab. The stack starts afresh."""

    def notify(self, *events: Event) -> None:
        """Have the view animate `events`, and paint again."""

    def refresh(self) -> None:
        """Bring the pages and the view up to date, after a change that no input caused."""


class Page(ABC):
    """Turns input into actions, performs them, and describes itself to its painter."""

    keys: ClassVar[Keys] = {}
    overlay: ClassVar[bool] = False  # the page beneath shows round it
    allows_undo: ClassVar[bool] = False
    replay: Replay[Any] | None = None  # which it shows in place of the tab's game

    def __init__(self, tab: Tab) -> None:
        self.tab = tab
        self.active = False  # on top, in view, and not behind a dialog
        self.on_close = ExitStack()  # what to stop as the page leaves the stack

    @property
    def mode(self) -> object:
        """Whatever changes the sense of an action here, such as whose turn and which phase it is.

        A double click or a held key stops acting as soon as this changes.
        """
        return None

    @abstractmethod
    def snapshot(self) -> object:
        """All that the painter may know: read-only, and without secrets. Its type picks that."""

    def action_for(self, gesture: Input) -> Action | None:
        """What some input means now. This changes nothing, but may raise a `Refusal`."""
        match gesture:
            case KeyPress(key):
                return self.keys.get(key)
            case Click(target, right=False):
                return target
        return None

    def repeat(self, action: Action) -> Repeat:
        return action.repeat

    @abstractmethod
    def perform(self, action: Action) -> None:
        """Do it, or raise a `Refusal` that tells the player why not."""

    def follow(self, event: Event) -> None:  # noqa: B027
        """Bring selections and timers up to date. Every page hears every event before the view."""

    def new_timer(self) -> Timer:
        """A timer that stops when the page closes."""
        timer = Timer(self.tab.services)
        self.on_close.callback(timer.stop)
        return timer

    def new_worker(self) -> BackgroundWorker:
        """A worker after whose replies the page is painted again, until it closes."""
        worker = BackgroundWorker(self.tab.services, self.tab.refresh)
        self.on_close.callback(worker.drop)
        return worker

    def close(self) -> None:
        self.on_close.close()


class PageStack:
    """A tab's pages. The top one gets the input, and the rest wait beneath it."""

    def __init__(self) -> None:
        self._pages: list[Page] = []

    def __iter__(self) -> Iterator[Page]:
        """From the bottom up. The stack may change meanwhile, and a closed page is left out."""
        return (page for page in list(self._pages) if page in self._pages)

    @property
    def top(self) -> Page:
        return self._pages[-1]

    @property
    def visible(self) -> list[Page]:
        """The top page, after those that show round it."""
        covering = [number for number, page in enumerate(self._pages) if not page.overlay]
        return self._pages[max(covering, default=0) :]

    def push(self, page: Page) -> None:
        self._pages.append(page)

    def pop(self) -> None:
        page = self._pages.pop()
        page.active = False
        page.close()

    def replace(self, page: Page) -> None:
        self.pop()
        self.push(page)

    def reset(self, *pages: Page) -> None:
        while self._pages:
            self.pop()
        self._pages += pages
