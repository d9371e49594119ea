"""The stored games: finding, restoring and deleting them, and the list in Restore Game."""

import time
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import ClassVar

from ..models.errors import Refusal
from ..models.game import Summary
from ..models.words import sentence
from ..storage import catalogue, files
from ..storage.catalogue import Entry
from .dialogs.dialog import Press
from .dialogs.listing import ListDialog, Row
from .documents import Callback, Documents
from .inputs import Key
from .pages import Keys, Tab
from .services import DialogServices

_DELETE = "Delete…"


class GameList:
    """Finds the stored games, in the background, and continues or deletes one."""

    def __init__(self, documents: Documents, dialogs: DialogServices) -> None:
        self._documents = documents
        self._dialogs = dialogs

    def check(self) -> None:
        """Set damaged autosaves aside, and tell of them and of any from a newer release."""
        self._documents.jobs.run(catalogue.in_progress, lambda _: None, "", False)

    def find(self, reply: Callable[[list[Entry]], None]) -> None:
        self._documents.secure()
        self._documents.jobs.run(catalogue.restorable, reply, "Looking for your games…", False)

    def restore(self, entry: Entry) -> None:
        """The file is read only now, since another copy may have played on meanwhile."""
        self._documents.tab(entry.game)  # loads it now: beside a busy worker, that takes a second
        restore = self._documents.restore
        if files.exists(entry.path):
            restore(entry.path)
        else:
            self._documents.jobs.run(lambda _: catalogue.successor(entry), restore, "", False)

    def delete(self, entry: Entry, then: Callback) -> None:
        """Ask first. `then` follows if the file was deleted."""
        what = f"“{entry.name}”" if entry.name else f"this game of {entry.game.title()}"
        where = f"The file {entry.path} will be deleted. " if entry.name else ""
        closes = self._is_open(entry)
        where += "It is open now, and will be closed. " if closes else ""
        self._dialogs.ask(
            f"Delete {what}?",
            f"{entry.summary.progress}. {where}This can’t be undone.",
            {"Delete": partial(self._delete, entry, closes, then), "Cancel": None},
            caution=True,
            default="Cancel",
        )

    def _is_open(self, entry: Entry) -> bool:
        """Whether it is the autosave of a tab's game, and has every move of it."""
        autosave = self._documents.tab(entry.game).autosave
        if entry.name or autosave is None:
            return False
        autosave.flush()
        return autosave.path == entry.path and not autosave.failure

    def _delete(self, entry: Entry, closes: bool, then: Callback) -> None:
        document = self._documents.tab(entry.game)
        closes = closes and self._is_open(entry)  # a clock may have moved meanwhile
        try:
            catalogue.delete(entry)
        except Refusal as refusal:
            self._dialogs.inform("The game was not deleted.", sentence(refusal), caution=True)
            return
        if closes:
            document.close(flush=False)  # or it would be written again
            document.controller.open(None)
        document.secure()  # the open game may have had no other file
        then()


class RestoreDialog(ListDialog[Entry]):
    keys: ClassVar[Keys] = {
        **ListDialog.keys,
        Key.DELETE: Press(_DELETE),
        Key.BACKSPACE: Press(_DELETE),
    }

    def __init__(
        self,
        tab: Tab,
        entries: Sequence[Entry],
        games: GameList,
        replay: Callable[[Entry], None],
        browse: Callable[[], None],
    ) -> None:
        super().__init__(
            tab,
            "Restore Game",
            _items(entries),
            {
                "Restore": games.restore,
                "Replay": replay,
                _DELETE: lambda entry: games.delete(entry, partial(games.find, self._relist)),
            },
            {"Browse…": browse, "Cancel": None},
            "No games yet. Each one that you play is kept here.",
        )

    def stays_open(self, label: str) -> bool:
        return label == _DELETE

    def _relist(self, entries: Sequence[Entry]) -> None:
        self.fill(_items(entries))
        self.tab.services.dialogs.notify()


def _items(entries: Sequence[Entry]) -> list[tuple[Entry, Row]]:
    return [
        (each, row_of(each.game, each.summary, each.name)._replace(aside=when(each.written)))
        for each in entries
    ]


def row_of(game: str, summary: Summary, name: str = "") -> Row:
    """`name` is what the player called its file."""
    title = ", ".join(filter(None, [game.title(), summary.kind]))
    return Row(
        f"“{name}”" if name else title,
        summary.progress,
        detail=summary.players or (title if name else ""),
        more=" · ".join(filter(None, [summary.board, summary.rules])),
        icon=game,
    )


def when(timestamp: float) -> str:
    try:
        moment = time.localtime(timestamp)
        days_ago = (date.today() - date(*moment[:3])).days
    except (OSError, OverflowError, ValueError):  # Windows has no dates before 1970
        return ""
    day = {0: "Today", 1: "Yesterday"}.get(days_ago, "%Y-%m-%d")
    return time.strftime(f"{day} %H:%M", moment)
