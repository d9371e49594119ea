"""The named games, as New Game and Quick Start both offer them."""

from ....controllers.actions import Action, Cancel
from ....controllers.risk.pages.form import Row
from ....controllers.risk.pages.new_game import (
    BOARD,
    GAMES,
    OPTIONS,
    BrowseBoards,
    ChooseGame,
    ShowOptions,
)
from ....controllers.risk.pages.quick_start import OPPONENTS, PlayAgainst, QuickStartSnapshot
from ....controllers.risk.setup import GamesSnapshot
from ...frame import Frame
from ...scene import Box, Scene
from .. import ega
from ..ega import BLACK, BLUE, CYAN, DARK_GREY, GREY, LIGHT_CYAN, LIGHT_RED, TEXT, WHITE, YELLOW
from . import form_parts as parts
from .form_parts import MARGIN, PITCH

HEIGHT = PITCH * (len(GAMES) + 2) + 4
_LINE = 132  # where what a game is begins


def paint(scene: Scene, games: GamesSnapshot, y: int, focus: Row | None, frame: Frame) -> None:
    """Without a `focus`, each row shows the key that chooses it."""

    def entry(row: Row, key: str, action: Action, label: str, text: str, ink: str) -> None:
        box = scene.spot(action, parts.line(y))
        if frame.pointed == action:
            scene.fill(box, BLUE)
        if focus is None:
            scene.write(TEXT, key, MARGIN - 10, y, YELLOW)
        elif row == focus:
            parts.pointer(scene, y)
        if chosen := label == games.chosen:
            scene.fill(Box(MARGIN + 2, y, _LINE - MARGIN - 10, 14), CYAN)
        scene.write(TEXT, label, MARGIN + 6, y, BLACK if chosen else ink)
        text_ink = WHITE if chosen else DARK_GREY if ink == DARK_GREY else GREY
        scene.write(TEXT, TEXT.clipped(text, box.right - _LINE), _LINE, y, text_ink)

    for number, (game, conflict) in enumerate(games.conflicts, 1):
        ink = DARK_GREY if conflict else CYAN
        entry(game.name, str(number), ChooseGame(game.name), game.name, conflict or game.line, ink)
        y += PITCH
    y += 4
    board = f"{games.board.title}, {len(games.board)} territories"
    entry(BOARD, "B", BrowseBoards(), "Board…", board, LIGHT_CYAN)
    y += PITCH
    house = games.chosen not in GAMES
    text = "House rules are in force." if house else "Change any single rule."
    entry(OPTIONS, "O", ShowOptions(), "Options…", text, LIGHT_CYAN)
    if house:
        scene.write(TEXT, text, _LINE, y, WHITE)


def paint_quick_start(scene: Scene, page: QuickStartSnapshot, frame: Frame) -> None:
    box = parts.window(scene, "QUICK START", HEIGHT + 108)
    paint(scene, page.games, box.y + 18, None, frame)
    y = box.y + HEIGHT + 28
    against = "one computer" if page.opponents == 1 else f"{page.opponents} computers"
    question = frame.refusal or f"You play {against}. How strong?"
    scene.write(TEXT, question, box.centre[0], y, LIGHT_RED if frame.refusal else YELLOW, 0.5)
    x = box.centre[0] - 54 * len(OPPONENTS) + 6
    for key, level in OPPONENTS.items():
        button = Box(x, y + 20, 96, 20)
        ega.button(scene, PlayAgainst(level), f"{key}  {level}", button, frame.pointed, TEXT)
        x += 108
    keys = "↑ ↓ choose a game   Enter plays normal   F1 its rules   Esc back"
    parts.buttons(scene, box, keys, {Cancel(): "BACK"}, frame.pointed)
