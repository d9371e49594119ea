"""A scenario's briefing: the position, the rival, the orders, the aim and the medals."""

from ....controllers.actions import Action, Cancel, Confirm
from ....controllers.risk.scenarios.briefing import BriefingSnapshot
from ....models.risk import aims, cards
from ....models.risk.aim import HERO
from ....models.risk.scenarios import medals
from ....models.risk.state import State
from ...frame import Frame
from ...scene import Box, Scene
from .. import ega, portraits
from ..ega import BLACK, GREY, LIGHT_CYAN, NARROW, TEXT, WHITE, YELLOW
from ..players import ink_of
from . import miniature, parts
from .figures import figure, medal

_MAP = Box(9, 41, 262, 156)
_KEY = Box(8, 198, 264, 13)
_RIVAL = Box(8, 214, 264, 104)
_ORDERS = Box(280, 40, 352, 178)
_INTELLIGENCE = Box(291, 188, 330, 27)
_AIM = Box(280, 226, 352, 92)


def paint(scene: Scene, page: BriefingSnapshot, frame: Frame) -> None:
    scenario, state = page.scenario, page.state
    scene.put(parts.wallpaper())
    scene.fill(Box(0, 0, 640, 33), BLACK)
    scene.write(TEXT, scenario.title, 10, 3, YELLOW, zoom=2)
    scene.write(NARROW, "By pigeon, from", 592, 8, GREY, 1)
    scene.write(NARROW, "Corporal Crumb", 592, 18, LIGHT_CYAN, 1)
    scene.put(figure("pigeon"), 599, 5)
    miniature.paint(scene, state, _MAP)
    _key(scene, state)
    _rival(scene, page)
    ega.window(scene, _ORDERS, shadow=False)
    ega.tab(scene, _ORDERS, "ORDERS", ega.CYAN)
    below = parts.fitted(scene, scenario.briefing, Box(291, 49, 330, 168), WHITE)
    if (general := scenario.rival.in_command) and below <= _INTELLIGENCE.y + 1:
        known = f"Intelligence on {scenario.rival.name}: {general.description}"
        parts.fitted(scene, known, _INTELLIGENCE, LIGHT_CYAN)
    _aim(scene, page)
    scene.fill(Box(0, 322, 640, 28), BLACK)
    offers: dict[Action, str] = {Cancel(): "BACK", Confirm(): "BEGIN"}
    left = parts.buttons(scene, {Confirm(): "TO THE BOARD"} if page.begun else offers, frame)
    scene.write(NARROW, NARROW.clipped(page.note, left - 16), 10, 332, LIGHT_CYAN)


def _key(scene: Scene, state: State) -> None:
    """Whose colour is which."""
    scene.fill(_KEY, BLACK)
    names = ["You", *(player.name for player in state.players[1:])]
    x, gap = _KEY.x + 2, 8 if len(names) < 5 else 3
    crowded = sum(NARROW.width(name) + gap for name in names) > _KEY.width
    for seat, name in enumerate(names):
        name = NARROW.clipped(name, _KEY.width // len(names) - gap) if crowded else name
        x = scene.write(NARROW, name, x, _KEY.y + 3, ink_of(state, seat)) + gap


def _rival(scene: Scene, page: BriefingSnapshot) -> None:
    rival, box = page.scenario.rival, _RIVAL
    scene.fill(box, BLACK)
    parts.portrait(scene, rival, portraits.CALM, box.x + 2, box.y + 2)
    words = Box(box.x + 106, box.y + 3, box.width - 108, 58)
    name = NARROW.clipped(f"{parts.title_of(rival)}, {rival.level}", words.width)
    scene.write(NARROW, name, words.x, words.y, ega.INKS[rival.colour])
    if remark := page.scenario.remarks.get("before"):
        parts.fitted(scene, f"“{remark}”", words.moved(0, 13), WHITE)
    rules = Box(box.x + 2, box.y + 78, box.width - 4, 26)
    scene.paragraph(NARROW, _rules(page.state), rules, GREY, leading=1)


def _rules(state: State) -> str:
    """Those that scenarios vary."""
    rules = state.rules
    told = ["Armies earn armies."] * rules.breeding
    told += ["They come after the attack."] * (not rules.places_first)
    told += ["The best die wins."] * (rules.dice_compared == 1)
    if worth := cards.next_set(state):
        told.append(f"Sets of cards rise, from {worth}.")
    else:
        told.append("Sets of cards bring 4 to 10." if rules.has_cards else "No cards.")
    far = "through your own land" if rules.fortifies_far else "to a neighbour"
    told.append(f"Fortify {far}." if rules.fortifies else "No fortifying.")
    told += [f"Your ally: {aims.players(state, state.allies(HERO))}."] * rules.has_teams
    return " ".join(told + ["Fog."] * rules.has_fog)


def _aim(scene: Scene, page: BriefingSnapshot) -> None:
    box, state = _AIM, page.state
    ega.window(scene, box, shadow=False)
    ega.tab(scene, box, "AIM AND MEDALS", YELLOW)
    aim = aims.describe(state, state.aim or page.scenario.aim)
    parts.fitted(scene, aim, Box(box.x + 10, box.y + 9, box.width - 24, 30), YELLOW)
    for number, terms in enumerate(medals.terms(page.scenario.feats, state)):
        y = box.y + 42 + 15 * number
        scene.put(medal(number, True), box.x + 10, y)
        parts.fitted(scene, terms, Box(box.x + 30, y, box.width - 38, 17), WHITE)
