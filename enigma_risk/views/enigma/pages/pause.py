"""The pause: an alert, over a dust cover."""

from ....controllers.actions import Confirm
from ....controllers.enigma.pages.pause import GiveUpInstead, PauseSnapshot
from ...frame import Frame
from ...scene import Box, Scene
from .. import images, mac
from ..machine.painter import paint_cover
from ..remarks import ROSETTA, script

_ALERT = Box(130, 150, 380, 124)


def paint(scene: Scene, _: PauseSnapshot, frame: Frame) -> None:
    paint_cover(scene)
    box = mac.alert(scene, _ALERT, images.portrait(ROSETTA))
    scene.paragraph(mac.BOLD, script("story")["pause"], box, mac.BLACK)
    button = mac.button(scene, "Resume", box.right - 4, box.bottom - 4, Confirm(), frame.pressed)
    scene.write(mac.SMALL, "Return or Esc", button.x - 10, button.y + 4, mac.BLACK, 1)
    mac.button(scene, "Give Up…", box.x + 94, button.bottom, GiveUpInstead(), frame.pressed, 94)
