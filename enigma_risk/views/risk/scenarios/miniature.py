"""A small picture of a position, with its aim and its larger stacks."""

from functools import lru_cache

from PIL import Image

from ....models.risk.board import Board
from ....models.risk.state import HIDDEN, State
from ...scene import Box, Point, Scene
from .. import ega
from ..charts.board_charts import charts_of
from ..charts.layout import USUAL_VIEW
from ..charts.masks import above, borders, grown, only, stencil
from ..players import ink_of
from .board import signs

_STACK = 5  # the fewest armies of a player's that are written


def paint(scene: Scene, seen: State, box: Box) -> None:
    inks = tuple(ega.DARK_GREY if n == HIDDEN else ink_of(seen, n) for n in seen.owners)
    image, points = _picture(seen.board, inks, (box.width, box.height))
    scene.outline(box.inset(-1), ega.CYAN)
    scene.put(image, box.x, box.y)
    stacks = [n for seat in seen.seats for n in seen.lands(seat) if seen.armies[n] >= _STACK]
    for land, sign in signs(seen).items():
        x, y = points[land]
        scene.put(sign, box.x + x - 4, box.y + y - sign.height + (-3 if land in stacks else 5))
    for land in stacks:
        (x, y), armies = points[land], str(seen.armies[land])
        width = ega.NARROW.width(armies) + 2
        scene.fill(plate := Box(box.x + x - width // 2, box.y + y - 4, width, 9), ega.BLACK)
        scene.write(ega.NARROW, armies, plate.x + 1, plate.y + 1, ega.WHITE)


@lru_cache(maxsize=4)
def _picture(board: Board, inks: tuple[str, ...], size: Point) -> tuple[Image.Image, list[Point]]:
    """The land, cut out of its sea and fitted to `size`, and where each label has gone."""
    chart = charts_of(board, USUAL_VIEW, False)[0]
    left, top, right, bottom = edges = chart.regions.getbbox() or (0, 0, *chart.size)
    scale = min((size[0] - 6) / (right - left), (size[1] - 6) / (bottom - top))
    width, height = round((right - left) * scale), round((bottom - top) * scale)
    dx, dy = (size[0] - width) // 2, (size[1] - height) // 2
    regions = Image.new("L", size)
    land = chart.regions.crop(edges).resize((width, height), Image.Resampling.NEAREST)
    regions.paste(land, (dx, dy))
    image = Image.new("RGB", size, ega.BLUE)
    image.paste(ega.BLACK, mask=stencil(grown(above(regions, 0))))
    for ink in set(inks):
        numbers = (number for number, each in enumerate(inks, 1) if each == ink)
        image.paste(ink, mask=stencil(only(regions, numbers)))
    image.paste(ega.BLACK, mask=stencil(borders(regions)))
    middles = (chart.boxes[name].centre for name in board.names)
    return image, [
        (dx + round((x - left) * scale), dy + round((y - top) * scale)) for x, y in middles
    ]
