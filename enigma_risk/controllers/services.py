"""What a game's controller may ask of the program around it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from ..models.chance import Chance
from ..models.errors import Refusal
from ..models.observable import Observer
from ..models.preferences import Preferences
from ..storage.catalogue import Entry
from ..storage.folders import is_folder

StopTimer = Callable[[], None]
Answers = Mapping[str, Callable[[], object] | None]  # by label: what follows, once it has closed


class FileRequest(NamedTuple):
    """A file to open or, if it has a `name` to suggest, one to save, if need be over another."""

    title: str
    kind: str  # such as Maps
    suffixes: tuple[str, ...]  # in lower case; a file is saved with the first
    folder: Path | None = None
    name: str = ""

    @property
    def start(self) -> Path:
        """Its folder while that is there, and otherwise the player's home."""
        return self.folder.absolute() if self.folder and is_folder(self.folder) else Path.home()

    def suits(self, path: Path) -> bool:
        return path.name.lower().endswith(self.suffixes)

    def completed(self, path: Path) -> Path:
        return path if self.suits(path) else path.with_name(path.name + self.suffixes[0])


class DialogServices(Protocol):
    """Ways to open dialogs over the game in view. None waits: an answer calls back."""

    stack: list[Any]  # of `Dialog` pages, the last of which has the input
    note_text: str
    warning: str

    def ask(
        self, question: str, detail: str, answers: Answers, caution: bool = False, default: str = ""
    ) -> None:
        """Return gives the `default` answer, or else the first. Escape gives the last."""

    def inform(self, headline: str, detail: str, caution: bool = False) -> None: ...

    def read(self, title: str, paragraphs: Sequence[str]) -> None:
        """A paragraph that starts with # is a heading, and one with a tab is a row of a table."""

    def note(self, text: str, brief: bool = False) -> None:
        """Show a line that needs no answer, briefly or else until the next. "" shows none."""

    def warn(self, text: str) -> None:
        """Show a sign that stays in both games, until it is replaced. "" shows none."""

    def show(self, dialog: Any) -> None: ...

    def dismiss(self, *dialogs: Any) -> None:
        """Close them, with no answer."""

    def observe(self, observer: Observer) -> None: ...

    def notify(self) -> None:
        """A dialog has changed with no input, and needs painting."""


class AppServices(Protocol):
    """The services of the running program. Tests give controllers a fake, with no Tk."""

    preferences: Preferences
    seed: int | None  # from the command line

    @property
    def dialogs(self) -> DialogServices: ...

    def after(self, seconds: float, action: Callable[[], None]) -> StopTimer:
        """Run `action` later, on the window's thread."""

    def chance(self) -> Chance:
        """The chance for a new game."""

    def run(self, command: str) -> None:
        """Do a menu command, such as `save`, for the game in view."""

    def replace_game(self, game: str, start: Callable[[], None], ask: bool = True) -> None:
        """Show a game's tab, and `start` a new game there once the player has agreed.

        There is no need to `ask` if the open game is of another kind, and so stays in progress.
        """

    def restore(self, entry: Entry) -> None:
        """Open a stored game in its tab."""

    def copy(self, text: str) -> None:
        """To the clipboard."""

    def paste(self) -> str:
        """The text on the clipboard, if any."""

    def call_player(self, wanted: bool) -> None:
        """Ring and mark the window, even if the game is out of sight; or take the mark away."""

    def choose_file(self, request: FileRequest, then: Callable[[Path], object]) -> None:
        """`then` follows if one is chosen, and may raise a `Refusal`."""

    def complain(self, headline: str, cause: Refusal) -> None:
        """Tell the player of trouble, but only the first time that it comes."""


class Timer:
    """Makes one call later, on the window's thread, and has at most one pending.

    It holds the call only while it runs. So it makes no cycle with its owner, and a closed game is
    freed at once, rather than in a long garbage collection.
    """

    def __init__(self, services: AppServices) -> None:
        self._services = services
        self._stop: StopTimer | None = None

    def start(self, seconds: float, action: Callable[[], None]) -> None:
        """Start it, unless it is running."""
        if self._stop is None:
            self._stop = self._services.after(seconds, partial(self._fire, action))

    def stop(self) -> None:
        if self._stop is not None:
            self._stop()
            self._stop = None

    def _fire(self, action: Callable[[], None]) -> None:
        self._stop = None
        action()
