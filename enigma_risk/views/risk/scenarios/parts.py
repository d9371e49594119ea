"""What the pages of scenarios share: fitted words, a row of buttons, and the rival's face."""

from collections.abc import Mapping, Sequence
from functools import cache

from PIL import Image

from ....controllers.actions import Action
from ....models.risk.players import Player
from ...frame import Frame
from ...scene import Box, Scene
from .. import ega, portraits
from ..ega import NARROW, TEXT
from .figures import figure

FOOT = Box(8, 326, 624, 18)


def fitted(scene: Scene, text: str, box: Box, ink: str) -> int:
    """A paragraph, in the larger type if that fits. Returns the y below it."""
    lines = TEXT.wrapped(text, box.width)
    font, pitch = TEXT, TEXT.height
    if len(lines) * pitch > box.height or max(map(TEXT.width, lines)) > box.width:
        font, pitch = NARROW, NARROW.height + 1
        lines = NARROW.wrapped(text, box.width)[: (box.height + 1) // pitch]
    lines = [font.clipped(line, box.width) for line in lines]
    return scene.lines(font, lines, box.x, box.y, pitch, ink)


def buttons(scene: Scene, offers: Mapping[Action, str], frame: Frame, row: Box = FOOT) -> int:
    """Flush right, with the default last. Returns where they begin."""
    x = row.right + 6
    for action, label in reversed(list(offers.items())):
        width = TEXT.width(label) + (30 if x > row.right else 16)
        x -= width + 8
        ega.button(scene, action, label, row._replace(x=x, width=width), frame.pointed, TEXT)
    return x


def portrait(scene: Scene, rival: Player, look: str, x: int, y: int) -> None:
    """A rival who is no general sends a flag."""
    box, ink = Box(x, y, portraits.WIDTH, portraits.HEIGHT), ega.INKS[rival.colour]
    ega.plate(scene, box.inset(-2), ink)
    if general := rival.in_command:
        scene.put(portraits.portrait(general.key, look), x, y)
    else:
        scene.put(figure("flag", ink, ink, zoom=5), x + 14, y + 13)


def title_of(rival: Player) -> str:
    general = rival.in_command
    return general.title if general and general.name == rival.name else rival.name


@cache
def wallpaper() -> Image.Image:
    image = Image.new("RGB", ega.SIZE, ega.BLUE)
    image.paste(ega.BLACK, mask=ega.dither(ega.SIZE, ("#...", "..#.")))
    return image


def centred_row(scene: Scene, images: Sequence[Image.Image], x: int, y: int, gap: int = 0) -> None:
    x -= (sum(image.width + gap for image in images) - gap) // 2
    for image in images:
        scene.put(image, x, y)
        x += image.width + gap
