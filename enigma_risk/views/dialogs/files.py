"""Save and Open: the way to a folder, some places, the folder's files, and a name."""

from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw

from ...controllers.dialogs.files import Control, FilesSnapshot, GoUp, Item, Switch, Visit
from ...controllers.dialogs.listing import SelectRow
from ...controllers.dialogs.prompt import PromptSnapshot
from ...controllers.game_list import when
from ...models.names import readable
from ..frame import Frame
from ..scene import Box, Scene
from ..skin import Inks, Skin
from .fitting import one_line

_PLACES_WIDTH, _SIZE_WIDTH, _DATE_WIDTH = 112, 52, 96
_LONGEST_STEP = 150  # pixels for one folder of the path
_GAP = 6


def paint(skin: Skin, scene: Scene, page: FilesSnapshot, frame: Frame) -> None:
    pitch = skin.line + 1
    head = pitch + 2 + _GAP
    foot = _GAP + skin.field_height + skin.small.height + 9 + skin.button_height
    rows = (skin.largest[1] - head - foot) // pitch
    box = skin.window(scene, (skin.largest[0], head + rows * pitch + foot), page.title, frame)
    places = Box(box.x, box.y + head, _PLACES_WIDTH, rows * pitch)
    pane = places._replace(x=places.right + _GAP + 2, width=box.width - places.width - _GAP - 2)
    skin.key(scene, GoUp(), "Up", Box(box.x - 1, box.y, 44, pitch + 1), frame)
    _path(skin, scene, page.folder, Box(box.x + 52, box.y, box.width - 52, pitch + 1), frame)
    _places(skin, scene, page, places, pitch)
    _items(skin, scene, page, pane, pitch, frame)
    name = pane._replace(y=pane.bottom + _GAP + 1, height=skin.field_height - 1)
    y = name.centre[1] - skin.bold.height // 2
    scene.write(skin.bold, f"{Control.NAME.value}:", places.right, y, skin.inks.strong, 1)
    skin.field(scene, page.name, name, page.focus is Control.NAME and frame.caret_lit())
    advice = one_line(skin.small, page.trouble or page.advice, pane.width)
    ink = skin.trouble if page.trouble else skin.inks.faint
    scene.write(skin.small, advice, name.x, name.bottom + 5, ink)
    _switches(skin, scene, page, box)
    skin.buttons(scene, page.buttons, box, frame)


def paint_prompt(skin: Skin, scene: Scene, page: PromptSnapshot, frame: Frame) -> None:
    height = skin.line + _GAP + skin.field_height + skin.small.height + 10 + skin.button_height
    box = skin.window(scene, (300, height), page.title, frame)
    scene.write(skin.bold, page.question, box.x, box.y, skin.inks.strong)
    field = box._replace(y=box.y + skin.line + _GAP, height=skin.field_height - 1)
    skin.field(scene, page.field, field, frame.caret_lit())
    trouble = one_line(skin.small, page.trouble, box.width)
    scene.write(skin.small, trouble, box.x, field.bottom + 5, skin.trouble)
    skin.buttons(scene, page.buttons, box, frame)


