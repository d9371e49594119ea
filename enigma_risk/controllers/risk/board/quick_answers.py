"""Y and N answer a question at once, without tripping whoever types on."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from ....models.errors import Refusal
from ...actions import Action
from ...inputs import Input, Key, KeyPress
from ...services import Timer
from .actions import No, Yes

_ANSWERS: dict[Key | str, Action] = {"Y": Yes(), "N": No()}
_HABIT_SECONDS = 0.5


@dataclass(frozen=True)
class AnswerKey(Action):
    letter: str

    @property
    def button(self) -> Action:
        return _ANSWERS[self.letter]


class Ignore(Action):
    """A key that only finishes an answer which has been taken already."""


class QuickAnswers:
    def __init__(self, timer: Timer) -> None:
        self._timer = timer
        self._letter = ""  # the last answer, until anything but typing follows it
        self._fresh = False

    def action_for(self, gesture: Input, asked: bool) -> Action | None:
        """For an empty line. The Enter of `Y` and Enter is dropped, and so is one Y too many."""
        match gesture:
            case KeyPress(str(letter)) if asked and letter in _ANSWERS:
                return AnswerKey(letter)
            case KeyPress(key) if self._fresh and key in (Key.ENTER, self._letter):
                return Ignore()
        return None

    def take(self, key: AnswerKey) -> Action:
        self._letter, self._fresh = key.letter, True
        self._timer.stop()
        self._timer.start(_HABIT_SECONDS, self._lapse)
        return _ANSWERS[key.letter]

    def forget(self) -> None:
        self._letter, self._fresh = "", False

    def read(self, line: str, parse: Callable[[str], Action]) -> Action:
        """A line that means nothing may be the rest of a word, such as NO or NORTH AFRICA."""
        try:
            return parse(line)
        except Refusal:
            with suppress(Refusal):
                if self._letter:
                    action = parse(self._letter + line)
                    return Ignore() if action in _ANSWERS.values() else action
            raise

    def _lapse(self) -> None:
        self._fresh = False
