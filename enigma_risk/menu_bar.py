"""What is in the menus."""

from functools import partial
from typing import Any, Protocol

from .controllers.command import Command, Menu
from .controllers.controller import Controller
from .games import GAMES
from .views.window import Window

TITLES = ["&Game", "&Edit", "&View", "", "&Help"]
GAMES_PLACE = TITLES.index("")  # for the menu of the game in view


class Program(Protocol):
    """What the menus ask of the program. Each call is about the game in view."""

    window: Window

    @property
    def controller(self) -> Controller[Any]: ...

    def new_game(self) -> None: ...

    def list_games(self) -> None: ...

    def replay_game(self) -> None: ...

    def save(self, rename: bool) -> None: ...

    def show_preferences(self) -> None: ...

    def show_rules(self) -> None: ...

    def show_about(self) -> None: ...

    def toggle_full_screen(self) -> None: ...

    def quit(self) -> None: ...


def layout(app: Program) -> dict[str, Menu]:
    """By title. Each game fills its own menu once it is loaded."""
    return {
        "&Game": _game(app),
        "&Edit": _edit(app),
        "&View": _view(app),
        "&Help": _help(app),
    }


def _game(app: Program) -> Menu:
    def has_moves() -> bool:
        return bool(app.controller.client and app.controller.client.length)

    return [
        Command("new", "&New Game", app.new_game, "Ctrl+N"),
        Command("restore", "&Restore Game…", app.list_games, "Ctrl+O"),
        Command("replay", "Rep&lay This Game", app.replay_game, "Ctrl+R", has_moves),
        None,
        Command("save", "&Save", partial(app.save, rename=False), "Ctrl+S", has_moves),
        Command("save-as", "Save &As…", partial(app.save, rename=True), "Ctrl+Shift+S", has_moves),
        None,
        Command("preferences", "&Preferences…", app.show_preferences, "Ctrl+,"),
        None,
        Command("quit", "&Quit", app.quit, "Ctrl+Q", over_dialogs=True),
    ]


def _edit(app: Program) -> Menu:
    def undo_label() -> str:
        why = app.controller.why_no_undo
        return f"Can’t &Undo: {why}" if why else "&Undo"

    return [
        Command(
            "undo",
            undo_label,
            lambda: app.controller.undo(),
            "Ctrl+Z",
            lambda: not app.controller.why_no_undo,
            repeats=True,
        ),
        Command(
            "redo",
            "&Redo",
            lambda: app.controller.redo(),
            "Ctrl+Y",
            lambda: app.controller.can_redo,
            repeats=True,
        ),
    ]


def _view(app: Program) -> Menu:
    tabs = [
        Command(
            name,
            f"&{name.title()}",
            partial(app.window.show, name),
            f"Ctrl+{number}",
            over_dialogs=True,
        )
        for number, name in enumerate(GAMES, 1)
    ]
    return [
        *tabs,
        None,
        Command("full-screen", "&Full Screen", app.toggle_full_screen, "F11", over_dialogs=True),
    ]


def _help(app: Program) -> Menu:
    return [
        Command("rules", lambda: f"&Rules of {app.window.current.title()}", app.show_rules, "F1"),
        Command("about", "&About", app.show_about),
    ]
