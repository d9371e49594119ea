"""The hello screen, and its two questions."""

from collections.abc import Sequence

from ....controllers.actions import Cancel
from ....controllers.risk.pages.hello import ContinueGame, HelloPage, HelloSnapshot, HowManySnapshot
from ....controllers.risk.pages.new_game import SeatPlayers
from ....models.game import Summary
from ...frame import Frame
from ...scene import Box, Scene
from .. import ega
from ..artwork import backdrop, logo
from ..dice import die
from ..ega import BLACK, GREY, LIGHT_RED, NARROW, TEXT, WHITE, YELLOW

_COLUMNS = (
    {"Q": "Quick start", "N": "Start a new game", "R": "Restore a game", "H": "Read the rules"},
    {"A": "A campaign", "B": "Battle of the day", "I": "Invite friends", "J": "Join a friend"},
)
_ROWS = max(map(len, _COLUMNS))
_HEIGHT = max(110, 20 * _ROWS + 16)  # a longer menu pushes the title up
_MENU = Box(124, 318 - _HEIGHT, 392, _HEIGHT)


def paint_hello(scene: Scene, page: HelloSnapshot, frame: Frame) -> None:
    _title(scene)
    _menu(scene, frame)
    if page.in_progress:
        _continue(scene, page.in_progress, frame)


def paint_how_many(scene: Scene, page: HowManySnapshot, frame: Frame) -> None:
    _title(scene)
    ega.window(scene, _MENU)
    middle = _MENU.centre[0]
    question = frame.refusal or "How many will play?"
    scene.write(TEXT, question, middle, _MENU.y + 16, LIGHT_RED if frame.refusal else YELLOW, 0.5)
    for number, count in enumerate(page.counts):
        box = Box(middle - 114 + number * 48, _MENU.y + 40, 36, 22)
        if count == page.usual:
            scene.fill(Box(box.x - 2, box.y - 2, box.width + 6, box.height + 6), YELLOW)
        ega.button(scene, SeatPlayers(count), str(count), box, frame.pointed, TEXT)
    back = scene.spot(Cancel(), Box(middle - 60, _MENU.y + 86, 120, 14))
    ink = WHITE if frame.pointed == Cancel() else GREY
    scene.write(TEXT, "Esc goes back", middle, back.y, ink, 0.5)
    if page.usual:
        scene.write(NARROW, f"Enter takes {page.usual} again", middle, back.y - 10, GREY, 0.5)


def _menu(scene: Scene, frame: Frame) -> None:
    ega.window(scene, _MENU)
    pitch, width = (_HEIGHT - 15) // _ROWS, _MENU.width // 2 - 8
    top = _MENU.centre[1] - pitch * _ROWS // 2 + 1
    for column, entries in enumerate(_COLUMNS):
        for row, (key, label) in enumerate(entries.items()):
            action = HelloPage.keys[key]
            box = Box(_MENU.x + 8 + column * width, top + row * pitch, width, 20)
            if frame.pointed == action:
                scene.fill(box, ega.BLUE)
            ega.button(scene, action, key, Box(box.x + 6, box.y + 2, 28, 16), frame.pointed, TEXT)
            scene.write(TEXT, label, box.x + 46, box.y + 3, WHITE)
            scene.spot(action, box)


def _continue(scene: Scene, games: Sequence[Summary], frame: Frame) -> None:
    """In the place of the motto."""
    window, action = _MENU._replace(y=_MENU.y - 42, height=36), ContinueGame()
    ega.window(scene, window, line=YELLOW)
    box = Box(window.x + 8, window.y + 8, window.width - 16, 20)
    if frame.pointed == action:
        scene.fill(box, ega.BLUE)
    ega.button(scene, action, "C", Box(box.x + 6, box.y + 2, 28, 16), frame.pointed, TEXT)
    x = scene.write(TEXT, "Continue", box.x + 46, box.y + 3, YELLOW) + 12
    which = games[0].progress if len(games) == 1 else f"one of {len(games)} games in progress"
    font = TEXT if TEXT.width(which) <= box.right - x else NARROW
    y = box.y + 3 + (TEXT.height - font.height) // 2
    scene.write(font, font.clipped(which, box.right - x), x, y, WHITE)
    scene.spot(action, box)


def _title(scene: Scene) -> None:
    scene.put(backdrop())
    scene.put(logo("RISK", 12), 320 - logo("RISK", 12).width // 2, _MENU.y - 152)
    banner = Box(152, _MENU.y - 40, 336, 20)
    scene.fill(banner, BLACK)
    scene.write(TEXT, "T H E   W O R L D   I S   Y O U R S", 320, banner.y + 3, YELLOW, 0.5)
    for face, attacker, x, y in (
        ("6", True, 38, 228),
        ("4", True, 8, 268),
        ("5", True, 64, 276),
        ("3", False, 536, 232),
        ("2", False, 572, 272),
    ):
        scene.put(die(face, attacker, zoom=2), x, y)
    scene.fill(Box(0, 334, 640, 16), BLACK)
    credit = "A tribute to Russell Fleming's EGA Risk of 1986.  Two to six players."
    scene.write(NARROW, credit, 320, 339, GREY, 0.5)
