"""A map's charts take a good part of a second to draw, so that is done in the background."""

from collections.abc import Callable
from functools import partial

from ....controllers.background import BackgroundWorker
from ....controllers.services import AppServices
from ....models.risk.state import State
from ...scene import Box, Scene
from ..charts.board_charts import charts_of
from ..charts.chart import Chart
from . import territories
from .camera import Camera


class ChartLoader:
    """Makes a camera for a board and a viewport, and then supplies its closer zooms."""

    def __init__(self, services: AppServices, changed: Callable[[], None]) -> None:
        self.busy = False
        self._worker = BackgroundWorker(services, changed)

    def load(
        self, state: State, viewport: Box, zoomed: bool, ready: Callable[[Camera], None]
    ) -> None:
        """`ready` is called once the board can be seen: whole, or if `zoomed` at every zoom.

        For a built-in chart, that is at once.
        """
        board, size = state.board, (viewport.width, viewport.height)

        def new_camera() -> Camera:
            charts = charts_of(board, size)
            return Camera(board, viewport, list(charts) if zoomed else [charts[0]], len(charts))

        def camera_with_caches() -> Camera:
            """A picture that nobody sees fills the caches, which halves the first real one."""
            camera, scene = new_camera(), Scene((viewport.right, viewport.bottom))
            territories.paint(scene, state, territories.Marks(), None, False, 1, camera)
            scene.picture()
            return camera

        def draw_the_rest(camera: Camera) -> None:
            ready(camera)
            self._worker.ask(lambda: list(charts_of(board, size)), partial(finish, camera))

        def finish(camera: Camera, charts: list[Chart]) -> None:
            self.busy = False
            camera.supply(charts)

        if board.plan is None:
            ready(new_camera())
        else:
            self.busy = True
            self._worker.ask(camera_with_caches, draw_the_rest)

    def stop(self) -> None:
        self.busy = False
        self._worker.drop()
