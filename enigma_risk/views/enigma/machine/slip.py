"""The analyst's slip of paper over Rosetta's face, with a reason or the codes that are left."""

from collections.abc import Sequence

from ....controllers.actions import Action
from ....controllers.enigma.machine import actions
from ....controllers.enigma.machine.advice import Advice
from ....models.enigma.reasons.facts import COUNTS, Facts, lights_in
from ....models.enigma.reasons.hints import Reason
from ....models.enigma.reasons.steps import Source, Step
from ....models.enigma.state import State
from ....models.words import counted
from ...font import Font
from ...frame import Frame
from ...scene import Box, Scene, around
from .. import images, layout, mac
from ..skin import SKIN

SHORT = around([layout.VOICE, layout.CARDS])._replace(width=layout.VOICE.width)
TALL = around([SHORT, layout.KEYBOARD])
_PAPER, _LIT, _GIVEN = "#FFFFEE", "#FCF305", "#0000D4"
_TITLE, _FOOT, _MARGIN, _GAP = 18, 30, 6, 3
_CHIP = 12

Paragraphs = list[tuple[Font, str, str]]  # each with its ink


def paint(scene: Scene, state: State, advice: Advice, frame: Frame) -> None:
    if advice.reason:
        paint_grounds(scene, state, advice.reason.step)
        box = paint_reason(scene, advice.reason, SHORT)
        again = "Next Hint" if state.puzzle else "Give a Guess"
        buttons = [("Write It Down", actions.NoteReason()), (again, actions.AskForHint())]
        paint_buttons(scene, box, buttons, frame)
    elif advice.codes:
        box = _sheet(scene, SHORT, f"{counted(len(advice.codes), 'code')} left")
        _codes(scene, advice.codes, frame)
    else:
        box = _sheet(scene, SHORT, "Thinking…")
    close = scene.spot(actions.PutHintAway(), Box(box.right - _TITLE, box.y, _TITLE, _TITLE))
    scene.label(mac.BOLD, "×", close, mac.WHITE)
    if state.ticks:  # whose gauge or tag is hidden
        scene.fill(layout.PROGRESS, mac.RED)
        scene.label(mac.BOLD, f"I.Q. {state.iq} ↓", layout.PROGRESS, mac.WHITE)


def paint_reason(scene: Scene, reason: Reason, box: Box, foot: int = _FOOT) -> Box:
    """In large type if there is room. Returns the slip, which grows if small type needs it."""
    width, room = box.width - 2 * _MARGIN, box.height - _TITLE - foot
    for fonts in (SKIN.body, mac.BOLD), (mac.SMALL, mac.BOLD), (mac.SMALL, mac.SMALL):
        text = _paragraphs(reason, *fonts)
        if _height(text, width) <= room:
            break
    else:
        if box != TALL:
            return paint_reason(scene, reason, TALL, foot)
    _sheet(scene, box, reason.argument.title)
    y = box.y + _TITLE
    for font, words, ink in text:
        y = scene.paragraph(font, words, Box(box.x + _MARGIN, y + _GAP, width, 0), ink)
    return box


def paint_buttons(
    scene: Scene, box: Box, buttons: Sequence[tuple[str, Action]], frame: Frame
) -> None:
    right = box.right - _MARGIN
    for label, action in reversed(buttons):
        mark = scene.keys.mark(action, label)
        width = max(mac.BUTTON_WIDTH, mac.label_width(mac.BOLD, mark) + 14)
        right = mac.button(scene, label, right, box.bottom - 7, action, frame.pressed, width).x - 8


def paint_grounds(scene: Scene, state: State, step: Step) -> None:
    """Light the rows, numbers and notes on which a step rests, and ring the notes that it finds."""
    lights = state.lights
    for number in step.rows:
        scene.outline(layout.row(lights, number).inset(-1), _LIT, 2)
    for total in step.all_totals:
        for number in total.rows:
            counter = layout.counter(number, total.source is Source.RIGHT)
            scene.outline(counter.inset(-3), mac.RED, 3)
    for cell in _cells(state, step.given):
        scene.outline(cell, _GIVEN)
    absent = [colour for colour in state.rules.palette if not step.found.most(colour)]
    for colour in absent:
        line = state.rules.palette.index(colour)
        scene.outline(around([layout.note(lights, n, line) for n in (-1, lights)]), mac.BLACK, 2)
    for cell in _cells(state, step.found.among(~sum(COUNTS[colour] for colour in absent))):
        scene.outline(cell.inset(-1), mac.BLACK, 2)
        scene.outline(cell.inset(1), mac.WHITE)


def _cells(state: State, facts: Facts) -> list[Box]:
    lights, palette = state.lights, state.rules.palette
    claims = facts.settled & ~Facts.of_rules(lights, state.rules).no
    cells = [*lights_in(claims), *((lights, c) for c in palette if claims & COUNTS[c])]
    return [layout.note(lights, place, palette.index(colour)) for place, colour in cells]


def _sheet(scene: Scene, box: Box, title: str) -> Box:
    scene.spots[:] = [spot for spot in scene.spots if not spot[1].meets(box)]
    scene.fill(box, _PAPER)
    scene.fill(box._replace(height=_TITLE), mac.NAVY)
    scene.outline(box, mac.BLACK)
    scene.write(mac.BOLD, title, box.x + _MARGIN, box.y + 2, mac.WHITE)
    return box


def _paragraphs(reason: Reason, plain: Font, bold: Font) -> Paragraphs:
    text = [(plain, words, mac.BLACK) for words in reason.argument.because]
    text.append((bold, reason.argument.so, mac.MAROON))
    return text + [(plain, reason.correction, mac.RED)] * bool(reason.correction)


def _height(text: Paragraphs, width: int) -> int:
    return sum(_GAP + font.height * len(font.wrapped(words, width)) for font, words, _ in text)


def _codes(scene: Scene, codes: Sequence[str], frame: Frame) -> None:
    """In two columns if there are many. A click on one sets it."""
    lines, width = 8, SHORT.width // 2 - 2
    for number, code in enumerate(codes):
        column, line = divmod(number, lines)
        box = Box(SHORT.x + 2 + column * width, SHORT.y + _TITLE + 3 + 20 * line, width, 20)
        scene.spot(actions.SetRow(code), box)
        if frame.pointed == actions.SetRow(code):
            scene.fill(box, mac.LILAC)
        for place, colour in enumerate(code):
            chip = Box(box.x + 6 + (_CHIP + 1) * place, box.y + 3, _CHIP, _CHIP + 1)
            scene.fill(chip, images.HUES[colour])
            scene.outline(chip, mac.BLACK)
            scene.label(
                mac.SMALL, colour, chip.moved(1, 0), mac.WHITE if colour in "RDP" else mac.BLACK
            )
