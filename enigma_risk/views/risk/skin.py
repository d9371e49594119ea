"""Dialogs as a DOS program drew them."""

from functools import lru_cache

from PIL import Image, ImageColor

from ...controllers.actions import Action, Close
from ...controllers.dialogs.dialog import Button
from ..font import lettering
from ..frame import Frame
from ..scene import Box, Point, Scene
from ..skin import SYMBOLS, TAB_SIZE, Inks, Skin
from . import ega
from .ega import (
    BLACK,
    BLUE,
    CYAN,
    DARK_GREY,
    GREY,
    LIGHT_CYAN,
    LIGHT_GREEN,
    RED,
    TEXT,
    WHITE,
    YELLOW,
)

_LIGHT_SHADE: ega.Pattern = ("#...", "..#.")
_ON_RED = Inks(RED, WHITE, YELLOW, YELLOW, GREY)


class DosSkin(Skin):
    """Black boxes with double lines, and controls made of characters."""

    bold, body, small = TEXT, TEXT, ega.NARROW
    line = 14
    inks = Inks(BLACK, GREY, WHITE, YELLOW, CYAN)
    selected = Inks(BLUE, WHITE, YELLOW, YELLOW, LIGHT_CYAN)
    margin = 16, 12
    warning_margin = 0, 0
    largest = 584, 304
    icon_room = 0
    button_height = 20
    bar = 12, 14
    field_height = 17
    field_style = ega.field_style(YELLOW)
    trouble = ega.LIGHT_RED
    knob = 8

    def window(self, scene: Scene, size: Point, title: str, frame: Frame) -> Box:
        box, content = self._placed(scene, size)
        if box.height > scene.size[1] * 5 // 6:  # or slivers of the game would show round it
            scene.fill(Box(0, 0, *scene.size), BLUE)
        else:
            scene.fill(Box(box.x - 4, box.y - 7, box.width + 8, box.height + 10), BLACK)
        ega.window(scene, box, title.upper())
        close = scene.spot(Close(), Box(box.x + 16, box.y - 5, 24, TEXT.height))
        scene.fill(close, BLACK)
        scene.write(TEXT, "[ ]", close.x, close.y, CYAN)
        scene.write(
            TEXT, "■", close.x + 8, close.y, WHITE if frame.pointed == Close() else LIGHT_GREEN
        )
        return content

    def alert(self, scene: Scene, size: Point, caution: bool) -> tuple[Box, Inks]:
        box, content = self._placed(scene, size, more=8)
        inks = _ON_RED if caution else self.inks
        mount = Box(box.x - 4, box.y - 4, box.width + 8, box.height + 8)
        scene.put(_shadow(mount.width, mount.height), mount.x + 8, mount.y + 6)
        scene.fill(mount, inks.paper)
        for line in box, Box(box.x + 3, box.y + 2, box.width - 6, box.height - 4):
            scene.outline(line, WHITE if caution else LIGHT_CYAN)
        return content, inks

    def note(self, scene: Scene, size: Point) -> tuple[Box, str]:
        scene.fill(Box(0, 0, scene.size[0], size[1] + 4), CYAN)
        return Box((scene.size[0] - size[0]) // 2, 2, *size), BLACK

    def pane(self, scene: Scene, box: Box) -> None:
        scene.outline(box.inset(-1), CYAN)

    def button_width(self, label: str) -> int:
        return max(64, TEXT.width(label) + 36)

    def button(self, scene: Scene, action: Action, button: Button, box: Box, frame: Frame) -> None:
        down = int(frame.pressed == action)
        lit = frame.pointed == action or button.default
        face = Box(box.x + down, box.y + 2 + down, box.width - 2, box.height - 2)
        colour = DARK_GREY if not button.enabled else WHITE if lit else GREY
        scene.put(ega.key_cap(face.width, face.height, colour), face.x, face.y)
        mark = self.mark(scene, action, button)
        ega.button_label(scene, TEXT, mark, face._replace(y=face.y + 1))

    def key(self, scene: Scene, action: Action, face: str, box: Box, frame: Frame) -> None:
        ega.button(scene, action, "" if face in SYMBOLS else face, box, frame.pointed)
        if face in SYMBOLS:
            self.face(scene, ega.BOLD, face, box, BLACK)

    def check(self, scene: Scene, at: Point, on: bool, label: str, inks: Inks, radio: bool) -> int:
        x, y = at
        _mark(scene, "( )" if radio else "[ ]", x, y, inks.faint)
        if on:
            _mark(scene, "■" if radio else "X", x + 8, y, LIGHT_GREEN)
        return scene.write(TEXT, label, x + (28 if radio else 32), y, inks.strong)

    def draw_slider(self, scene: Scene, box: Box, knob: Box) -> None:
        groove = Box(box.x, box.y + 3, box.width, box.height - 6)
        scene.put(_shade(groove.width, groove.height), groove.x, groove.y)
        scene.fill(groove._replace(width=knob.x - box.x), CYAN)
        scene.fill(knob._replace(y=knob.y + 1, height=knob.height - 2), WHITE)

    def draw_scroll_bar(self, scene: Scene, box: Box, thumb: Box | None, held: int) -> None:
        scene.put(_shade(box.width, box.height), box.x, box.y)
        height = self.bar[1]
        for direction, arrow, y in (-1, "▲", box.y), (1, "▼", box.bottom - height):
            scene.fill(Box(box.x, y, box.width, height), WHITE if held == direction else CYAN)
            _mark(scene, arrow, box.x + 2, y, BLACK if thumb else DARK_GREY)
        if thumb:
            scene.fill(thumb, WHITE)

    def tab_strip(self) -> Image.Image:
        width, height = TAB_SIZE[0], TAB_SIZE[1] * ega.SIZE[1] // 480
        image = Image.new("RGB", (width, height), BLACK)
        image.paste(CYAN, (0, height - 1, width, height))
        return image

    def tab(self, title: str, selected: bool) -> Image.Image:
        """The one in front is in inverse video, like the title of a box."""
        image = self.tab_strip()
        image.paste(CYAN if selected else BLUE, (2, 1, image.width - 2, image.height - 1))
        words = lettering(TEXT, title.upper(), BLACK if selected else GREY)
        image.paste(words, ((image.width - words.width) // 2, 2), words)
        return image

    def picture(self, image: Image.Image) -> Image.Image:
        if id(image) not in _pictures:
            _pictures[id(image)] = image, _in_ega(image)
        return _pictures[id(image)][1]

    def _placed(self, scene: Scene, size: Point, more: int = 0) -> tuple[Box, Box]:
        across, down = self.margin[0] + more, self.margin[1] + more // 2
        width, height = size[0] + 2 * across, size[1] + 2 * down + 2
        x, y = (scene.size[0] - width) // 2, 6 + (scene.size[1] - 10 - height) * 2 // 5
        return Box(x, y, width, height), Box(x + across, y + down + 3, *size)


SKIN = DosSkin()
_pictures: dict[int, tuple[Image.Image, Image.Image]] = {}  # by identity, kept alive with it


def _mark(scene: Scene, sign: str, x: int, y: int, ink: str) -> None:
    """Characters that serve as a picture, and so are not among the scene's words."""
    scene.put(lettering(TEXT, sign, ink), x, y)


@lru_cache(maxsize=8)
def _shade(width: int, height: int) -> Image.Image:
    image = Image.new("RGB", (width, height), BLACK)
    image.paste(CYAN, mask=ega.dither(image.size, _LIGHT_SHADE))
    return image


@lru_cache(maxsize=4)
def _shadow(width: int, height: int) -> Image.Image:
    image = Image.new("RGBA", (width, height))
    image.paste(BLACK, mask=ega.dither(image.size, ega.CHECKER))
    return image


def _in_ega(image: Image.Image) -> Image.Image:
    """Its pixels are taller than they are wide, and it has sixteen colours."""
    image = image.resize((image.width, image.height * 3 // 4), Image.Resampling.NEAREST)
    palette = Image.new("P", (1, 1))
    palette.putpalette([level for colour in ega.PALETTE for level in ImageColor.getrgb(colour)])
    shown = image.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE).convert("RGBA")
    shown.putalpha(image.getchannel("A"))
    return shown
