"""A window in which the code of a challenge is set, under its rules."""

from ....controllers.actions import Cancel, Confirm
from ....controllers.enigma.pages.set_code import LetRosettaPick, SetCodeSnapshot
from ...frame import Frame
from ...scene import Box, Scene
from .. import images, layout, mac
from ..machine import console
from . import mix

_WINDOW = Box(86, 84, 468, 300)
_IRON = "#333344"


def paint(scene: Scene, page: SetCodeSnapshot, frame: Frame) -> None:
    mac.desktop(scene, _WINDOW)
    scene.fill(_WINDOW, mac.WHITE)
    content = mac.window(scene, _WINDOW, "Set a Code", closable=True, pressed=frame.pressed)
    x, y = content.x + 16, content.y + 14
    for n, name in enumerate(["lights", "colours", "rows"]):
        mix.paint_numbers(scene, page.mix, name, x, y + 24 * n)
    for n, name in enumerate(["repeats", "strict"], 1):
        mix.paint_switch(scene, page.mix, name, content.right - 110, y + 24 * n)
    tray = Box(content.x, y + 74, content.width, 116)
    _tray(scene, page, tray, frame)
    advice = mix.about(frame.pointed) or "Set a code. If Rosetta picks it, you can play it too."
    ink = mac.MAROON if frame.refusal else mac.BLACK
    scene.write(mac.BOLD, frame.refusal or advice, x, tray.bottom + 9, ink)
    right, bottom = content.right - 18, content.bottom - 14
    right = mac.button(scene, "Copy Line", right, bottom, Confirm(), frame.pressed).x
    mac.button(scene, "Cancel", right - 14, bottom, Cancel(), frame.pressed)
    mac.button(scene, "Let Rosetta Pick", x + 150, bottom, LetRosettaPick(), frame.pressed, 150)


def _tray(scene: Scene, page: SetCodeSnapshot, box: Box, frame: Frame) -> None:
    (lights, rules), code = page
    scene.fill(box, _IRON)
    for place in range(lights):
        socket = images.NEXT_SOCKET if place == len(code) else images.SOCKET
        lit = place < len(code)
        lamp = (
            images.lamp(code[place], frame.choices.colour_aid)
            if lit
            else images.tile("lamps", socket)
        )
        x = box.x + 142 + (2 * place + 1 - lights) * layout.LAMP // 2
        images.centred(scene, lamp, x, box.centre[1])
    across, down = box.right - 6 - layout.KEYBOARD.right, box.y + 10 - layout.KEYBOARD.y
    keys = {key: each.moved(across, down) for key, each in layout.KEYS.items()}
    console.paint_keys(scene, keys, frame, rules.palette)
