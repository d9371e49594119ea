"""The gallery of generals, from which the seats are filled."""

from ....controllers.actions import Action, Confirm
from ....controllers.risk.pages.form import Focus
from ....controllers.risk.pages.generals import (
    COLUMNS,
    ChooseGeneral,
    DrawGeneral,
    GeneralsSnapshot,
)
from ....controllers.risk.setup import is_computer, shown_name
from ....models.risk.generals import GENERALS, General
from ....models.risk.players import SEATS
from ...frame import Frame
from ...scene import Box, Scene
from ..ega import BLACK, BLUE, DARK_GREY, GREY, INKS, LIGHT_CYAN, NARROW, TEXT, WHITE, YELLOW
from ..portraits import CALM, HEIGHT, PLEASED, WIDTH, portrait
from . import form_parts as parts

_ACROSS, _DOWN = WIDTH + 10, HEIGHT + 32
_KEYS = "Arrows look   Space chooses   Tab next seat"
_BUTTONS: dict[Action, str] = {
    ChooseGeneral(""): "NOBODY",
    DrawGeneral(): "BY LOT",
    Confirm(): "DONE",
}


def paint(scene: Scene, page: GeneralsSnapshot, frame: Frame) -> None:
    box = parts.window(scene, "GENERALS", 330)
    _seats(scene, page, box.y + 16)
    parts.rule(scene, box.y + 37)
    pointed = frame.pointed.key if isinstance(frame.pointed, ChooseGeneral) else ""
    for number, general in enumerate(GENERALS.values()):
        row, column = divmod(number, COLUMNS)
        place = Box(parts.MARGIN + 3 + _ACROSS * column, box.y + 47 + _DOWN * row, WIDTH, HEIGHT)
        _general(scene, general, page, place, general.key in (pointed, page.focus))
    left = parts.MARGIN + _ACROSS * COLUMNS + 8
    about = Box(left, box.y + 45, box.right - 18 - left, 2 * _DOWN)
    if shown := GENERALS.get(pointed or page.focus):
        scene.write(TEXT, shown.rank, about.x, about.y, WHITE)
        scene.write(TEXT, shown.name, about.x, about.y + 14, WHITE)
        words = about._replace(y=about.y + 36)
        scene.paragraph(TEXT, shown.description.replace(". ", ".\n\n"), words, LIGHT_CYAN)
    else:
        scene.paragraph(TEXT, "Point at a general to learn how they play.", about, GREY)
    parts.advice(scene, box, _advice(page), frame)
    parts.buttons(scene, box, _KEYS, _BUTTONS, frame.pointed)


def _seats(scene: Scene, page: GeneralsSnapshot, y: int) -> None:
    width = (parts.WIDTH - 40) // SEATS[-1]
    for seat, player in enumerate(page.seats):
        tab = scene.spot(Focus(seat), Box(parts.MARGIN + width * seat, y, width - 4, 16))
        paper, ink = (
            (INKS[player.colour], BLACK) if seat == page.seat else (BLUE, INKS[player.colour])
        )
        scene.fill(tab, paper)
        scene.label(TEXT, TEXT.clipped(shown_name(player), tab.width - 4), tab, ink)


def _general(scene: Scene, general: General, page: GeneralsSnapshot, box: Box, lit: bool) -> None:
    """One who has a seat is framed in its colour."""
    seated = [INKS[each.colour] for each in page.seats if each.general == general.key]
    chosen = page.seats[page.seat].general == general.key
    scene.fill(box.inset(-3 if seated else -1), seated[0] if seated else DARK_GREY)
    scene.fill(box.inset(-1 if seated else 0), BLACK)
    scene.put(portrait(general.key, PLEASED if chosen else CALM), box.x, box.y)
    plate = Box(box.x - 3, box.bottom + 3, WIDTH + 6, 14)
    scene.fill(plate, seated[0] if seated else BLACK)
    name = f"►{general.name}" if lit else general.name
    scene.label(TEXT, name, plate, BLACK if seated else YELLOW if lit else WHITE)
    scene.write(NARROW, general.habit, box.centre[0], plate.bottom + 1, GREY, 0.5)
    scene.spot(ChooseGeneral(general.key), box._replace(height=_DOWN - 8).inset(-3))


def _advice(page: GeneralsSnapshot) -> str:
    player, who = page.seats[page.seat], f"Player {page.seat + 1}"
    if not is_computer(player):
        return f"{who} is a person. Choosing a general hands that seat to a computer."
    if not (general := player.in_command):
        return f"{who} is a plain {player.level} computer. Choose a general for that seat."
    lot = "\nThat choice was by lot, and the next game will draw again." * page.drawn
    return f"{who} is {general.title}, playing at the {player.level} level.{lot}"
