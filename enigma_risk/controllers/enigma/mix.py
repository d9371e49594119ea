"""Choosing a length and rules, for free play or a challenge. The choice is a preference."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from ...models.enigma.code import LENGTHS
from ...models.enigma.rules import COLOUR_COUNTS, ROW_COUNTS, Rules
from ...models.errors import Illegal
from ...models.preferences import Choices, Preferences
from ...models.words import sentence
from ..actions import Action, Repeat
from ..inputs import Key
from ..pages import Keys

RANGES = {"lights": LENGTHS, "colours": COLOUR_COUNTS, "rows": ROW_COUNTS}


class MixAction(Action):
    """Changes the length or a rule, by its name in `Choices`."""


@dataclass(frozen=True)
class ChooseNumber(MixAction):
    name: str
    number: int


@dataclass(frozen=True)
class StepNumber(MixAction):
    repeat = Repeat.ALWAYS
    name: str
    step: int


@dataclass(frozen=True)
class ToggleRule(MixAction):
    name: str


KEYS: Keys = {
    Key.UP: StepNumber("lights", -1),
    Key.DOWN: StepNumber("lights", 1),
    Key.LEFT: StepNumber("colours", -1),
    Key.RIGHT: StepNumber("colours", 1),
    "-": StepNumber("rows", -1),
    **dict.fromkeys("+=", StepNumber("rows", 1)),
    "N": ToggleRule("repeats"),
    "S": ToggleRule("strict"),
}


class Mix(NamedTuple):
    lights: int
    rules: Rules

    @classmethod
    def of(cls, choices: Choices) -> "Mix":
        """The usual one, if two copies of the program or an editor have left one of no sense."""
        mix = cls._unchecked(choices)
        return cls._unchecked(Choices()) if mix.conflict else mix

    @classmethod
    def _unchecked(cls, choices: Choices) -> "Mix":
        return cls(choices.lights, Rules(*(getattr(choices, name) for name in Rules._fields)))

    @property
    def values(self) -> dict[str, Any]:
        return {"lights": self.lights, **self.rules.data}

    @property
    def conflict(self) -> str:
        return self.rules.conflict(self.lights)

    def after(self, action: MixAction) -> "Mix":
        """Even if that makes no sense."""
        values = self.values
        match action:
            case ChooseNumber(name, number):
                values[name] = number
            case StepNumber(name, step) if values[name] + step in RANGES[name]:
                values[name] += step
            case ToggleRule(name):
                values[name] = not values[name]
        return Mix(values.pop("lights"), Rules(**values))


def perform(preferences: Preferences, action: MixAction) -> None:
    mix = Mix.of(preferences.choices).after(action)
    if mix.conflict:
        raise Illegal(sentence(mix.conflict))
    for name, value in mix.values.items():
        if value != getattr(preferences.choices, name):
            preferences.choose(name, value)
