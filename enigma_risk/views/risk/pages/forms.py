"""The forms that say who plays: the set-up of a new game, and the seats of a running one."""

from collections.abc import Sequence
from math import ceil

from ....controllers.actions import Action, Cancel, Confirm
from ....controllers.risk.pages.form import SUBMIT, Row, StepLevel
from ....controllers.risk.pages.new_game import (
    BOARD,
    COUNT,
    GAME,
    OPTIONS,
    RIVALS,
    BrowseBoards,
    ChooseColour,
    ChooseGame,
    ChooseRivals,
    NewGameSnapshot,
    SeatPlayers,
    ShowGenerals,
    ShowOptions,
)
from ....controllers.risk.pages.seats import SeatsSnapshot
from ....controllers.risk.setup import GUEST, SITTERS, is_computer, shown_name
from ....models.names import LONGEST
from ....models.risk.named_games import BY_NAME, name_of
from ....models.risk.players import COLOURS, PERSON, SEATS, Player
from ... import text_field
from ...frame import Frame
from ...scene import Box, Scene
from .. import ega
from ..ega import BLACK, BLUE, CYAN, DARK_GREY, GREY, INKS, LIGHT_BLUE, LIGHT_CYAN, TEXT, WHITE
from ..teams import banner, team_name
from . import form_parts as parts
from .options import changed_rules

_PITCH = 17
_LEFT, _RIGHT = 108, 612  # of what the rows offer
_COLOUR, _LEVEL = 290, 424  # where those columns of a seat begin
_NAME_WIDTH = 8 * LONGEST
_PLURALS = {PERSON: "people", GUEST: "guests"}
_INVITING = (
    "Enter makes an invitation, to send to your guests. F1 gives the rules.\n"
    "To change anything first, click it or go there with ↑ ↓."
)
_SEAT_ADVICE = (
    "Type a name if you like. ← → pick a colour, or swap it with its owner.\n"
    "Tab changes who plays the seat."
)
_ADVICE: dict[Row, str] = {
    COUNT: "How many play, counting you and the computers. You can press 2 to 6.",
    RIVALS: "Who plays every seat but the first: people at this machine, computers of one "
    "strength, or guests at other machines. You can press a first letter.",
    GAME: "F1 gives the rules of this game in full.",
    BOARD: "Enter or B shows the boards, and your own Conquest and Domination maps.",
    OPTIONS: "Enter or O shows every rule, to mix as you like.",
    SUBMIT: "Enter starts the game, and F1 gives its rules.\n"
    "To change a name, or anything else, click it or go there with ↑ ↓.",
}


def paint_new_game(scene: Scene, form: NewGameSnapshot, frame: Frame) -> None:
    """Every seat has its line, taken or not, so that nothing moves under the pointer."""
    box = parts.window(scene, form.title.upper(), 330)
    _players(scene, form, box.y + 16)
    gallery = Box(_RIGHT - 92, box.y + 14, 92, 14)
    ega.button(scene, ShowGenerals(), "GENERALS", gallery, frame.pointed)
    top = box.y + 58
    parts.rule(scene, top - 6)
    for seat in range(SEATS[-1]):
        y = top + _PITCH * seat
        if seat < len(form.seats):
            _seat(scene, seat, form.seats, form.row, y, frame, form.rules.team_of(seat))
            _name_field(scene, form, seat, y, frame)
            for colour, chip in _chips(scene, COLOURS, form.seats[seat].colour, y, frame).items():
                scene.spot(ChooseColour(seat, colour), chip)
        else:
            _empty_seat(scene, seat, y, frame)
    y = top + _PITCH * SEATS[-1] + 8
    parts.rule(scene, y - 6)
    _games(scene, form, y, frame)
    board = f"{form.board.title}, {len(form.board)} territories"
    _opener(scene, BOARD, BrowseBoards(), board, form.row, y + 55, frame)
    _opener(
        scene,
        OPTIONS,
        ShowOptions(),
        changed_rules(form.rules) or "No rule changed",
        form.row,
        y + 55 + _PITCH,
        frame,
    )
    inviting = any(seat.level == GUEST for seat in form.seats)
    advice = _INVITING if inviting and form.row == SUBMIT else _ADVICE.get(form.row, _SEAT_ADVICE)
    if isinstance(frame.pointed, ShowGenerals):
        advice = _about_general(form, frame.pointed.seat)
    _foot(scene, box, form.notice or advice, "INVITE" if inviting else "START", form.row, frame)


