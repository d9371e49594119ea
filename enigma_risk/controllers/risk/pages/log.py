"""The log of the whole game."""

import threading
from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from textwrap import wrap
from typing import ClassVar, NamedTuple

from ....models.risk.analysis import log
from ....models.risk.client import Client
from ....models.risk.state import State
from ...actions import Action, Cancel
from ...inputs import Key
from ...pages import Keys, Page, Tab

_COLUMNS = 76  # of a deed, beside its player's name


class ShowLog(Action):
    """The log of the game opens."""


class CopyLog(Action):
    """The log goes to the clipboard."""


# One row on the screen: its text; its player, or None in a round's heading; whether it is the first
# of its turn; whether it is notable; and the territories that it speaks of. The garbage collector
# passes over only a plain tuple, and a long game has a hundred thousand.
Line = tuple[str, int | None, bool, bool, tuple[int, ...]]


class LogSnapshot(NamedTuple):
    """The log, or None for its lines while they are being worked out."""

    state: State
    lines: tuple[Line, ...] | None = None
    rounds: tuple[int, ...] = ()  # the line at which each begins
    copied: bool = False


class LogPage(Page):
    """Tells the game by round and turn. A worker reads it, since it may be long."""

    keys: ClassVar[Keys] = {
        **dict.fromkeys((Key.ESCAPE, Key.ENTER, "L"), Cancel()),
        **dict.fromkeys((Key.COPY, "C"), CopyLog()),
    }

    def __init__(self, tab: Tab, game: Client) -> None:
        super().__init__(tab)
        self._snapshot = LogSnapshot(game.seen)
        self._text = ""
        self._worker = self.new_worker()
        closed = threading.Event()  # or reading on would slow the painting of the next page
        self.on_close.callback(closed.set)
        entries = takewhile(lambda _: not closed.is_set(), log.entries(game))
        self._worker.ask(partial(_read, entries), self._show)

    def snapshot(self) -> LogSnapshot:
        return self._snapshot

    def perform(self, action: Action) -> None:
        if isinstance(action, Cancel):
            self.tab.pages.pop()
        elif isinstance(action, CopyLog) and self._text:
            self.tab.services.copy(self._text)
            self._snapshot = self._snapshot._replace(copied=True)

    def _show(self, answer: tuple[list[Line], str]) -> None:
        lines, self._text = answer
        rounds = tuple(number for number, (_, player, *_) in enumerate(lines) if player is None)
        self._snapshot = self._snapshot._replace(lines=tuple(lines), rounds=rounds)


def _read(unread: Iterator[log.Entry]) -> tuple[list[Line], str]:
    entries, lines = list[log.Entry](), list[Line]()
    for entry in unread:
        level, text, player, notable, lands = entry
        if level is log.Level.ROUND:
            lines.append((text, None, False, False, ()))
        elif level is log.Level.DEED:
            first = entries[-1].level is log.Level.TURN
            parts = wrap(text, _COLUMNS, subsequent_indent="  ")
            lines += [
                (part, player, first and not n, notable, lands) for n, part in enumerate(parts)
            ]
        entries.append(entry)
    return lines, log.as_text(entries)
