"""The one place where models, controllers, views and storage are wired together."""

import os
import tkinter as tk
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from .assets import RESOURCES
from .controllers.command import Command, Menu
from .controllers.controller import Controller
from .controllers.desk import Cancel
from .controllers.documents import Documents
from .controllers.enigma.controller import EnigmaController
from .controllers.risk.controller import RiskController
from .controllers.transport import Transport
from .models.chance import Chance
from .models.errors import Refusal
from .models.game import Game
from .models.observable import Event
from .models.preferences import Chosen, Preferences
from .models.replay import Replay
from .models.words import sentence
from .storage import preferences as preferences_file
from .storage.saves import SUFFIX
from .views import preferences as preferences_dialog
from .views import recent as recent_dialog
from .views import replay as replay_dialog
from .views.dialogs import Dialogs
from .views.enigma.view import EnigmaView
from .views.menus import Menus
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
        self.closed = False
        self._seed = seed
        self._told: set[str] = set()
        self.window = Window(root, self._attend)
        self.speaker = Speaker()
        self.dialogs = Dialogs(root, SUFFIX)
        self.preferences = Preferences(preferences_file.load(self.complain))
        self.controllers: dict[str, Controller[Any]] = {}
        for name, (make_controller, make_view) in GAMES.items():
            controller = self.controllers[name] = make_controller(self)
            view = make_view(self.window.notebook, controller, self.speaker.play)
            self.window.add(name, name.title(), view)
        self.documents = Documents(self, self.controllers, self.dialogs, self.window.show)
        self.menus = Menus(root, self._menus(), lambda: self.busy)
        self.dialogs.observe(lambda _: self._attend())
        self.preferences.observe(self._preferred)
        root.report_callback_exception = lambda _kind, error, _trace: self._survive(error)
        root.protocol("WM_DELETE_WINDOW", partial(self.run, "quit"))
        # A double click in the Finder comes as an event, not as an argument.
        root.createcommand("::tk::mac::OpenDocument", self._open_documents)

    @property
    def controller(self) -> Controller[Any]:
        """Of the game in view."""
        return self.controllers[self.window.current]

    @property
    def busy(self) -> bool:
        return self.dialogs.showing

    def open(self, game: str | None = None, file: Path | None = None) -> None:
        if game:
            self.window.show(game)
        self.window.open(self.preferences.choices.window)
        documents = self.documents
        self.window.once_shown(
            partial(documents.restore, file) if file else partial(documents.offer_to_continue, game)
        )

    def after(self, seconds: float, action: Callable[[], None]) -> Cancel:
        return partial(self.root.after_cancel, self.root.after(round(seconds * 1000), action))

    def chance(self) -> Chance:
        return Chance(int.from_bytes(os.urandom(8), "big") if self._seed is None else self._seed)

    def run(self, command: str) -> None:
        self.menus.run(command)

    def replace(self, game: str, start: Callable[[], None]) -> None:
        self.window.show(game)
        self.documents.new(game, start)

    def copy(self, text: str) -> None:
        self.root.clipboard_clear()
        self.root.clipboard_append(text)

    def find_map(self) -> Path | None:
        return self.dialogs.map_to_add()

    def complain(self, headline: str, cause: Refusal) -> None:
        if headline not in self._told and not self.closed:
            self._told.add(headline)
            self.window.once_shown(partial(self.dialogs.inform, headline, sentence(cause)))

    def close(self) -> None:
        self.closed = True
        for controller in self.controllers.values():
            controller.attend(False)
        self.documents.close()
        self.preferences.choose("window", self.window.size)
        self.root.destroy()

    def _menus(self) -> dict[str, Menu]:
        window, documents = self.window, self.documents

        def has_moves() -> bool:
            return bool(self.controller.game and self.controller.game.moves)

        def undo_label() -> str:
            why = self.controller.why_no_undo
            return f"Can’t &Undo: {why}" if why else "&Undo"

        return {
            "&Game": [
                Command(
                    "new",
                    "&New Game",
                    lambda: documents.new(window.current, self.controller.new_game),
                    "Ctrl+N",
                ),
                Command("restore", "&Restore Game…", self._restore, "Ctrl+O"),
                Command(
                    "replay",
                    "Rep&lay This Game",
                    lambda: self._replay(self.controller.game),
                    "Ctrl+R",
                    has_moves,
                ),
                None,
                Command(
                    "save", "&Save", lambda: documents.save(window.current), "Ctrl+S", has_moves
                ),
                Command(
                    "save-as",
                    "Save &As…",
                    lambda: documents.save(window.current, rename=True),
                    "Ctrl+Shift+S",
                    has_moves,
                ),
                None,
                Command("preferences", "&Preferences…", self._prefer, "Ctrl+,"),
                None,
                Command("quit", "&Quit", lambda: documents.quit(self.close), "Ctrl+Q"),
            ],
            "&Edit": [
                Command(
                    "undo",
                    undo_label,
                    lambda: self.controller.undo(),
                    "Ctrl+Z",
                    lambda: not self.controller.why_no_undo,
                ),
                Command(
                    "redo",
                    "&Redo",
                    lambda: self.controller.redo(),
                    "Ctrl+Y",
                    lambda: self.controller.can_redo,
                ),
            ],
            "&View": [
                *(
                    Command(name, f"&{name.title()}", partial(window.show, name), f"Ctrl+{number}")
                    for number, name in enumerate(GAMES, 1)
                ),
                None,
                Command("full-screen", "&Full Screen", window.toggle_full_screen, "F11"),
            ],
            **{
                title: menu
                for each in self.controllers.values()
                for title, menu in each.menus().items()
            },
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

    def _restore(self) -> None:
        documents = self.documents
        if entries := documents.recent():
            dialog = self.dialogs.dialog("Restore Game")
            recent_dialog.present(
                dialog,
                entries,
                documents.restore,
                lambda path: self._replay(documents.load(path)),
                documents.browse,
            )
        else:
            documents.browse()

    def _replay(self, game: Game[Any] | None) -> None:
        if game is None or not game.moves:
            return
        make_controller, make_view = GAMES[game.name]
        transport, controller = Transport(self, Replay(game)), make_controller(self)
        controller.watch(transport.replay.shown, transport.key)
        dialog = self.dialogs.dialog(f"Replay of {game.name.title()}")
        replay_dialog.present(
            dialog, make_view(dialog.body, controller, self.speaker.play), transport
        )

    def _prefer(self) -> None:
        shown = self.preferences.choices
        for controller in self.controllers.values():
            shown = controller.in_force(shown)
        dialog = self.dialogs.dialog("Preferences")
        preferences_dialog.present(dialog, shown, self.preferences.choose)

    def _preferred(self, event: Event) -> None:
        assert isinstance(event, Chosen)
        for controller in self.controllers.values():
            controller.preferred(event.name)
        preferences_file.store(
            event.name, getattr(self.preferences.choices, event.name), self.complain
        )

    def _rules(self, name: str) -> None:
        text = (RESOURCES / "help" / f"{name}.txt").read_text(encoding="utf-8")
        self.dialogs.read(f"Rules of {name.title()}", text, self.controllers[name].conditions())

    def _survive(self, error: BaseException) -> None:
        """A bug of ours: save the games, write it down, and carry on."""
        from .storage import log

        if isinstance(error, KeyboardInterrupt):
            self.close()
            return
        path = log.record(error)
        games = "Your games are saved." if self.documents.secure() else "Save your games now."
        where = f"The details are in {path}" if path else f"No log could be written: {error!r}"
        self.complain("Something went wrong in the program.", Refusal(f"{games} {where}"))
