"""The forms that choose a game and who plays it: New Game, Quick Start and Seats."""

from collections.abc import Sequence

from ....controllers.actions import Action, Cancel, Confirm
from ....controllers.risk.pages.form import SUBMIT, ChooseLevel, Row
from ....controllers.risk.pages.new_game import (
    BOARD,
    GAMES,
    OPTIONS,
    BrowseBoards,
    ChooseColour,
    ChooseGame,
    NewGameSnapshot,
    ShowOptions,
)
from ....controllers.risk.pages.quick_start import OPPONENTS, PlayAgainst, QuickStartSnapshot
from ....controllers.risk.pages.seats import SeatsSnapshot
from ....controllers.risk.setup import GamesSnapshot
from ....models.names import LONGEST
from ....models.risk.players import COLOURS, LEVELS, Player
from ... import text_field
from ...frame import Frame
from ...scene import Box, Scene
from .. import ega
from ..ega import (
    BLACK,
    BLUE,
    CYAN,
    DARK_GREY,
    GREY,
    INKS,
    LIGHT_CYAN,
    LIGHT_RED,
    TEXT,
    WHITE,
    YELLOW,
)
from . import form_parts as parts
from .form_parts import MARGIN, PITCH

_SEAT_PITCH = 17
_NAME, _COLOUR, _LEVEL = 96, 270, 394  # where each column begins
_NAME_WIDTH = 8 * LONGEST
_SEAT_ADVICE = (
    "Type a name, or leave it. ← → pick a colour; a taken one is swapped.\n"
    "Tab gives the seat to a computer."
)
_ADVICE: dict[Row, str] = {
    BOARD: "Enter shows the boards, and your own Conquest and Domination maps.",
    OPTIONS: "Enter shows every rule, and the other ways to play, to mix as you like.",
    SUBMIT: "Enter starts the game. F1 gives its rules in full.",
}

_GAMES_HEIGHT = PITCH * (len(GAMES) + 2) + 4
_GAME_LINE = 132  # where what a game is begins


def paint_new_game(scene: Scene, form: NewGameSnapshot, frame: Frame) -> None:
    box = _window(scene, "NEW GAME", len(form.seats), _GAMES_HEIGHT + 9)
    y = box.y + 12
    for seat, player in enumerate(form.seats):
        y += _SEAT_PITCH
        _seat_row(scene, seat, player, form.row, y)
        _name_field(scene, form, seat, y, frame)
        for colour, chip in _chips(scene, COLOURS, player.colour, y, frame).items():
            scene.spot(ChooseColour(seat, colour), chip)
    scene.fill(Box(MARGIN, y + 20, parts.WIDTH - 40, 1), CYAN)
    _games(scene, form.games, y + 26, form.row, frame)
    usual = _SEAT_ADVICE if isinstance(form.row, int) else "Enter chooses this game."
    _foot(scene, box, form.notice or _ADVICE.get(form.row, usual), "START", form.row, frame)


def paint_seats(scene: Scene, form: SeatsSnapshot, frame: Frame) -> None:
    box = _window(scene, "SEATS", len(form.seats))
    for seat, player in enumerate(form.seats):
        y = box.y + 12 + _SEAT_PITCH * (seat + 1)
        _seat_row(scene, seat, player, form.row, y)
        scene.write(TEXT, TEXT.clipped(player.name, _NAME_WIDTH), _NAME + 4, y, INKS[player.colour])
        _chips(scene, [player.colour], player.colour, y, frame)
    advice = "A computer can take over from someone who leaves, and hand back later."
    _foot(scene, box, advice, "RESUME", form.row, frame)


def _window(scene: Scene, title: str, seats: int, more: int = 0) -> Box:
    box = parts.window(scene, title, 31 + parts.FOOT + _SEAT_PITCH * seats + more)
    for heading, x in ("Name", _NAME), ("Colour", _COLOUR), ("Played by", _LEVEL):
        scene.write(TEXT, heading, x + 4, box.y + 12, LIGHT_CYAN)
    return box


def _foot(scene: Scene, box: Box, advice: str, submit: str, focus: Row, frame: Frame) -> None:
    parts.advice(scene, box, advice, frame)
    label, bright = (f"► {submit}", Confirm()) if focus == SUBMIT else (submit, frame.pointed)
    keys = "↑ ↓ move   ← → change   Enter next   Esc back"
    parts.buttons(scene, box, keys, {Cancel(): "BACK", Confirm(): label}, bright)


def _seat_row(scene: Scene, seat: int, player: Player, focus: Row, y: int) -> None:
    parts.row(scene, seat, f"Player {seat + 1}", focus, y)
    levels: dict[Action, str] = {ChooseLevel(seat, level): level for level in LEVELS}
    parts.choices(scene, levels, ChooseLevel(seat, player.level), (_LEVEL, y), padding=4)


def _name_field(scene: Scene, form: NewGameSnapshot, seat: int, y: int, frame: Frame) -> None:
    name, colour, _ = form.seats[seat]
    editing, inside = seat == form.row, Box(_NAME + 4, y, _NAME_WIDTH + 8, TEXT.height)
    scene.fill(Box(_NAME, y - 1, _NAME_WIDTH + 12, 15), ega.BLUE)
    if not name:
        scene.write(TEXT, colour, inside.x + 8 * editing, y, GREY)
    if editing:
        text_field.paint(scene, form.name, inside, ega.field_style(INKS[colour]), frame.caret_lit())
    else:
        scene.write(TEXT, TEXT.clipped(name, _NAME_WIDTH), inside.x, y, INKS[colour])


def _chips(
    scene: Scene, colours: Sequence[str], chosen: str, y: int, frame: Frame
) -> dict[str, Box]:
    """Returns where each colour's chip is."""
    boxes = {colour: Box(_COLOUR + 2 + n * 20, y - 2, 20, 17) for n, colour in enumerate(colours)}
    for colour, box in boxes.items():
        if colour == chosen:
            ega.plate(scene, box, WHITE)
        chip = box.inset(3 if colour == chosen else 4)
        scene.put(ega.swatch(chip[2:], INKS[colour], frame.choices.colour_aid), chip.x, chip.y)
    return boxes


def _games(scene: Scene, games: GamesSnapshot, y: int, focus: Row | None, frame: Frame) -> None:
    """The named games. Without a `focus`, each row shows the key that chooses it."""

    def entry(row: Row, key: str, action: Action, label: str, text: str, ink: str) -> None:
        box = scene.spot(action, parts.line(y))
        if frame.pointed == action:
            scene.fill(box, BLUE)
        if focus is None:
            scene.write(TEXT, key, MARGIN - 10, y, YELLOW)
        elif row == focus:
            parts.pointer(scene, y)
        if chosen := label == games.chosen:
            scene.fill(Box(MARGIN + 2, y, _GAME_LINE - MARGIN - 10, 14), CYAN)
        scene.write(TEXT, label, MARGIN + 6, y, BLACK if chosen else ink)
        text_ink = WHITE if chosen else DARK_GREY if ink == DARK_GREY else GREY
        scene.write(TEXT, TEXT.clipped(text, box.right - _GAME_LINE), _GAME_LINE, y, text_ink)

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
        scene.write(TEXT, text, _GAME_LINE, y, WHITE)


def paint_quick_start(scene: Scene, page: QuickStartSnapshot, frame: Frame) -> None:
    box = parts.window(scene, "QUICK START", _GAMES_HEIGHT + 108)
    _games(scene, page.games, box.y + 18, None, frame)
    y = box.y + _GAMES_HEIGHT + 28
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
