"""The preferences, with a note on the one that the pointer or the keyboard is at."""

from functools import partial

from ...controllers.dialogs.preferences import Choose, PreferencesSnapshot, Setting
from ..frame import Frame
from ..scene import Box, Scene
from ..skin import Inks, Skin
from .fitting import lines

_LETTERS = 56  # in a line of the note
_NOTE_LINES = 3


def paint(skin: Skin, scene: Scene, page: PreferencesSnapshot, frame: Frame) -> None:
    width, pitch = max(380, _LETTERS * skin.body.width("n")), skin.bold.height * 3 // 2 - 2
    rows, note_height = len(page.settings) * pitch, _NOTE_LINES * skin.line + 10
    size = width, rows + 8 + note_height + 8 + skin.button_height
    box = skin.window(scene, size, "Preferences", frame)
    explained = frame.pointed.name if isinstance(frame.pointed, Choose) else page.focus
    note = Box(box.x, box.y + rows + 8, width, note_height)
    skin.pane(scene, note)
    skin.key_hints(scene, "↑ ↓ choose    Space or ← → change", box)
    skin.buttons(scene, page.buttons, box, frame)
    # A slider that is held reaches over the rest, so it goes last.
    held = frame.held.name if isinstance(frame.held, Choose) else ""
    for number, (setting, value) in sorted(
        enumerate(page.settings), key=lambda each: each[1][0].name == held
    ):
        inks = skin.selected if setting.name == page.focus else skin.inks
        row = box._replace(y=box.y + number * pitch, height=pitch)
        _paint_setting(skin, scene, setting, value, row, inks, frame)
        if setting.name == explained:
            words = lines(skin.body, setting.note, width - 16, _NOTE_LINES)
            scene.lines(skin.body, words, note.x + 8, note.y + 6, skin.line, skin.inks.body)


def _paint_setting(
    skin: Skin, scene: Scene, setting: Setting, value: object, row: Box, inks: Inks, frame: Frame
) -> None:
    scene.fill(row, inks.paper)
    x, y = row.x + 8, row.y + (row.height - skin.bold.height + 1) // 2
    if not setting.values:
        skin.check(scene, (x, y), bool(value), setting.label, inks, radio=False)
        scene.spot(Choose(setting.name), row)
        return
    scene.write(skin.bold, f"{setting.label}:", x, y, inks.strong)
    x += skin.bold.width("Animation:") + 12
    if isinstance(setting.values, range) and isinstance(value, int):
        track = Box(x, y, 160, skin.bold.height)
        scene.write(skin.bold, f"{value} of {setting.values[-1]}", track.right + 12, y, inks.strong)
        skin.slider(scene, track, setting.values, value, partial(Choose, setting.name), frame)
        return
    for each in setting.values:
        end = skin.check(scene, (x, y), each == value, str(each).title(), inks, radio=True)
        scene.spot(Choose(setting.name, each), row._replace(x=x - 4, width=end - x + 12))
        x = end + 14
