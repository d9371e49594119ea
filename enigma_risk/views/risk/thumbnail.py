"""A small picture of a board, for choosing one."""

from PIL import Image

from ...models.risk.board import Board
from ..scene import Point
from .camera import charts_of


def thumbnail(board: Board, size: Point) -> Image.Image:
    return charts_of(board)[0].backdrop.resize(size, Image.Resampling.NEAREST)
