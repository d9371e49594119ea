"""The hall of fame: the first three in their frames, over a list of the first ten."""

from ....controllers.actions import Confirm
from ....controllers.enigma.pages.hall import HallSnapshot
from ....controllers.text_field import FieldSnapshot
from ....models.enigma.hall import Score
from ....models.enigma.scoring import rank
from ....models.enigma.state import SCREENS
from ... import text_field
from ...frame import Frame
from ...scene import Box, Scene, art
from ...text_field import FieldStyle
from .. import images, layout, mac

_ROWS, _PITCH = 10, 21
_FRAMES = 3
_NAME, _NAME_WIDTH = 36, 160
_FIELD = FieldStyle(mac.BOLD, mac.BLACK, mac.LILAC, mac.BLACK, Box(0, 0, 1, mac.BOLD.height))
_COLUMNS = {
    "I.Q.": (228, 1),
    "Rank": (236, 0),
    "Screen": (300, 0),
    "Wrenches": (339, 0),
    "Date": (392, 0),
    "Marks": (460, 0),
}
_ONE_LINE = "Each campaign is listed once, by its best ending. Return leaves."
_PAPER, _RULED = "#FFFFCC", "#FFEEBB"


def paint(scene: Scene, hall: HallSnapshot, frame: Frame) -> None:
    content = mac.full_window(scene, layout.WINDOW, "Hall of Fame", frame.pressed)
    newest = hall.unsigned.id if hall.unsigned else ""
    scene.put(art("enigma/hall", "RGB"), *layout.HALL[:2])
    for place in range(_FRAMES if hall.scores is not None else 0):
        score = hall.scores[place] if hall.scores and place < len(hall.scores) else None
        typed = hall.name.text if score and score.id == newest else None
        _honour(scene, place, score, typed)
    _list(scene, hall, newest, frame)
    advice = (frame.refusal or "Type your name, then press Return.") if newest else _ONE_LINE
    label = "Sign" if newest else "OK"
    mac.footer(scene, content, advice, label, Confirm(), frame.pressed)


def _honour(scene: Scene, place: int, score: Score | None, typed: str | None) -> None:
    portrait, plaque = layout.podium(place)
    if score is None:
        scene.label(mac.SMALL, "Vacant", plaque, mac.BLACK)
        return
    scene.put(images.portrait(rank(score.iq).title), portrait.x, portrait.y)
    name, room = score.name if typed is None else typed, plaque.width - 6
    font = mac.BOLD if mac.BOLD.width(name) <= room else mac.SMALL
    scene.label(font, font.clipped(name, room), plaque._replace(height=17), mac.BLACK)
    scene.write(mac.SMALL, f"I.Q. {score.iq}", plaque.centre[0], plaque.y + 15, mac.MAROON, 0.5)


def _list(scene: Scene, hall: HallSnapshot, newest: str, frame: Frame) -> None:
    heading = layout.HALL._replace(y=layout.HALL.bottom, height=21)
    scene.fill(heading, mac.NAVY)
    for text, (x, align) in {"Name": (_NAME, 0), **_COLUMNS}.items():
        scene.write(mac.SMALL, text, x, heading.y + 5, mac.WHITE, align)
    paper = heading._replace(y=heading.bottom, height=_ROWS * _PITCH + 2)
    scene.fill(paper, _PAPER)
    places = list(enumerate(hall.scores or (), 1))
    # A newcomer from further down takes the last line.
    shown = places[: _ROWS - 1] + (
        [p for p in places[_ROWS:] if p[1].id == newest] or places[_ROWS - 1 : _ROWS]
    )
    lines = [paper._replace(y=paper.y + 1 + n * _PITCH, height=_PITCH) for n in range(_ROWS)]
    for box in lines[1::2] if shown else ():
        scene.fill(box, _RULED)
    for box, (place, score) in zip(lines, shown, strict=False):
        if score.id == newest:
            scene.fill(box, mac.LILAC)
        _entry(scene, box.y + 3, place, score)
        name = Box(_NAME, box.y + 3, _NAME_WIDTH, mac.BOLD.height)
        if score.id == newest:
            _name_field(scene, hall.name, name, frame)
        else:
            scene.write(mac.BOLD, mac.BOLD.clipped(score.name, name.width), *name[:2], mac.BLACK)
    if hall.scores is None:
        scene.label(mac.BOLD, "Reading…", paper, mac.BLACK)
    elif not shown:
        scene.label(mac.BOLD, "Nobody yet. Even a lettuce would top this list.", paper, mac.BLACK)


def _name_field(scene: Scene, name: FieldSnapshot, box: Box, frame: Frame) -> None:
    border = Box(box.x - 3, box.y - 2, box.width + 6, 19)
    scene.fill(border, mac.WHITE)
    scene.outline(border, mac.BLACK)
    text_field.paint(scene, name, box, _FIELD, frame.caret_lit())


def _entry(scene: Scene, y: int, place: int, score: Score) -> None:
    scene.write(mac.BOLD, str(place), _NAME - 6, y, mac.NAVY, 1)
    cells = (
        str(score.iq),
        rank(score.iq).title,
        f"all {SCREENS}" if score.won else str(score.screen),
        score.wrench_setting,
        mac.SMALL.clipped(score.date[:40], 64),
        ", ".join(score.marks),
    )
    for text, (heading, (x, align)) in zip(cells, _COLUMNS.items(), strict=True):
        font = mac.BOLD if heading == "I.Q." else mac.SMALL
        ink = mac.MAROON if heading == "Marks" else mac.BLACK
        scene.write(font, text, x, y + (mac.BOLD.height - font.height) * 2 // 3, ink, align)
