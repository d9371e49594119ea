"""The bar at the foot of the window, which says what can be done now."""

from ....controllers.enigma.page import SHOW_RULES
from ...frame import Frame
from ...scene import Box, Scene
from .. import layout, mac

_BAR = layout.PROMPT


def paint(scene: Scene, text: str) -> None:
    scene.fill(_BAR, mac.WHITE)
    scene.fill(_BAR._replace(height=1), mac.BLACK)
    scene.write(mac.BOLD, text, _BAR.x + 8, _BAR.y + 2, mac.BLACK)


def paint_with_rules(scene: Scene, text: str, frame: Frame) -> None:
    paint(scene, text)
    button = scene.spot(SHOW_RULES, Box(_BAR.right - 56, _BAR.y, 57, _BAR.height + 1))
    down = frame.pressed == SHOW_RULES
    scene.fill(button, mac.BLACK if down else mac.PALE)
    scene.outline(button, mac.BLACK)
    scene.label(mac.SMALL, "Rules (H)", button, mac.WHITE if down else mac.BLACK)


def paint_prompt(scene: Scene, prompt: str, warning: str, pausable: bool, frame: Frame) -> None:
    """A `warning` takes the prompt's place. It is one that the speech balloon has no room for."""
    paint_with_rules(scene, "" if warning else prompt, frame)
    if warning:
        text = mac.SMALL.clipped(warning, _BAR.width - 72)
        scene.write(mac.SMALL, text, _BAR.x + 8, _BAR.y + 4, mac.MAROON)
    elif pausable and mac.BOLD.width(prompt) <= _BAR.width - 136:
        scene.write(mac.SMALL, "Esc pauses", _BAR.right - 64, _BAR.y + 4, mac.BLACK, 1)
