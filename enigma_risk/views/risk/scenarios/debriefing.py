"""How a scenario ended: the verdict, the medals, and the rival's last word."""

from ....controllers.actions import Action, Cancel, RunCommand
from ....controllers.calendar import CopyResult
from ....controllers.risk.pages.ending import Rematch
from ....controllers.risk.scenarios.debriefing import DebriefingSnapshot
from ....models.days import date_of
from ....models.risk import aims
from ....models.risk.scenarios import medals
from ....models.risk.scenarios.progress import AIDS
from ...frame import Frame
from ...scene import Box, Scene
from .. import ega, portraits
from ..artwork import BURNING, FROZEN, logo
from ..ega import BLACK, GREY, LIGHT_CYAN, NARROW, TEXT, WHITE, YELLOW
from ..pages import result
from . import parts
from .figures import large_medal

_MEDALS = Box(84, 110, 472, 112)
_PITCH = 150


def paint(scene: Scene, page: DebriefingSnapshot, frame: Frame) -> None:
    scenario, state, won = page.scenario, page.state, page.earned[0]
    progress, day = frame.timeline.progress("fireworks"), date_of(scenario.key)
    scene.fill(Box(0, 0, *ega.SIZE), BLACK)
    (result.fireworks if won else result.rain)(scene, progress)
    banner = logo("VICTORY", 6, BURNING) if won else logo("DEFEAT", 6, FROZEN)
    scene.put(banner, 320 - banner.width // 2, 18)
    verdict = f"{aims.verdict(state, scenario.aim)}, in round {state.round}."
    scene.write(TEXT, TEXT.clipped(verdict, 472), 320, 82, YELLOW if won else LIGHT_CYAN, 0.5)
    _medals(scene, page, progress)
    rival = scenario.rival
    parts.portrait(scene, rival, portraits.VEXED if won else portraits.PLEASED, 86, 236)
    scene.write(TEXT, parts.title_of(rival), 196, 238, ega.INKS[rival.colour])
    if remark := scenario.remarks.get("won" if won else "lost"):
        parts.fitted(scene, f"“{remark}”", Box(196, 258, 360, 56), WHITE)
    labels: dict[Action, str] = {
        RunCommand("replay"): "REPLAY",
        Rematch(): "AGAIN",
        CopyResult(): "COPY RESULT",
        Cancel(): "CALENDAR" if day else "CAMPAIGN MAP",
    }
    left = parts.buttons(scene, {action: labels[action] for action in page.offers}, frame)
    scene.write(NARROW, NARROW.clipped(_note(page), left - 16), 10, 332, LIGHT_CYAN)


def _medals(scene: Scene, page: DebriefingSnapshot, progress: float) -> None:
    """They are pinned on one after another."""
    ega.window(scene, _MEDALS, page.scenario.title.upper(), shadow=False)
    terms = medals.terms(page.scenario.feats, page.state)
    for number, (text, earned) in enumerate(zip(terms, page.earned, strict=True)):
        x = 320 + _PITCH * (2 * number + 1 - len(terms)) // 2
        shown = earned and progress >= (number + 1) / 6
        parts.centred_row(scene, [large_medal(number, shown)], x, _MEDALS.y + 15)
        lines = NARROW.wrapped(text, _PITCH - 10)[:3]
        scene.lines(NARROW, lines, x, _MEDALS.y + 80, 9, WHITE if shown else GREY, 0.5)


def _note(page: DebriefingSnapshot) -> str:
    if page.copied:
        return "The result is on the clipboard."
    if not page.counts:
        return "This game was practice, and changes no record."
    return AIDS.get(page.aid, "") * page.earned[0]
