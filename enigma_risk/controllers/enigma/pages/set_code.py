"""Setting the code of a new challenge."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple

from ....models.enigma.challenge import SALTS, Challenge
from ....models.enigma.code import COLOUR_NAMES
from ....models.enigma.state import State
from ....models.errors import Illegal
from ....models.words import counted
from ...actions import Action, Cancel, Confirm
from ...inputs import Key
from ...pages import Keys
from .. import mix
from ..machine.actions import SetLight, TakeBack
from ..page import BACK_KEYS, COLOUR_KEYS, EnigmaPage, EnigmaTab


class LetRosettaPick(Action):
    """Chance sets a code that nobody has seen, so that the sender can play it too."""


class SetCodeSnapshot(NamedTuple):
    mix: mix.Mix
    code: str  # as far as it is set


class SetCodePage(EnigmaPage):
    keys: ClassVar[Keys] = {
        **{key: SetLight(colour) for key, colour in COLOUR_KEYS.items()},
        **dict.fromkeys(BACK_KEYS, TakeBack()),
        **mix.KEYS,
        "A": LetRosettaPick(),
        Key.ENTER: Confirm(),
        Key.ESCAPE: Cancel(),
    }

    def __init__(self, tab: EnigmaTab, done: Callable[[Challenge, bool], None]) -> None:
        """`done` is also told whether the player chose the code."""
        super().__init__(tab)
        self._done = done
        self._code = ""

    def snapshot(self) -> SetCodeSnapshot:
        return SetCodeSnapshot(mix.Mix.of(self.tab.services.preferences.choices), self._code)

    def perform(self, action: Action) -> None:
        (lights, rules), code = self.snapshot()
        match action:
            case mix.MixAction():
                mix.perform(self.tab.services.preferences, action)
                lights, rules = self.snapshot().mix
                self._code = next(code[:n] for n in range(lights, -1, -1) if rules.allows(code[:n]))
            case SetLight() if len(code) == lights:
                raise Illegal("The code is complete. Press Return.")
            case SetLight(colour) if colour not in rules.palette:
                raise Illegal(f"These rules have no {COLOUR_NAMES[colour]}.")
            case SetLight(colour) if not rules.allows(code + colour):
                raise Illegal("These rules let no colour repeat.")
            case SetLight(colour):
                self._code += colour
            case TakeBack():
                self._code = code[:-1]
            case Confirm() if len(code) < lights:
                raise Illegal(f"Set {counted(lights - len(code), 'more light')} first.")
            case Confirm() | LetRosettaPick():
                chance, chosen = self.tab.dealt(State(False)).chance, action == Confirm()
                code = code if chosen else rules.random_code(lights, chance)
                self.tab.pages.pop()
                self._done(Challenge(chance.below(SALTS), code, rules), chosen)
            case Cancel():
                self.tab.pages.pop()
