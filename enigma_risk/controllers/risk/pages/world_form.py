"""The size and seed of a random world, as they are chosen in the list of boards."""

from dataclasses import dataclass
from typing import NamedTuple

from ....models.errors import Refusal
from ....storage.random_world import SEEDS, SIZES, USUAL_SIZE
from ...actions import Action, Repeat
from ...inputs import Input, Key, KeyPress
from ...services import AppServices
from ...text_field import Edit, FieldSnapshot, Insert, Select, TextField

SIZE, SEED = "size", "seed"
_STEP = 6


class WorldAction(Action):
    """Any action that the form performs, besides typing."""


@dataclass(frozen=True)
class FocusField(WorldAction):
    name: str


@dataclass(frozen=True)
class StepSize(WorldAction):
    """The world grows or shrinks to the next round size."""

    repeat = Repeat.ALWAYS
    way: int


class AnotherWorld(WorldAction):
    repeat = Repeat.ALWAYS


class WorldRecipe(NamedTuple):
    """What a random world is made from. A field that is empty gives -1."""

    size: int
    seed: int


class WorldFormSnapshot(NamedTuple):
    fields: dict[str, FieldSnapshot]
    focus: str


_KEYS: dict[Key | str, Action] = {
    **dict.fromkeys(("+", "=", Key.RIGHT), StepSize(1)),
    **dict.fromkeys(("-", Key.LEFT), StepSize(-1)),
    **dict.fromkeys(("N", Key.SPACE), AnotherWorld()),
}


class WorldForm:
    def __init__(self, services: AppServices, start: tuple[int, int] | None) -> None:
        self._chance = services.chance()
        size, seed = start or (USUAL_SIZE, self._chance.choice(SEEDS))
        self._fields = {
            SIZE: TextField(services.copy, 3, "A size has at most 3 digits.", str(size), True),
            SEED: TextField(services.copy, 6, "A seed has at most 6 digits.", str(seed), True),
        }
        self._focus_on(SEED)

    @property
    def recipe(self) -> WorldRecipe:
        return WorldRecipe(*(int(field.text or -1) for field in self._fields.values()))

    def snapshot(self) -> WorldFormSnapshot:
        fields = {name: field.snapshot() for name, field in self._fields.items()}
        return WorldFormSnapshot(fields, self._focus)

    def action_for(self, gesture: Input) -> Action | None:
        """None leaves the input to the page."""
        match gesture:
            case KeyPress(Key.TAB):
                return FocusField(SIZE if self._focus == SEED else SEED)
            case KeyPress(key) if key in _KEYS:
                return _KEYS[key]
            case KeyPress(str(key), shifted_digit=digit) if not key.isdigit():
                return Insert(digit) if digit else None  # on a French keyboard, digits need Shift
        return self._fields[self._focus].action_for(gesture)

    def perform(self, action: WorldAction | Edit) -> None:
        match action:
            case FocusField(name):
                self._focus_on(name)
            case StepSize(way):
                size = self.recipe.size
                size = size + _STEP - size % _STEP if way > 0 else (size - 1) // _STEP * _STEP
                self._set(SIZE, min(max(size, SIZES[0]), SIZES[-1]))
            case AnotherWorld():
                self._set(SEED, self._chance.choice(SEEDS))
            case Insert(text) if not (text.isascii() and text.strip().isdecimal()):
                raise Refusal(f"The {self._focus} is a whole number.")
            case Insert(text):
                self._fields[self._focus].perform(Insert(text.strip()))
            case Edit():
                self._fields[self._focus].perform(action)

    def _set(self, name: str, number: int) -> None:
        self._fields[name].set(str(number))
        self._focus_on(self._focus)

    def _focus_on(self, name: str) -> None:
        self._focus = name
        self._fields[name].perform(Select(0, len(self._fields[name].text)))
