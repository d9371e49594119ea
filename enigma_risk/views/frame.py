"""What a painter is given besides its page's snapshot."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..controllers.actions import Action
from ..models.preferences import Choices
from .scene import Point, Scene
from .scroller import Scroller
from .timeline import Timeline


class Frame(NamedTuple):
    """How one picture differs from the next: by time, the pointer and preferences."""

    timeline: Timeline
    choices: Choices
    refusal: str = ""  # why the last input did nothing
    pointed: Action | None = None  # the spot under the pointer
    held: Action | None = None  # the spot on which the button went down
    drag: Point = (0, 0)  # how far the pointer has moved since then
    pointer: Point = (0, 0)
    caret_lit: Callable[[], bool] = lambda: True  # asking keeps it blinking, so other pages rest
    scroller: Scroller = Scroller()  # a view gives each page its own

    @property
    def pressed(self) -> Action | None:
        """The spot that letting go would click."""
        return self.held if self.held == self.pointed else None


Painter = Callable[[Scene, Any, Frame], None]  # the second argument is a page's snapshot
