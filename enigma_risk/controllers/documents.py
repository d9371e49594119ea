"""New, Restore, Save and Quit, for every game alike."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol

from ..models.errors import Refusal
from ..models.game import Game
from ..storage import saves
from .controller import Controller

Action = Callable[[], None]


class Dialogs(Protocol):
    def ask(self, question: str, detail: str, answers: Mapping[str, Action | None]) -> None:
        """The first answer is the default, and the last is what Escape gives."""

    def inform(self, headline: str, detail: str) -> None: ...

    def file_to_open(self, near: Path | None) -> Path | None: ...

    def file_to_save(self, near: Path | None, name: str) -> Path | None: ...


class Document:
    """One tab's game, and the file that it was last in."""

    def __init__(self, title: str, controller: Controller[Any]) -> None:
        self.title = title
        self.controller = controller
        self._filed: tuple[Game[Any], Path, list[str]] | None = None

    @property
    def path(self) -> Path | None:
        return self._filed[1] if self._filed and self._filed[0] is self.controller.game else None

    @property
    def at_risk(self) -> bool:
        """Whether a game is in progress that no file holds."""
        game = self.controller.game
        if game is None or game.over or not game.moves:
            return False
        return not (self._filed and self.path and self._filed[2] == game.moves)

    def filed(self, path: Path) -> None:
        game = self.controller.game
        assert game
        self._filed = game, path, list(game.moves)


class Documents:
    def __init__(
        self, documents: Mapping[str, Document], dialogs: Dialogs, show: Callable[[str], None]
    ) -> None:
        self._documents = documents
        self._dialogs = dialogs
        self._show = show
        self._last_path: Path | None = None

    def new(self, name: str) -> None:
        self._guard([name], self._documents[name].controller.new_game)

    def browse(self) -> None:
        if path := self._dialogs.file_to_open(self._last_path):
            self.restore(path)

    def restore(self, path: Path) -> None:
        try:
            game = saves.restore(path)
        except Refusal as refusal:
            self._dialogs.inform(f"“{path.name}” can’t be restored.", sentence(refusal))
            return

        def put_on_board() -> None:
            self._documents[game.name].controller.open(game)
            self._documents[game.name].filed(path)
            self._last_path = path
            self._show(game.name)

        self._guard([game.name], put_on_board)

    def save(self, name: str, rename: bool = False) -> bool:
        document = self._documents[name]
        game, path = document.controller.game, document.path
        if game is None:
            return False
        if rename or path is None:
            suggestion = path.name if path else document.title + saves.SUFFIX
            path = self._dialogs.file_to_save(path or self._last_path, suggestion)
        if path is None:
            return False
        try:
            saves.save(game, path)
        except Refusal as refusal:
            self._dialogs.inform(f"“{path.name}” could not be saved.", sentence(refusal))
            return False
        document.filed(path)
        self._last_path = path
        return True

    def close(self, then: Action) -> None:
        self._guard(list(self._documents), then)

    def _guard(self, names: Sequence[str], then: Action) -> None:
        """Do `then` once each of these games is saved, or given up."""
        at_risk = [name for name in names if self._documents[name].at_risk]
        if not at_risk:
            then()
            return
        name, *others = at_risk

        def save_first() -> None:
            if self.save(name):
                self._guard(others, then)

        self._show(name)
        self._dialogs.ask(
            f"Save the game of {self._documents[name].title} in progress?",
            "Moves that are not saved will be lost.",
            {"Save": save_first, "Don’t Save": lambda: self._guard(others, then), "Cancel": None},
        )


def sentence(refusal: Refusal) -> str:
    text = str(refusal).rstrip(".")
    return f"{text[:1].upper()}{text[1:]}."
