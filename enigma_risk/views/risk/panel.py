"""The panel under the board, and the row of buttons over it."""

from ...controllers.risk.orders import FIGHTING, Orders
from ...controllers.risk.pacer import Pacer, computers_turn
from ...models.risk.players import PERSON
from ...models.risk.state import State
from ..scene import Box, Scene
from . import ega, prompts, words
from .ega import BLACK, BOLD, DARK_GREY, GREY, LIGHT_RED, NARROW, TEXT, WHITE, YELLOW
from .world import ink_of

PANEL = Box(0, 294, 640, 56)
_LEFT, _TEXT_WIDTH = 10, 484
_LINES = 299, 315, 331
_ROSTER = 499
BUTTON_TOP, _BUTTON_HEIGHT = 279, 12
_STEPPERS = {
    "Left": "-",
    "": "",
    "Right": "+",
    "Prior": "+10",
    "1": "1",
    "HALF": "HALF",
    "ALL": "ALL",
}


def paint(
    scene: Scene, state: State, news: str, refusal: str, prompt: str, patterned: bool
) -> None:
    ega.window(scene, PANEL, shadow=False)
    for y, text, ink in zip(
        _LINES, (refusal or news, prompt), (LIGHT_RED if refusal else WHITE, YELLOW), strict=False
    ):
        font = TEXT if TEXT.width(text) <= _TEXT_WIDTH else NARROW
        scene.write(font, font.clipped(text, _TEXT_WIDTH), _LEFT, y + (14 - font.height) // 2, ink)
    _roster(scene, state, patterned)


def command_line(scene: Scene, state: State, typed: str, cursor: bool, aside: str) -> None:
    who = f"{words.name(state, state.player)}> "
    x = scene.write(TEXT, who, _LEFT, _LINES[2], ink_of(state, state.player))
    x = scene.write(TEXT, TEXT.clipped(typed.upper(), _TEXT_WIDTH - x), x, _LINES[2], WHITE)
    if cursor:
        scene.fill(Box(x, _LINES[2] + 1, 8, 12), GREY)
    if x + 16 + TEXT.width(aside) <= _LEFT + _TEXT_WIDTH:
        scene.write(TEXT, aside, _LEFT + _TEXT_WIDTH - 2, _LINES[2], ega.LIGHT_CYAN, 1)


def buttons(scene: Scene, state: State, orders: Orders, pacer: Pacer, pointed: str | None) -> None:
    right = 636
    for spot, label in reversed(prompts.buttons(state, orders, pacer).items()):
        width = BOLD.width(label) + 10
        right -= width + 5
        ega.button(scene, spot, label, Box(right + 5, BUTTON_TOP, width, _BUTTON_HEIGHT), pointed)
    if not orders.allowed or orders.calling or computers_turn(orders.game):
        return
    x, steppers = 190, list(_STEPPERS.items())
    if state.phase in FIGHTING:  # the number is how many a blitz keeps
        scene.fill(Box(x, BUTTON_TOP, 38, _BUTTON_HEIGHT), BLACK)
        x, steppers = scene.write(BOLD, "KEEP", x + 3, BUTTON_TOP + 3, GREY) + 6, steppers[:3]
    for spot, label in steppers:
        box = Box(x, BUTTON_TOP, BOLD.width(label) + 10 if spot else 52, _BUTTON_HEIGHT)
        if spot:
            ega.button(scene, spot, label, box, pointed)
        else:
            scene.fill(box, BLACK)
            scene.write(BOLD, str(orders.amount), box.centre[0], box.y + 3, YELLOW, 0.5)
        x = box.right + (10 if spot == "Prior" else 4)


def _roster(scene: Scene, state: State, patterned: bool) -> None:
    """Each player's territories, armies and cards."""
    scene.fill(Box(_ROSTER - 3, PANEL.y + 3, 1, PANEL.height - 6), ega.CYAN)
    scene.spots["SEATS"] = Box(_ROSTER, PANEL.y, PANEL.right - _ROSTER, PANEL.height)
    seats = len(state.players)
    pitch = min(12, 48 // seats)
    top = PANEL.y + 4 + (48 - pitch * seats + pitch - 8) // 2
    held = [f" {len(hand)}c" * (state.rules.cards != "none") for hand in state.hands]
    totals = [f"{state.strength(seat)}a{held[seat]}" for seat in range(seats)]
    lands_right = 633 - 6 * max(map(len, totals)) - 4
    for seat, player in enumerate(state.players):
        y, lands = top + seat * pitch, state.owners.count(seat)
        ink = ink_of(state, seat) if lands else DARK_GREY
        x = _ROSTER
        if seat == state.player:
            scene.fill(Box(_ROSTER - 1, y, 136, 8), ink)
        if patterned:
            scene.put(ega.swatch((10, 7), ink_of(state, seat), True), x, y)
            x += 12
        ink = BLACK if seat == state.player else ink
        room = lands_right - NARROW.width(f"{lands}t") - x - 3
        level = "" if player.level == PERSON else f"·{player.level[0].upper()}"
        scene.write(
            NARROW, NARROW.clipped(player.name, room - NARROW.width(level)) + level, x + 1, y, ink
        )
        if lands:
            scene.write(NARROW, f"{lands}t", lands_right, y, ink, 1)
        scene.write(NARROW, totals[seat] if lands else "out", 633, y, ink, 1)
