"""Where each part of the board's screen goes, and how large that screen is."""

from math import sqrt
from typing import NamedTuple

from ....models.risk.board import Board
from ...scene import Box, Point
from .. import ega

PANEL_HEIGHT = 56
BUTTON_HEIGHT = 12
_BUTTON_ROW = 17
_SIDEBAR = 108
_HAND_HEIGHT, _DICE_HEIGHT = 40, 48
_GOAL_HEIGHT = 10
_LINES_AT_4_3 = 480  # the height of the EGA's picture, in pixels as wide as its own


class Layout(NamedTuple):
    size: Point
    viewport: Box  # where the map shows
    legend: Box
    hand: Box
    info: Box  # what is pointed at is described at the foot of this
    dice: Point
    goal: Box  # the line on the mission, the capitals or the rounds left
    sidebar: Box | None = None  # for a map that has no room in its oceans

    @property
    def panel(self) -> Box:
        return Box(0, self.size[1] - PANEL_HEIGHT, self.size[0], PANEL_HEIGHT)

    @property
    def buttons(self) -> Box:
        return Box(184, self.panel.y - BUTTON_HEIGHT - 3, self.size[0] - 188, BUTTON_HEIGHT)


# The world has open sea for all that another board needs a sidebar for.
_WORLD = Layout(
    ega.SIZE,
    viewport=Box(0, 0, 640, 294),
    legend=Box(4, 164, 100, 126),
    hand=Box(432, 236, 108, _HAND_HEIGHT),
    info=Box(430, 120, 112, 154),
    dice=(221, 225),
    goal=Box(250, 0, 390, _GOAL_HEIGHT),
)


def layout_for(board: Board, canvas: Point, cards: bool, goal: bool = False) -> Layout:
    """A built-in chart keeps the EGA's 640x350. Any other map fills the canvas."""
    if board.is_world:
        return _WORLD
    width, height = size = _scene_size(len(board), canvas) if board.plan else ega.SIZE
    sidebar = Box(0, 0, _SIDEBAR, height - PANEL_HEIGHT)
    dice = 12, sidebar.bottom - _DICE_HEIGHT
    hand = Box(2, dice[1] - 4 - _HAND_HEIGHT * cards, _SIDEBAR - 4, _HAND_HEIGHT * cards)
    legend = Box(4, 18, _SIDEBAR - 8, hand.y - 20)
    top = Box(_SIDEBAR, 0, width - _SIDEBAR, _GOAL_HEIGHT * goal)
    below = top.height if board.plan else 0  # a built-in chart can't shrink, so the line lies on it
    viewport = Box(top.x, below, top.width, sidebar.height - _BUTTON_ROW - below)
    return Layout(size, viewport, legend, hand, legend.inset(-2), dice, top, sidebar)


def _scene_size(territories: int, canvas: Point) -> Point:
    """The more crowded the map, the smaller its pixels, but never smaller than the screen's."""
    width, height = canvas[0], canvas[1] * ega.SIZE[1] / _LINES_AT_4_3
    largest = min(width / ega.SIZE[0], height / ega.SIZE[1])
    lines_wanted = 70 + 44 * sqrt(territories)  # 350 for the world's 40
    scale = min(largest, max(1, round(4 * height / lines_wanted) / 4))
    return max(ega.SIZE[0], int(width / scale)), max(ega.SIZE[1], int(height / scale))
