"""What the controllers of all games share."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from ..models.errors import Refusal
from ..models.game import Game
from ..models.observable import Event, Observable, Observer
from ..models.replay import Recording, Replay
from .actions import Action, Repeat, RunCommand
from .command import Command, Menu
from .inputs import Click, Drag, Input, KeyPress
from .pages import Page, PageStack
from .replay import ReplayPage
from .services import AppServices

G = TypeVar("G", bound=Game[Any])


class GameClient(Recording[Any], Protocol):
    """A game as a screen may know it. A game for one player is its own client."""

    @property
    def seen(self) -> Any: ...

    @property
    def why_no_undo(self) -> str: ...

    @property
    def can_redo(self) -> bool: ...

    def undo(self) -> None: ...

    def redo(self) -> None: ...

    def observe(self, observer: Observer) -> None: ...

    def unsubscribe(self, observer: Observer) -> None: ...


class GameChanged(Event):
    """Another game is in the tab, or none."""


class ReplayChanged(Event):
    """A replay has opened or closed, so the board in view may be another game's."""


@dataclass(frozen=True)
class PageChanged(Event):
    page: type[Page]


@dataclass(frozen=True)
class Refused(Event):
    reason: str


class RepeatFilter:
    """Stops a double click or a held key from doing what its first half did not."""

    def __init__(self) -> None:
        self._first: object = None

    def times(self, gesture: Input, meaning: object, repeat: Repeat) -> int:
        """How often to act on `gesture`. `meaning` is its action, with all that gives it sense."""
        held = isinstance(gesture, KeyPress) and gesture.held
        count = gesture.count if isinstance(gesture, Click) else 1
        if not held and count == 1:
            self._first = meaning
            return 1
        if meaning != self._first or repeat is Repeat.NEVER:
            return 0
        if repeat is Repeat.ALWAYS:
            return 1
        # The third click shows that the second was meant, so it counts for both.
        return 0 if held else {2: 0, 3: 2}.get(count, 1)


