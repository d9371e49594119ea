"""The pages before a game across machines: the invitation that a guest pastes, and the lobby."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from ....controllers.actions import Action, Cancel, Confirm
from ....controllers.background import BackgroundWorker
from ....controllers.risk.pages.form import Row
from ....controllers.risk.remote.join import JoinSnapshot, PasteInvitation
from ....controllers.risk.remote.lobby import (
    ADDRESS,
    COLOUR,
    HINTS,
    INVITATION,
    NAME,
    SAY,
    AllowHints,
    CopyInvitation,
    GuestsPart,
    HostsPart,
    LobbySnapshot,
    PickColour,
    SendRemark,
    TurnAway,
)
from ....controllers.services import AppServices
from ....models.risk.board import Board
from ....models.risk.named_games import BY_NAME, name_of
from ....models.risk.players import COLOURS
from ....models.risk.state import State
from ....models.words import counted
from ....remote.table import Holder, Table
from ... import text_field
from ...frame import Frame
from ...scene import Box, Scene
from .. import ega
from ..charts.thumbnail import thumbnail
from ..ega import (
    BLUE,
    CYAN,
    DARK_GREY,
    GREY,
    INKS,
    LIGHT_CYAN,
    LIGHT_GREEN,
    LIGHT_RED,
    NARROW,
    TEXT,
    WHITE,
    YELLOW,
)
from ..pages import form_parts as parts
from ..pages.options import changed_rules
from ..teams import banner
from . import chat

_LEFT, _RIGHT = 116, 612  # of what the rows offer
_PREVIEW = 176, 90
_PITCH = 17
_HOLDERS = {
    Holder.HOST: ("the host", GREY),
    Holder.GUEST: ("here", LIGHT_GREEN),
    Holder.AWAY: ("away", YELLOW),
}
_ADVICE: dict[Row, str] = {
    INVITATION: "Copy the invitation, and send it to your friends by any chat or mail. They choose "
    "Join a Friend, and paste it.",
    ADDRESS: "If a guest is outside your network or VPN, type the name or address by which they "
    "reach you. Add :PORT to change the port.",
    HINTS: "Whether the hard computer may suggest moves, to anyone who asks.",
    SAY: "Enter sends the line to everyone who has a seat.",
    NAME: "Type a name if you like. ← → pick a colour, and Enter takes a seat.",
    COLOUR: "← → pick one of the free colours.",
}


def paint_join(scene: Scene, page: JoinSnapshot, frame: Frame) -> None:
    box = parts.window(scene, "JOIN A FRIEND", 186)
    text = "The host sends you an invitation: one line, which begins with RISK.\nPaste it here."
    scene.paragraph(TEXT, text, Box(parts.MARGIN, box.y + 18, box.width - 40, 28), WHITE)
    field = Box(parts.MARGIN, box.y + 56, box.width - 124, 17)
    scene.fill(field, BLUE)
    inside = Box(field.x + 4, field.y + 2, field.width - 8, TEXT.height)
    text_field.paint(scene, page.invitation, inside, ega.field_style(WHITE), frame.caret_lit())
    paste = Box(field.right + 8, field.y, 76, 16)
    ega.button(scene, PasteInvitation(), "PASTE", paste, frame.pointed, TEXT)
    note = Box(parts.MARGIN, field.bottom + 8, box.width - 40, 70)
    if failure := frame.refusal or page.failure:
        font = TEXT if len(TEXT.wrapped(failure, note.width)) <= 5 else NARROW
        scene.paragraph(font, failure, note, LIGHT_RED)
    else:
        advice = "You see the rules and the board before you take a seat. To come back to a game "
        scene.paragraph(TEXT, advice + "that you have joined, use Restore Game.", note, YELLOW)
    labels = {Cancel(): "BACK", Confirm(): "JOIN"}
    parts.buttons(scene, box, "Enter joins   Esc back", labels, frame.pointed)


class LobbyPainter:
    def __init__(self, services: AppServices, changed: Callable[[], None]) -> None:
        self._worker = BackgroundWorker(services, changed)
        self._board: Board | None = None
        self._preview: Image.Image | None = None

    def paint(self, scene: Scene, page: LobbySnapshot, frame: Frame) -> None:
        start, table, part = page.start, page.table, page.part
        if not (start and table):
            _calling(scene, frame)
            return
        hosting = isinstance(part, HostsPart)
        box = parts.window(scene, "HOSTING A GAME" if hosting else "JOINING A GAME", 330)
        _game(scene, start, table, box.y + 14)
        top = box.y + 56
        parts.rule(scene, top - 5)
        for seat in range(len(table.players)):
            _seat(scene, page, table, seat, top + parts.PITCH * seat, frame)
        self._paint_board(scene, start.board, Box(_RIGHT - _PREVIEW[0], top - 1, *_PREVIEW))
        parts.rule(scene, top + 93)
        if isinstance(part, HostsPart):
            _hosts_rows(scene, page, part, table, top + 99, frame)
        else:
            _guests_rows(scene, page, part, top + 99, frame)
        if hosting or page.own:
            _chat(scene, page, table, top + 164, frame)
        _foot(scene, box, page, table, frame)

    def stop(self) -> None:
        self._worker.drop()

    def _paint_board(self, scene: Scene, board: Board, box: Box) -> None:
        if board is not self._board:
            self._board, self._preview = board, None
            self._worker.ask(partial(thumbnail, board, _PREVIEW), self._show)
        scene.fill(box, BLUE)
        if self._preview:
            scene.put(self._preview, box.x, box.y)

    def _show(self, preview: Image.Image) -> None:
        self._preview = preview


def _calling(scene: Scene, frame: Frame) -> None:
    box = parts.window(scene, "JOIN A FRIEND", 84)
    scene.write(TEXT, "Calling the host…", box.centre[0], box.y + 24, YELLOW, 0.5)
    parts.buttons(scene, box, "Esc stops", {Cancel(): "STOP"}, frame.pointed)


def _game(scene: Scene, start: State, table: Table, y: int) -> None:
    name, board = name_of(start.rules), start.board
    x = scene.write(TEXT, name, parts.MARGIN, y, WHITE)
    where = f"  {board.title}, {len(board)} territories"
    hints = "Hints are allowed." if table.hints else "No hints."
    scene.write(NARROW, hints, _RIGHT, y + 4, GREY, 1)
    scene.write(TEXT, TEXT.clipped(where, _RIGHT - x - NARROW.width(hints) - 8), x, y, LIGHT_CYAN)
    about = [BY_NAME[name].line] if name in BY_NAME else []
    lines = NARROW.wrapped(" ".join([*about, changed_rules(start.rules)]), _RIGHT - parts.MARGIN)
    scene.lines(NARROW, lines[:2], parts.MARGIN, y + 17, 9, GREY)


def _seat(scene: Scene, page: LobbySnapshot, table: Table, seat: int, y: int, frame: Frame) -> None:
    (name, colour, level), holder = table.players[seat][:3], table.holders[seat]
    may_turn_away = isinstance(page.part, HostsPart) and holder in (Holder.GUEST, Holder.AWAY)
    if page.row == seat:
        scene.write(TEXT, "►", parts.LEFT + 10, y, YELLOW)
    chip = Box(parts.MARGIN, y + 2, 14, 10)
    if page.start and (team := page.start.rules.team_of(seat)) is not None:
        flag = banner(team, NARROW, str(team + 1))
        scene.put(flag, chip.centre[0] - flag.width // 2, y + 1)
        chip = chip.moved(20, 0)
    if holder is Holder.OPEN:
        ega.plate(scene, chip, DARK_GREY)
        scene.write(TEXT, "An open seat, for a guest", chip.right + 8, y, DARK_GREY)
        return
    scene.put(ega.swatch(chip[2:], INKS[colour], frame.choices.colour_aid), chip.x, chip.y)
    scene.write(TEXT, TEXT.clipped(name, 202 - chip.right), chip.right + 8, y, INKS[colour])
    who, ink = _HOLDERS.get(holder, (f"{level} computer", LIGHT_CYAN))
    scene.write(TEXT, "you" if page.own == (seat,) else who, 220, y, ink)
    if may_turn_away:
        ega.button(scene, TurnAway(seat), "TURN AWAY", Box(336, y, 86, 12), frame.pointed)


def _hosts_rows(
    scene: Scene, page: LobbySnapshot, part: HostsPart, table: Table, y: int, frame: Frame
) -> None:
    parts.row(scene, INVITATION, "Invitation", page.row, y + 3)
    button = Box(_RIGHT - 76, y + 2, 76, 16)
    box = scene.spot(CopyInvitation(), Box(_LEFT, y - 1, button.x - _LEFT - 8, 23))
    scene.fill(box, BLUE)
    cut = 6 * ((box.width - 8) // NARROW.width("WWWWW-")) - 1  # after a whole group of letters
    shown = [part.invitation[:cut], NARROW.clipped(part.invitation[cut:], box.width - 8)]
    scene.lines(NARROW, shown, box.x + 4, y + 2, 10, LIGHT_CYAN)
    label = "COPIED" if part.copied else "COPY"
    ega.button(scene, CopyInvitation(), label, button, frame.pointed, TEXT)
    usual = f"this machine’s own, on port {part.port}"
    _field(scene, page, ADDRESS, y + 26, _RIGHT - _LEFT, usual, WHITE, frame)
    parts.row(scene, HINTS, "Hints", page.row, y + 26 + _PITCH)
    labels: dict[Action, str] = {AllowHints(False): "off", AllowHints(True): "allowed"}
    parts.choices(scene, labels, AllowHints(table.hints), (_LEFT, y + 26 + _PITCH), padding=20)


def _guests_rows(scene: Scene, page: LobbySnapshot, part: GuestsPart, y: int, frame: Frame) -> None:
    _field(scene, page, NAME, y + 8, 176, part.colour, INKS.get(part.colour, WHITE), frame)
    y += 12 + _PITCH
    parts.row(scene, COLOUR, "Colour", page.row, y)
    for number, colour in enumerate(COLOURS):
        box = Box(_LEFT + 30 * number, y - 2, 26, 18)
        if colour == part.colour:
            ega.plate(scene, box, WHITE)
        chip = box.inset(3 if colour == part.colour else 5)
        if colour in part.free:
            scene.put(ega.swatch(chip[2:], INKS[colour], frame.choices.colour_aid), chip.x, chip.y)
            scene.spot(PickColour(colour), box)
        else:
            ega.plate(scene, chip, DARK_GREY)


def _chat(scene: Scene, page: LobbySnapshot, table: Table, y: int, frame: Frame) -> None:
    parts.rule(scene, y - 4)
    lines = chat.lines_of(table.chat, _RIGHT - _LEFT)[-3:]
    chat.paint_lines(scene, lines, Box(_LEFT + 4, y + chat.PITCH * (3 - len(lines)), 0, 0))
    y += 3 * chat.PITCH + 2
    _field(scene, page, SAY, y, _RIGHT - _LEFT - 84, "", WHITE, frame)
    ega.button(scene, SendRemark(), "SEND", Box(_RIGHT - 76, y - 1, 76, 14), frame.pointed)


def _field(
    scene: Scene,
    page: LobbySnapshot,
    row: str,
    y: int,
    width: int,
    usual: str,
    ink: str,
    frame: Frame,
) -> None:
    """`usual` is shown in grey while it is empty."""
    parts.row(scene, row, row.title(), page.row, y)
    field, editing = page.fields[row], page.row == row
    scene.fill(Box(_LEFT, y - 1, width, 15), BLUE)
    inside = Box(_LEFT + 4, y, width - 8, TEXT.height)
    if not field.text:
        scene.write(TEXT, usual, inside.x + 8 * editing, y, CYAN)
    if editing:
        text_field.paint(scene, field, inside, ega.field_style(ink), frame.caret_lit())
    else:
        scene.write(TEXT, TEXT.clipped(field.text, inside.width), inside.x, y, ink)


def _foot(scene: Scene, box: Box, page: LobbySnapshot, table: Table, frame: Frame) -> None:
    part, missing = page.part, len(table.held_by(Holder.OPEN))
    labels: dict[Action, str] = {Cancel(): "BACK"}
    if isinstance(part, HostsPart):
        waiting = f"Waiting for {counted(missing, 'guest')}, who must be able to reach TCP port "
        usual = f"{waiting}{part.port} here." if missing else "Every seat is taken. START begins."
        advice = "Enter turns this guest away." if isinstance(page.row, int) else usual
        advice, submit = _ADVICE.get(page.row, advice), "START"
    elif part.settled:
        advice, submit = "You have your seat. The game begins when the host starts it.", ""
    else:
        advice, submit = _ADVICE.get(page.row, _ADVICE[NAME]), "CHANGE" if page.own else "SIT DOWN"
    parts.advice(scene, box, advice, frame._replace(refusal=frame.refusal or page.trouble))
    if submit:
        labels[Confirm()] = submit
    parts.buttons(scene, box, "↑ ↓ move   F1 rules   Esc back", labels, frame.pointed)
