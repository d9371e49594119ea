"""Choosing a board: one that is built in, a random world, or one of the player's maps."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import ClassVar, NamedTuple

from ....models.errors import Refusal
from ....models.risk.board import Board
from ....models.words import sentence
from ....storage import boards, maps, random_world
from ...actions import Action, Cancel, Confirm
from ...dialogs.listing import SELECTION_KEYS, MoveSelection, SelectRow, clicked_row
from ...inputs import Input, Key
from ...pages import Keys, Page, Tab
from ...services import FileRequest
from ...text_field import Edit
from .world_form import WorldAction, WorldForm, WorldFormSnapshot, WorldRecipe

Entry = str | Path  # the name of a built-in board, or a map's file
_RANDOM = "random"  # the entry for a random world
_OURS = (*boards.BUILT_IN, _RANDOM)
_MAP_REQUEST = FileRequest("Add a Map", "Maps", (".map", ".zip"))


class AddMap(Action):
    """The player browses for a map file, which joins the list."""


class TogglePicture(Action):
    """Maps lie on their authors' pictures, or no longer do."""


class Preview(NamedTuple):
    board: Board | None
    notes: list[str]  # its quirks, or why it can't be played


class ChooseBoardSnapshot(NamedTuple):
    """The list of boards, with the highlighted one's preview once that has been read."""

    titles: tuple[str, ...]
    highlighted: int
    preview: Preview | None
    first_map: int  # the index at which the player's own maps begin
    world: WorldFormSnapshot | None  # while a random world is highlighted


class ChooseBoardPage(Page):
    keys: ClassVar[Keys] = {
        **SELECTION_KEYS,
        "A": AddMap(),
        "P": TogglePicture(),
        Key.ENTER: Confirm(),
        Key.ESCAPE: Cancel(),
    }

    def __init__(self, tab: Tab, current: Board, choose: Callable[[Board], None]) -> None:
        super().__init__(tab)
        self._choose = choose
        self._worker = self.new_worker()
        self._adder = self.new_worker()
        self._entries: list[Entry] = []
        self._index = 0
        self._source: Entry | WorldRecipe | None = None  # of the preview
        self._preview: Preview | None = None
        self._confirmed = False  # before the preview was ready
        self._made_from = random_world.size_and_seed(current)
        self._list(_RANDOM if self._made_from else current.name or current.title)

    def snapshot(self) -> ChooseBoardSnapshot:
        titles = tuple(map(_title, self._entries))
        world = self._form.snapshot() if self._on_random else None
        return ChooseBoardSnapshot(titles, self._index, self._preview, len(_OURS), world)

    def action_for(self, gesture: Input) -> Action | None:
        if self._on_random and (action := self._form.action_for(gesture)):
            return action
        return clicked_row(gesture) or super().action_for(gesture)

    def perform(self, action: Action) -> None:
        self._confirmed = False
        match action:
            case SelectRow(index, opens):
                self._highlight(index)
                if opens:
                    self.perform(Confirm())
            case MoveSelection(step):
                self._highlight(self._index + step)
            case WorldAction() | Edit():
                self._form.perform(action)
                self._highlight(self._index)
            case AddMap():
                folder = self.tab.services.preferences.choices.map_folder
                request = _MAP_REQUEST._replace(folder=Path(folder) if folder else None)
                self.tab.services.choose_file(request, self._add_map)
            case TogglePicture() if (
                self._preview and (board := self._preview.board) and board.picture
            ):
                preferences = self.tab.services.preferences
                preferences.choose("map_pictures", not preferences.choices.map_pictures)
            case Confirm() if self._preview is None:
                self._confirmed = True
            case Confirm() if self._preview:
                if self._preview.board is None:
                    raise Refusal(self._preview.notes[0])
                self._take(self._preview.board)
            case Cancel():
                self.tab.pages.pop()

    @cached_property
    def _form(self) -> WorldForm:
        """Made only when wanted, since it draws on the chance that `--seed` makes repeatable."""
        return WorldForm(self.tab.services, self._made_from)

    @property
    def _on_random(self) -> bool:
        return self._entries[self._index] == _RANDOM

    def _list(self, wanted: Entry) -> None:
        """List the boards afresh, and highlight the one with this name, file or title."""
        self._entries = [*_OURS, *maps.listing()]
        found = (n for n, entry in enumerate(self._entries) if wanted in (entry, _title(entry)))
        self._highlight(next(found, 0))

    def _add_map(self, path: Path) -> None:
        self.tab.services.preferences.choose("map_folder", str(path.parent))
        self._source = self._preview = None
        self._worker.drop()
        self._adder.ask(partial(_add, path), self._added)

    def _added(self, outcome: Path | Refusal) -> None:
        if isinstance(outcome, Path):
            self._list(outcome)
        else:
            self._confirmed = False
            self._highlight(self._index)
            self.tab.services.dialogs.inform("That map can’t be added.", str(outcome))

    def _highlight(self, index: int) -> None:
        self._index = min(max(0, index), len(self._entries) - 1)
        source = self._form.recipe if self._on_random else self._entries[self._index]
        if source != self._source:
            self._source, self._preview = source, None
            self._worker.ask(partial(_read, source), self._show)

    def _show(self, preview: Preview) -> None:
        self._preview = preview
        if self._confirmed and preview.board and self.tab.pages.top is self:
            self._take(preview.board)

    def _take(self, board: Board) -> None:
        self.tab.pages.pop()
        self._choose(board)


def _title(entry: Entry) -> str:
    if isinstance(entry, Path):
        return entry.stem
    return "A random world" if entry == _RANDOM else boards.built_in(entry).title


def _add(path: Path) -> Path | Refusal:
    try:
        return maps.add(path)
    except Refusal as refusal:
        return Refusal(f"{path.name}: {sentence(refusal)}")


def _read(source: Entry | WorldRecipe) -> Preview:
    try:
        if isinstance(source, Path):
            return Preview(*maps.read(source))
        if isinstance(source, WorldRecipe):
            return Preview(random_world.make(*source), [])
        return Preview(boards.built_in(source), [])
    except Refusal as refusal:
        headline = "" if isinstance(source, WorldRecipe) else "It can’t be played. "
        return Preview(None, [headline + sentence(refusal)])
