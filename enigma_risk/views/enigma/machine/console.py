"""The right of the machine, below the gauge: the punch cards and the controls."""

from collections.abc import Mapping

from ....controllers.actions import Action
from ....controllers.enigma.machine import actions
from ....controllers.enigma.machine.page import MachineSnapshot
from ....models.enigma.code import COLOURS
from ....models.enigma.state import State
from ....models.words import counted
from ...button_keys import Mark
from ...frame import Frame
from ...scene import Box, Point, Scene, art
from .. import images, layout, mac
from . import placard

_TALLEST_STACK = 5
_PHOSPHOR = "#66FF66"


def paint(scene: Scene, machine: MachineSnapshot, frame: Frame) -> None:
    if machine.state.puzzle:
        placard.paint_lesson(scene, machine.state.puzzle)
    elif machine.state.single:
        placard.paint_valves(scene, machine.state)
    else:
        _cards(scene, machine.state, frame)
        _wrench_lamp(scene, machine.state, frame)
    _readout(scene, machine, frame)
    paint_keys(scene, layout.KEYS, frame, machine.state.rules.palette)
    _lever(scene, machine.state, frame)


def paint_keys(scene: Scene, keys: Mapping[str, Box], frame: Frame, palette: str = COLOURS) -> None:
    for index, (key, box) in enumerate(keys.items()):
        if key in COLOURS and key not in palette:
            scene.put(art("enigma/no-key"), box.x, box.y)
            continue
        action = actions.SetLight(key) if key in COLOURS else actions.TakeBack()
        down = frame.pressed == action or frame.timeline.playing(f"press {key}")
        scene.put(images.tile("keys-down" if down else "keys", index), box.x, box.y)
        if frame.choices.colour_aid and key in COLOURS:
            images.centred(scene, images.symbol(key), box.x + 28, box.y + 25 + 3 * down)
        scene.spot(action, box)


def lever_pull(drag: Point) -> float:
    """How far a drag takes the lever, from 0 to 1."""
    return min(1, max(0, drag[1] / layout.LEVER_TRAVEL))


def _cards(scene: Scene, state: State, frame: Frame) -> None:
    card, stack = layout.CARD, min(state.cards, _TALLEST_STACK)
    for n in range(stack):
        scene.put(art("enigma/card"), card.x + 3 * n, card.y - n)
    if frame.timeline.playing("card"):
        x = card.x + int((layout.READER.x - card.x) * frame.timeline.progress("card"))
        outside = Box(0, 0, min(card.width, layout.READER.x - x), card.height)
        scene.put(images.cropped("card", outside), x, card.y - 2)
    box = scene.spot(actions.UseCard(), layout.CARDS)
    scene.write(mac.BOLD, counted(state.cards, "punch card"), box.x + 9, box.bottom - 18, mac.BLACK)


def _wrench_lamp(scene: Scene, state: State, frame: Frame) -> None:
    box = layout.WRENCH_LAMP
    y = box.y + 30 + (frame.pressed == actions.SwitchWrenches())
    images.centred(scene, images.tile("warning", state.wrenches), box.centre[0], y)
    switch = "on" if state.wrenches else "off"
    scene.write(mac.BOLD, switch, box.centre[0], box.bottom - 18, mac.BLACK, 0.5)
    scene.spot(actions.SwitchWrenches(), box)


def _readout(scene: Scene, machine: MachineSnapshot, frame: Frame) -> None:
    box, text = layout.READOUT, _reading(machine)
    font = mac.BOLD if mac.BOLD.width(text) <= 100 else mac.SMALL
    end = scene.write(font, text, box.x + 9, box.y + (box.height - font.height + 1) // 2, _PHOSPHOR)
    if machine.advice and machine.advice.few_left and not machine.state.puzzle:
        scene.spot(actions.ShowCodes(), box._replace(width=end + 4 - box.x))
        scene.fill(Box(box.x + 9, box.bottom - 5, end - box.x - 9, 1), _PHOSPHOR)
    right = box.right - 5
    buttons: list[tuple[str, Action, bool]] = [
        ("Hint", actions.AskForHint(), False),
        ("Analyst", actions.ToggleAnalyst(), machine.advice is not None),
        ("Notes", actions.ToggleNotes(), machine.notes_shown),
    ]
    for label, action, on in buttons[::2] if machine.state.puzzle else buttons:
        mark = scene.keys.mark(action, label)
        button = _soft_key(scene, mark, right, lit=on or frame.pressed == action)
        right = scene.spot(action, button).x - 3


def _soft_key(scene: Scene, mark: Mark, right: int, lit: bool) -> Box:
    """A button on the readout."""
    width = mac.label_width(mac.SMALL, mark) + 9
    box = Box(right - width, layout.READOUT.y + 4, width, 16)
    if lit:
        scene.fill(box, _PHOSPHOR)
    else:
        scene.outline(box, _PHOSPHOR)
    mac.label(scene, mac.SMALL, mark, box.moved(1, 0), mac.BLACK if lit else _PHOSPHOR)
    return box


def _reading(machine: MachineSnapshot) -> str:
    if machine.state.puzzle:
        slips = machine.state.slips
        return counted(slips, "wrong answer") if slips else "One code fits"
    if machine.advice is None:
        left = machine.state.rows_left
        return "Last row!" if left == 1 else f"{counted(left, 'row')} left"
    remaining = machine.advice.remaining
    return "Counting…" if remaining is None else counted(remaining, "code")


def _lever(scene: Scene, state: State, frame: Frame) -> None:
    swung = frame.timeline.progress("lever down") - frame.timeline.progress("lever up")
    pull = lever_pull(frame.drag) if frame.held == actions.PullLever() else 0
    image = images.tile_at("lever-ready" if state.row_full else "lever", max(pull, swung))
    images.centred(scene, image, layout.LEVER.centre[0], layout.LEVER.y + image.height // 2)
    scene.spot(actions.PullLever(), layout.LEVER)
