"""A replay's controls, in a small window over the keys that a replay has no use for."""

from ...controllers.replay import ReplaySnapshot
from ...models.replay import Stride
from ...models.words import counted
from ..dialogs import replay
from ..frame import Frame
from ..scene import Box, Scene
from . import mac
from .machine import status_bar
from .skin import SKIN

_WINDOW = Box(384, 328, 246, 125)
_PLACES = replay.Places(
    slider=Box(393, 355, 228, 16),
    transport=Box(393, 394, 172, 22),
    done=Box(573, 394, 48, 22),
    steps=Box(393, 425, 228, 18),
    strides={Stride.MOVE: "Move", Stride.TURN: "Row", Stride.ROUND: "Screen"},
)
_ADVICE = "Space plays or pauses. ← and → step by rows, or by moves if you hold Shift."


def paint_controls(scene: Scene, moment: ReplaySnapshot, frame: Frame) -> None:
    status_bar.paint(scene, _ADVICE)
    scene.fill(_WINDOW, mac.WHITE)
    mac.window(scene, _WINDOW, "Replay", closable=True, pressed=frame.pressed)
    scene.label(mac.SMALL, _counter(moment), _WINDOW._replace(y=375, height=14), mac.BLACK)
    replay.paint(SKIN, scene, moment, _PLACES, frame)


def _counter(moment: ReplaySnapshot) -> str:
    state = moment.state
    if state.covered:
        return replay.counter(moment)
    rows = f"{counted(len(state.rows), 'row')} used"
    return rows if state.single else f"Code {state.screen}, {rows}"
