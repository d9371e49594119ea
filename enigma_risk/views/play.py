"""What a view needs once it is past its first page."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Protocol

from ..controllers.actions import Action
from ..controllers.inputs import Input
from ..models.observable import Event
from . import dialogs
from .dialogs.messages import paint_note
from .frame import Painter
from .pointer import Pointer
from .scene import Point, Scene
from .screen import Screen
from .skin import Skin
from .timeline import Timeline


class Host(Protocol):
    """This is what a play may ask of the view that it belongs to."""

    screen: Screen
    timeline: Timeline
    pointer: Pointer

    def handle(self, gesture: Input) -> None: ...

    def refresh(self) -> None: ...


class Play(ABC):
    """A play holds a game's other painters and its animations. Each game has a subclass."""

    skin: ClassVar[Skin]  # in which dialogs are drawn over it
    painters: Mapping[type, Painter]  # by the type of snapshot that each paints

    def __init__(self, view: Host) -> None:
        self.view = view
        self._dialog_painters = dialogs.painters(self.skin)

    def painter_of(self, snapshot: object) -> Painter:
        return self._dialog_painters.get(type(snapshot)) or self.painters[type(snapshot)]

    def paint_note(self, scene: Scene, note: str) -> None:
        paint_note(self.skin, scene, note)

    @abstractmethod
    def animate(self, event: Event) -> None:
        """Put the animations and sounds for `event` on the view's timeline."""

    def scene_size(self, snapshot: object) -> Point:
        """The size of the picture whose backmost page this is. It may depend on the screen's."""
        return self.view.screen.native

    def intercept(self, gesture: Input) -> bool:
        """Deal with input that the controller should not get as it is, and say whether it was."""
        return False

    def spot_at(self, x: int, y: int) -> Action | None:
        """The action of a click that lands on none of the scene's spots."""
        return None

    def draggable(self, spot: Action) -> bool:
        """Whether a drag that ends on the spot where it began is a drop, rather than a click."""
        return False

    def close(self) -> None:  # noqa: B027
        """Stop any work in the background."""
