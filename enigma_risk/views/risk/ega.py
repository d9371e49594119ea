"""The EGA's sixteen colours, its text, and the boxes that DOS programs drew."""

from functools import lru_cache

from PIL import Image

from ...controllers.actions import Action
from ..button_keys import Mark
from ..font import Font, lettering
from ..frame import Frame, Painter
from ..scene import Box, Scene
from ..text_field import FieldStyle

SIZE = 640, 350
PALETTE = (
    *("#000000", "#0000AA", "#00AA00", "#00AAAA", "#AA0000", "#AA00AA", "#AA5500", "#AAAAAA"),
    *("#555555", "#5555FF", "#55FF55", "#55FFFF", "#FF5555", "#FF55FF", "#FFFF55", "#FFFFFF"),
)
BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, GREY = PALETTE[:8]
DARK_GREY, LIGHT_BLUE, LIGHT_GREEN, LIGHT_CYAN, LIGHT_RED, PINK, YELLOW, WHITE = PALETTE[8:]

TEXT = Font("ega-14", 14)
BOLD = Font("ega-8", 8)
NARROW = Font("ega-narrow", 8)
TINY = Font("ega-tiny", 5)  # capitals only, for headings

Pattern = tuple[str, ...]
CHECKER: Pattern = ("#.", ".#")

# For each player's colour: its ink, the same without intensity, and the colour-blind aid's pattern.
INKS = {
    "Red": LIGHT_RED,
    "Green": LIGHT_GREEN,
    "Yellow": YELLOW,
    "Magenta": PINK,
    "Cyan": LIGHT_CYAN,
    "White": WHITE,
}
NEUTRAL_INK, UNCLAIMED_INK = GREY, BROWN
SHADES = {
    NEUTRAL_INK: DARK_GREY,
    UNCLAIMED_INK: RED,
    LIGHT_RED: RED,
    LIGHT_GREEN: GREEN,
    YELLOW: BROWN,
    PINK: MAGENTA,
    LIGHT_CYAN: CYAN,
    WHITE: GREY,
}
PATTERNS: dict[str, Pattern] = {
    LIGHT_RED: ("#....", ".#...", "..#..", "...#.", "....#"),
    LIGHT_GREEN: ("#", ".", ".", "."),
    YELLOW: ("##....", "......", "...##.", "......"),
    PINK: ("#....",),
    LIGHT_CYAN: ("#.......", ".#.....#", "..#...#.", "...#.#..", "....#...", "........"),
    WHITE: (".",),
    NEUTRAL_INK: ("#...", "#...", "#...", "####"),
    UNCLAIMED_INK: (".",),
}


def dither(size: tuple[int, int], pattern: Pattern) -> Image.Image:
    """A mask that repeats a small pattern, in which # is set."""
    width, height = size
    rows = [(bytes(255 * (dot == "#") for dot in row) * width)[:width] for row in pattern]
    pixels = b"".join(rows) * (height // len(rows) + 1)
    return Image.frombytes("1", size, pixels, "raw", "1;8")


@lru_cache(maxsize=32)
def swatch(size: tuple[int, int], ink: str, patterned: bool) -> Image.Image:
    image = Image.new("RGBA", size, ink)
    if patterned:
        image.paste(SHADES[ink], mask=dither(size, PATTERNS[ink]))
    return image


def window(scene: Scene, box: Box, title: str = "", line: str = CYAN, shadow: bool = True) -> None:
    """A black box with a double-line border."""
    scene.fill(box, BLACK)
    scene.put(_double_line(box.width, box.height, line, shadow), box.x, box.y)
    if title:
        width = TEXT.width(title) + 16
        plate = Box(box.centre[0] - width // 2, box.y - 5, width, TEXT.height)
        scene.fill(plate, line)
        scene.write(TEXT, title, plate.x + 8, plate.y + 1, BLACK)


def tab(scene: Scene, box: Box, text: str, paper: str, x: int = 10) -> None:
    """A small title on the top border of a window."""
    plate = Box(box.x + x, box.y - 3, NARROW.width(text) + 7, 9)
    scene.fill(plate, paper)
    scene.write(NARROW, text, plate.x + 4, plate.y + 1, BLACK)


def button(
    scene: Scene,
    spot: Action,
    label: str,
    box: Box,
    pointed: Action | None,
    font: Font = BOLD,
    key: str = "",
) -> None:
    """Grey with a drop shadow. The default is bright, as is any under the pointer.

    `key` is for a button that the view works, and of which the page knows nothing.
    """
    mark = Mark(label, key) if key else scene.keys.mark(spot, label)
    face = WHITE if spot == pointed or mark.default else GREY
    scene.put(key_cap(box.width, box.height, face), box.x, box.y)
    button_label(scene, font, mark, box)
    scene.spot(spot, box)


def button_label(scene: Scene, font: Font, mark: Mark, box: Box) -> None:
    """Its key is red, and leads it if it is no letter of it. Arrows point at the default."""
    text, width = mark.label.upper(), label_width(font, mark)
    left, y = box.centre[0] - width // 2, box.y + (box.height - font.height + 1) // 2
    scene.write(font, text, left + width - font.width(text), y, BLACK)
    if mark.key:
        scene.put(lettering(font, mark.key, RED), left + font.width(text[: max(0, mark.at)]), y)
    if mark.default and font is TEXT and box.width >= width + 26:
        scene.put(lettering(font, "►", BLUE), box.x + 4, y)
        scene.put(lettering(font, "◄", BLUE), box.right - 12, y)


def label_width(font: Font, mark: Mark) -> int:
    key = font.width(mark.key) + font.width(" ") // 2 if mark.beside else 0
    return key + font.width(mark.label.upper())


def plate(scene: Scene, box: Box, edge: str) -> None:
    """A black box with a thin edge."""
    scene.fill(box, edge)
    scene.fill(box.inset(1), BLACK)


def centred(paint: Painter) -> Painter:
    """Makes the painter of a 640x350 overlay serve over a larger scene."""

    def paint_centred(scene: Scene, snapshot: object, frame: Frame) -> None:
        overlay = Scene(SIZE, scene.keys)
        paint(overlay, snapshot, frame)
        overlay.move((scene.size[0] - SIZE[0]) // 2, (scene.size[1] - SIZE[1]) // 2)
        scene.add(overlay)

    return paint_centred


def field_style(ink: str) -> FieldStyle:
    """A text field has the block cursor of DOS."""
    return FieldStyle(TEXT, ink, highlight=DARK_GREY, caret=GREY, caret_box=Box(0, 1, 8, 12))


@lru_cache(maxsize=64)
def key_cap(width: int, height: int, face: str) -> Image.Image:
    image = Image.new("RGBA", (width + 2, height + 2))
    image.paste(BLACK, (2, 2, width + 2, height + 2))
    image.paste(DARK_GREY, (0, 0, width, height))
    image.paste(WHITE, (0, 0, width - 1, height - 1))
    image.paste(face, (1, 1, width - 1, height - 1))
    return image


@lru_cache(maxsize=16)
def _double_line(width: int, height: int, colour: str, shadow: bool) -> Image.Image:
    image = Image.new("RGBA", (width + 8, height + 6))
    if shadow:
        image.paste(BLACK, (8, 6, width + 8, height + 6), dither((width, height), CHECKER))
        image.paste((0, 0, 0, 0), (0, 0, width, height))
    for x, y in (1, 0), (4, 2):
        for side in Box(x, y, width - 2 * x, height - 2 * y).sides():
            image.paste(colour, side.edges)
    return image
