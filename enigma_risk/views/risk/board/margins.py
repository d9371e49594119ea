"""All that stands round the land: the sidebar, the legend, the cards and the describing plate."""

from ....controllers.actions import Action
from ....controllers.risk.board.actions import DescribeContinent, Pick, ShowSeats
from ....controllers.risk.board.hand import Hand
from ....models.risk.state import State
from ...frame import Frame
from ...scene import Box, Scene
from .. import ega
from . import hand, info, legend
from .camera import Zoom
from .layout import Layout


def paint(
    scene: Scene, layout: Layout, state: State, cards: Hand, asked: Action | None, frame: Frame
) -> None:
    """What is described is whatever was `asked` about, or else pointed at."""
    if layout.sidebar:
        _sidebar(scene, state.board.title, layout.sidebar, layout)
    listed = legend.paint(scene, state, layout.legend, asked, frame)
    taken = hand.paint(scene, cards, state, layout.hand, frame.timeline.progress("card"))
    if told := info.about(subject(state, asked, frame), state, cards):
        free = _free(layout, state, listed, taken)
        info.paint(scene, told, layout, free, frame.pointer)


def subject(state: State, asked: Action | None, frame: Frame) -> Action | None:
    """The pointer may not have moved since another game's board lay under it."""
    match spot := asked or frame.pointed:
        case Pick(name) if name not in state.board.names:
            return None
        case DescribeContinent(index) if index >= len(state.board.continents):
            return None
        case ShowSeats(seat) if seat not in state.seats:
            return None
    return spot


def _free(layout: Layout, state: State, listed: Box, cards: Box) -> Box:
    """The room for the plate: below the legend, and above any cards or dice that share it."""
    room = layout.sidebar.inset(2) if layout.sidebar else layout.info
    top = listed.bottom + 2 if listed.meets(room) else room.y
    tops = [cards.y] * bool(cards.height) + [layout.dice[1] - 2] * bool(
        state.battle and layout.sidebar
    )
    return Box(room.x, top, room.width, min([room.bottom, *(y - 1 for y in tops)]) - top)


def zoom_buttons(scene: Scene, layout: Layout, frame: Frame) -> None:
    for step, key, label, x in (-1, "-", "OUT", 110), (1, "+", "IN", 144):
        box = Box(x, layout.buttons.y, 30, layout.buttons.height)
        ega.button(scene, Zoom(step), label, box, frame.pointed, ega.NARROW, key)


def _sidebar(scene: Scene, title: str, bar: Box, layout: Layout) -> None:
    view = layout.viewport
    scene.fill(bar, ega.BLACK)
    scene.fill(Box(view.x, view.bottom, view.width, layout.panel.y - view.bottom), ega.BLACK)
    scene.fill(Box(0, 2, bar.width - 2, 11), ega.CYAN)
    title = ega.NARROW.clipped(title, bar.width - 6)
    scene.write(ega.NARROW, title, bar.centre[0], 4, ega.BLACK, 0.5)
