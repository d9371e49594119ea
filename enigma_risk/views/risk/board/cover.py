"""The cover that waits for the next of several enemies at one screen."""

from ....controllers.risk.board.actions import TurnCards
from ....models.risk.state import State
from ...frame import Frame
from ...scene import Box, Scene
from .. import ega
from ..ega import GREY, TEXT, WHITE
from ..players import ink_of, name_of
from . import panel
from .layout import Layout

_SIZE = 344, 82


def paint(scene: Scene, state: State, layout: Layout, news: str, frame: Frame) -> None:
    """Its button is in the panel, where no click that was meant for the map can land."""
    name, ink = name_of(state, state.player), ink_of(state, state.player)
    x, y = layout.viewport.centre
    box = Box(x - _SIZE[0] // 2, y - _SIZE[1] // 2, *_SIZE)
    ega.window(scene, box, "FOG OF WAR", ink)
    scene.write(TEXT, f"{name}, it is your turn.", x, box.y + 20, ink, 0.5)
    scene.write(TEXT, "Everyone else, look away.", x, box.y + 38, WHITE, 0.5)
    scene.write(TEXT, "Then press Tab, or click READY.", x, box.y + 56, GREY, 0.5)
    scene.spots.clear()
    panel.words(scene, layout.panel, news, "Tab lifts the cover, and puts it back.", frame)
    row = panel.text_row(layout.panel, 2)
    ega.button(scene, TurnCards(), "READY", row._replace(width=72, height=13), frame.pointed)
