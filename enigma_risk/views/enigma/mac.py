"""The controls of System 7: desktop, window, alert and button."""

from functools import lru_cache

from PIL import Image, ImageDraw

from ...controllers.actions import Action, Close
from ..button_keys import Mark
from ..font import Font, lettering
from ..scene import Box, Scene

BOLD, SMALL = Font("mac-12", 15), Font("mac-9", 12)
BLACK, WHITE, RED, MAROON = "#000000", "#FFFFFF", "#DD0806", "#990000"
PALE, GREY, LILAC, NAVY = "#EEEEEE", "#777777", "#CCCCFF", "#333366"
TITLE_BAR = 19
BUTTON_WIDTH, BUTTON_HEIGHT = 59, 20
DESKTOP = "#666699"
_KEY_GAP = 7


def desktop(scene: Scene, around: Box) -> None:
    """Only the margin `around` a window is filled, because every covered pixel costs time."""
    width, height = scene.size
    scene.fill(Box(0, 0, width, around.y), DESKTOP)
    scene.fill(Box(0, around.bottom, width, height - around.bottom), DESKTOP)
    scene.fill(Box(0, around.y, around.x, around.height), DESKTOP)
    scene.fill(Box(around.right, around.y, width - around.right, around.height), DESKTOP)


def window(
    scene: Scene,
    box: Box,
    title: str,
    closable: bool = False,
    pressed: Action | None = None,
    active: bool = True,
) -> Box:
    """Draw a window's border and title bar, and return the box for its content."""
    active = active and not scene.behind_dialog
    scene.fill(Box(box.x + 1, box.bottom, box.width, 1), BLACK)
    scene.fill(Box(box.right, box.y + 1, 1, box.height), BLACK)
    scene.outline(box, BLACK)
    bar = box._replace(height=TITLE_BAR)
    scene.put(_title_bar(box.width, BOLD.width(title), active), box.x, box.y)
    scene.label(BOLD, title, bar, BLACK if active else GREY)
    if closable and active:
        scene.put(_close_box(pressed == Close()), box.x + 8, box.y + 4)
        scene.spot(Close(), bar._replace(x=box.x + 4, width=TITLE_BAR))
    return Box(box.x + 1, bar.bottom, box.width - 2, box.height - TITLE_BAR - 1)


def full_window(scene: Scene, box: Box, title: str, pressed: Action | None) -> Box:
    """A white window that fills the desktop, and has a close box."""
    desktop(scene, box)
    content = window(scene, box, title, closable=True, pressed=pressed)
    scene.fill(content, WHITE)
    return content


def rule_off(scene: Scene, content: Box, y: int) -> int:
    """The double line under the headings of a list. Returns the y below it."""
    for line in y, y + 2:
        scene.fill(Box(content.x, line, content.width, 1), BLACK)
    return y + 3


def footer(
    scene: Scene, content: Box, text: str, name: str, spot: Action, pressed: Action | None
) -> Box:
    """A line of advice and a button, at the foot of a window. Returns the button's box."""
    scene.fill(Box(content.x, content.bottom - 44, content.width, 1), BLACK)
    scene.write(BOLD, text, content.x + 16, content.bottom - 30, BLACK)
    return button(scene, name, content.right - 18, content.bottom - 12, spot, pressed)


def alert_frame(scene: Scene, box: Box) -> None:
    scene.fill(box, WHITE)
    scene.outline(box, BLACK)
    scene.outline(box.inset(3), BLACK, 2)


def alert(scene: Scene, box: Box, icon: Image.Image) -> Box:
    """Draw an alert, and return the box to the right of its icon. Nothing else can be clicked."""
    scene.spots.clear()
    alert_frame(scene, box)
    inside = box.inset(12)
    scene.put(icon, inside.x, inside.y)
    indent = icon.width + 10
    return inside._replace(x=inside.x + indent, width=inside.width - indent)


def button(
    scene: Scene,
    text: str,
    right: int,
    bottom: int,
    spot: Action,
    pressed: Action | None,
    width: int = 0,
) -> Box:
    """A button, placed by its lower right corner."""
    mark = scene.keys.mark(spot, text)
    width = width or max(BUTTON_WIDTH, label_width(BOLD, mark) + 20)
    box = Box(right - width, bottom - BUTTON_HEIGHT, width, BUTTON_HEIGHT)
    down = spot == pressed
    scene.put(
        button_face(width, mark.default and not scene.behind_dialog, down), box.x - 4, box.y - 4
    )
    label(scene, BOLD, mark, box._replace(y=box.y - 1), WHITE if down else BLACK)
    scene.spot(spot, box.inset(-4))
    return box


