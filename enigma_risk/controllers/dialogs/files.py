"""Save and Open, for a desktop that has no file picker of its own."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple

from ...models.errors import Refusal
from ...models.names import readable
from ...models.words import sentence
from ...storage import files, folders
from ...storage.folders import Item as Item
from ..actions import Action, Confirm
from ..background import BackgroundWorker
from ..focus import MoveFocus, cycled
from ..inputs import Click, Input, Key, KeyPress
from ..pages import Keys, Tab
from ..services import Answers, DialogServices, FileRequest
from ..text_field import CopySelection, Edit, FieldSnapshot, Select, TextField
from .dialog import Button, Dialog, Press
from .listing import SELECTION_KEYS, MoveSelection, SelectRow, clicked_row
from .prompt import Prompt

_LONGEST_PATH, _LONGEST_NAME = 4096, 255  # as in Linux
_NO_ROW = -1
_PAGE = 13  # rows


class Control(Enum):
    """What the keyboard can be at, besides a button. The name and the list share it."""

    NAME = "Name"
    PLACES = "Places"
    HIDDEN = "Hidden files"
    ALL = "All kinds"


@dataclass(frozen=True)
class Visit(Action):
    folder: Path


class GoUp(Action):
    """The folder that holds this one opens."""


@dataclass(frozen=True)
class Switch(Action):
    control: Control


class FilesSnapshot(NamedTuple):
    title: str
    folder: Path
    places: Sequence[Item]
    items: Sequence[Item] | None  # None while the folder is being read
    selected: int  # -1 for none
    name: FieldSnapshot
    switches: dict[Control, bool]
    focus: Control | None  # None while it is at a button
    advice: str
    trouble: str
    buttons: tuple[Button, ...]


class FileDialog(Dialog):
    """Return takes the selected row, or else what was typed. A folder opens, and a file ends it."""

    keys: ClassVar[Keys] = {
        **Dialog.keys,
        **SELECTION_KEYS,
        Key.PAGE_UP: MoveSelection(-_PAGE),
        Key.PAGE_DOWN: MoveSelection(_PAGE),
        Key.BACKSPACE: GoUp(),
    }

    def __init__(self, tab: Tab, request: FileRequest, then: Callable[[Path], object]) -> None:
        self._verb = "Save" if request.name else "Open"
        more: Answers = {"New Folder…": self._ask_for_folder} if request.name else {}
        super().__init__(tab, {self._verb: self._accept, **more, "Cancel": None})
        self._request, self._then = request, then
        self._field = TextField(tab.services.copy, _LONGEST_PATH, "That is too long for a path.")
        self._focus: Control | str = Control.NAME
        self._switches = {Control.HIDDEN: False, Control.ALL: False}
        self._places = folders.places()
        self._contents: list[Item] | None = None
        self._items: list[Item] = []  # those that the switches let through
        self._selected, self._trouble = _NO_ROW, ""
        self._worker = BackgroundWorker(tab.services)
        self.on_close.callback(lambda: self._worker.drop())
        self.folder = Path.home()
        self._offer_name()
        self._visit(request.start)

    @property
    def mode(self) -> object:
        return self.folder

    def snapshot(self) -> FilesSnapshot:
        return FilesSnapshot(
            self._request.title,
            self.folder,
            self._places,
            None if self._contents is None else self._items,
            self._selected,
            self._field.snapshot(),
            dict(self._switches),
            self._focus if isinstance(self._focus, Control) else None,
            self._advice(),
            self._trouble,
            self.buttons,
        )

    def stays_open(self, label: str) -> bool:
        return self.answers[label] is not None

    def action_for(self, gesture: Input) -> Action | None:
        edit = self._field.action_for(gesture)
        match gesture, self._focus:
            case KeyPress(Key.BACKSPACE), Control.NAME if not self._field.text:
                return GoUp()
            case KeyPress(Key.HOME | Key.END), _ if self._item:
                pass  # to the list, since that is where the player is
            case KeyPress(Key.LEFT | Key.RIGHT), Control.NAME:
                return edit
            case (Click(), _) | (_, Control.NAME) if edit:
                return edit
            case KeyPress(Key.SPACE), Control.HIDDEN | Control.ALL as control:
                return Switch(control)
            case KeyPress(Key.SPACE), str(label):
                return Press(label)
        return clicked_row(gesture) or super().action_for(gesture)

    def perform(self, action: Action) -> None:
        """Trouble is told in the dialog, since the game beneath has no part in it."""
        self._trouble = ""
        try:
            self._perform(action)
        except Refusal as refusal:
            if self not in self.tab.services.dialogs.stack:
                raise
            self._trouble = sentence(refusal)

    def _perform(self, action: Action) -> None:
        match action:
            case Edit():
                self._edit(action)
            case SelectRow(index, opens):
                self._select(index)
                if opens:
                    self._accept()
            case MoveSelection(step) if self._focus is Control.PLACES:
                paths = [place.path for place in self._places]
                self._visit(cycled(paths, self.folder, 1 if step > 0 else -1))
            case MoveSelection(step):
                self._select(self._selected + step)
            case Visit(folder):
                self._visit(folder)
            case GoUp():
                self._visit(self.folder.parent)
            case Switch(control):
                self._switches[control] = not self._switches[control]
                self._list(self._item.path if self._item else None)
            case MoveFocus(step):
                self._move_focus(cycled([*Control, *self._labels], self._focus, step))
            case Confirm() if self._focus is Control.PLACES:
                self._move_focus(Control.NAME)
            case _:
                super().perform(action)

    @property
    def _item(self) -> Item | None:
        return None if self._selected == _NO_ROW else self._items[self._selected]

    def _advice(self) -> str:
        if self._contents and len(self._contents) == folders.MOST_ITEMS:
            return f"Only {folders.MOST_ITEMS:,} files are listed. You can type any other’s name."
        kind = f"{self._request.kind} ({', '.join(self._request.suffixes)})"
        return f"{'All files' if self._switches[Control.ALL] else kind} are listed."

    def _move_focus(self, focus: Control | str) -> None:
        self._focus = focus
        self.default = focus if isinstance(focus, str) else self._verb

    def _edit(self, edit: Edit) -> None:
        """When opening, the list follows what is typed."""
        self._field.perform(edit)
        self._move_focus(Control.NAME)
        if isinstance(edit, Select | CopySelection):
            return
        start = "" if self._request.name else self._field.text.casefold()
        found = (n for n, item in enumerate(self._items) if item.name.casefold().startswith(start))
        self._selected = next(found, _NO_ROW) if start else _NO_ROW
        if self._item and self._item.name != self._field.text and files.exists(self._typed):
            self._selected = _NO_ROW  # the whole name of one file is the start of another's

    def _select(self, index: int) -> None:
        self._selected = min(max(0, index), len(self._items) - 1)
        self._move_focus(Control.NAME)
        if self._item and not self._item.is_folder:
            self._field.set(self._item.name)
        elif not self._request.name:
            self._field.set("")

    def _offer_name(self) -> None:
        """It is selected, so that typing or pasting replaces it."""
        self._field.set(readable(self._request.name))
        self._field.perform(Select(0, len(self._field.text)))

    def _visit(self, folder: Path) -> None:
        """Each folder has a worker of its own, so that a drive that hangs holds up no other."""
        last, self.folder, self._contents = self.folder, folder, None
        self._list(None)
        if not self._request.name:
            self._field.set("")
        self._worker.drop()
        self._worker = BackgroundWorker(self.tab.services, self.tab.services.dialogs.notify)
        self._worker.ask(partial(_read, folder), partial(self._arrive, last))

    def _arrive(self, last: Path, contents: list[Item] | Refusal) -> None:
        if isinstance(contents, Refusal):
            self._trouble = f"“{readable(self.folder.name)}” can’t be opened: {contents}."
            if last != self.folder:
                self.folder = last
                self._visit(last)
                return
            contents = []
        self._contents = contents
        self._list(None if self._request.name or self._field.text else last)

    def _list(self, selected: Path | None) -> None:
        up = [Item(self.folder.parent, "..", True)] if self.folder.name else []
        shown = [item for item in self._contents or [] if self._lets_through(item)]
        self._items = [] if self._contents is None else up + shown
        paths = (n for n, item in enumerate(self._items) if item.path == selected)
        self._selected = next(paths, _NO_ROW) if selected != self.folder.parent else _NO_ROW

    def _lets_through(self, item: Item) -> bool:
        wanted = item.is_folder or self._switches[Control.ALL] or self._request.suits(item.path)
        return wanted and (self._switches[Control.HIDDEN] or not item.name.startswith("."))

    @property
    def _typed(self) -> Path:
        text, name = self._field.text, self._request.name
        return folders.typed_path(name if text == readable(name) else text, self.folder)

    def _accept(self) -> None:
        if not (self._item or self._field.text.strip()):
            raise Refusal(
                "Type a name." if self._request.name else "Choose a file, or type a name."
            )
        path = self._item.path if self._item else self._typed
        if folders.is_folder(path):
            if not self._item:
                self._offer_name()
            self._visit(path)
        elif not self._item and self._field.text.rstrip().endswith("/"):
            raise Refusal(f"There is no folder “{readable(path.name)}”.")
        elif not folders.is_folder(path.parent):
            raise Refusal(f"There is no folder “{readable(path.parent.name)}”.")
        elif self._request.name:
            self._save(self._request.completed(path))
        else:
            self._open(path)

    def _open(self, path: Path) -> None:
        """The suffix need not be typed."""
        paths = [path, *(path.with_name(path.name + each) for each in self._request.suffixes)]
        if not (found := next(filter(files.exists, paths), None)):
            raise Refusal(f"There is no file “{readable(path.name)}”.")
        self._finish(found)

    def _save(self, path: Path) -> None:
        if folders.is_folder(path):
            raise Refusal(f"“{readable(path.name)}” is a folder. Choose another name.")
        if len(os.fsencode(path.name)) > _LONGEST_NAME:
            raise Refusal("That name is too long.")
        if not os.access(path.parent, os.W_OK):
            raise Refusal("You may not save in that folder. Choose another.")
        if files.exists(path):
            _ask_to_replace(self.tab.services.dialogs, path, self._finish)
        else:
            self._finish(path)

    def _finish(self, path: Path) -> None:
        self.tab.services.dialogs.dismiss(self)
        self._then(path)

    def _ask_for_folder(self) -> None:
        question = "What is the new folder’s name?"
        prompt = Prompt(self.tab, "New Folder", question, "New Folder", "Create", self._make_folder)
        self.tab.services.dialogs.show(prompt)

    def _make_folder(self, name: str) -> None:
        if "/" in name:
            raise Refusal("A name can’t have a / in it.")
        if files.exists(self.folder / name):
            raise Refusal("That name is taken.")
        try:
            folders.make(self.folder / name)
        except Refusal as refusal:
            raise Refusal(f"It can’t be made: {refusal}.") from refusal
        self._move_focus(Control.NAME)
        self._visit(self.folder / name)


def complete_name(
    dialogs: DialogServices, request: FileRequest, then: Callable[[Path], object], chosen: Path
) -> None:
    """A system's picker takes the .5 of 1.5 for a suffix, and so has asked about another file."""
    path = request.completed(chosen) if request.name else chosen
    if path != chosen and files.exists(path):
        _ask_to_replace(dialogs, path, then)
    else:
        then(path)


def _ask_to_replace(dialogs: DialogServices, path: Path, then: Callable[[Path], object]) -> None:
    dialogs.ask(
        f"Replace “{readable(path.name)}”?",
        "A file of that name is there already, and what it holds would be lost.",
        {"Replace": partial(then, path), "Cancel": None},
        caution=True,
        default="Cancel",
    )


def _read(folder: Path) -> list[Item] | Refusal:
    try:
        return folders.contents(folder)
    except Refusal as refusal:
        return refusal
