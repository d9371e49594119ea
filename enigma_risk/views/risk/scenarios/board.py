"""What a scenario adds to the board: its aim's line and flags, and a lesson's words."""

from PIL import Image

from ....models.risk import aims
from ....models.risk.aim import HERO
from ....models.risk.state import State
from ...scene import Box, Scene
from .. import ega
from ..board.camera import Camera
from ..ega import BLUE, LIGHT_CYAN, LIGHT_RED, WHITE, YELLOW
from ..players import ink_of
from .figures import figure
from .parts import fitted

LESSON_HEIGHT = 34


def phrases(seen: State) -> list[tuple[str, str]]:
    """For the goal's line: words, each with its ink."""
    if not (aim := seen.aim):
        return []
    told = [("AIM", LIGHT_CYAN)]
    for order, progress in aims.parts(seen, aim) or [aims.Part("survive")]:
        told += [(order[0].upper() + order[1:], WHITE)] + [(progress, YELLOW)] * bool(progress)
    if seen.ending:
        return told
    last = seen.round == aim.rounds
    when = "LAST ROUND" if last else f"ROUND {seen.round} OF {aim.rounds}"
    return [*told, (when, LIGHT_RED if last else LIGHT_CYAN)]


def signs(seen: State) -> dict[int, Image.Image]:
    """By territory: a flag on what must be taken, chequered until it is, and a shield to keep."""
    if not (aim := seen.aim):
        return {}

    ink = ega.SHADES[ink_of(seen, HERO)]
    quarry = [land for seat in aim.beat for land in seen.lands(seat)]
    found = dict.fromkeys([*aim.take, *quarry], figure("flag", WHITE, ega.BLACK))
    found |= dict.fromkeys(aims.held(seen, aim.take), figure("flag", ink, ink))
    found |= dict.fromkeys(aim.keep, figure("shield", ink))
    if aim.capital is None:
        return found | dict.fromkeys(aim.find, figure("query"))
    return found | {aim.capital: figure("crown")}


def paint_signs(scene: Scene, seen: State, camera: Camera) -> None:
    for land, sign in signs(seen).items():
        if (label := camera.label_box(land)).meets(camera.viewport):
            scene.put(sign, label.centre[0] + (12 if seen.rules.has_teams else 9), label.y - 2)


def paint_lesson(scene: Scene, words: str) -> None:
    """Along the foot of the scene."""
    box = Box(0, scene.size[1] - LESSON_HEIGHT, scene.size[0], LESSON_HEIGHT)
    scene.fill(box, BLUE)
    scene.put(figure("pigeon"), 4, box.y + 6)
    fitted(scene, words, Box(44, box.y + 3, box.width - 48, 28), WHITE)
