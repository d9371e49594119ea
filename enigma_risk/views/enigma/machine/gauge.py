"""The I.Q. gauge: the rank's portrait, a needle, four drums, and Doctor Tock's clock."""

from functools import lru_cache
from math import cos, pi, sin
from typing import NamedTuple

from PIL import Image, ImageDraw

from ....models.enigma.scoring import RANKS, next_rank, rank
from ....models.enigma.state import Phase, State
from ....models.words import counted
from ...frame import Frame
from ...scene import Box, Scene, art
from .. import images, layout, mac

_FIGURES = 4
_NEEDLE = 44
_CLOCK_TILES = 4


class Leaf(NamedTuple):
    """A calendar's leaf, which stands in for the rank's portrait outside the campaign."""

    heading: str
    figure: int


def paint(scene: Scene, state: State, frame: Frame) -> None:
    if state.tally:
        before, turn = state.iq_before_tally, frame.timeline.progress("score")
    else:
        before, turn = state.iq + 1, frame.timeline.progress("tick")
    shown = state if turn else state._replace(iq=before)
    if state.campaign:
        title = rank(shown.iq).title
        scene.put(images.portrait(title), *layout.RANK_PORTRAIT[:2])
    else:
        title = "Free Play"
        paint_leaf(scene, Leaf("Code", state.screen), layout.RANK_PORTRAIT)
    scene.label(mac.BOLD, title, layout.RANK_PLATE, mac.BLACK)
    _iq(scene, before, state.iq, turn, mac.RED if state.ticks else mac.BLACK)
    if state.ticks:
        clock, shake = images.tile("clock", state.ticks % _CLOCK_TILES), 2 * sin(6 * pi * turn)
        scene.put(clock, layout.CLOCK.x + round(shake), layout.CLOCK.y)
        scene.fill(layout.GAUGE_NOTE, mac.RED)
    scene.label(mac.SMALL, _note(shown), layout.GAUGE_NOTE, mac.WHITE)


def paint_leaf(scene: Scene, leaf: Leaf, box: Box) -> None:
    scene.put(art("enigma/leaf", "RGB"), box.x, box.y)
    scene.label(mac.BOLD, leaf.heading, box._replace(y=box.y + 3, height=16), mac.WHITE)
    zoom = 3 if leaf.figure < 100 else 2 if leaf.figure < 10_000 else 1
    y = box.y + 41 - mac.BOLD.height * zoom // 2
    scene.write(mac.BOLD, str(leaf.figure), box.centre[0] + 1, y, mac.BLACK, 0.5, zoom)


def _iq(scene: Scene, before: int, after: int, turn: float, ink: str) -> None:
    """The needle and the drums, `turn` of the way from one I.Q. to another."""
    swung = _reading(before) + (_reading(after) - _reading(before)) * turn
    images.centred(scene, _needle(round(100 * swung)), *layout.NEEDLE_HUB)
    _drums(scene, before, after, turn, ink)


def _note(state: State) -> str:
    if state.ticks:
        return f"Hurry! The clock wants {counted(state.ticks, 'more point')}."
    if state.phase in (Phase.LOST, Phase.WON):
        return f"{counted(state.codes_broken, 'code')} broken, and the game is over."
    if state.phase is not Phase.GUESSING:
        return f"{counted(state.codes_broken, 'code')} broken so far."
    if not state.campaign:
        return f"Breaking it on this row earns {state.worth}."
    if earned := state.rank_at_stake:
        return f"Break it on this row to rank as {earned.title}."
    if goal := next_rank(state.iq):  # no win on this screen reaches it, so none can skip it
        return f"Next rank: {goal.title}, at I.Q. {goal.iq}"
    return "There is no higher rank. I checked."


def _drums(scene: Scene, before: int, after: int, turn: float, ink: str) -> None:
    x, y, width, height = layout.IQ_DRUMS
    pitch = width // _FIGURES
    for n, (old, new) in enumerate(
        zip(*(f"{iq:{_FIGURES}}"[-_FIGURES:] for iq in (before, after)), strict=True)
    ):
        images.drum(scene, Box(x + n * pitch, y, pitch - 1, height), old, new, turn, ink)


def _reading(iq: int) -> float:
    """From 0 to 1. The ranks are evenly spaced on the dial, however far apart their scores."""
    low, high = rank(iq), next_rank(iq)
    between = (iq - low.iq) / (high.iq - low.iq) if high else 0
    return (RANKS.index(low) + between) / (len(RANKS) - 1)


@lru_cache(maxsize=32)
def _needle(percent: int) -> Image.Image:
    image = Image.new("RGBA", (2 * _NEEDLE + 1, 2 * _NEEDLE + 1))
    draw = ImageDraw.Draw(image)
    across, up = -cos(pi * percent / 100), sin(pi * percent / 100)
    tip = _NEEDLE * (1 + across), _NEEDLE * (1 - up)
    base = [(_NEEDLE + side * up, _NEEDLE + side * across) for side in (-2, 2)]
    draw.polygon([tip, *base], mac.MAROON)
    draw.ellipse((_NEEDLE - 4, _NEEDLE - 4, _NEEDLE + 4, _NEEDLE + 4), "#FFCC33", mac.BLACK)
    return image
