"""The campaign's map: a road round the world, which turns red as it is won."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from ....controllers.actions import Action, Cancel, Confirm
from ....controllers.risk.scenarios.campaign import CampaignSnapshot, ChooseStage, OpenScenario
from ....models.risk import aims
from ....models.risk.board import Board
from ....models.risk.scenarios.medals import MOST_MEDALS
from ....models.risk.scenarios.progress import Stage
from ...frame import Frame
from ...scene import Box, Point, Scene
from .. import ega, portraits
from ..charts.board_charts import charts_of
from ..charts.chart import dashes, trace
from ..charts.layout import USUAL_VIEW
from ..charts.masks import above, grown, only, stencil
from ..ega import BLACK, BOLD, DARK_GREY, GREY, LIGHT_CYAN, NARROW, TEXT, WHITE, YELLOW
from . import parts
from .figures import figure, medal

_PANEL = Box(0, 294, 640, 56)
_WAVES = ("##".ljust(24, "."), *"......", "##".center(26, ".")[:24], *"......")


class _Stop(NamedTuple):
    at: Point
    lands: str  # of the world, which turn red with it
    by: tuple[int, ...] = ()  # the bends of the road that leads to it, as x, y, x, y...


_STOPS = (
    _Stop((240, 92), "E4"),
    _Stop((278, 142), "E6 F1", (232, 112, 244, 132)),
    _Stop((354, 252), "F3 F5 F6", (276, 176, 300, 200, 336, 216)),
    _Stop((386, 172), "F2 F4 R8", (384, 232, 394, 204)),
    _Stop((582, 252), "U1 U2 U3 U4", (424, 200, 456, 232, 500, 252, 544, 258)),
    _Stop((528, 112), "R0 R2 R3 R4 R6 R7 R9 RA RB", (612, 216, 604, 176, 572, 140)),
    _Stop((412, 72), "E3 R1 R5", (504, 78, 460, 62)),
    _Stop((292, 42), "E1 E2 A5", (380, 44, 336, 32)),
    _Stop((136, 112), "A4 A6 A8", (240, 30, 196, 48, 164, 80)),
    _Stop((64, 82), "A1 A2 A3 A7 A9", (104, 116, 78, 104)),
    _Stop((184, 212), "S1 S2 S3 S4", (48, 112, 64, 148, 108, 176, 146, 200)),
    _Stop((338, 102), "E5 E7", (228, 196, 268, 192, 312, 168, 332, 136)),
)
_SCENERY = (
    *(("mountains", 1, at) for at in [(84, 50), (92, 62), (150, 234), (556, 44), (446, 36)]),
    *(("mountains", 1, at) for at in [(464, 124), (478, 129), (492, 133)]),
    ("ship", 2, (190, 122)),
    ("serpent", 2, (432, 272)),
    ("compass", 2, (232, 240)),
)
# Each is an ink, and the ellipses that it shades.
_CLIMATES = {
    ega.YELLOW: [
        (262, 158, 440, 190),
        (424, 96, 516, 122),
        (548, 240, 612, 272),
        (72, 104, 112, 142),
    ],
    ega.LIGHT_GREEN: [(140, 190, 224, 232), (312, 200, 384, 236), (500, 150, 640, 228)],
    ega.WHITE: [(-200, -40, 840, 36), (170, -20, 270, 60)],
}


def paint(scene: Scene, page: CampaignSnapshot, frame: Frame) -> None:
    stages, pointed = page.stages, frame.pointed
    shown = pointed.number if isinstance(pointed, ChooseStage) else page.chosen
    world = next(each.scenario.board for each in stages if each.scenario.board.is_world)
    scene.put(_map(world, tuple((bool(each.medals), each.open) for each in stages)))
    for number, (stage, stop) in enumerate(zip(stages, _STOPS, strict=True)):
        _stop(scene, number, stage, stop.at, number == shown)
    x, y = _STOPS[shown].at
    scene.put(figure("pigeon"), x - 19, y - 30)
    _tally(scene, page)
    _panel(scene, page, shown, frame)


def _stop(scene: Scene, number: int, stage: Stage, at: Point, chosen: bool) -> None:
    box = Box(at[0] - 12, at[1] - 7, 24, 13)
    face = YELLOW if stage.medals else WHITE if stage.open else DARK_GREY
    if chosen:
        scene.fill(box.inset(-3), WHITE)
    scene.fill(box.inset(-1 - chosen), BLACK)
    scene.fill(box, face)
    scene.label(BOLD, str(number + 1), box, BLACK if stage.open else GREY)
    if stage.open:
        pips = [medal(n, n < stage.medals, "pip") for n in range(MOST_MEDALS)]
        parts.centred_row(scene, pips, at[0], box.bottom + 2)
    scene.spot(ChooseStage(number), box.inset(-8))


def _tally(scene: Scene, page: CampaignSnapshot) -> None:
    box = Box(8, 236, 116, 48)
    ega.window(scene, box, "CAMPAIGN", YELLOW)
    if page.counted:
        won, most = sum(each.medals for each in page.stages), MOST_MEDALS * len(page.stages)
        scene.put(medal(2, True), box.x + 16, box.y + 16)
        scene.write(TEXT, f"{won} of {most}", box.x + 36, box.y + 16, WHITE)
        done = all(each.medals for each in page.stages)
        words = "The world is yours." if done else "medals"
        scene.write(NARROW, words, box.centre[0], box.y + 33, YELLOW if done else GREY, 0.5)


def _panel(scene: Scene, page: CampaignSnapshot, number: int, frame: Frame) -> None:
    stage, box = page.stages[number], _PANEL
    scenario, general = stage.scenario, stage.scenario.rival.general
    ega.window(scene, box, shadow=False)
    scene.put(portraits.portrait(general, part=portraits.FACE), 5, box.y + 3)
    end = scene.write(TEXT, f"{number + 1}. {scenario.title}", 76, box.y + 6, YELLOW)
    for n in range(MOST_MEDALS):
        scene.put(medal(n, n < stage.medals), end + 10 + 15 * n, box.y + 6)
    aim = aims.describe(page.openings[number], scenario.aim)
    scene.write(NARROW, aim, 76, box.y + 28, WHITE)
    ink = ega.LIGHT_RED if frame.refusal and not stage.open else LIGHT_CYAN
    scene.write(NARROW, _standing(page, number), 76, box.y + 40, ink)
    offers: dict[Action, str] = {OpenScenario(): "OPEN…", Cancel(): "BACK", Confirm(): "BRIEFING"}
    parts.buttons(scene, offers, frame, Box(0, box.y + 5, 628, 16))


def _standing(page: CampaignSnapshot, number: int) -> str:
    stage = page.stages[number]
    if not page.counted:
        return "Counting your medals…"
    if not stage.open:
        return f"Opens when you win scenario {number}, or lose it twice."
    if number + 1 == len(page.stages) and all(each.medals for each in page.stages):
        return "The Ministry asks where you would like to put it all."
    if stage.medals:
        return "Every medal is won." if stage.medals == MOST_MEDALS else "Won, with more to earn."
    if stage.scenario.lessons:
        return "A lesson. Old hands may pass it by."
    if stage.passable and number + 1 < len(page.stages):
        return "It keeps beating you, so you may pass it by."
    return f"Against {parts.title_of(stage.scenario.rival)}."


@lru_cache(maxsize=2)
def _map(world: Board, standings: tuple[tuple[bool, bool], ...]) -> Image.Image:
    """`standings` says of each stop whether it is won, and whether it is open."""
    regions = charts_of(world, USUAL_VIEW, False)[0].regions
    image, land = Image.new("RGB", regions.size, ega.BLUE), above(regions, 0)
    shore = grown(land)
    image.paste(ega.LIGHT_BLUE, mask=ega.dither(image.size, _WAVES))
    shallows = Image.new("1", image.size)
    shallows.paste(ega.dither(image.size, ega.CHECKER), mask=stencil(grown(grown(shore))))
    image.paste(ega.CYAN, mask=shallows)
    image.paste(BLACK, mask=stencil(shore))
    image.paste(ega.GREEN, mask=stencil(land))
    for ink, ellipses in _CLIMATES.items():
        for shrink, pattern in (0, ("#...", "..#.")), (5, ega.CHECKER):
            zone = Image.new("1", image.size)
            for left, top, right, foot in ellipses:
                edges = left + 2 * shrink, top + shrink, right - 2 * shrink, foot - shrink
                ImageDraw.Draw(zone).ellipse(edges, 1)
            dots = ImageChops.logical_and(zone, ega.dither(image.size, pattern))
            image.paste(ink, mask=ImageChops.logical_and(dots, stencil(land)))
    for stop, (won, _) in zip(_STOPS, standings, strict=True):
        numbers = [world.find(name) + 1 for name in stop.lands.split() if won]
        image.paste(ega.RED, mask=stencil(only(regions, numbers)))
    for name, zoom, at in _SCENERY:
        image.paste(thing := figure(name, zoom=zoom), at, thing)
    draw = ImageDraw.Draw(image)
    for (start, stop), (_, reached) in zip(pairwise(_STOPS), standings[1:], strict=True):
        road = list(trace([*start.at, *stop.by, *stop.at]))
        for ink, pen in (BLACK, 1), (YELLOW if reached else WHITE, 0):
            for x, y in road if reached else dashes(road, gap=5):
                draw.rectangle((x - pen, y - pen, x + 1 + pen, y + pen), ink)
    return image
