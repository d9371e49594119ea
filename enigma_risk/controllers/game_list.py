"""The stored games: the offer to continue them at start-up, and the list in Restore Game."""

import time
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import ClassVar

from ..models.errors import Refusal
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

    def offer_to_continue(self, first: str | None = None) -> None:
        """`first` is the tab to show, if the command line named one."""
        self._documents.jobs.run(catalogue.in_progress, partial(self._offer, first), "", False)

    def find(self, reply: Callable[[list[Entry]], None]) -> None:
        self._documents.secure()
        self._documents.jobs.run(catalogue.restorable, reply, "Looking for your games…", False)

    def restore(self, entry: Entry, show: bool = True) -> None:
        """The file is read only now, since another copy may have played on meanwhile."""
        self._documents.tab(entry.game)  # loads it now: beside a busy worker, that takes a second
        restore = partial(self._documents.restore, show=show)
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

    def _offer(self, first: str | None, entries: Sequence[Entry]) -> None:
        playing = [name for name, tab in self._documents.tabs.items() if tab.controller.game]
        entries = [entry for entry in entries if entry.game not in playing]
        if not entries or self._documents.jobs.running:  # the player has chosen already
            return
        latest = {entry.game: entry for entry in reversed(entries)}

        def carry_on(chosen: Entry, tab: str) -> None:
            self._documents.show(tab)
            for entry in (latest | {chosen.game: chosen}).values():
                self.restore(entry, show=False)

        # A tab holds one game at a time, so each of its others has an answer to itself.
        others = [entry for entry in entries if entry is not latest[entry.game]]
        lines = [_line(each.game.title(), each) for each in entries if each not in others]
        if others:
            lines += ["", "Also in progress:", *(_line(each.summary.kind, each) for each in others)]
        self._dialogs.ask(
            "Continue where you left off?",
            "\n".join(lines),
            {
                "Continue": partial(carry_on, entries[0], first or entries[0].game),
                **{each.summary.kind: partial(carry_on, each, each.game) for each in others},
                "Not Now": None,
            },
        )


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
    return [(entry, _row(entry)) for entry in entries]


def _line(name: str, entry: Entry) -> str:
    return f"{name}: {entry.summary.progress}"


def _row(entry: Entry) -> Row:
    summary = entry.summary
    title = ", ".join(filter(None, [entry.game.title(), summary.kind]))
    return Row(
        f"“{entry.name}”" if entry.name else title,
        summary.progress,
        when(entry.written),
        summary.players or (title if entry.name else ""),
        " · ".join(filter(None, [summary.board, summary.rules])),
        entry.game,
    )


def when(timestamp: float) -> str:
    try:
        moment = time.localtime(timestamp)
        days_ago = (date.today() - date(*moment[:3])).days
    except (OSError, OverflowError, ValueError):  # Windows has no dates before 1970
        return ""
    day = {0: "Today", 1: "Yesterday"}.get(days_ago, "%Y-%m-%d")
    return time.strftime(f"{day} %H:%M", moment)
