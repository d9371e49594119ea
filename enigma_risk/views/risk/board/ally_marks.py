"""The marks that allies make for each other, as sights round a territory's label."""

from functools import lru_cache

from PIL import Image, ImageDraw

from ....models.risk.state import Mark, State
from ...frame import Frame
from ...scene import Point, Scene
from ..ega import BLACK, WHITE
from ..players import ink_of
from . import labels
from .camera import Camera

_MARGIN = 12  # from the label to the ends of the cross-hairs
_HAIR = 5
_SECONDS, _BLINKS = 1.2, 3


class MarkPainter:
    """A mark is no event, so it is here that a new one is noticed, and blinks and beeps."""

    def __init__(self) -> None:
        self._known: set[Mark] = set()
        self._fresh: set[Mark] = set()

    def paint(self, scene: Scene, state: State, camera: Camera, frame: Frame) -> None:
        if fresh := set(state.marks) - self._known:
            self._fresh = fresh
            frame.timeline.start("mark", _SECONDS)
            frame.timeline.sound("pc-turn")
        self._known = set(state.marks)
        blink = int(frame.timeline.progress("mark") * 2 * _BLINKS) % 2
        for mark in state.marks:
            label = labels.covered(camera.label_box(mark.land), state.armies[mark.land])
            box = label.inset(-_MARGIN)
            if label.meets(camera.viewport) and not (blink and mark in self._fresh):
                scene.put(_sights(box[2:], ink_of(state, mark.seat)), box.x, box.y)


@lru_cache(maxsize=8)
def _sights(size: Point, ink: str) -> Image.Image:
    """A ring in the marker's ink, with white cross-hairs. Both are edged, to show on any land."""
    image = Image.new("RGBA", size)
    draw, right, foot = ImageDraw.Draw(image), size[0] - 1, size[1] - 1
    x, y = right // 2, foot // 2
    for inset, colour, width in (1, BLACK, 6), (3, ink, 2):
        draw.ellipse((inset, inset, right - inset, foot - inset), outline=colour, width=width)
    reach = _HAIR + 3
    hairs = [(x - 2, 0, x + 2, reach), (x - 2, foot - reach, x + 2, foot)]
    hairs += [(0, y - 2, reach, y + 2), (right - reach, y - 2, right, y + 2)]
    for hair in hairs:
        draw.rectangle(hair, WHITE, BLACK)
    return image