class Controller(Observable, ABC, Generic[G]):
    """Holds one tab's game and pages, and hands input to the page on top.

    Observers hear the game's events as well as the controller's own, so a view need not
    subscribe anew when the game is replaced.
    """

    name: ClassVar[str]  # of its game, and of the command that shows its tab
    replay_page: ClassVar[type[ReplayPage]] = ReplayPage

    def __init__(self, services: AppServices) -> None:
        super().__init__()
        self.services = services
        self.game: G | None = None
        self.client: GameClient | None = None
        self.active = False  # in view
        self.refusal = ""  # why the last input did nothing
        self.pages = PageStack()
        self.pages.reset(*self.first_pages(None))
        self._top = self.pages.top
        self._replay = self.replay
        self._repeats = RepeatFilter()
        services.dialogs.observe(self._on_event)

    @abstractmethod
    def first_pages(self, game: G | None) -> Sequence[Page]:
        """The stack, from the bottom up, on which a game opens; or the one for no game."""

    @abstractmethod
    def new_game(self) -> None: ...

    @abstractmethod
    def menu(self) -> Menu:
        """This game's own commands."""

    @property
    def new_game_replaces(self) -> bool:
        """Whether `new_game` would now take the open game's place, and so must be agreed to."""
        return True

    def connect(self, game: G) -> GameClient:
        return game

    @property
    def others_wait(self) -> bool:
        """Whether people elsewhere are held up if another game takes this one's place."""
        return False

    @property
    def hosting_trouble(self) -> str:
        """Why a game that is hosted here, and so has no autosave, is not all on the disk."""
        return ""

    def conditions(self) -> set[str]:
        """The options in force, such as `cards=fixed`, which pick the lines of the help."""
        return set()

    def open(self, game: Any) -> None:
        """Put a game of this tab's kind, or None, in place of the last."""
        if game:
            game.id = game.id or os.urandom(8).hex()
        self.put(game, self.connect(game) if game else None)

    def put(self, game: G | None, client: GameClient | None) -> None:
        """A client with no game is one whose game is kept elsewhere, as a host keeps it."""
        if self.client:
            self.client.unsubscribe(self._on_move)
        self.game, self.client, self.refusal = game, client, ""
        if client:
            client.observe(self._on_move)
        self.pages.reset(*self.first_pages(game))
        self._on_event(GameChanged())

    def show_game(self) -> None:
        self.pages.reset(*self.first_pages(self.game))
        self.refresh()

    def close(self) -> None:
        """The program is ending."""

    def watch(self, game: Any) -> None:
        self.replay_from(self.client if self.client and game is self.game else self.connect(game))

    def replay_from(self, client: GameClient) -> None:
        """A replay takes the place of any other, so that Escape leads back to the game."""
        while self.replay:
            self.pages.pop()
        self.pages.push(self.replay_page(self, Replay(client)))
        self.refresh()

    @property
    def replay(self) -> Replay[Any] | None:
        return next((page.replay for page in self.pages if page.replay), None)

    @property
    def seen(self) -> Any:
        """The state in view, without its secrets: a replay's, the game's, or None."""
        shown = self.replay or self.client
        return shown.seen if shown else None

    @property
    def front(self) -> Page:
        """The page that gets the input: the last dialog to open, or else the top page."""
        return self.visible[-1]

    @property
    def visible(self) -> list[Page]:
        """What to paint, from the back to the front."""
        return [*self.pages.visible, *self.services.dialogs.stack]

    def snapshots(self) -> list[object]:
        return [page.snapshot() for page in self.visible]

    def set_active(self, active: bool) -> None:
        self.active = active
        self.refresh()

    def refresh(self) -> None:
        self._on_event(Event())

    def handle(self, gesture: Input) -> None:
        """Do what some input means on the front page."""
        page = self.front
        try:
            action = page.action_for(gesture)
        except Refusal as refusal:
            self.refuse(str(refusal))
            return
        if action is None and isinstance(gesture, Drag):
            return
        meaning = page, page.mode, action
        for _ in range(self._repeats.times(gesture, meaning, page.repeat(action or Action()))):
            if (self.front, page.mode, action) == meaning:
                self.perform(action)

    def perform(self, action: Action | None) -> None:
        with self._reporting():
            if isinstance(action, RunCommand):
                self.services.run(action.name)
            elif action:
                self.front.perform(action)

    def in_tab(self, action: Callable[[], object]) -> None:
        """Show this tab, and do an item of its menu there."""
        self.services.run(self.name)
        self.do(action)

    def do(self, action: Callable[[], object]) -> None:
        """Show what it changed, or else why it was refused."""
        with self._reporting():
            action()

    def action_item(
        self, name: str, label: str, page: type[Page], action: Action, key: str = ""
    ) -> Command:
        """A menu item that performs `action`, and is greyed unless such a `page` is on top."""

        def on_top() -> bool:
            return isinstance(self.pages.top, page)

        def perform() -> None:
            if on_top():
                self.pages.top.perform(action)

        return Command(name, label, partial(self.in_tab, perform), enabled=on_top, key=key)

    def page_item(self, name: str, label: str, page: Callable[[Any], Page]) -> Command:
        """A menu item that opens a page of this class, or goes back to one that is open."""

        def show() -> None:
            if all(type(each) is not page for each in self.pages):
                self.pages.push(page(self))
            while type(self.pages.top) is not page:
                self.pages.pop()

        return Command(name, label, partial(self.in_tab, show))

    @property
    def why_no_undo(self) -> str:
        return self._undoable.why_no_undo if self._undoable else "no game is in view"

    @property
    def can_redo(self) -> bool:
        return bool(self._undoable and self._undoable.can_redo)

    def undo(self) -> None:
        with self._reporting():
            if self._undoable:
                self._undoable.undo()

    def redo(self) -> None:
        with self._reporting():
            if self._undoable:
                self._undoable.redo()

    @property
    def _undoable(self) -> GameClient | None:
        return self.client if self.pages.top.allows_undo else None

    def _on_move(self, event: Event) -> None:
        """Across machines a game goes on behind a replay, which may be of another board."""
        self._on_event(event, animated=not self.replay)

    def _on_event(self, event: Event, animated: bool = True) -> None:
        for page in self.pages:
            page.active = self.active and page is self.front
            page.follow(event)
        if self._replay is not self.replay:
            self._replay = self.replay
            self.notify(ReplayChanged())
        self.notify(event if animated else Event())
        if self._top is not self.pages.top:
            self._top = self.pages.top
            self._on_event(PageChanged(type(self._top)))

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        self.refusal = ""
        try:
            yield
        except Refusal as refusal:
            self.refuse(str(refusal))
        else:
            self.refresh()

    def refuse(self, reason: str) -> None:
        self.refusal = reason
        self._on_event(Refused(reason))
