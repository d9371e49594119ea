"""The one place where models, controllers, views and storage are wired together."""

import os
import sys
import tkinter as tk
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from . import menu_bar
from .assets import RESOURCES
from .controllers.controller import Controller
from .controllers.dialogs.files import FileDialog, complete_name
from .controllers.dialogs.messages import About, help_paragraphs
from .controllers.dialogs.preferences import PreferencesDialog
from .controllers.dialogs.stack import Dialogs
from .controllers.documents import Documents
from .controllers.game_list import GameList, RestoreDialog
from .controllers.inputs import Key, KeyPress
from .controllers.services import FileRequest, StopTimer
from .games import GAMES
from .models.chance import Chance
from .models.errors import Refusal
from .models.game import Game
from .models.observable import Event
from .models.preferences import Chosen, Preferences
from .models.words import sentence
from .storage import log
from .storage import preferences as preferences_file
from .storage.catalogue import Entry
from .views.file_picker import FilePicker
from .views.keyboard import Keyboard, clipboard
from .views.menus import Menus
from .views.speaker import Speaker
from .views.view import View
from .views.window import Window

# Each call to Tk or Pillow can wait this long for a busy thread. With Python's own 5 ms, a key took
# over 100 ms while a log was being read. On Windows, less than 1 ms is 0, and stalls.
_SWITCH_SECONDS = 0.001


