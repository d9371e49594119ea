"""How views hear of change."""

from collections.abc import Callable

from .value import Value


class Event(Value):
    """Something happened. A plain `Event()` says only that it is time to look again."""

    final = ""  # why the move that caused it can't be undone, if it can't


Observer = Callable[[Event], None]


class Observable:
    def __init__(self) -> None:
        self._observers: list[Observer] = []

    def observe(self, observer: Observer) -> None:
        self._observers.append(observer)

    def forget(self, observer: Observer) -> None:
        self._observers.remove(observer)

    def tell(self, *events: Event) -> None:
        for event in events or [Event()]:
            for observer in list(self._observers):
                observer(event)
