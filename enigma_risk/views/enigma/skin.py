"""Dialogs as System 7 drew them."""

from functools import cache, lru_cache

from PIL import Image, ImageDraw

from ...controllers.actions import Action
from ...controllers.dialogs.dialog import Button
from ..font import Font, lettering
from ..frame import Frame
from ..scene import Box, Point, Scene, art
from ..skin import SYMBOLS, TAB_SIZE, Inks, Skin
from ..text_field import FieldStyle
from . import mac
from .layout import WINDOW
from .mac import BLACK, GREY, LILAC, NAVY, PALE, WHITE

_SILVER, _STEEL, _MAUVE, _YELLOW = "#DDDDDD", "#AAAAAA", "#9999FF", "#FCF305"
_NOTE = "#FFFFCC"
_RING = 4  # round a button


class MacSkin(Skin):
    bold, body, small = mac.BOLD, Font("mac-12-plain", 15), mac.SMALL
    line = 15
    inks = Inks(WHITE, BLACK, BLACK, NAVY, "#555555")
    selected = Inks(LILAC, BLACK, BLACK, BLACK, NAVY)
    margin = 13, 11
    warning_margin = 12, 5
    largest = 556, 356
    icon_room = 52
    button_height = mac.BUTTON_HEIGHT + 2 * _RING
    bar = 16, 16
    field_height = 20
    field_style = FieldStyle(bold, BLACK, LILAC, BLACK, Box(0, 0, 1, bold.height))
    trouble = mac.MAROON
    knob = 11

    def window(self, scene: Scene, size: Point, title: str, frame: Frame) -> Box:
        across, down = self.margin
        box = _placed(scene, size[0] + 2 * across + 2, size[1] + 2 * down + mac.TITLE_BAR + 1)
        scene.fill(box, WHITE)
        content = mac.window(scene, box, title, closable=True, pressed=frame.pressed)
        return Box(content.x + across, content.y + down, *size)

    def alert(self, scene: Scene, size: Point, caution: bool) -> tuple[Box, Inks]:
        box = _placed(scene, size[0] + 40, size[1] + 34)
        mac.alert_frame(scene, box)
        content = Box(box.x + 22, box.y + 18, *size)
        scene.put(_caution() if caution else art("icons/icon-32"), content.x, content.y)
        return content, self.inks

    def note(self, scene: Scene, size: Point) -> tuple[Box, str]:
        """It takes the place of the status bar."""
        height = size[1] + 4
        box = WINDOW._replace(y=WINDOW.bottom - height, height=height)
        scene.fill(box, _NOTE)
        scene.outline(box, BLACK)
        return Box(box.x + 9, box.y + 2, *size), BLACK

    def pane(self, scene: Scene, box: Box) -> None:
        scene.outline(box.inset(-1), BLACK)

    def button_width(self, label: str) -> int:
        return max(mac.BUTTON_WIDTH, mac.BOLD.width(label) + 20) + 2 * _RING

    def button(self, scene: Scene, action: Action, button: Button, box: Box, frame: Frame) -> None:
        down, inner = frame.pressed == action, box.inset(_RING)
        ring = button.default and not scene.behind_dialog
        scene.put(mac.button_face(inner.width, ring, down), box.x, box.y)
        ink = WHITE if down else BLACK if button.enabled else _STEEL
        mark = self.mark(scene, action, button)
        mac.label(scene, mac.BOLD, mark, inner._replace(y=inner.y - 1), ink)

    def key(self, scene: Scene, action: Action, face: str, box: Box, frame: Frame) -> None:
        down = frame.pressed == action
        scene.fill(box, BLACK)
        scene.fill(box.inset(1), NAVY if down else GREY)
        if not down:
            scene.fill(Box(box.x + 1, box.y + 1, box.width - 3, box.height - 3), WHITE)
            scene.fill(box.inset(2), _SILVER)
        inner, ink = box._replace(height=box.height - 1), WHITE if down else BLACK
        if face in SYMBOLS:
            self.face(scene, mac.BOLD, face, inner, ink)
        else:
            mac.label(scene, mac.BOLD, scene.keys.mark(action, face), inner, ink)
        scene.spot(action, box)

    def check(self, scene: Scene, at: Point, on: bool, label: str, inks: Inks, radio: bool) -> int:
        return mac.check(scene, at[0], at[1] + 2, on, label, radio).right

    def draw_slider(self, scene: Scene, box: Box, knob: Box) -> None:
        groove = Box(box.x, box.centre[1] - 3, box.width, 6)
        scene.fill(groove, _SILVER)
        scene.fill(groove._replace(width=knob.x - box.x + 1), "#6666CC")
        scene.fill(groove._replace(y=groove.y + 1, height=1), GREY)
        scene.outline(groove, BLACK)
        scene.put(_thumb(knob.height, knob.width, turned=True), knob.x, knob.y)

    def draw_scroll_bar(self, scene: Scene, box: Box, thumb: Box | None, held: int) -> None:
        box = Box(box.x + 1, box.y - 1, box.width, box.height + 2)  # it shares the pane's border
        scene.put(_track(box.height, bool(thumb)), box.x, box.y)
        scene.put(_arrow(-1, bool(thumb), held < 0), box.x, box.y)
        scene.put(_arrow(1, bool(thumb), held > 0), box.x, box.bottom - 16)
        if thumb:
            scene.put(_thumb(16, 18), box.x, thumb.y - 1)

    def tab_strip(self) -> Image.Image:
        (width, height), image = TAB_SIZE, Image.new("RGB", TAB_SIZE, mac.DESKTOP)
        draw = ImageDraw.Draw(image)
        draw.rectangle((-1, height - 4, width, height - 1), PALE, BLACK)
        draw.line((0, height - 2, width, height - 2), LILAC)
        return image

    def tab(self, title: str, selected: bool) -> Image.Image:
        """The tab of a folder. The one in front is open at the foot."""
        image, right, foot = self.tab_strip(), TAB_SIZE[0] - 1, TAB_SIZE[1] - 4
        draw = ImageDraw.Draw(image)
        left_side = [(0, foot), (5, 4), (6, 3), (8, 2)]
        outline = left_side + [(right - x, y) for x, y in reversed(left_side)]
        draw.polygon(outline, PALE if selected else _STEEL, BLACK)
        draw.line((2, foot - 2, 6, 4, 8, 3, right - 8, 3), WHITE if selected else _SILVER)
        draw.line((right - 6, 4, right - 2, foot - 2), "#9999CC" if selected else GREY)
        if selected:
            draw.line((1, foot, right - 1, foot), PALE)
        words = lettering(mac.BOLD, title, BLACK if selected else NAVY)
        image.paste(words, ((image.width - words.width + 1) // 2, 3), words)
        return image


SKIN = MacSkin()


def _placed(scene: Scene, width: int, height: int) -> Box:
    """A third of the spare height is above it, as Apple advised."""
    return Box((scene.size[0] - width) // 2, 22 + (scene.size[1] - 26 - height) // 3, width, height)


@cache
def _caution() -> Image.Image:
    image = Image.new("RGBA", (32, 32))
    draw = ImageDraw.Draw(image)
    draw.polygon((15, 0, 16, 0, 31, 29, 30, 31, 1, 31, 0, 29), BLACK)
    draw.polygon((15, 4, 16, 4, 29, 29, 2, 29), _YELLOW)
    draw.polygon((15, 10, 16, 10, 17, 11, 17, 18, 16, 22, 15, 22, 14, 18, 14, 11), BLACK)
    draw.ellipse((14, 24, 17, 27), BLACK)
    return image


@lru_cache(maxsize=8)
def _track(height: int, live: bool) -> Image.Image:
    image = Image.new("RGB", (16, height), _SILVER if live else PALE)
    draw = ImageDraw.Draw(image)
    if live:
        draw.point([(x, y) for y in range(height) for x in range(y % 2 * 2, 16, 4)], _STEEL)
    draw.rectangle((0, 0, 15, height - 1), outline=BLACK)
    return image


@cache
def _arrow(direction: int, live: bool, down: bool) -> Image.Image:
    image = Image.new("RGB", (16, 16), _SILVER if live else PALE)
    draw = ImageDraw.Draw(image)
    if live:
        draw.line((1, 14, 1, 1, 14, 1), WHITE)
        draw.line((2, 14, 14, 14, 14, 2), GREY)
    draw.rectangle((0, 0, 15, 15), outline=BLACK)
    corners = (7, 2), (8, 2), (13, 7), (13, 8), (10, 8), (10, 12), (5, 12), (5, 8), (2, 8), (2, 7)
    fill, line = (BLACK if down else _MAUVE, NAVY) if live else (PALE, _STEEL)
    draw.polygon([(x, y if direction < 0 else 15 - y) for x, y in corners], fill, line)
    return image


@cache
def _thumb(width: int, height: int, turned: bool = False) -> Image.Image:
    image = Image.new("RGB", (width, height), _STEEL)
    draw = ImageDraw.Draw(image)
    draw.line((1, height - 2, 1, 1, width - 2, 1), LILAC)
    draw.line((2, height - 2, width - 2, height - 2, width - 2, 2), NAVY)
    draw.rectangle((0, 0, width - 1, height - 1), outline=BLACK)
    for y in range(height // 2 - height // 4 + 1 - turned, height // 2 + height // 4, 2):
        draw.line((5, y, width - 6, y), PALE)
        draw.line((5, y + 1, width - 6, y + 1), "#666699")
    return image.transpose(Image.Transpose.TRANSPOSE) if turned else image
