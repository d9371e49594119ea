"""The controls of a replay. Each game says where they go."""

from collections.abc import Mapping
from typing import NamedTuple

from ...controllers.actions import Action, Cancel
from ...controllers.replay import (
    ChangeSpeed,
    PlayOrPause,
    ReplaySnapshot,
    Seek,
    SeekEnd,
    SeekStart,
    Step,
)
from ...models.replay import Stride
from ..frame import Frame
from ..scene import Box, Scene
from ..skin import Skin

_GAP = 4


class Places(NamedTuple):
    transport: Box
    steps: Box
    done: Box
    slider: Box
    strides: Mapping[Stride, str]


def counter(moment: ReplaySnapshot) -> str:
    return f"Move {moment.position:,} of {moment.length:,}"


def paint(skin: Skin, scene: Scene, moment: ReplaySnapshot, places: Places, frame: Frame) -> None:
    keys: list[tuple[Action, str, int]] = [
        (SeekStart(), "start", 3),
        (PlayOrPause(), "Pause" if moment.playing else "Play", 7),
        (SeekEnd(), "end", 3),
        (ChangeSpeed(), moment.speed, 6),
    ]
    boxes = _shares(places.transport, [share for _, _, share in keys], _GAP)
    for (action, face, _), box in zip(keys, boxes, strict=True):
        skin.key(scene, action, face, box, frame)
    boxes = _shares(places.steps, [1] * len(places.strides), 2 * _GAP)
    for (stride, name), box in zip(places.strides.items(), boxes, strict=True):
        arrow = box._replace(width=14)
        scene.fill(box, skin.inks.paper)
        skin.pane(scene, box.inset(1))
        skin.face(scene, skin.small, name, box, skin.inks.strong)
        skin.key(scene, Step(-1, stride), "back", arrow, frame)
        skin.key(scene, Step(1, stride), "on", arrow._replace(x=box.right - arrow.width), frame)
    skin.key(scene, Cancel(), "Done", places.done, frame)
    skin.slider(scene, places.slider, range(1, moment.length + 1), moment.position, Seek, frame)


def _shares(box: Box, shares: list[int], gap: int) -> list[Box]:
    """Side by side, with widths in these proportions."""
    room, boxes, x = box.width - gap * (len(shares) - 1), [], box.x
    for share in shares:
        boxes.append(box._replace(x=x, width=room * share // sum(shares)))
        x = boxes[-1].right + gap
    return boxes
