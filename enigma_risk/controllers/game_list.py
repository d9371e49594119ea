"""The stored games: the offer to continue them at start-up, and the list in Restore Game."""

from collections.abc import Callable, Sequence
from functools import partial

from ..models.errors import Refusal
from ..models.words import sentence
from ..storage import catalogue, files
from .documents import Callback, Documents
from .services import DialogServices

Entry = catalogue.Entry


def title(entry: Entry) -> str:
    return ", ".join(filter(None, [entry.game.title(), entry.summary.kind]))


def _line(name: str, entry: Entry) -> str:
    return f"{name}: {entry.summary.progress}"


class GameList:
    """The game list finds the stored games, in the background, and continues or deletes one."""

    def __init__(self, documents: Documents, dialogs: DialogServices) -> None:
        self._documents = documents
        self._dialogs = dialogs

    def offer_to_continue(self, first: str | None = None) -> None:
        """`first` is the tab to show, if the command line named one."""
        self._documents.jobs.run(catalogue.in_progress, partial(self._offer, first), "", False)

    def find(self, reply: Callable[[list[Entry]], None]) -> None:
        self._documents.secure()
        self._documents.jobs.run(catalogue.every_game, reply, "Looking for your games…", False)

    def restore(self, entry: Entry, show: bool = True) -> None:
        """The file is read only now, since another copy may have played on meanwhile."""
        restore = partial(self._documents.restore, show=show)
        if files.exists(entry.path):
            restore(entry.path)
        else:
            self._documents.jobs.run(lambda _: catalogue.successor(entry), restore, "", False)

    def delete(self, entry: Entry, then: Callback) -> None:
        """Ask first. `then` follows if the game was deleted."""
        where = f"The file {entry.path} will be deleted. " if entry.name else ""
        self._dialogs.ask(
            f"Delete “{entry.name}”?"
            if entry.name
            else f"Delete this game of {entry.game.title()}?",
            f"{entry.summary.progress}. {where}This can’t be undone.",
            {"Delete": partial(self._delete, entry, then), "Cancel": None},
            caution=True,
            default="Cancel",
        )

    def _delete(self, entry: Entry, then: Callback) -> None:
        try:
            catalogue.delete(entry)
        except Refusal as refusal:
            self._dialogs.inform("The game was not deleted.", sentence(refusal), caution=True)
            return
        document = self._documents.tab(entry.game)
        deleted = {file.path for file in (entry.file, *entry.earlier)}
        if document.autosave and document.autosave.paths & deleted:
            document.close(flush=False)  # or it would be written again
            document.controller.open(None)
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
