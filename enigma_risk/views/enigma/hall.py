"""The hall of fame, as a list in a window."""

from functools import lru_cache

from PIL import Image

from ...controllers.enigma.hall import Hall
from ...models.enigma.hall import Score
from ...models.enigma.scoring import rank
from ..scene import Box, Scene
from . import layout, mac, parts
from .moment import Moment

_ROWS, _PITCH = 10, 36
_NAME = 84
_NAME_WIDTH = 170
_COLUMNS = {
    "I.Q.": (296, 1),
    "Rank": (312, 0),
    "Screen": (412, 0),
    "Wrenches": (470, 0),
    "Date": (548, 0),
}


def paint(scene: Scene, hall: Hall, moment: Moment) -> None:
    content = mac.sheet(scene, layout.WINDOW, "Hall of Fame", moment.pressed)
    scene.write(mac.SMALL, "Name", _NAME, content.y + 5, mac.BLACK)
    for heading, (x, align) in _COLUMNS.items():
        scene.write(mac.SMALL, heading, x, content.y + 5, mac.BLACK, align)
    top = mac.rule_off(scene, content, content.y + 20)
    places = list(enumerate(hall.scores, 1))
    newest = hall.newest.id if hall.newest else ""
    # A newcomer from further down takes the last line.
    shown = places[: _ROWS - 1] + (
        [p for p in places[_ROWS:] if p[1].id == newest] or places[_ROWS - 1 : _ROWS]
    )
    for line, (place, score) in enumerate(shown):
        box = Box(content.x, top + 2 + line * _PITCH, content.width, _PITCH)
        if score.id == newest or line % 2:
            scene.fill(box, mac.LILAC if score.id == newest else mac.PALE)
        _entry(scene, box, place, score, hall.typed if score.id == newest else None)
    if not shown:
        mac.label(scene, mac.BOLD, "Nobody yet. Even a lettuce would top this list.", content)
    advice = (
        "Type your name, then press Return."
        if newest
        else "Each game enters once, at its first ending."
    )
    mac.footer(scene, content, moment.refusal or advice, "Sign" if newest else "OK", moment.pressed)


def _entry(scene: Scene, box: Box, place: int, score: Score, typed: str | None) -> None:
    y, title = box.y + 11, rank(score.iq).title
    scene.write(mac.BOLD, str(place), box.x + 30, y, mac.NAVY, 1)
    scene.put(_cameo(title), box.x + 38, box.y + 2)
    if typed is not None:
        field = Box(_NAME - 4, y - 3, _NAME_WIDTH + 8, 21)
        scene.fill(field, mac.WHITE)
        mac.outline(scene, field, mac.BLACK)
    name = mac.BOLD.clipped(score.name if typed is None else typed, _NAME_WIDTH)
    end = scene.write(mac.BOLD, name, _NAME, y, mac.BLACK)
    if typed is not None:
        scene.fill(Box(end, y, 1, mac.BOLD.height), mac.BLACK)
    screen = "all 18" if score.won else str(score.screen)
    cells = (
        str(score.iq),
        title,
        screen,
        "on" if score.wrenches else "off",
        mac.SMALL.clipped(score.date[:40], 80),
    )
    if score.helped:
        scene.write(mac.SMALL, "with help", _COLUMNS["Rank"][0], y + 12, mac.RED)
    for number, (text, (x, align)) in enumerate(zip(cells, _COLUMNS.values(), strict=True)):
        font = mac.BOLD if number < 2 else mac.SMALL
        scene.write(font, text, x, y + mac.BOLD.height - font.height, mac.BLACK, align)


@lru_cache(maxsize=16)
def _cameo(title: str) -> Image.Image:
    return parts.portrait(title).resize((32, 32), Image.Resampling.NEAREST)