def _path(skin: Skin, scene: Scene, folder: Path, box: Box, frame: Frame) -> None:
    """As many of its last folders as fit. A click goes to any of them."""
    steps: list[tuple[Path, str]] = []
    room = box.width - skin.body.width("…/")
    for path in folder, *folder.parents:
        font = skin.body if steps else skin.bold
        name = one_line(
            font, readable(path.name) or "Computer", _LONGEST_STEP * (1 if steps else 2)
        )
        room -= font.width(name) + skin.body.width("/") + 2 * _GAP
        if room < 0:
            steps.append((path, "…"))
            break
        steps.append((path, name))
    x, y = box.x, box.y + (box.height - skin.body.height + 1) // 2
    for path, name in reversed(steps[1:]):
        spot = scene.spot(Visit(path), box._replace(x=x, width=skin.body.width(name) + _GAP))
        inks = skin.selected if frame.pointed == Visit(path) else skin.inks
        scene.fill(spot, inks.paper)
        scene.write(skin.body, name, x + _GAP // 2, y, inks.body)
        x = scene.write(skin.body, "/", spot.right + 2, y, skin.inks.faint) + 3
    scene.write(skin.bold, steps[0][1], x + _GAP // 2, y, skin.inks.heading)


def _places(skin: Skin, scene: Scene, page: FilesSnapshot, box: Box, pitch: int) -> None:
    for number, place in enumerate(page.places):
        row = scene.spot(Visit(place.path), box._replace(y=box.y + number * pitch, height=pitch))
        _name(skin, scene, place, row, skin.selected if place.path == page.folder else skin.inks)
    skin.pane(scene, box)
    if page.focus is Control.PLACES:
        scene.outline(box.inset(-3), skin.inks.heading, 2)


def _items(
    skin: Skin, scene: Scene, page: FilesSnapshot, box: Box, pitch: int, frame: Frame
) -> None:
    items, width = page.items or (), box.width - skin.bar[0] + 1
    subject = page.folder, page.items is None
    shown = frame.scroller.window(len(items), box.height // pitch, page.selected, subject=subject)
    for number, index in enumerate(shown):
        item, inks = items[index], skin.selected if index == page.selected else skin.inks
        row = scene.spot(SelectRow(index), Box(box.x, box.y + number * pitch, width, pitch))
        scene.fill(row, inks.paper)
        _name(skin, scene, item, row._replace(width=width - _SIZE_WIDTH - _DATE_WIDTH - 4), inks)
        y = row.y + (pitch - skin.small.height + 1) // 2
        size, date = "" if item.is_folder else _size(item.size), "up one folder"
        scene.write(skin.small, size, row.right - _DATE_WIDTH - 10, y, inks.faint, 1)
        date = date if item.name == ".." else when(item.modified)
        scene.write(skin.small, date, row.right - _GAP, y, inks.faint, 1)
    if all(item.name == ".." for item in items):
        text = "Reading…" if page.items is None else "There is nothing to list here."
        skin.face(scene, skin.body, text, box, skin.inks.faint)
    skin.pane(scene, box)
    skin.scroll_bar(scene, box, frame)


def _name(skin: Skin, scene: Scene, item: Item, box: Box, inks: Inks) -> None:
    scene.fill(box, inks.paper)
    icon = skin.picture(_icon(item.is_folder))
    scene.put(icon, box.x + 4, box.centre[1] - icon.height // 2)
    name = one_line(skin.body, item.name, box.width - icon.width - 10)
    scene.write(skin.body, name, box.x + icon.width + 9, box.y + 1, inks.strong)


def _switches(skin: Skin, scene: Scene, page: FilesSnapshot, box: Box) -> None:
    x, y = box.x, box.bottom - (skin.button_height + skin.bold.height) // 2 + 1
    for control, on in page.switches.items():
        end = skin.check(scene, (x, y), on, control.value, skin.inks, radio=False)
        spot = scene.spot(Switch(control), Box(x - 3, y - 2, end - x + 6, skin.bold.height + 4))
        if page.focus is control:
            scene.outline(spot, skin.inks.heading)
        x = end + 14


def _size(size: float) -> str:
    for unit in "KB", "MB", "GB":
        size /= 1000
        if size < 999.5 or unit == "GB":
            break
    return f"{max(1, size) if size else 0:,.0f} {unit}"


@cache
def _icon(folder: bool) -> Image.Image:
    image = Image.new("RGBA", (15, 12))
    draw = ImageDraw.Draw(image)
    if folder:
        draw.polygon((0, 2, 2, 0, 5, 0, 7, 2, 14, 2, 14, 11, 0, 11), "#FFE066", "#000000")
        draw.line((1, 3, 13, 3), "#AA5500")
    else:
        draw.polygon((2, 0, 9, 0, 12, 3, 12, 11, 2, 11), "#FFFFFF", "#000000")
        for y in 5, 8:
            draw.line((4, y, 10, y), "#AAAAAA")
    return image
