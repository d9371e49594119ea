"""What all dialogs share: a row of buttons, worked by mouse or keyboard."""

from dataclasses import dataclass
from string import ascii_uppercase
from typing import ClassVar, NamedTuple

from ..actions import Action, Cancel, Confirm
from ..focus import MoveFocus, cycled
from ..inputs import Input, Key, KeyPress
from ..pages import Keys, Page, Tab
from ..services import Answers


@dataclass(frozen=True)
class Press(Action):
    label: str


class Button(NamedTuple):
    label: str
    default: bool  # Return presses it
    enabled: bool


class Dialog(Page):
    """A dialog ends in one of its answers. Return gives the first, and Escape the last.

    Each answer has a letter too. If any label marks its letter with &, only marked letters work.
    """

    overlay = True
    keys: ClassVar[Keys] = {
        Key.ENTER: Confirm(),
        Key.ESCAPE: Cancel(),
        Key.TAB: MoveFocus(1),
        Key.LEFT: MoveFocus(-1),
        Key.RIGHT: MoveFocus(1),
    }

    def __init__(self, tab: Tab, answers: Answers, default: str = "") -> None:
        super().__init__(tab)
        self.answers = {label.replace("&", ""): then for label, then in answers.items()}
        self.set_default(default.replace("&", "") or next(iter(self.answers)))
        self._letters = _letters(list(answers))

    @property
    def buttons(self) -> tuple[Button, ...]:
        return tuple(
            Button(label, label == self.default, self.allows(label)) for label in self._labels
        )

    def set_default(self, label: str) -> None:
        """Both machines had the default at the right, and the way out beside it."""
        self.default = label
        self._labels = [*(each for each in self.answers if each != label), label]

    def allows(self, label: str) -> bool:
        return True

    def stays_open(self, label: str) -> bool:
        return False

    def action_for(self, gesture: Input) -> Action | None:
        match gesture:
            case KeyPress(Key.TAB, shift=True):
                return MoveFocus(-1)
            case KeyPress(str(key)) if key in self._letters:
                return Press(self._letters[key])
        return super().action_for(gesture)

    def perform(self, action: Action) -> None:
        match action:
            case Press(label):
                self.press(label)
            case Confirm():
                self.press(self.default)
            case Cancel():
                self.press([*self.answers][-1])
            case MoveFocus(step):
                labels = [each for each in self._labels if self.allows(each)]
                self.default = cycled(labels, self.default, step)

    def press(self, label: str) -> None:
        if not self.allows(label):
            return
        if not self.stays_open(label):
            self.tab.services.dialogs.dismiss(self)
        if then := self.answers[label]:
            then()


def _letters(labels: list[str]) -> dict[str, str]:
    """The labels by their letters: the one after the &, or else the first that is still free."""
    if len(labels) == 1 or any("&" in label for label in labels):
        marked = (label.partition("&") for label in labels if "&" in label)
        return {tail[0].upper(): head + tail for head, _, tail in marked}
    letters: dict[str, str] = {}
    for label in labels:
        free = (each for each in label.upper() if each in ascii_uppercase and each not in letters)
        if letter := next(free, ""):
            letters[letter] = label
    return letters
