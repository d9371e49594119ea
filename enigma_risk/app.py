"""The one place where models, controllers, views and storage are wired together."""

import os
import tkinter as tk
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from .assets import RESOURCES
from .controllers.controller import Controller
from .controllers.desk import Cancel
from .controllers.documents import Document, Documents, sentence
from .controllers.enigma.controller import EnigmaController
from .controllers.risk.controller import RiskController
from .models.chance import Chance
from .models.errors import Refusal
from .models.observable import Event
from .models.preferences import Choices, Preferences
from .storage import preferences as preferences_file
from .storage.saves import SUFFIX
from .views import preferences as preferences_dialog
from .views.dialogs import Dialogs
from .views.enigma.view import EnigmaView
from .views.menus import Command, Menus
from .views.risk.view import RiskView
from .views.speaker import Speaker
from .views.window import Window

GAMES: dict[str, tuple[Callable[[Any], Controller[Any]], Callable[..., tk.Canvas]]] = {
    "enigma": (EnigmaController, EnigmaView),
    "risk": (RiskController, RiskView),
}


class App:
    """To the controllers, this is the `Desk`."""

    def __init__(self, root: tk.Tk, seed: int | None = None) -> None:
        self.root = root
        self._seed = seed
        self.closed = False
        self.window = Window(root, self._attend)
        self.speaker = Speaker()
        self.dialogs = Dialogs(root, SUFFIX)
        try:
            self.preferences = Preferences(preferences_file.load())
        except Refusal as refusal:
            self.preferences = Preferences(Choices())
            self.after(
                0, partial(self.dialogs.inform, "The preferences can’t be read.", sentence(refusal))
            )
        self.controllers: dict[str, Controller[Any]] = {}
        for name, (make_controller, make_view) in GAMES.items():
            controller = self.controllers[name] = make_controller(self)
            view = make_view(self.window.notebook, controller, self.speaker.play)
            self.window.add(name, name.title(), view)
        documents = {name: Document(name.title(), each) for name, each in self.controllers.items()}
        self.documents = Documents(documents, self.dialogs, self.window.show)
        self.menus = Menus(root, self._commands(), lambda: self.dialogs.showing)
        self.dialogs.observe(lambda _: self._attend())
        self.preferences.observe(self._store_preferences)
        root.protocol("WM_DELETE_WINDOW", partial(self.run, "quit"))
        # A double click in the Finder comes as an event, not as an argument.
        root.createcommand("::tk::mac::OpenDocument", self._open_documents)

    def open(self, game: str | None = None) -> None:
        if game:
            self.window.show(game)
        self.window.open(self.preferences.choices.window)

    def after(self, seconds: float, action: Callable[[], None]) -> Cancel:
        return partial(self.root.after_cancel, self.root.after(round(seconds * 1000), action))

    def chance(self) -> Chance:
        return Chance(int.from_bytes(os.urandom(8), "big") if self._seed is None else self._seed)

    def run(self, command: str) -> None:
        self.menus.run(command)

    def close(self) -> None:
        self.closed = True
        for controller in self.controllers.values():
            controller.attend(False)
        self.preferences.choose("window", self.window.size)
        self.root.destroy()

    def _commands(self) -> dict[str, list[Command | None]]:
        window, documents = self.window, self.documents

        def has_game() -> bool:
            return self.controllers[window.current].game is not None

        return {
            "&Game": [
                Command("new", "&New Game", lambda: documents.new(window.current), "Ctrl+N"),
                Command("restore", "&Restore Game…", documents.browse, "Ctrl+O"),
                None,
                Command(
                    "save", "&Save", lambda: documents.save(window.current), "Ctrl+S", has_game
                ),
                Command(
                    "save-as",
                    "Save &As…",
                    lambda: documents.save(window.current, rename=True),
                    "Ctrl+Shift+S",
                    has_game,
                ),
                None,
                Command("preferences", "&Preferences…", self._prefer, "Ctrl+,"),
                None,
                Command("quit", "&Quit", lambda: documents.close(self.close), "Ctrl+Q"),
            ],
            "&View": [
                *(
                    Command(name, f"&{name.title()}", partial(window.show, name), f"Ctrl+{number}")
                    for number, name in enumerate(GAMES, 1)
                ),
                None,
                Command("full-screen", "&Full Screen", window.toggle_full_screen, "F11"),
            ],
            "&Help": [
                Command("rules", "&This Game’s Rules", lambda: self._rules(window.current), "F1"),
                *(
                    Command(
                        f"{name}-rules", f"Rules of &{name.title()}", partial(self._rules, name)
                    )
                    for name in GAMES
                ),
                None,
                Command("about", "&About", self.dialogs.about),
            ],
        }

    def _attend(self) -> None:
        """Only the game in view gets keys and time, and only while no dialog is over it."""
        if self.closed:
            return
        visible = self.root.winfo_viewable() and not self.dialogs.showing
        for name, controller in self.controllers.items():
            controller.attend(bool(visible) and name == self.window.current)
        if not self.dialogs.showing:
            self.window.focus()

    def _open_documents(self, *names: str) -> None:
        for name in names:
            self.documents.restore(Path(name))

    def _prefer(self) -> None:
        shown = self.preferences.choices
        for controller in self.controllers.values():
            shown = controller.in_force(shown)
        preferences_dialog.present(
            self.dialogs.dialog("Preferences"), shown, self.preferences.choose
        )

    def _rules(self, name: str) -> None:
        text = (RESOURCES / "help" / f"{name}.txt").read_text(encoding="utf-8")
        self.dialogs.read(f"Rules of {name.title()}", text)

    def _store_preferences(self, _: Event) -> None:
        try:
            preferences_file.store(self.preferences.choices)
        except Refusal as refusal:
            if not self.closed:
                self.dialogs.inform("The preferences could not be saved.", sentence(refusal))
