"""The controls that choose a length and rules."""

from ....controllers.actions import Action
from ....controllers.enigma.mix import RANGES, ChooseNumber, Mix, MixAction, ToggleRule
from ...scene import Scene
from .. import mac

_PITCH = 40
_LABELS = {
    "lights": ("Lights", "↑ ↓"),
    "colours": ("Colours", "← →"),
    "rows": ("Rows", "- +"),
    "repeats": ("Repeats", "N"),
    "strict": ("Strict", "S"),
}
_ABOUT = {
    "colours": "How many colours are in play.",
    "rows": "How many rows there are in which to break a code.",
    "repeats": "Whether a code may have a colour more than once.",
    "strict": "Strict: each guess must fit all that is known.",
}


def paint_numbers(scene: Scene, mix: Mix, name: str, x: int, y: int) -> None:
    label, keys = _LABELS[name]
    paint_key(scene, keys, scene.write(mac.BOLD, label, x, y - 2, mac.BLACK), y)
    for n, number in enumerate(RANGES[name]):
        action, on = ChooseNumber(name, number), number == mix.values[name]
        box = mac.check(scene, x + 92 + n * _PITCH, y, on, str(number), True, ink(mix, action))
        scene.spot(action, box.inset(-3))


def paint_switch(scene: Scene, mix: Mix, name: str, x: int, y: int) -> None:
    action, (label, key) = ToggleRule(name), _LABELS[name]
    box = mac.check(scene, x, y, mix.values[name], label, ink=ink(mix, action))
    paint_key(scene, key, scene.spot(action, box).right, y)


def paint_key(scene: Scene, key: str, after: int, y: int) -> None:
    scene.write(mac.SMALL, key, after + 6, y, mac.GREY)


def ink(mix: Mix, action: MixAction) -> str:
    """What can't be chosen is grey."""
    return "#AAAAAA" if mix.after(action).conflict else mac.BLACK


def about(pointed: Action | None) -> str:
    return _ABOUT.get(pointed.name, "") if isinstance(pointed, ChooseNumber | ToggleRule) else ""
