"""The menu bar and the shortcuts, as each platform has them."""

import tkinter as tk
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from ..controllers.command import Command
from .platform import is_mac

# A Mac has these in its application menu, which calls them by these names.
_MAC_COMMANDS = {
    "about": "tkAboutDialog",
    "preferences": "::tk::mac::ShowPreferences",
    "quit": "::tk::mac::Quit",
}
# A Mac's function keys need Fn, and Command+? belongs to the search in its Help menu.
_MAC_SHORTCUTS = {"F1": "Command+/", "F11": "Ctrl+Command+F", "Command+Y": "Command+Shift+Z"}


class Menus:
    def __init__(self, root: tk.Tk, titles: Iterable[str]) -> None:
        """Each menu is empty until `add` gives it commands."""
        self.blocked: Callable[[], bool] = lambda: False  # by a dialog
        self.commands: dict[str, Command] = {}
        self._root = root
        self._shortcuts: dict[str, Command] = {}
        self._items: dict[str, Sequence[Command | None]] = {}
        self._titles = list(titles)
        bar = self._bar = tk.Menu(root, tearoff=False)
        for place, title in enumerate(self._titles):
            menu = tk.Menu(bar, tearoff=False, relief="solid")
            menu.configure(postcommand=partial(self._fill, menu, place))
            menu.add_command(label="…")  # some systems will not open an empty menu
            bar.add_cascade(menu=menu, label=title.replace("&", ""), underline=title.find("&"))
        root.configure(menu=bar)

    def add(self, title: str, commands: Sequence[Command | None]) -> None:
        self.commands |= {command.name: command for command in commands if command}
        if is_mac(self._root):
            self._shortcuts |= _by_shortcut(commands, "F")  # F1 works there too
            for name in _MAC_COMMANDS.keys() & self.commands:
                self._root.tk.createcommand(_MAC_COMMANDS[name], partial(self.run, name))
            commands = _for_mac(commands)
        self._items[title] = commands
        self._shortcuts |= _by_shortcut(commands)

    def put(self, place: int, title: str) -> None:
        """The menu of this title takes that place in the bar."""
        if self._titles[place] != title:
            self._titles[place] = title
            self._bar.entryconfigure(place, label=title.replace("&", ""), underline=title.find("&"))

    def shortcut(self, keys: str, held: bool) -> bool:
        """Do the command that has these keys, if one has. Tk's accelerators are only labels."""
        command = self._shortcuts.get(keys)
        if command and (command.repeats or not held):
            self.run(command.name)
        return command is not None

    def keys_of(self, name: str) -> str:
        """The shortcut that the menu shows for a command."""
        shown = (each for items in self._items.values() for each in items if each)
        return next(command.shortcut for command in shown if command.name == name)

    def run(self, name: str) -> None:
        if self._allows(self.commands[name]):
            self.commands[name].action()

    def _allows(self, command: Command) -> bool:
        return command.over_dialogs or not self.blocked()

    def _fill(self, menu: tk.Menu, place: int) -> None:
        """Anew each time that it opens, so that its labels and states are fresh."""
        menu.delete(0, "end")
        for command in self._items[self._titles[place]]:
            if command is None:
                menu.add_separator()
                continue
            if command.rare and not command.enabled():
                continue
            label = command.label if isinstance(command.label, str) else command.label()
            menu.add_command(
                label=label.replace("&", ""),
                underline=label.find("&"),
                accelerator=command.shortcut or command.key,
                state="normal" if self._allows(command) and command.enabled() else "disabled",
                command=partial(self.run, command.name),
            )


def _by_shortcut(commands: Sequence[Command | None], start: str = "") -> dict[str, Command]:
    keyed = (command for command in commands if command and command.shortcut)
    return {command.shortcut: command for command in keyed if command.shortcut.startswith(start)}


def _for_mac(commands: Sequence[Command | None]) -> list[Command | None]:
    menu: list[Command | None] = []
    for command in commands:
        if command is None:
            menu += [None] if menu[-1] else []
        elif command.name not in _MAC_COMMANDS:
            usual = command.shortcut.replace("Ctrl", "Command")
            # A Mac's menu would take a plain key for itself, even from a name being typed.
            menu.append(command._replace(shortcut=_MAC_SHORTCUTS.get(usual, usual), key=""))
    return menu if menu[-1] else menu[:-1]