def _about_general(form: NewGameSnapshot, seat: int | None) -> str:
    if seat in range(len(form.seats)) and (general := form.seats[seat or 0].in_command):
        return f"{general.title}. {general.description}"
    return "A shows the eight generals. Each has a way of playing, and can take any seat."


def paint_seats(scene: Scene, form: SeatsSnapshot, frame: Frame) -> None:
    box = parts.window(scene, "SEATS", 22 + parts.FOOT + _PITCH * len(form.seats))
    for seat, player in enumerate(form.seats):
        y = box.y + 18 + _PITCH * seat
        _seat(scene, seat, form.seats, form.row, y, frame)
        scene.write(TEXT, TEXT.clipped(player.name, _NAME_WIDTH), _LEFT + 4, y, INKS[player.colour])
        _chips(scene, [player.colour], player.colour, y, frame)
    advice = "A computer can take over from someone who leaves, and hand back later."
    _foot(scene, box, advice, "RESUME", form.row, frame)


def _foot(scene: Scene, box: Box, advice: str, submit: str, focus: Row, frame: Frame) -> None:
    parts.advice(scene, box, advice, frame)
    enter = "next" if isinstance(focus, int) else "open" if focus in (BOARD, OPTIONS) else ""
    keys = f"↑ ↓ move   ← → change   Enter {enter or submit.lower()}   Esc back"
    parts.buttons(scene, box, keys, {Cancel(): "BACK", Confirm(): submit}, frame.pointed)


def _players(scene: Scene, form: NewGameSnapshot, y: int) -> None:
    parts.row(scene, COUNT, "Players", form.row, y)
    counts: dict[Action, str] = {SeatPlayers(count): str(count) for count in SEATS}
    parts.choices(scene, counts, SeatPlayers(len(form.seats)), (_LEFT, y), padding=20)
    parts.row(scene, RIVALS, "Rivals", form.row, y + _PITCH)
    levels: dict[Action, str] = {
        ChooseRivals(level): _PLURALS.get(level, level) for level in SITTERS
    }
    parts.choices(scene, levels, ChooseRivals(form.rivals), (_LEFT, y + _PITCH), padding=20)


