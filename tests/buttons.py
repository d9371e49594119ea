"""What every button must obey. The driver checks each page that a test reads, the monkey's too."""

import re

from enigma_risk.controllers.focus import MoveFocus
from enigma_risk.controllers.inputs import Key
from enigma_risk.controllers.risk.remote.status import StatusAction
from enigma_risk.controllers.text_field import Edit
from enigma_risk.models.errors import Refusal
from tests.tab_driver import key_press

KEY_IN_BRACKETS = re.compile(r"\(&?.\)$")


def faults(scene, page, moved_focus=False):
    """Once the focus has been moved, Return may rightly press any button."""
    boxes = dict(scene.spots)
    marks = {action: mark for action, mark in scene.keys.marks.items() if action in boxes}
    # On such a page the keyboard types a button's word, or goes round the controls.
    typed = any(
        isinstance(_meaning(page, key), Edit | MoveFocus) for key in ("H", Key.TAB, Key.DOWN)
    )
    for action, mark in marks.items():
        if len(mark.label) <= 1:  # it is the key itself, or a symbol
            continue
        if isinstance(action, StatusAction):  # it is the tab's, whose menu does the same
            continue
        if KEY_IN_BRACKETS.search(mark.label):
            yield f"{mark.label} has its key in brackets"
        if mark.key:
            key = Key.ESCAPE if mark.key == scene.keys.escape_letter else mark.key
            if _meaning(page, key) != action:
                yield f"{mark.label} is not pressed by {mark.key}"
        elif not (mark.default or typed or any(_meaning(page, key) == action for key in Key)):
            yield f"{mark.label} has no key"
        if mark.default and not moved_focus:
            beyond = boxes[action]._replace(x=boxes[action].right, width=scene.size[0])
            if beyond.x < scene.size[0] // 2 or any(beyond.holds(*boxes[a].centre) for a in marks):
                yield f"{mark.label} is the default, and not at the right"


def _meaning(page, key):
    try:
        action = page.action_for(key_press(key))
    except Refusal:
        return None
    return action and action.button