class App:
    """The running program: `AppServices` to the controllers, `Program` to the menus."""

    def __init__(self, root: tk.Tk, seed: int | None = None) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
        self.root = root
        self.window = Window(root, {name: each.size for name, each in GAMES.items()})
        self.menus = Menus(root, menu_bar.TITLES)
        self.loaded = False  # once the first page has been shown
        self.closed = False
        self.controllers: dict[str, Controller[Any]] = {}  # of the games loaded so far
        self.seed = seed
        self._waiting: list[Path] = []  # saves to restore once it has loaded
        self._told: set[str] = set()
        self.views: dict[str, View] = {}
        self.dialogs = Dialogs(self, lambda: self.controller)
        self.preferences = Preferences(preferences_file.load(self.complain))
        self.speaker = Speaker(self.preferences)
        self.picker = FilePicker(root)
        self.picker.observe(lambda _: self._update_active())
        self.documents = Documents(self, self.load, self.window.show)
        self.game_list = GameList(self.documents, self.dialogs)
        self.menus.blocked = lambda: self.busy
        for title, commands in menu_bar.layout(self).items():
            self.menus.add(title, commands)
        Keyboard(root, self._press, self.menus.shortcut)
        self.preferences.observe(self._preferred)
        root.report_callback_exception = lambda _kind, error, _trace: self._survive(error)
        root.protocol("WM_DELETE_WINDOW", partial(self.run, "quit"))
        # A double click in the Finder comes as an event, not as an argument.
        root.createcommand("::tk::mac::OpenDocument", self._open_documents)

    def open(self, game: str | None = None, file: Path | None = None) -> None:
        """Show the first page of a game. What is stored follows that picture."""
        self._waiting += [file] if file else []
        choices = self.preferences.choices
        usual = choices.last_game if choices.last_game in GAMES else self.window.current
        self.window.show(game or usual)
        self._dress()
        self.window.once_shown(self._shown)
        self.window.open(choices.window, choices.maximised)

    def close(self) -> None:
        self.closed = True
        for controller in self.controllers.values():
            controller.set_active(False)
            controller.close()
        self.documents.close()
        self.window.note_size()
        self.preferences.choose("window", self.window.size)
        self.preferences.choose("maximised", self.window.maximised)
        self.root.destroy()
        # Tcl's timers outlive the window, and would call commands that are gone.
        for timer in self.root.tk.splitlist(self.root.tk.call("after", "info")):
            self.root.tk.call("after", "cancel", timer)

    @property
    def controller(self) -> Controller[Any]:
        """Of the game in view."""
        return self.load(self.window.current)

    # For the controllers.

    @property
    def busy(self) -> bool:
        """Whether a dialog or the file picker is waiting for an answer."""
        return bool(self.dialogs.stack) or self.picker.showing

    def after(self, seconds: float, action: Callable[[], None]) -> StopTimer:
        return partial(self.root.after_cancel, self.root.after(round(seconds * 1000), action))

    def soon(self, action: Callable[[], object]) -> None:
        """Do `action` once whatever is waiting to be painted has been."""
        self.root.after_idle(self.root.after, 0, action)

    def chance(self) -> Chance:
        return Chance(int.from_bytes(os.urandom(8), "big") if self.seed is None else self.seed)

    def run(self, command: str) -> None:
        self.menus.run(command)

    def replace_game(self, game: str, start: Callable[[], None], ask: bool = True) -> None:
        self.window.show(game)
        self.documents.new(game, start, ask)

    def restore(self, entry: Entry) -> None:
        self.game_list.restore(entry)

    def copy(self, text: str) -> None:
        self.root.clipboard_clear()
        self.root.clipboard_append(text)

    def paste(self) -> str:
        return clipboard(self.root)

    def call_player(self, wanted: bool) -> None:
        self.window.mark("Your turn" * wanted)
        if wanted and self.preferences.choices.sound:
            self.speaker.play("pc-your-turn")

    def choose_file(self, request: FileRequest, then: Callable[[Path], object]) -> None:
        tab = self.controller

        def chosen(path: Path) -> None:
            tab.in_tab(partial(then, path))

        if self.picker.available:
            self.picker.choose(request, partial(complete_name, self.dialogs, request, chosen))
        else:
            self.dialogs.show(FileDialog(tab, request, chosen))

    def complain(self, headline: str, cause: Refusal) -> None:
        if headline not in self._told and not self.closed:
            self._told.add(headline)
            self.soon(partial(self.dialogs.inform, headline, sentence(cause), True))

    # For the menus.

    def new_game(self) -> None:
        controller = self.controller
        self.replace_game(self.window.current, controller.new_game, controller.new_game_replaces)

    def save(self, rename: bool) -> None:
        self.documents.save(self.window.current, rename)

    def quit(self) -> None:
        if not self.picker.showing:
            self.dialogs.dismiss(*self.dialogs.stack)
            self.documents.quit(self.close)

    def toggle_full_screen(self) -> None:
        self.window.note_size()
        self.window.full_screen.toggle()
        keys = self.menus.keys_of("full-screen")
        advice = f"{keys} leaves full screen. The menus are at the top edge."
        self.dialogs.note(advice if self.window.full_screen.active else "", brief=True)

    def replay_game(self) -> None:
        if self.controller.client and self.controller.client.length:
            self.controller.watch(self.controller.game)

    def show_about(self) -> None:
        self.dialogs.show(About(self.controller))

    def list_games(self) -> None:
        def watch(entry: Entry) -> None:
            self.documents.load(entry.path, lambda game, _: self.replay(game))

        def show(entries: list[Entry]) -> None:
            if not any(isinstance(each, RestoreDialog) for each in self.dialogs.stack):
                games, browse = self.game_list, self.documents.browse
                self.dialogs.show(RestoreDialog(self.controller, entries, games, watch, browse))

        self.game_list.find(show)

    def replay(self, game: Game[Any] | None) -> None:
        if game and (game.moves or game.touched):
            self.window.show(game.name)
            self.load(game.name).watch(game)

    def show_preferences(self) -> None:
        self.dialogs.show(PreferencesDialog(self.controller))

    def show_rules(self) -> None:
        game = self.window.current
        text = (RESOURCES / "help" / f"{game}.txt").read_text(encoding="utf-8")
        paragraphs = list(help_paragraphs(text, self.load(game).conditions()))
        self.dialogs.read(f"Rules of {game.title()}", paragraphs)

    def load(self, game: str) -> Controller[Any]:
        """The controller of a game, which is imported and given its view on first use."""
        if game not in self.controllers:
            controller_class, view_class = GAMES[game].tab()
            controller = self.controllers[game] = controller_class(self)
            self.views[game] = view_class(self.window.screens[game], controller, self.speaker.play)
            self.documents.add(game, controller)
            self.menus.add(GAMES[game].menu, controller.menu())
        return self.controllers[game]

    def _shown(self) -> None:
        self.window.observe(lambda _: self._update_active())
        self._update_active()
        self.loaded = True
        for path in self._waiting:
            self.documents.restore(path)
        self.game_list.check()

    def _dress(self) -> None:
        """The tabs and the menu bar follow the game in view."""
        game = self.controller.name
        self.window.tabs.paint(self.views[game].skin, list(map(str.title, GAMES)), game.title())
        self.menus.put(menu_bar.GAMES_PLACE, GAMES[game].menu)

    def _update_active(self) -> None:
        """Only the game in view gets keys and time."""
        if self.closed:
            return
        self._dress()
        visible = bool(self.root.winfo_viewable()) and not self.picker.showing
        for name, controller in self.controllers.items():
            controller.set_active(visible and name == self.window.current)
        if not self.picker.showing:
            self.window.focus()

    def _press(self, key: KeyPress) -> None:
        if self.picker.showing:
            return
        controller = self.controller
        may_leave = key.key is Key.ESCAPE and self.window.full_screen.active and not key.held
        before = may_leave and (controller.visible, controller.snapshots())
        self.views[controller.name].press(key)
        if before and not self.closed and before == (controller.visible, controller.snapshots()):
            self.toggle_full_screen()  # since Escape had nothing else to do

    def _open_documents(self, *names: str) -> None:
        if not self.loaded:
            self._waiting += map(Path, names)
            return
        self.dialogs.dismiss(*self.dialogs.stack)
        for name in names:
            self.documents.restore(Path(name))

    def _preferred(self, event: Event) -> None:
        assert isinstance(event, Chosen)
        value = getattr(self.preferences.choices, event.name)
        preferences_file.store(event.name, value, self.complain)

    def _survive(self, error: BaseException) -> None:
        """A bug of ours: save the games, write it down, and carry on."""
        if isinstance(error, KeyboardInterrupt):
            self.close()
            return
        path = log.record(error)
        advice = "Your games are saved." if self.documents.secure() else "Save your games now."
        where = f"The details are in {path}" if path else f"No log could be written: {error!r}"
        self.complain("Something went wrong in the program.", Refusal(f"{advice} {where}"))