def label(scene: Scene, font: Font, mark: Mark, box: Box, ink: str) -> None:
    """In the middle of `box`. Its key is underlined, or else follows it, as in a menu."""
    x, y = box.centre[0] - label_width(font, mark) // 2, box.y + (box.height - font.height + 1) // 2
    end, line = scene.write(font, mark.label, x, y, ink), y + font.height - 2
    if mark.beside:
        key = lettering(SMALL, mark.key, "#555555" if ink == BLACK else ink)
        scene.put(key, end + _KEY_GAP, line + 2 - SMALL.height)
    elif mark.key:
        x, width = x + font.width(mark.label[: mark.at]), font.width(mark.label[mark.at])
        scene.fill(Box(x - (width < 5), line, width - 1 + 2 * (width < 5), 1), ink)


def label_width(font: Font, mark: Mark) -> int:
    return font.width(mark.label) + (_KEY_GAP + SMALL.width(mark.key) if mark.beside else 0)


def check(
    scene: Scene, x: int, y: int, on: bool, text: str, round_: bool = False, ink: str = BLACK
) -> Box:
    """A check box or, if round, a radio button. Returns the box of it and its label."""
    scene.put(_check(on, round_, ink), x, y)
    return Box(x, y - 3, scene.write(BOLD, text, x + 18, y - 2, ink) - x, 18)


def progress(scene: Scene, box: Box, share: float) -> None:
    scene.fill(box, LILAC)
    scene.fill(box._replace(width=round(box.width * share)), "#444444")
    scene.outline(box, BLACK)


@lru_cache(maxsize=8)
def _check(on: bool, round_: bool, ink: str) -> Image.Image:
    image = Image.new("RGBA", (12, 12))
    draw = ImageDraw.Draw(image)
    (draw.ellipse if round_ else draw.rectangle)((0, 0, 11, 11), WHITE, ink)
    if on and round_:
        draw.ellipse((3, 3, 8, 8), ink)
    elif on:
        draw.line((0, 0, 11, 11), ink)
        draw.line((0, 11, 11, 0), ink)
    return image


@lru_cache(maxsize=16)
def _title_bar(width: int, title_width: int, active: bool) -> Image.Image:
    image = Image.new("RGBA", (width, TITLE_BAR), PALE if active else WHITE)
    draw = ImageDraw.Draw(image)
    if active:
        draw.rectangle((1, 1, width - 2, TITLE_BAR - 2), outline=LILAC)
        draw.line((1, TITLE_BAR - 2, width - 2, TITLE_BAR - 2, width - 2, 1), "#9999CC")
        gap = (width - title_width) // 2 - 6
        for y in range(4, 15, 2):
            draw.line((2, y, gap, y), GREY)
            draw.line((width - 1 - gap, y, width - 3, y), GREY)
    draw.rectangle((0, 0, width - 1, TITLE_BAR - 1), outline=BLACK)
    return image


@lru_cache(maxsize=2)
def _close_box(down: bool) -> Image.Image:
    image = Image.new("RGBA", (13, 11), PALE)
    draw = ImageDraw.Draw(image)
    draw.rectangle((1, 0, 11, 10), NAVY)
    draw.rectangle((2, 1, 11, 10), LILAC)
    draw.rectangle((3, 2, 10, 9), NAVY)
    if not down:
        draw.rectangle((3, 2, 9, 8), "#AAAAAA")
    return image


@lru_cache(maxsize=32)
def button_face(width: int, default: bool, down: bool) -> Image.Image:
    image = Image.new("RGBA", (width + 8, BUTTON_HEIGHT + 8))
    draw = ImageDraw.Draw(image)
    if default:
        draw.rounded_rectangle((0, 0, width + 7, BUTTON_HEIGHT + 7), 8, BLACK)
        draw.rounded_rectangle((3, 3, width + 4, BUTTON_HEIGHT + 4), 5, WHITE)
    draw.rounded_rectangle((4, 4, width + 3, BUTTON_HEIGHT + 3), 4, BLACK if down else WHITE, BLACK)
    return image
