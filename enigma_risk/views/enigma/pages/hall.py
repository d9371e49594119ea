"""The hall of fame, as a list in a window."""

from functools import lru_cache

from PIL import Image

from ....controllers.actions import Confirm
from ....controllers.enigma.pages.hall import HallSnapshot
from ....controllers.text_field import FieldSnapshot
from ....models.enigma.hall import Score
from ....models.enigma.scoring import rank
from ....models.enigma.state import SCREENS
from ... import text_field
from ...frame import Frame
from ...scene import Box, Scene
from ...text_field import FieldStyle
from .. import images, layout, mac

_ROWS, _PITCH = 10, 36
_NAME = 84
_NAME_WIDTH = 170
_FIELD = FieldStyle(mac.BOLD, mac.BLACK, mac.LILAC, mac.BLACK, Box(0, 0, 1, mac.BOLD.height))
_COLUMNS = {
    "I.Q.": (296, 1),
    "Rank": (312, 0),
    "Screen": (412, 0),
    "Wrenches": (470, 0),
    "Date": (548, 0),
}


def paint(scene: Scene, hall: HallSnapshot, frame: Frame) -> None:
    content = mac.full_window(scene, layout.WINDOW, "Hall of Fame", frame.pressed)
    scene.write(mac.SMALL, "Name", _NAME, content.y + 5, mac.BLACK)
    for heading, (x, align) in _COLUMNS.items():
        scene.write(mac.SMALL, heading, x, content.y + 5, mac.BLACK, align)
    top = mac.rule_off(scene, content, content.y + 20)
    places = list(enumerate(hall.scores or (), 1))
    newest = hall.unsigned.id if hall.unsigned else ""
    # A newcomer from further down takes the last line.
    shown = places[: _ROWS - 1] + (
        [p for p in places[_ROWS:] if p[1].id == newest] or places[_ROWS - 1 : _ROWS]
    )
    for line, (place, score) in enumerate(shown):
        box = Box(content.x, top + 2 + line * _PITCH, content.width, _PITCH)
        if score.id == newest or line % 2:
            scene.fill(box, mac.LILAC if score.id == newest else mac.PALE)
        _entry(scene, box, place, score)
        name = Box(_NAME, box.y + 11, _NAME_WIDTH, mac.BOLD.height)
        if score.id == newest:
            _name_field(scene, hall.name, name, frame)
        else:
            scene.write(mac.BOLD, mac.BOLD.clipped(score.name, name.width), *name[:2], mac.BLACK)
    if hall.scores is None:
        scene.label(mac.BOLD, "Reading…", content, mac.BLACK)
    elif not shown:
        scene.label(mac.BOLD, "Nobody yet. Even a lettuce would top this list.", content, mac.BLACK)
    advice = (
        "Type your name, then press Return."
        if newest
        else "Each game enters once, at its first ending."
    )
    mac.footer(
        scene,
        content,
        frame.refusal or advice,
        "Sign" if newest else "OK",
        Confirm(),
        frame.pressed,
    )


def _name_field(scene: Scene, name: FieldSnapshot, box: Box, frame: Frame) -> None:
    border = Box(box.x - 4, box.y - 3, box.width + 8, 21)
    scene.fill(border, mac.WHITE)
    scene.outline(border, mac.BLACK)
    text_field.paint(scene, name, box, _FIELD, frame.caret_lit())


def _entry(scene: Scene, box: Box, place: int, score: Score) -> None:
    y, title = box.y + 11, rank(score.iq).title
    scene.write(mac.BOLD, str(place), box.x + 30, y, mac.NAVY, 1)
    scene.put(_small_portrait(title), box.x + 38, box.y + 2)
    screen = f"all {SCREENS}" if score.won else str(score.screen)
    cells = (
        str(score.iq),
        title,
        screen,
        score.wrench_setting,
        mac.SMALL.clipped(score.date[:40], 80),
    )
    if marks := ["with help"] * score.helped + ["gone back"] * score.gone_back:
        scene.write(mac.SMALL, ", ".join(marks), _COLUMNS["Rank"][0], y + 12, mac.RED)
    for number, (text, (x, align)) in enumerate(zip(cells, _COLUMNS.values(), strict=True)):
        font = mac.BOLD if number < 2 else mac.SMALL
        scene.write(font, text, x, y + mac.BOLD.height - font.height, mac.BLACK, align)


@lru_cache(maxsize=16)
def _small_portrait(title: str) -> Image.Image:
    return images.portrait(title).resize((32, 32), Image.Resampling.NEAREST)
