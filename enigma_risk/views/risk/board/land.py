"""The land, with all that marks it: what can be clicked, what is attacked, what is pointed at."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from ....controllers.actions import Action
from ....controllers.risk.board.actions import DescribeContinent, Pick
from ....controllers.risk.board.answers import Hint
from ....controllers.risk.board.selection import proposed_capital
from ....controllers.risk.board.snapshot import BoardSnapshot
from ....models.observable import Event
from ....models.risk.moves import Occupy
from ....models.risk.state import State
from ...frame import Frame
from ...scene import Box, Point, Scene
from ..ega import BLACK, BOLD, WHITE, YELLOW
from ..scenarios.board import paint_signs
from . import goal, labels, territories
from .ally_marks import MarkPainter
from .arrows import Arrow, arrow_for
from .camera import Camera
from .territories import Marks


class Land(NamedTuple):
    """All that is shown on the land, whether in play or in a replay."""

    state: State
    marks: Marks
    arrow: Arrow | None
    subject: Action | None  # what is pointed at or asked about
    hint: Hint | None = None


def in_play(
    board: BoardSnapshot, happened: Sequence[Event], subject: Action | None, rolling: bool
) -> Land:
    """Your own arrow stays only while your battle lasts, and anyone else's for their move."""
    marks = _choice_marks(board) if board.on_move else _battle_marks(board.state)
    if isinstance(board.answer, Hint) and not rolling:
        return Land(board.state, marks, _hint_arrow(board.answer), None, board.answer)
    if board.source is not None and isinstance(subject, Pick):
        subject = None  # its neighbours would be mistaken for targets
    arrow = _arrow_in(happened) if not board.on_move or board.attacking or rolling else None
    return Land(board.state, marks, arrow, subject)


def in_replay(state: State, happened: Sequence[Event], subject: Action | None) -> Land:
    return Land(state, _battle_marks(state), _arrow_in(happened), subject)


class LandPainter:
    """Remembers, from frame to frame, what the land's animations need."""

    def __init__(self) -> None:
        self.conquest: int | None = None  # the territory to flash
        self.arrow: Arrow | None = None  # the latest, which may outlast its move for a moment
        self._marks = self._old_marks = Marks()
        self._ally_marks = MarkPainter()

    def paint(self, scene: Scene, land: Land, camera: Camera, frame: Frame) -> None:
        state, progress = land.state, frame.timeline.progress
        self._mark(land.marks, frame)
        marks = self._marks.sweeping(self._old_marks, int(progress("sweep") * len(state.board)))
        if isinstance(land.subject, DescribeContinent):
            members = state.board.continents[land.subject.index].members
            marks = marks._replace(only=frozenset(members))
        flash_on = frame.timeline.playing("flash") and int(progress("flash") * 6) % 2 == 0
        flashing, aid = self.conquest if flash_on else None, frame.choices.colour_aid
        arrow = land.arrow or (self.arrow if progress("arrow") < 1 else None)
        territories.paint(scene, state, marks, flashing, aid, progress("draw"), camera, arrow)
        if progress("draw") == 1:
            goal.paint_capitals(scene, state, camera)
            paint_signs(scene, state, camera)
            self._ally_marks.paint(scene, state, camera, frame)
        if isinstance(land.subject, Pick):
            _paint_neighbours(scene, state, state.board.find(land.subject.name), camera)
        if land.hint:
            _paint_hint(scene, state, land.hint, camera)

    def _mark(self, marks: Marks, frame: Frame) -> None:
        """New marks sweep across the world, which draws the eye and spreads the work."""
        if marks != self._marks and frame.timeline.progress("draw") == 1:
            self._old_marks, self._marks = self._marks, marks
            frame.timeline.start("sweep", 0.12)


def _arrow_in(happened: Sequence[Event]) -> Arrow | None:
    return next(filter(None, map(arrow_for, happened)), None)


def _choice_marks(board: BoardSnapshot) -> Marks:
    lit = frozenset(board.lit)
    if capital := proposed_capital(board.selection):
        land = board.state.board.find(capital)
        return Marks(aimed_at=frozenset([land]), source=land)
    return Marks(lit, frozenset() if board.source is None else lit, board.source)


def _battle_marks(state: State) -> Marks:
    if state.battle and not state.closing:
        return Marks(aimed_at=frozenset([state.battle.target]), source=state.battle.source)
    return Marks()


def _paint_neighbours(scene: Scene, state: State, land: int, camera: Camera) -> None:
    """Ring the label of each territory that can be attacked from this one, and light the routes."""
    name = camera.board.names[land]
    for route in camera.chart.routes:
        if name == route.between[0] or (name == route.between[1] and not route.one_way):
            for line in route.lines:
                image, corner = _lit_route(tuple(line))
                scene.put(image, *camera.to_scene(*corner))
    _paint_rings(scene, state, camera.board.neighbours[land], WHITE, camera)


def _hint_arrow(advice: Hint) -> Arrow | None:
    if len(advice.lands) < 2:
        return None
    return Arrow(advice.lands[0], advice.lands[1], BLACK, edge=YELLOW)


def _paint_hint(scene: Scene, state: State, advice: Hint, camera: Camera) -> None:
    """Ring where the armies would go, and say how many."""
    _paint_rings(scene, state, advice.lands[-1:], YELLOW, camera)
    if advice.armies:
        in_all = isinstance(advice.move, Occupy)  # counting those that have had to move already
        text = f"{'=' if in_all else '+'}{advice.armies}"
        label = _label_box(state, advice.lands[-1], camera)
        width = BOLD.width(text) + 5
        x = min(label.centre[0] - width // 2, scene.size[0] - width)
        tag = Box(x, label.bottom + 2, width, 11)
        scene.fill(tag, BLACK)
        scene.fill(tag.inset(1), YELLOW)
        scene.write(BOLD, text, tag.x + 3, tag.y + 2, BLACK)


def _paint_rings(
    scene: Scene, state: State, lands: Iterable[int], ink: str, camera: Camera
) -> None:
    for land in lands:
        box = _label_box(state, land, camera).inset(-3)
        scene.put(_ring((box.width, box.height), ink), box.x, box.y)


def _label_box(state: State, land: int, camera: Camera) -> Box:
    return labels.covered(camera.label_box(land), state.armies[land])


@lru_cache(maxsize=8)
def _ring(size: Point, ink: str) -> Image.Image:
    image = Image.new("RGBA", size)
    for inset, colour, width in (0, BLACK, 3), (1, ink, 1):
        edges = inset, inset, size[0] - 1 - inset, size[1] - 1 - inset
        ImageDraw.Draw(image).rounded_rectangle(edges, 5 - inset, outline=colour, width=width)
    return image


@lru_cache(maxsize=32)
def _lit_route(line: tuple[int, ...]) -> tuple[Image.Image, Point]:
    """A route as an unbroken line, and where its corner goes on the chart."""
    xs, ys = line[::2], line[1::2]
    left, top = min(xs) - 2, min(ys) - 2
    image = Image.new("RGBA", (max(xs) - left + 3, max(ys) - top + 3))
    corners = [(x - left, y - top) for x, y in zip(xs, ys, strict=True)]
    for colour, width in (BLACK, 4), (YELLOW, 2):
        ImageDraw.Draw(image).line(corners, colour, width)
    return image, (left, top)
