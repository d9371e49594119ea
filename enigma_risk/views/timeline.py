"""Animations in progress.

A model is always already in its new state. An animation only changes how that state is
drawn for a moment, so it can be cut short at any time and never holds up input.
"""

from collections.abc import Callable


class Timeline:
    """The running animations by name, and the sounds that are still to come."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.pace = 1.0  # multiplies every duration; 0 is no animation
        self._clock = clock
        self._now = clock()
        self._spans: dict[str, tuple[float, float]] = {}
        self._cues: list[tuple[float, str]] = []

    @property
    def busy(self) -> bool:
        return bool(self._spans or self._cues)

    def start(self, name: str, seconds: float, after: float = 0) -> None:
        if self.pace:
            begin = self._clock() + after * self.pace
            self._spans[name] = begin, begin + seconds * self.pace

    def sound(self, name: str, after: float = 0) -> None:
        self._cues.append((self._clock() + after * self.pace, name))

    def progress(self, name: str) -> float:
        """0 until it begins, rising to 1. One that is over, or was never started, is at 1."""
        if name not in self._spans:
            return 1.0
        begin, end = self._spans[name]
        return max(0.0, self._now - begin) / (end - begin) if end > begin else 0.0

    def playing(self, name: str) -> bool:
        """Whether it has begun and is not yet over."""
        return 0 < self.progress(name) < 1

    def advance(self) -> list[str]:
        """Move on to the next frame, and return the sounds that have fallen due."""
        now = self._now = self._clock()
        self._spans = {name: span for name, span in self._spans.items() if span[1] > now}
        due = [name for when, name in self._cues if when <= now]
        self._cues = [cue for cue in self._cues if cue[0] > now]
        return due

    def finish(self) -> None:
        self._spans.clear()
        self._cues.clear()
