"""The story of a finished game: territories and armies over time, and each player's dice."""

from functools import lru_cache
from math import expm1, log1p

from PIL import Image, ImageDraw

from ....controllers.actions import Confirm
from ....controllers.risk.pages.ending import StatisticsSnapshot
from ....models.risk.analysis.statistics import GameStatistics, Luck
from ....models.risk.mechanics.dice import FACES
from ...frame import Frame
from ...scene import Box, Scene
from .. import ega
from ..ega import BLUE, GREY, LIGHT_CYAN, NARROW, TEXT, WHITE, YELLOW
from ..players import ink_of
from ..teams import banner, team_of

_GRAPHS = {"TERRITORIES": Box(4, 10, 312, 162), "ARMIES": Box(324, 10, 312, 162)}
_DICE = Box(4, 186, 632, 146)
_HEADINGS = {"Faces 1 to 6": 262, "Dice": 322, "Armies won": 410, "Predicted": 496}


def paint(scene: Scene, page: StatisticsSnapshot, _: Frame) -> None:
    state, statistics = page
    scene.fill(Box(0, 0, *ega.SIZE), BLUE)
    scene.spot(Confirm(), Box(0, 0, *ega.SIZE))
    if statistics is None:
        scene.write(TEXT, "Counting…", 320, 168, WHITE, 0.5)
        return
    inks = tuple(ink_of(state, seat) for seat in state.seats)
    for figure, (title, box) in enumerate(_GRAPHS.items()):
        # Bred armies multiply, and would lie flat along an even scale until the last rounds.
        log = title == "ARMIES" and state.rules.breeding
        ega.window(scene, box, f"{title}, LOG SCALE" if log else title, shadow=False)
        plot = Box(box.x + 46, box.y + 16, box.width - 58, box.height - 36)
        top = _highest(statistics, figure)
        scene.put(_lines(statistics, figure, top, log, inks, plot), plot.x, plot.y)
        for share in 0, 0.5, 1:
            y = plot.bottom - int(share * (plot.height - 1)) - 4
            mark = expm1(log1p(top) * share) if log else top * share
            scene.write(NARROW, f"{mark:.0f}", plot.x - 3, y, GREY, 1)
        scene.write(NARROW, "Round 1", plot.x, plot.bottom + 4, GREY)
        scene.write(NARROW, f"Round {state.round}", plot.right, plot.bottom + 4, GREY, 1)
    ega.window(scene, _DICE, "THE DICE AGAINST CHANCE", shadow=False)
    for heading, x in _HEADINGS.items():
        scene.write(NARROW, heading, x, _DICE.y + 15, LIGHT_CYAN, 1)
    pitch = min(28, 114 // len(inks))
    for seat, luck in enumerate(statistics.luck):
        y = _DICE.y + 28 + seat * pitch
        x = _DICE.x + 14
        if (team := team_of(state, seat)) is not None:
            flag = banner(team, NARROW, str(team + 1))
            scene.put(flag, x + 7 - flag.width // 2, y + 1)
            x += 20
        scene.write(TEXT, TEXT.clipped(state.players[seat].name, 178 - x), x, y, inks[seat])
        _dice(scene, luck, y, inks[seat])
    footer = "Fair dice make one player in twenty lucky or unlucky.  Enter goes back."
    scene.write(TEXT, footer, 320, 335, YELLOW, 0.5)


def _dice(scene: Scene, luck: Luck, y: int, ink: str) -> None:
    thrown = luck.faces.total()
    for number, face in enumerate(FACES):
        height = min(16, round(54 * luck.faces[face] / max(1, thrown)))
        scene.fill(Box(190 + 12 * number, y + 14 - height, 10, height), ink)
    scene.fill(Box(186, y + 5, 78, 1), ega.DARK_GREY)  # where one in six reaches
    figures = f"{thrown:,}", f"{luck.won:,}", f"{luck.expected:,.1f}"
    for text, x in zip(figures, list(_HEADINGS.values())[1:], strict=True):
        scene.write(TEXT, text, x, y, WHITE, 1)
    ordinary = abs(luck.deviations) < 2
    verdict = "ordinary" if ordinary else "lucky" if luck.deviations > 0 else "unlucky"
    scene.write(TEXT, verdict, 530, y, GREY if ordinary else YELLOW)


@lru_cache(maxsize=2)
def _highest(statistics: GameStatistics, figure: int) -> int:
    return max(each[figure] for turn in statistics.standings for each in turn)


@lru_cache(maxsize=2)
def _lines(
    statistics: GameStatistics, figure: int, top: int, log: bool, inks: tuple[str, ...], box: Box
) -> Image.Image:
    image = Image.new("RGB", (box.width, box.height))
    right, bottom = box.width - 1, box.height - 2
    draw = ImageDraw.Draw(image)
    for quarter in range(4):
        draw.point([(x, bottom * quarter // 4) for x in range(0, right, 4)], ega.DARK_GREY)
    turns, scale = statistics.standings, log1p if log else float
    if len(turns) > box.width:  # one for each column of pixels
        turns = [turns[x * (len(turns) - 1) // right] for x in range(box.width)]
    for seat, ink in enumerate(inks):
        points = [
            (
                right * n // max(1, len(turns) - 1),
                bottom - int(bottom * scale(turn[seat][figure]) / scale(top)),
            )
            for n, turn in enumerate(turns)
        ]
        for thickness in 0, 1:
            draw.line([(x, y + thickness) for x, y in points], ink)
    draw.line([(0, 0), (0, bottom + 1), (right, bottom + 1)], GREY)
    return image
