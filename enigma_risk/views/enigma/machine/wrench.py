"""A monkey wrench in flight over the whole machine, and the window of whoever threw it."""

from functools import lru_cache

from PIL import Image

from ....models.enigma.events import WrenchStruck
from ....models.enigma.state import Wrench
from ...scene import Box, Point, Scene
from ...timeline import Timeline
from .. import layout, mac
from ..images import centred, portrait, tile_at
from ..remarks import THROWER_OF

# Clear of the colour buttons, which go on working while the thrower gloats.
_THROWER = Box(481, 141, 130, 128 + mac.TITLE_BAR + 1)
_ZOOM = 0.1  # the share of the gloating that the window takes to open, and to close
_ARC = 80  # how far above a straight line the wrench flies
_SPINS = 2


def paint(scene: Scene, struck: WrenchStruck, lights: int, timeline: Timeline) -> None:
    if not timeline.playing("gloat"):
        return
    _thrower(scene, THROWER_OF[struck.wrench], timeline.progress("gloat"))
    (from_x, from_y), (x, y) = _THROWER.centre, _target(struck, lights)
    if (t := timeline.progress("flight")) < 1:
        height = from_y + (y - from_y) * t - _ARC * 4 * t * (1 - t)
        centred(scene, tile_at("wrench", _SPINS * t % 1), from_x + (x - from_x) * t, height)
    elif (t := timeline.progress("fall")) < 1:
        drop = scene.size[1] * t * (2 * t - 1)  # it bounces up first
        centred(scene, tile_at("wrench", 1 - t), x - 90 * t, y + 1.5 * drop)
        if t < 0.5:
            centred(scene, tile_at("bang", 2 * t), x, y)


def _thrower(scene: Scene, name: str, gloat: float) -> None:
    """A window that zooms open and shut, as the Finder's did."""
    shut = 1 - min(gloat, 1 - gloat) / _ZOOM
    if shut > 0:
        for step in 0.5, 0.75, 1:
            scene.outline(_THROWER.inset(int(60 * shut * step)), mac.GREY)
    else:
        content = mac.window(scene, _THROWER, name)
        scene.put(_close_up(name), content.x, content.y)


def _target(struck: WrenchStruck, lights: int) -> Point:
    return {
        Wrench.SKIP: layout.row(lights, len(struck.rows)).centre,
        Wrench.ERASE: (layout.COUNTERS.centre[0], layout.row(lights, len(struck.rows) // 2).y),
        Wrench.TICK: layout.NEEDLE_HUB,
    }[struck.wrench]


@lru_cache(maxsize=len(THROWER_OF))
def _close_up(name: str) -> Image.Image:
    return portrait(name).resize((128, 128), Image.Resampling.NEAREST)
