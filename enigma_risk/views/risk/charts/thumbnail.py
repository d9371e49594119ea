"""A small picture of a board, for choosing one."""

from functools import lru_cache

from PIL import Image, ImageDraw

from ....models.risk.board import Board
from ...scene import Point
from .. import ega
from .board_charts import charts_of
from .chart import dashes, trace
from .continents import bright_and_dark
from .layout import USUAL_VIEW
from .map_chart import ROCK
from .masks import above, borders, grown, mapped, only, stencil

_ROOM_FOR_BORDERS = 150  # pixels a territory


@lru_cache(maxsize=8)
def thumbnail(board: Board, size: Point, pictured: bool = False) -> Image.Image:
    """The whole board in the middle of a sea of `size`, with a colour for each continent."""
    chart = charts_of(board, USUAL_VIEW, pictured)[0]
    scale = min(size[0] / chart.size[0], size[1] / chart.size[1])
    width, height = (max(1, round(side * scale)) for side in chart.size)
    left, top = (size[0] - width) // 2, (size[1] - height) // 2
    regions = Image.new("L", size)
    regions.paste(chart.regions.resize((width, height), Image.Resampling.NEAREST), (left, top))
    continents = mapped(regions, bytes([0, *(land.continent + 1 for land in board.territories)]))

    image = Image.new("RGB", size, ega.BLACK if chart.picture else ega.BLUE)
    if chart.picture:
        image.paste(chart.picture.resize((width, height)), (left, top))
    else:
        rock = stencil(only(chart.ground.resize((width, height)), [ROCK]))
        image.paste(ega.DARK_GREY, (left, top), rock)
    for line in (line for route in chart.routes for line in route.lines):
        corners = zip(line[::2], line[1::2], strict=True)
        scaled = [round(n) for x, y in corners for n in (left + x * scale, top + y * scale)]
        ImageDraw.Draw(image).point(
            dashes(list(trace(scaled))), ega.BLACK if chart.picture else ega.WHITE
        )
    image.paste(ega.BLACK, mask=stencil(grown(above(regions, 0))))
    colours = bright_and_dark(board)
    for colour in set(colours):
        numbers = (number for number, each in enumerate(colours, 1) if each == colour)
        image.paste(colour, mask=stencil(only(continents, numbers)))
    roomy = width * height > _ROOM_FOR_BORDERS * len(board)
    image.paste(ega.BLACK, mask=stencil(borders(regions if roomy else continents)))
    return image
