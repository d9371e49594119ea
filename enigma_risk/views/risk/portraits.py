"""The generals' portraits."""

from functools import cache

from PIL import Image

from ..scene import Box, art

WIDTH, HEIGHT = 96, 72  # which the EGA shows as a square
CALM, PLEASED, VEXED = LOOKS = "calm", "pleased", "vexed"
WHOLE = Box(0, 0, WIDTH, HEIGHT)
FACE = Box(17, 11, 62, 50)


@cache
def portrait(general: str, look: str = CALM, part: Box = WHOLE) -> Image.Image:
    return art(f"portraits/{general}", "RGB").crop(part.moved(WIDTH * LOOKS.index(look), 0).edges)
