"""Challenges: a list of them, and beside it the chosen one's results side by side."""

import textwrap
from functools import lru_cache

from PIL import Image, ImageDraw

from ....controllers.actions import Action, Cancel, Confirm
from ....controllers.enigma.pages.challenges import (
    ChallengesSnapshot,
    ChooseMatch,
    CopyLine,
    DeleteMatch,
    Field,
    Focus,
    Paste,
    SetCode,
    StepRival,
    WatchAttempt,
)
from ....models.enigma.scoreboard import Column, Heading, Scoreboard
from ... import text_field
from ...frame import Frame
from ...scene import Box, Scene
from ...text_field import FieldStyle
from .. import images, layout, mac
from ..remarks import ROSETTA
from ..skin import SKIN

_ENTRY = Box(layout.CONTENT.x, layout.CONTENT.y, layout.CONTENT.width, 36)
_LIST = Box(_ENTRY.x, _ENTRY.bottom + 1, 180, 297)
_UNDER_LIST = Box(_LIST.x, _LIST.bottom, _LIST.width, 33)
_BOARDS = Box(_LIST.right + 11, _LIST.y + 6, 428, _UNDER_LIST.bottom - _LIST.y - 6)
_NEWS = Box(_ENTRY.x, _UNDER_LIST.bottom + 1, _ENTRY.width, 41)
_LIST_PITCH, _ROW_PITCH, _COLUMN = 33, 24, 210
_MOST_LIGHTS_UNFOLDED, _MOST_LIGHTS_NUMBERED = 5, 6  # with pegs, which need the room
_LETTERS_ACROSS = 92
_FIELD = FieldStyle(mac.BOLD, mac.BLACK, mac.LILAC, mac.BLACK, Box(0, 0, 1, mac.BOLD.height))
_PLACEHOLDERS = {
    Field.LINE: "Paste a friend’s line, or press T and type it here",
    Field.NAME: "Press N for your name",
}
_INTRODUCTION = (
    "Set a code, or pass on one that you have just played, and you get a line of text. "
    "Send it to a friend in any message.\n\n"
    "They paste it here, play it once, and send back a line of their own. "
    "Paste that, and their rows stand beside yours."
)


def paint(scene: Scene, page: ChallengesSnapshot, frame: Frame) -> None:
    content = mac.full_window(scene, layout.WINDOW, "Challenges", frame.pressed)
    scene.fill(_ENTRY, mac.PALE)
    for y in _ENTRY.bottom, _UNDER_LIST.bottom:
        scene.fill(_ENTRY._replace(y=y, height=1), mac.BLACK)
    _field(scene, page, Field.LINE, Box(21, _ENTRY.y + 8, 506, 21), frame)
    mac.button(scene, "Paste", content.right - 18, _ENTRY.y + 28, Paste(), frame.pressed)
    if page.chosen:
        _list(scene, page.headings or (), page.chosen.id, frame)
        _list_buttons(scene, page.chosen, frame)
        _scoreboard(scene, page.chosen, frame)
    elif page.headings is not None:
        scene.put(images.portrait(ROSETTA), 96, 160)
        scene.write(mac.BOLD, "No challenges yet.", 184, 158, mac.NAVY)
        scene.paragraph(SKIN.body, _INTRODUCTION, Box(184, 182, 360, 0), mac.BLACK)
    _news(scene, page, frame)
    _footer(scene, page, content, frame)


def _field(scene: Scene, page: ChallengesSnapshot, which: Field, box: Box, frame: Frame) -> None:
    field, inside = page.fields[which], Box(box.x + 5, box.y + 3, box.width - 10, mac.BOLD.height)
    scene.fill(box, mac.WHITE)
    scene.outline(scene.spot(Focus(which), box), mac.BLACK)
    if page.focus is which:
        scene.outline(box.inset(-2), mac.NAVY, 2)
        text_field.paint(scene, field, inside, _FIELD, frame.caret_lit())
    elif field.text:
        scene.write(mac.BOLD, mac.BOLD.clipped(field.text, inside.width), *inside[:2], mac.BLACK)
    else:
        scene.write(SKIN.body, _PLACEHOLDERS[which], *inside[:2], mac.GREY)


