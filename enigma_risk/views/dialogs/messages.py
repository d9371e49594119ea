"""Alerts, passing notes, the warning sign and About."""

from ...controllers.dialogs.messages import AboutSnapshot, AlertSnapshot
from ..frame import Frame
from ..scene import Box, Scene, art
from ..skin import Skin
from .fitting import even_lines, lines, one_line

_ALERT_LETTERS = 56  # in a line, unless the buttons need more
_NOTE_WIDTH, _WARNING_WIDTH = 580, 260
_RED, _WHITE = "#AA0000", "#FFFFFF"  # which both machines had


def paint_alert(skin: Skin, scene: Scene, alert: AlertSnapshot, frame: Frame) -> None:
    buttons = skin.buttons_width(alert.buttons)
    room = max(_ALERT_LETTERS * skin.body.width("n"), buttons - skin.icon_room)
    headline = even_lines(skin.bold, alert.headline, room, most=3)
    detail = even_lines(skin.body, alert.detail, room, most=12)
    widths = [*map(skin.bold.width, headline), *map(skin.body.width, detail), room * 2 // 3]
    gap = 6 if detail else 0
    height = max(32, len(headline) * skin.bold.height + gap + len(detail) * skin.line)
    size = max(skin.icon_room + max(widths), buttons), height + 12 + skin.button_height
    box, inks = skin.alert(scene, size, alert.caution)
    x = box.x + skin.icon_room
    y = scene.lines(skin.bold, headline, x, box.y, skin.bold.height, inks.strong)
    scene.lines(skin.body, detail, x, y + gap, skin.line, inks.body)
    skin.buttons(scene, alert.buttons, box, frame)


def paint_note(skin: Skin, scene: Scene, text: str) -> None:
    shown = lines(skin.bold, text, _NOTE_WIDTH, most=3)
    box, ink = skin.note(scene, (max(map(skin.bold.width, shown)), len(shown) * skin.bold.height))
    scene.lines(skin.bold, shown, box.x, box.y, skin.bold.height, ink)


def paint_warning(skin: Skin, scene: Scene, text: str) -> None:
    """A small sign in the upper right corner, where it hides nothing that play needs."""
    text, (right, top) = one_line(skin.small, text, _WARNING_WIDTH), skin.warning_margin
    width = skin.small.width(text) + 12
    box = Box(scene.size[0] - right - width, top, width, skin.small.height + 3)
    scene.fill(box, _RED)
    scene.label(skin.small, text, box, _WHITE)


def paint_about(skin: Skin, scene: Scene, about: AboutSnapshot, frame: Frame) -> None:
    width, icon = 368, skin.picture(art("icons/icon-64"))
    story = lines(skin.body, about.story, width)
    small_print = lines(skin.small, about.small_print, width)
    pitch = skin.small.height + 2
    words = len(story) * skin.line + 8 + len(small_print) * pitch
    size = width, icon.height + 20 + words + 8 + skin.button_height
    box = skin.window(scene, size, "About", frame)
    x = box.centre[0] - (icon.width + 14 + 2 * skin.bold.width(about.name)) // 2
    scene.put(icon, x, box.y)
    x, y = x + icon.width + 14, box.y + icon.height // 2
    scene.write(skin.bold, about.name, x, y + 6 - 2 * skin.bold.height, skin.inks.heading, zoom=2)
    scene.write(skin.body, about.version, x + 1, y + 8, skin.inks.faint)
    y = box.y + icon.height + 9
    scene.fill(box._replace(y=y, height=1), skin.inks.faint)
    y = scene.lines(skin.body, story, box.x, y + 10, skin.line, skin.inks.strong)
    scene.lines(skin.small, small_print, box.x, y + 8, pitch, skin.inks.body)
    skin.buttons(scene, about.buttons, box, frame)
