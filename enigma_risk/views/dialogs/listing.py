"""A list that scrolls, with two lines for each row."""

from functools import cache

from PIL import Image, ImageDraw

from ...controllers.dialogs.listing import ListSnapshot, Row, SelectRow
from ..frame import Frame
from ..scene import Box, Scene
from ..skin import Inks, Skin
from .fitting import one_line

_ICON = 24


def paint(skin: Skin, scene: Scene, page: ListSnapshot, frame: Frame) -> None:
    pitch, chrome = skin.bold.height + skin.small.height + 7, skin.button_height + 8
    rows = min(max(4, len(page.rows)), (skin.largest[1] - chrome) // pitch)
    box = skin.window(scene, (skin.largest[0], rows * pitch + chrome), page.title, frame)
    pane = box._replace(height=rows * pitch)
    shown = frame.scroller.window(len(page.rows), rows, page.selected)
    for number, index in enumerate(shown):
        place = Box(pane.x, pane.y + number * pitch, pane.width - skin.bar[0] + 1, pitch)
        inks = skin.selected if index == page.selected else skin.inks
        _paint_row(skin, scene, page.rows[index], place, inks)
        scene.spot(SelectRow(index), place)
    if not page.rows:
        skin.face(scene, skin.body, page.if_empty, pane, skin.inks.faint)
    skin.pane(scene, pane)
    skin.scroll_bar(scene, pane, frame)
    skin.buttons(scene, page.buttons, box, frame)


def _paint_row(skin: Skin, scene: Scene, row: Row, box: Box, inks: Inks) -> None:
    scene.fill(box, inks.paper)
    left, right, top = box.x + 6, box.right - 8, box.y + 3
    if row.icon:
        icon = skin.picture(_icon(row.icon))
        scene.put(icon, left, box.centre[1] - icon.height // 2)
        left += _ICON + 8
    bold, body, small = skin.bold, skin.body, skin.small
    scene.write(small, row.aside, right, top + bold.height - small.height - 2, inks.faint, 1)
    end = right - small.width(row.aside) - 10
    room = end - left - min(body.width(row.note[:60]) + 12, (end - left) // 2)
    x = scene.write(bold, one_line(bold, row.title, room), left, top, inks.strong) + 12
    lowered = (bold.height - body.height) * 2 // 3  # on to the same baseline
    scene.write(body, one_line(body, row.note, end - x), x, top + lowered, inks.body)
    y, more = top + bold.height + 1, one_line(small, row.more, (right - left) * 2 // 3)
    if row.detail:
        detail = one_line(small, row.detail, right - left - small.width(more) - 16)
        scene.write(small, detail, left, y, inks.faint)
    scene.write(small, more, right if row.detail else left, y, inks.faint, bool(row.detail))


@cache
def _icon(game: str) -> Image.Image:
    """A page with a turned corner, which bears three lights for Enigma and a die for Risk."""
    image = Image.new("RGBA", (_ICON, 28))
    draw = ImageDraw.Draw(image)
    draw.polygon((1, 0, 16, 0, 22, 6, 22, 27, 1, 27), "#FFFFFF", "#000000")
    draw.polygon((16, 0, 16, 6, 22, 6), "#AAAAAA", "#000000")
    if game == "enigma":
        for x, y, colour in (8, 8, "#DD0806"), (4, 16, "#1FB714"), (12, 16, "#0000D4"):
            draw.ellipse((x, y, x + 7, y + 7), colour)
            draw.rectangle((x + 2, y + 2, x + 3, y + 3), "#FFFFFF")
    elif game == "risk":
        draw.rounded_rectangle((5, 9, 18, 23), 2, "#DD0806")
        for x, y in (7, 12), (15, 12), (11, 16), (7, 20), (15, 20):
            draw.rectangle((x, y, x + 1, y + 1), "#FFFFFF")
    return image
