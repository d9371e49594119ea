"""The pictures of the title and the story, and the posters that hang in them."""

from ..scene import Box, Scene, art
from . import images, layout, mac

THROWERS = "Baron Skip", "Madame Smudge", "Doctor Tock"  # of the wrenches


def illustration(scene: Scene, title: str, name: str, box: Box) -> None:
    mac.desktop(scene, layout.WINDOW)
    content = mac.window(scene, layout.WINDOW, title)
    scene.put(art(f"enigma/{name}", "RGB"), box.x, box.y)
    scene.fill(content._replace(y=box.bottom, height=content.bottom - box.bottom), mac.WHITE)


def poster(scene: Scene, box: Box, heading: str, name: str, mood: str = "") -> None:
    x, y = box.centre[0], box.y
    scene.put(art("enigma/poster"), box.x, y)
    scene.write(mac.BOLD, heading, x, y + 6, mac.MAROON, 0.5)
    images.centred(scene, images.portrait(name + mood), x, y + 54)
    scene.write(mac.SMALL, name, x, y + 88, mac.BLACK, 0.5)
