"""The picture of one die."""

from functools import cache

from PIL import Image

from .ega import BLACK, DARK_GREY, GREY, LIGHT_RED, RED, WHITE, YELLOW

WIDTH, HEIGHT = 25, 19  # square, at the EGA's aspect
_PIPS = {"1": "4", "2": "26", "3": "246", "4": "0268", "5": "02468", "6": "023568"}  # of a 3x3 grid


@cache
def die(face: str, attacker: bool, ringed: bool = False, zoom: int = 1) -> Image.Image:
    body, light, dark, pip = (
        (RED, LIGHT_RED, BLACK, WHITE) if attacker else (WHITE, WHITE, GREY, BLACK)
    )
    image = Image.new("RGBA", (WIDTH + 5, HEIGHT + 5))

    def rounded(colour: str, x: int, y: int, width: int, height: int) -> None:
        image.paste(colour, (x + 1, y, x + width - 1, y + height))
        image.paste(colour, (x, y + 1, x + width, y + height - 1))

    if ringed:
        rounded(YELLOW, 0, 0, WIDTH + 4, HEIGHT + 4)
    else:
        rounded(BLACK, 4, 4, WIDTH, HEIGHT)
    rounded(BLACK if ringed or attacker else DARK_GREY, 2, 2, WIDTH, HEIGHT)
    rounded(dark, 3, 3, WIDTH - 2, HEIGHT - 2)
    rounded(light, 3, 3, WIDTH - 3, HEIGHT - 3)
    rounded(body, 4, 4, WIDTH - 4, HEIGHT - 4)
    for cell in map(int, _PIPS[face]):
        x, y = 7 + cell % 3 * 6, 6 + cell // 3 * 4
        image.paste(pip, (x, y, x + 3, y + 3))
    return image.resize((image.width * zoom, image.height * zoom), Image.Resampling.NEAREST)
