"""How views hear of change."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True)
class Event:
    """An event says what happened. A plain `Event()` says only that it is time to look again."""

    undo_barrier: ClassVar[str] = ""  # why the move that caused it can't be undone, if it can't


Observer = Callable[[Event], None]


class Observable:
    def __init__(self) -> None:
        self._observers: list[Observer] = []

    def observe(self, observer: Observer) -> None:
        self._observers.append(observer)

    def unsubscribe(self, observer: Observer) -> None:
        self._observers.remove(observer)

    def notify(self, *events: Event) -> None:
        for event in events or [Event()]:
            for observer in list(self._observers):
                observer(event)
