"""The list of boards, with a preview."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from ....controllers.actions import Action, Cancel, Confirm
from ....controllers.background import BackgroundWorker
from ....controllers.dialogs.listing import SelectRow
from ....controllers.risk.pages.choose_board import AddMap, ChooseBoardSnapshot, TogglePicture
from ....controllers.risk.pages.world_form import (
    SEED,
    SIZE,
    AnotherWorld,
    FocusField,
    StepSize,
    WorldFormSnapshot,
)
from ....controllers.services import AppServices
from ....models.names import tidy
from ....models.risk.board import Board
from ....models.words import counted, sentence
from ... import text_field
from ...font import lettering
from ...frame import Frame
from ...scene import Box, Scene
from .. import ega
from ..artwork import backdrop
from ..charts.continents import bright_and_dark
from ..charts.thumbnail import thumbnail
from ..ega import BLACK, GREY, LIGHT_CYAN, LIGHT_RED, NARROW, TEXT, WHITE, YELLOW
from ..skin import SKIN

_WINDOW = Box(8, 10, 624, 330)
_LIST = Box(20, 28, 204, 270)
_PREVIEW = Box(232, 28, 388, 202)
_NOTES = Box(232, 252, 388, 54)
_PITCH, _NOTE_PITCH = 15, 9

_Look = tuple[Board, bool]  # and whether it lies on its picture


class ChooseBoardPainter:
    def __init__(self, services: AppServices, changed: Callable[[], None]) -> None:
        self._worker = BackgroundWorker(services, changed)
        self._wanted: _Look | None = None
        self._drawn: tuple[_Look, Image.Image] | None = None

    def paint(self, scene: Scene, page: ChooseBoardSnapshot, frame: Frame) -> None:
        scene.put(backdrop())
        ega.window(scene, _WINDOW, "CHOOSE A BOARD")
        _list(scene, page, frame)
        board, notes = page.preview or (None, [])
        pictured = frame.choices.map_pictures
        look = (board, pictured and bool(board.picture)) if board else None
        self._picture(scene, look, waiting=page.preview is None)
        y = _PREVIEW.bottom + 5
        if page.world:
            _world_form(scene, page.world, y, frame)
        elif board:
            lands, groups = counted(len(board), "territory"), len(board.continents)
            missions = f", {counted(len(board.missions), 'mission')}" * bool(board.missions)
            summary = f"{lands}, {counted(groups, 'continent')}{missions}"
            scene.write(TEXT, summary, _PREVIEW.x, y, WHITE)
        if frame.refusal or not board:
            _notes(scene, [frame.refusal] if frame.refusal else notes, LIGHT_RED)
        elif notes:
            _notes(scene, notes, YELLOW)
        else:
            _continents(scene, board)
        y, pointed = _WINDOW.bottom - 29, frame.pointed
        add = Box(_LIST.x, y, _LIST.width - 2, 18)
        ega.button(scene, AddMap(), "ADD A MAP OR ZIP", add, pointed, TEXT)
        if board and board.picture:
            at = _PREVIEW.x, y + 2
            end = SKIN.check(scene, at, pictured, "Author’s picture", SKIN.inks, radio=False)
            scene.put(lettering(TEXT, "p", LIGHT_RED), end - TEXT.width("picture"), at[1])
            scene.spot(TogglePicture(), Box(_PREVIEW.x, y, end - _PREVIEW.x, 18))
        else:
            scene.write(NARROW, "Conquest and Domination maps", _PREVIEW.x, y + 6, GREY)
        ega.button(scene, Cancel(), "BACK", Box(454, y, 64, 18), pointed, TEXT)
        ega.button(scene, Confirm(), "CHOOSE", Box(530, y, 88, 18), pointed, TEXT)

    def stop(self) -> None:
        self._worker.drop()

    def _picture(self, scene: Scene, look: _Look | None, waiting: bool) -> None:
        if look and look != self._wanted:
            self._wanted = board, pictured = look
            size = _PREVIEW.width, _PREVIEW.height
            self._worker.ask(partial(thumbnail, board, size, pictured), partial(self._show, look))
        scene.fill(_PREVIEW.inset(-1), GREY)
        scene.fill(_PREVIEW, ega.BLUE)
        if self._drawn and self._drawn[0] == look:
            scene.put(self._drawn[1], _PREVIEW.x, _PREVIEW.y)
        elif look or waiting:
            x, y = _PREVIEW.centre
            scene.write(TEXT, "Drawing…", x, y - TEXT.height // 2, ega.LIGHT_BLUE, 0.5)

    def _show(self, look: _Look, picture: Image.Image) -> None:
        self._drawn = look, picture


def _list(scene: Scene, page: ChooseBoardSnapshot, frame: Frame) -> None:
    rows = frame.scroller.window(len(page.titles), _LIST.height // _PITCH, page.highlighted)
    width = _LIST.width - (SKIN.bar[0] + 2 if frame.scroller.limit else 0)
    for row, index in enumerate(rows):
        spot, chosen = SelectRow(index), index == page.highlighted
        box = scene.spot(spot, Box(_LIST.x, _LIST.y + row * _PITCH, width, _PITCH))
        if chosen or spot == frame.pointed:
            scene.fill(box, ega.CYAN if chosen else ega.BLUE)
        ink = BLACK if chosen else WHITE if index < page.first_map else LIGHT_CYAN
        title = TEXT.clipped(tidy(page.titles[index]), width - 8)
        scene.write(TEXT, title, box.x + 4, box.y + 1, ink)
    if frame.scroller.limit:
        SKIN.scroll_bar(scene, _LIST, frame)


def _world_form(scene: Scene, form: WorldFormSnapshot, y: int, frame: Frame) -> None:
    for name, x, box in (SIZE, 232, Box(292, y, 36, 14)), (SEED, 366, Box(404, y, 60, 14)):
        scene.write(TEXT, name.title(), x, y, WHITE)
        scene.fill(box, ega.BLUE)
        inside = Box(box.x + 2, y, box.width - 4, box.height)
        if name == form.focus:
            style = ega.field_style(YELLOW)
            text_field.paint(scene, form.fields[name], inside, style, frame.caret_lit())
        else:
            scene.spot(FocusField(name), box)
            scene.write(TEXT, form.fields[name].text, inside.x, y, WHITE)
    buttons: list[tuple[Action, str, Box]] = [
        (StepSize(-1), "-", Box(270, y, 18, 13)),
        (StepSize(1), "+", Box(331, y, 18, 13)),
        (AnotherWorld(), "NEW WORLD", Box(486, y, 132, 13)),
    ]
    for action, label, box in buttons:
        ega.button(scene, action, label, box, frame.pointed)


def _notes(scene: Scene, notes: list[str], ink: str) -> None:
    lines = NARROW.wrapped("\n".join(tidy(sentence(note)) for note in notes), _NOTES.width)
    for number, line in enumerate(lines[: _NOTES.height // _NOTE_PITCH]):
        y = _NOTES.y + _NOTE_PITCH * number
        scene.write(NARROW, NARROW.clipped(line, _NOTES.width), _NOTES.x, y, ink)


def _continents(scene: Scene, board: Board) -> None:
    """A key to the preview's colours, with the bonuses."""
    rows = _NOTES.height // _NOTE_PITCH
    columns = 3 if len(board.continents) <= 3 * rows else 4
    width, room, colours = _NOTES.width // columns, columns * rows, bright_and_dark(board)
    for number, continent in enumerate(board.continents[:room]):
        row, column = divmod(number, columns)
        x, y = _NOTES.x + column * width, _NOTES.y + row * _NOTE_PITCH
        if number == room - 1 and len(board.continents) > room:
            scene.write(NARROW, f"{len(board.continents) - number} more", x, y, GREY)
        else:
            bonus = f" {continent.bonus}"
            title = NARROW.clipped(continent.title, width - 12 - NARROW.width(bonus))
            scene.fill(Box(x, y + 1, 6, 5), colours[number])
            scene.write(NARROW, title + bonus, x + 8, y, GREY)
