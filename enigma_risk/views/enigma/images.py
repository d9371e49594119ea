"""Small images that several painters use. All are cached, as `Screen` compares by identity."""

from functools import lru_cache

from PIL import Image, ImageDraw

from ...models.enigma.code import COLOURS, Answer
from ..font import lettering
from ..scene import Box, Scene, art
from .mac import BLACK, BOLD, WHITE

# In the strip of lamps, these follow the seven colours.
SOCKET, NEXT_SOCKET, FLASH = range(len(COLOURS), len(COLOURS) + 3)
BULB, STOP = range(2)  # in the strip of icons
_BEAD_PITCH, _PEG_PITCH = 17, 10
_TRAY, _TRAY_EDGE = "#CC9933", "#663300"
HUES = dict(
    zip(
        COLOURS,
        ("#02ABEA", "#DD0806", "#1FB714", "#FCF305", "#0000D4", "#F20884", "#FF6402"),
        strict=True,
    )
)


def portrait(name: str) -> Image.Image:
    return art(f"portraits/{name.lower().replace(' ', '-')}")


@lru_cache(maxsize=128)
def tile(strip: str, index: int) -> Image.Image:
    """One picture from a vertical strip of square ones."""
    image = art(f"enigma/{strip}")
    return image.crop((0, index * image.width, image.width, (index + 1) * image.width))


def tile_at(strip: str, progress: float) -> Image.Image:
    """The tile that lies `progress` of the way along a strip."""
    image = art(f"enigma/{strip}")
    return tile(strip, round(progress * (image.height // image.width - 1)))


@lru_cache(maxsize=64)
def cropped(name: str, box: Box) -> Image.Image:
    return art(f"enigma/{name}").crop((box.x, box.y, box.right, box.bottom))


def centred(scene: Scene, image: Image.Image, x: float, y: float) -> None:
    scene.put(image, round(x) - image.width // 2, round(y) - image.height // 2)


def symbol(colour: str) -> Image.Image:
    """The shape that stands for a colour, for players who can't tell them apart."""
    return tile("symbols", COLOURS.index(colour))


def lamp(colour: str, colour_aid: bool) -> Image.Image:
    return tile("lamps-aided" if colour_aid else "lamps", COLOURS.index(colour))


@lru_cache(maxsize=len(COLOURS))
def _bead(colour: str) -> Image.Image:
    image = Image.new("RGBA", (16, 16))
    draw = ImageDraw.Draw(image)
    draw.ellipse((0, 0, 15, 15), HUES[colour], BLACK)
    draw.line((3, 6, 4, 4, 6, 3), WHITE)
    return image


@lru_cache(maxsize=32)
def beads(colours: str, colour_aid: bool) -> Image.Image:
    """A row of lights at half size, for lists."""
    image = Image.new("RGBA", (_BEAD_PITCH * len(colours), _BEAD_PITCH))
    for place, colour in enumerate(colours):
        image.paste(_bead(colour), (_BEAD_PITCH * place, 0))
        if colour_aid:
            shape = symbol(colour)
            inset = (_BEAD_PITCH - 1 - shape.width) // 2
            image.paste(shape, (_BEAD_PITCH * place + inset, inset), shape)
    return image


@lru_cache(maxsize=64)
def pegs(answer: Answer, lights: int, width: int = 0, folded: bool = False) -> Image.Image:
    """A tray with a hole for each light: black pegs for the exact ones, and then white."""
    across = (lights + 1) // 2 if folded else lights
    width, height = width or _PEG_PITCH * across + 4, _PEG_PITCH * (1 + folded)
    image = Image.new("RGBA", (width, height + 1))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, width - 1, height), 2, _TRAY, _TRAY_EDGE)
    for n in range(lights):
        x = (width - _PEG_PITCH * across) // 2 + _PEG_PITCH * (n % across)
        y = _PEG_PITCH * (n // across)
        if n < answer.present:
            draw.ellipse((x + 1, y + 1, x + 9, y + 9), BLACK if n < answer.exact else WHITE, BLACK)
        else:
            draw.rectangle((x + 4, y + 4, x + 5, y + 5), _TRAY_EDGE)
    return image


def drum(scene: Scene, box: Box, old: str, new: str, turn: float, ink: str = BLACK) -> None:
    """A counter's drum, `turn` of the way from one figure to the next."""
    shift = round(turn * box.height)
    if shift == box.height or old == new:
        old, shift = new, 0
    scene.put(_drum(box.width, box.height, old, new if shift else "", shift, ink), box.x, box.y)


@lru_cache(maxsize=256)
def _drum(width: int, height: int, old: str, new: str, shift: int, ink: str) -> Image.Image:
    image = art("enigma/drum")
    zoom, drop, top = (2, -2, 0) if height > 20 else (1, 1, (image.height - height) // 2)
    image = image.crop((0, top, width, top + height))
    for figure, y in (old, -shift), (new, height - shift):
        if figure:
            glyph = lettering(BOLD, figure, ink, zoom)
            image.paste(glyph, ((width - glyph.width) // 2 + 1, y + drop), glyph)
    return image