def _seat(
    scene: Scene,
    seat: int,
    seats: Sequence[Player],
    focus: Row,
    y: int,
    frame: Frame,
    team: int | None = None,
) -> None:
    """Its label or its team's banner, and who plays it, between two arrows."""
    parts.row(scene, seat, f"Player {seat + 1}" if team is None else "", focus, y)
    if team is not None:
        flag = banner(team, ega.BOLD, team_name(team).upper())
        scene.put(flag, parts.MARGIN + 30 - flag.width // 2, y + 1)
    box, level = Box(_LEVEL, y - 1, _RIGHT - _LEVEL, 15), seats[seat].level
    scene.fill(scene.spot(StepLevel(seat, 1), box), BLUE)
    person = "you" if [each.level for each in seats].count(PERSON) == 1 else PERSON
    who, ink = (person, WHITE) if level == PERSON else (f"{level} computer", LIGHT_CYAN)
    if level == GUEST:
        who, ink = "a guest, elsewhere", ega.LIGHT_GREEN
    scene.write(TEXT, who, box.centre[0], y, ink, 0.5)
    scene.spot(StepLevel(seat, -1), box._replace(width=28))
    for step, arrow, x in (-1, "◄", box.x + 6), (1, "►", box.right - 14):
        lit = frame.pointed == StepLevel(seat, step)
        scene.write(TEXT, arrow, x, y, WHITE if lit else LIGHT_BLUE)


def _empty_seat(scene: Scene, seat: int, y: int, frame: Frame) -> None:
    action = SeatPlayers(seat + 1)
    scene.spot(action, parts.line(y)._replace(width=_COLOUR - parts.MARGIN))
    ink = GREY if frame.pointed == action else DARK_GREY
    scene.write(TEXT, f"Player {seat + 1}", parts.MARGIN, y, ink)
    scene.write(TEXT, "+ add", _LEFT + 4, y, ink)


def _name_field(scene: Scene, form: NewGameSnapshot, seat: int, y: int, frame: Frame) -> None:
    name, colour, level, _ = player = form.seats[seat]
    if level == GUEST:
        scene.write(TEXT, "as they choose", _LEFT + 4, y, GREY)
        return
    editing, inside = seat == form.row, Box(_LEFT + 4, y, _NAME_WIDTH + 8, TEXT.height)
    scene.fill(Box(_LEFT, y - 1, _NAME_WIDTH + 12, 15), BLUE)
    if not name:
        ink = INKS[colour] if player.general else GREY
        scene.write(TEXT, shown_name(player), inside.x + 8 * editing, y, ink)
        if is_computer(player):
            habit = player.in_command.habit if player.in_command else "pick a general"
            ink = WHITE if frame.pointed == ShowGenerals(seat) else CYAN
            width = ega.NARROW.width(habit) + 8
            scene.write(ega.NARROW, habit, inside.right - 4, y + 4, ink, 1)
            scene.spot(ShowGenerals(seat), inside._replace(x=inside.right - width, width=width))
        else:
            scene.write(ega.NARROW, "type a name", inside.right - 4, y + 4, CYAN, 1)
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
        chip = box.inset(3 if colour == chosen else 5)
        scene.put(ega.swatch(chip[2:], INKS[colour], frame.choices.colour_aid), chip.x, chip.y)
    return boxes


def _games(scene: Scene, form: NewGameSnapshot, y: int, frame: Frame) -> None:
    """Their names in two lines, and beneath them what the chosen one is, or the one pointed at."""
    parts.row(scene, GAME, "Game", form.row, y)
    chosen, columns = name_of(form.rules), ceil(len(BY_NAME) / 2)
    width = (_RIGHT - _LEFT + 3) // columns
    for number, name in enumerate(BY_NAME):
        line, column = divmod(number, columns)
        box = Box(_LEFT + column * width, y - 1 + line * _PITCH, width - 3, 15)
        scene.fill(scene.spot(ChooseGame(name), box), CYAN if name == chosen else BLUE)
        ink = WHITE if frame.pointed == ChooseGame(name) else LIGHT_CYAN
        scene.write(TEXT, name, box.centre[0], box.y + 1, BLACK if name == chosen else ink, 0.5)
    shown = frame.pointed.name if isinstance(frame.pointed, ChooseGame) else chosen
    about = BY_NAME[shown].line if shown in BY_NAME else "House rules, as you set them in Options."
    scene.write(TEXT, about, _LEFT + 4, y + 2 * _PITCH + 1, WHITE if shown == chosen else GREY)


def _opener(
    scene: Scene, row: str, action: Action, text: str, focus: Row, y: int, frame: Frame
) -> None:
    """A row that shows a choice, and opens the page on which it is made."""
    parts.row(scene, row, row.title(), focus, y)
    scene.spot(action, parts.line(y))
    button = Box(_RIGHT - 76, y - 1, 76, 14)
    scene.write(TEXT, TEXT.clipped(text, button.x - _LEFT - 12), _LEFT + 4, y, LIGHT_CYAN)
    ega.button(scene, action, "CHANGE", button, frame.pointed)
