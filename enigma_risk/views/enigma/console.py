"""The right of the machine, below the gauge: the voice, the punch cards and the controls."""

from functools import partial

from ...models.enigma.code import COLOURS
from ...models.enigma.scoring import ROWS
from ...models.enigma.state import Phase, State
from ...models.words import counted
from ..font import Font
from ..scene import Box, Scene, art
from . import layout, mac, parts
from .moment import Moment
from .remarks import ROSETTA, Remark

SPEECH = Box(layout.BALLOON.x + 7, layout.BALLOON.y + 4, 144, 106)
_TALLEST_STACK = 5
_PHOSPHOR = "#66FF66"


def paint(scene: Scene, state: State, moment: Moment) -> None:
    voice(scene, state, moment)
    _cards(scene, state, moment)
    _wrench_lamp(scene, state)
    _readout(scene, state, moment)
    _keys(scene, moment)
    _lever(scene, state, moment)


def speech_font(text: str) -> Font:
    """The bold one, if the balloon has room."""
    lines = mac.BOLD.wrapped(text, SPEECH.width)
    return mac.BOLD if len(lines) * mac.BOLD.height <= SPEECH.height else mac.SMALL


def voice(scene: Scene, state: State, moment: Moment) -> None:
    alarm = moment.refusal or moment.warning
    text, speaker = Remark(alarm) if alarm else moment.remark
    if state.phase is not Phase.GUESSING and moment.timeline.progress("open") < 1:
        text = "Wait for it…"
    elif moment.timeline.playing("gloat"):
        text, speaker = Remark("Incoming!")
    mood = "refusing" if alarm else "talking" if speaker == ROSETTA else "gloating"
    scene.put(parts.portrait(speaker), *layout.FACE[:2])
    mac.label(scene, mac.SMALL, speaker, layout.FACE_PLATE)
    scene.put(art(f"enigma/balloon-{mood}"), layout.FACE.right, layout.BALLOON.y)
    font = speech_font(text)
    spare = SPEECH.height - len(font.wrapped(text, SPEECH.width)) * font.height
    scene.paragraph(font, text, SPEECH._replace(y=SPEECH.y + spare // 2), mac.BLACK, 0.5)


def _cards(scene: Scene, state: State, moment: Moment) -> None:
    card, stack = layout.CARD, min(state.cards, _TALLEST_STACK)
    for n in range(stack):
        scene.put(art("enigma/card"), card.x + 3 * n, card.y - n)
    if moment.timeline.playing("card"):
        x = card.x + int((layout.READER.x - card.x) * moment.timeline.progress("card"))
        outside = Box(0, 0, min(card.width, layout.READER.x - x), card.height)
        scene.put(parts.cut("card", outside), x, card.y - 2)
    box = layout.CARDS
    scene.write(mac.BOLD, counted(state.cards, "punch card"), box.x + 9, box.bottom - 18, mac.BLACK)
    scene.spots["C"] = box


def _wrench_lamp(scene: Scene, state: State) -> None:
    box = layout.WRENCH_LAMP
    parts.centred(scene, parts.cel("warning", state.wrenches), box.centre[0], box.y + 30)
    switch = "on" if state.wrenches else "off"
    scene.write(mac.BOLD, switch, box.centre[0], box.bottom - 18, mac.BLACK, 0.5)


def _readout(scene: Scene, state: State, moment: Moment) -> None:
    box, left = layout.READOUT, ROWS - len(state.rows)
    text = moment.codes or ("Last row!" if left == 1 else f"{counted(left, 'row')} left")
    font = mac.BOLD if mac.BOLD.width(text) <= 100 else mac.SMALL
    scene.write(font, text, box.x + 9, box.y + (box.height - font.height + 1) // 2, _PHOSPHOR)
    right = box.right - 5
    lit = {"Idea": False, "Analyst": bool(moment.codes), "Notes": moment.column is not None}
    for label, on in lit.items():
        width = mac.SMALL.width(label) + 9
        key = scene.spots[label[0]] = Box(right - width, box.y + 4, width, 16)
        ink = mac.BLACK if on or moment.pressed == label[0] else _PHOSPHOR
        (scene.fill if ink == mac.BLACK else partial(mac.outline, scene))(key, _PHOSPHOR)
        scene.write(mac.SMALL, label, key.x + 5, key.y + 2, ink)
        scene.fill(Box(key.x + 4, key.y + 12, mac.SMALL.width(label[0]) + 1, 1), ink)
        right = key.x - 3


def _keys(scene: Scene, moment: Moment) -> None:
    for index, (key, box) in enumerate(layout.KEYS.items()):
        down = moment.pressed == key or moment.timeline.playing(f"press {key}")
        scene.put(parts.cel("keys-down" if down else "keys", index), box.x, box.y)
        if moment.colour_aid and key in COLOURS:
            parts.centred(scene, parts.symbol(key), box.x + 28, box.y + 25 + 3 * down)
        scene.spots[key] = box


def _lever(scene: Scene, state: State, moment: Moment) -> None:
    swung = moment.timeline.progress("lever down") - moment.timeline.progress("lever up")
    ready = len(state.guess) == state.lights
    image = parts.swing("lever-ready" if ready else "lever", max(moment.pull, swung))
    parts.centred(scene, image, layout.LEVER.centre[0], layout.LEVER.y + image.height // 2)
    scene.spots[" "] = layout.LEVER