def _list(scene: Scene, headings: tuple[Heading, ...], chosen: str, frame: Frame) -> None:
    selected = next((n for n, heading in enumerate(headings) if heading.id == chosen), 0)
    shown = frame.scroller.window(len(headings), _LIST.height // _LIST_PITCH, selected)
    for number, index in enumerate(shown):
        heading = headings[index]
        box = Box(_LIST.x, _LIST.y + number * _LIST_PITCH, _LIST.width - 15, _LIST_PITCH)
        if index == selected:
            scene.fill(box, mac.LILAC)
        scene.spot(ChooseMatch(heading.id), box)
        title = mac.BOLD.clipped(heading.title, box.width - 12)
        scene.write(mac.BOLD, title, box.x + 8, box.y + 2, mac.BLACK)
        ink = mac.MAROON if heading.waiting else mac.NAVY
        scene.write(mac.SMALL, heading.status, box.x + 8, box.y + 18, ink)
    SKIN.scroll_bar(scene, _LIST, frame)


def _list_buttons(scene: Scene, board: Scoreboard, frame: Frame) -> None:
    box, bottom = _UNDER_LIST, _UNDER_LIST.bottom - 6
    scene.fill(box, mac.PALE)
    scene.outline(box.inset(-1), mac.BLACK)
    mac.button(scene, "Delete…", box.x + 84, bottom, DeleteMatch(), frame.pressed, 76)
    if board.finished:
        mac.button(scene, "Replay", box.right - 8, bottom, WatchAttempt(), frame.pressed, 76)


def _scoreboard(scene: Scene, board: Scoreboard, frame: Frame) -> None:
    x, y, _, height = _BOARDS
    title = mac.BOLD.clipped(board.verdict or board.title, 270)
    scene.write(mac.BOLD, title, x, y, mac.NAVY)
    scene.write(mac.SMALL, board.terms, x, y + 17, mac.BLACK)
    code = _beads(board.code, board.lights, frame)
    scene.put(code, _BOARDS.right - code.width, y)
    scene.write(mac.SMALL, "The code", _BOARDS.right - 2, y + 17, mac.BLACK, 1)
    left = Box(x, y + 35, _COLUMN, height - 41)
    right = left._replace(x=_BOARDS.right - _COLUMN)
    if board.own:
        _column(scene, board.own, board.lights, left, frame)
    else:
        _blank(scene, left, "You set this code, so it is for others to play.")
    if board.rival:
        _column(scene, board.rival, board.lights, right, frame, arrows=board.rivals > 1)
    else:
        _blank(scene, right, "Paste a friend’s result, and it will stand here.")
    if board.rivals > 1:
        place = f"{board.rival_number} of {board.rivals}"
        scene.write(mac.SMALL, place, right.right - 5, right.y + 20, mac.NAVY, 1)
        for face, step, offset in ("←", -1, 42), ("→", 1, 21):
            box = Box(right.right - offset, right.y + 3, 18, 16)
            SKIN.key(scene, StepRival(step), face, box, frame)


def _blank(scene: Scene, box: Box, text: str) -> None:
    scene.outline(box, mac.GREY)
    scene.paragraph(SKIN.body, text, box.inset(24)._replace(y=box.y + 110), mac.GREY, 0.5)


def _column(
    scene: Scene, column: Column, lights: int, box: Box, frame: Frame, arrows: bool = False
) -> None:
    scene.fill(box._replace(height=35), mac.PALE)
    name = mac.BOLD.clipped(column.name, box.width - (56 if arrows else 16))
    scene.write(mac.BOLD, name, box.x + 8, box.y + 4, mac.BLACK)
    scene.write(mac.SMALL, column.outcome, box.x + 8, box.y + 20, mac.BLACK)
    pegged = frame.choices.pegs
    numbered = not pegged or lights <= _MOST_LIGHTS_NUMBERED
    for number, (guess, answer) in enumerate(column.rows):
        y = box.y + 40 + number * _ROW_PITCH
        if numbered:
            ink = mac.GREY if number < column.given else mac.NAVY
            scene.write(mac.SMALL, str(number + 1), box.x + 18, y + 3, ink, 1)
        beads, x = _beads(guess, lights, frame), box.x + (22 if numbered else 4)
        scene.put(beads, x, y)
        if answer and pegged:
            pegs = images.pegs(answer, lights, folded=lights > _MOST_LIGHTS_UNFOLDED)
            images.centred(scene, pegs, box.right - 24 - pegs.width // 2, y + 8)
            scene.write(mac.SMALL, "{} {}".format(*answer), box.right - 4, y + 3, mac.BLACK, 1)
        elif answer:
            scene.write(mac.BOLD, "{}  {}".format(*answer), box.right - 8, y, mac.BLACK, 1)
    scene.outline(box, mac.GREY)


def _beads(code: str, lights: int, frame: Frame) -> Image.Image:
    return images.beads(code, frame.choices.colour_aid) if code else _covered(lights)


@lru_cache(maxsize=6)
def _covered(lights: int) -> Image.Image:
    image = Image.new("RGBA", images.beads("L" * lights, False).size)
    draw = ImageDraw.Draw(image)
    for x in range(0, image.width, image.height):
        draw.ellipse((x, 0, x + 15, 15), "#DDDDDD", mac.GREY)
        draw.bitmap((x + 6, 2), mac.SMALL.mask("?"), mac.GREY)
    return image


def _news(scene: Scene, page: ChallengesSnapshot, frame: Frame) -> None:
    x, width = _NEWS.x + 16, _NEWS.width - 32
    if frame.refusal:
        scene.paragraph(mac.BOLD, frame.refusal, Box(x, _NEWS.y + 13, width, 0), mac.MAROON)
    elif page.copied:
        lines = textwrap.wrap(page.copied, _LETTERS_ACROSS, max_lines=2, placeholder="…")
        y = _NEWS.y + 11 - 5 * len(lines)
        scene.write(mac.BOLD, page.news, x, y, mac.BLACK)
        scene.lines(mac.SMALL, lines, x, y + 15, 11, mac.NAVY)
    else:
        scene.write(mac.BOLD, page.news or _advice(page), x, _NEWS.y + 13, mac.BLACK)


def _advice(page: ChallengesSnapshot) -> str:
    board = page.chosen
    if page.focus is Field.NAME:
        return "The lines that you copy are signed with this name. Press Return when done."
    if page.focus:
        return "Type the whole line, and then press Return."
    if not board:
        return "Reading…" if page.headings is None else "Paste a friend’s line, or set a code."
    if not board.code:
        return "Your first attempt is the one that counts."
    return "Copy the line to send it again." if board.setter else "Copy your result, and send it."


def _footer(scene: Scene, page: ChallengesSnapshot, content: Box, frame: Frame) -> None:
    board, default = page.chosen, "Done"
    others: dict[str, Action] = {"Set a Code": SetCode()}
    if board:
        others = {
            f"Copy {'Result' if board.code and not board.setter else 'Line'}": CopyLine(),
            **others,
        }
    if board and not board.code:
        default, others = "Resume" if board.begun else "Play", {"Back": Cancel(), **others}
    left = mac.footer(
        scene, content, "", "OK" if page.focus else default, Confirm(), frame.pressed
    ).x
    for label, action in others.items():
        left = mac.button(scene, label, left - 12, content.bottom - 12, action, frame.pressed).x
    x = scene.write(mac.BOLD, "From:", 21, content.bottom - 30, mac.BLACK)
    _field(scene, page, Field.NAME, Box(x + 6, content.bottom - 33, 150, 21), frame)
