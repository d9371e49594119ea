"""The board: territories in their owners' colours, and the armies on them."""

from functools import lru_cache
from typing import NamedTuple

from ....models.risk.board import Board
from ....models.risk.state import State
from ...scene import Box, Point, Scene
from ..charts.chart import Chart
from ..ega import DARK_GREY, WHITE
from ..players import ink_of
from . import arrows, fills
from .arrows import Arrow
from .camera import Camera
from .fills import Fill
from .labels import label


class Marks(NamedTuple):
    """Marks are what is picked out on the board."""

    lit: frozenset[int] = frozenset()  # worth a click
    aimed_at: frozenset[int] = frozenset()
    source: int | None = None
    only: frozenset[int] = frozenset()  # if there are any, all other territories are dimmed

    def sweeping(self, before: "Marks", reach: int) -> "Marks":
        """These marks on the territories up to `reach`, and the earlier ones on the rest."""

        def mixed(new: frozenset[int], old: frozenset[int]) -> frozenset[int]:
            return frozenset(
                {land for land in new if land < reach} | {land for land in old if land >= reach}
            )

        return self._replace(
            lit=mixed(self.lit, before.lit), aimed_at=mixed(self.aimed_at, before.aimed_at)
        )


def paint(
    scene: Scene,
    state: State,
    marks: Marks,
    flashing: int | None,
    patterned: bool,
    drawn: float,
    camera: Camera,
    arrow: Arrow | None = None,
) -> None:
    """As `drawn` rises to 1, the board draws itself: the land and its names, then the armies."""
    names, seats = state.board.names, set(state.owners)
    plain = {seat: Fill(ink_of(state, seat), patterned=patterned) for seat in seats}
    owned = [plain[owner] for owner in state.owners[: int(len(names) * drawn / 0.6)]]
    filled = [
        fill._replace(shaded=True) if land in marks.aimed_at else fill
        for land, fill in enumerate(owned)
    ]
    if marks.only:
        filled = [
            fill if land in marks.only else Fill(DARK_GREY) for land, fill in enumerate(filled)
        ]
    if flashing is not None and flashing < len(owned):
        flash = DARK_GREY if owned[flashing].ink == WHITE else WHITE
        filled[flashing] = Fill(flash, flashing in marks.aimed_at)
    fills.paint(scene, filled, camera)
    if arrow:  # under the labels, so that it hides no figure
        arrows.paint(scene, arrow, camera)
    with_armies = len(names) * (drawn - 0.6) / 0.4
    dx, dy = camera.to_scene(0, 0)
    for land, size, (x, y) in _labels_in(camera.chart, camera.window, camera.board):
        if land < len(owned):
            armies, ink = state.armies[land] if land < with_armies else 0, owned[land].ink
            image = label(names[land], armies, ink, land in marks.lit, land == marks.source, size)
            width, height = image.size
            scene.put(image, x + dx - width // 2, y + dy - height // 2)


@lru_cache(maxsize=1)
def _labels_in(chart: Chart, window: Box, board: Board) -> list[tuple[int, Point, Point]]:
    """Each territory whose label is in view, with the label's size and its middle."""
    boxes = enumerate(chart.boxes[name] for name in board.names)
    return [(land, box[2:], box.centre) for land, box in boxes if box.meets(window)]
