"""The Preferences dialog. Each change acts at once, but for the wrench switch."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from ...models.enigma.scoring import DOCK
from ...models.preferences import SPEEDS, VOLUMES
from ..actions import Action, Repeat
from ..focus import MoveFocus, cycled
from ..inputs import Drag, Drop, Input, Key
from ..pages import Keys, Tab
from .dialog import Button, Dialog


class Setting(NamedTuple):
    """A check box, a radio button for each of its `values`, or a range's slider."""

    name: str  # of its field in `Choices`
    label: str
    note: str
    values: Sequence[object] = ()
    game: str = ""  # over which alone it is offered


SETTINGS = (
    Setting(
        "wrenches",
        "Monkey wrenches",
        "Adversaries skip a row, erase results or make your score tick down. "
        f"Turning them off costs {DOCK} points of bonus on each screen.",
        game="enigma",
    ),
    Setting(
        "pegs",
        "Black and white pegs",
        "Each answer also has a black peg for a colour in its place, "
        "and a white one for a colour that is elsewhere.",
        game="enigma",
    ),
    Setting(
        "odds",
        "Show the odds",
        "The chance of taking a territory, and the armies likely to be left.",
        game="risk",
    ),
    Setting(
        "talk",
        "Generals talk",
        "The generals remark on the game. They play the same either way.",
        game="risk",
    ),
    Setting(
        "map_pictures",
        "Maps’ own pictures",
        "A map that you have added lies on its author’s picture, in all its colours.",
        game="risk",
    ),
    Setting(
        "colour_aid", "Colour-blind aid", "A symbol on each light, and a pattern for each player."
    ),
    Setting("sound", "Sound", "Rosetta’s noises in Enigma, and the PC speaker in Risk."),
    Setting(
        "volume", "Volume", "How loud both games are, within the system’s own volume.", VOLUMES
    ),
    Setting(
        "animation",
        "Animation",
        "Any key or click finishes an animation, and still counts.",
        tuple(SPEEDS),
    ),
)


@dataclass(frozen=True)
class Choose(Action):
    """A setting takes this value. With None, it takes its next one."""

    name: str
    value: object = None


@dataclass(frozen=True)
class Adjust(Action):
    """The setting that has the keyboard takes the value to the left or right."""

    repeat = Repeat.ALWAYS
    step: int


class Toggle(Action):
    """The setting that has the keyboard takes its next value."""


class PreferencesSnapshot(NamedTuple):
    settings: tuple[tuple[Setting, object], ...]
    focus: str  # the name of the one that has the keyboard
    buttons: tuple[Button, ...]


class PreferencesDialog(Dialog):
    """The wrench switch can cost points, so it moves only as the dialog closes."""

    keys: ClassVar[Keys] = {
        **Dialog.keys,
        Key.SPACE: Toggle(),
        Key.UP: MoveFocus(-1),
        Key.DOWN: MoveFocus(1),
        Key.LEFT: Adjust(-1),
        Key.RIGHT: Adjust(1),
    }

    def __init__(self, tab: Tab) -> None:
        super().__init__(tab, {"Done": None})
        self._preferences = tab.services.preferences
        self._wrenches: object = self._preferences.choices.wrenches
        self._settings = [each for each in SETTINGS if each.game in ("", tab.name)]
        self._focus = self._settings[0]
        self.on_close.callback(lambda: self._store("wrenches", self._wrenches))

    def snapshot(self) -> PreferencesSnapshot:
        settings = tuple((each, self._value(each)) for each in self._settings)
        return PreferencesSnapshot(settings, self._focus.name, self.buttons)

    def action_for(self, gesture: Input) -> Action | None:
        match gesture:
            case Drag(Choose(held), Choose(name) as to) | Drop(Choose(held), Choose(name) as to):
                return to if held == name and isinstance(_named(name).values, range) else None
        return super().action_for(gesture)

    def perform(self, action: Action) -> None:
        match action:
            case MoveFocus(step):
                self._focus = cycled(self._settings, self._focus, step)
            case Choose(name, value):
                self._focus = _named(name)
                self._choose(self._next() if value is None else value)
            case Toggle():
                self._choose(self._next())
            case Adjust(step):
                values, index = self._place()
                self._choose(values[max(0, min(index + step, len(values) - 1))])
            case _:
                super().perform(action)

    def _value(self, setting: Setting) -> object:
        if setting.name == "wrenches":
            return self._wrenches
        return getattr(self._preferences.choices, setting.name)

    def _place(self) -> tuple[Sequence[object], int]:
        values, value = self._focus.values or (False, True), self._value(self._focus)
        return values, values.index(value)

    def _next(self) -> object:
        values, index = self._place()
        return values[(index + 1) % len(values)]

    def _choose(self, value: object) -> None:
        if self._focus.name == "wrenches":
            self._wrenches = value
        else:
            self._store(self._focus.name, value)

    def _store(self, name: str, value: object) -> None:
        if value != getattr(self._preferences.choices, name):
            self._preferences.choose(name, value)


def _named(name: str) -> Setting:
    return next(each for each in SETTINGS if each.name == name)
