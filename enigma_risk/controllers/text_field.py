"""One line of text being typed, with a caret, a selection and the clipboard."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from ..models.errors import Malformed
from .actions import Action, Repeat
from .inputs import Click, Drag, Input, Key, KeyPress


class Edit(Action):
    repeat = Repeat.ALWAYS


@dataclass(frozen=True)
class Insert(Edit):
    text: str


@dataclass(frozen=True)
class Erase(Edit):
    """The selection is erased, or else the character on this side of the caret."""

    side: int  # -1 or 1


@dataclass(frozen=True)
class StepCaret(Edit):
    side: int
    selecting: bool


@dataclass(frozen=True)
class Select(Edit):
    """The text between these places is selected. If they are the same, that places the caret."""

    anchor: int
    caret: int


@dataclass(frozen=True)
class CopySelection(Edit):
    cut: bool


class FieldSnapshot(NamedTuple):
    text: str
    caret: int
    selection: range


class TextField:
    """Serves every name and the command line. A page offers it input first."""

    def __init__(
        self,
        copy: Callable[[str], None],
        longest: int,
        too_long: str,
        text: str = "",
        latin: bool = False,
    ) -> None:
        """A `latin` field takes Latin capitals and digits from any keyboard layout."""
        self._copy = copy
        self._longest = longest
        self._too_long = too_long
        self._latin = latin
        self.set(text)

    def set(self, text: str) -> None:
        self.text = text
        self._anchor = self._caret = len(text)

    def snapshot(self) -> FieldSnapshot:
        return FieldSnapshot(self.text, self._caret, self._selection)

    def action_for(self, gesture: Input) -> Edit | None:
        """None leaves the input to the page, which includes an arrow with nowhere to go."""
        match gesture:
            case KeyPress():
                return self._action_for_key(gesture)
            case Click(Select() as place, right=False):
                return place
            case Drag(Select(anchor), Select(caret)):
                return Select(anchor, caret)
        return None

    def perform(self, edit: Edit) -> None:
        selection = self._selection
        match edit:
            case Insert(text):
                self._replace(selection, _one_line(text))
            case Erase(side):
                start, stop = sorted((self._caret, self._within(self._caret + side)))
                self._replace(selection or range(start, stop), "")
            case StepCaret(side, selecting=True):
                self._caret = self._within(self._caret + side)
            case StepCaret(side):
                end = selection.start if side < 0 else selection.stop
                self._anchor = self._caret = end if selection else self._within(end + side)
            case Select(anchor, caret):
                self._anchor, self._caret = self._within(anchor), self._within(caret)
            case CopySelection(cut) if selection:
                self._copy(self.text[selection.start : selection.stop])
                if cut:
                    self._replace(selection, "")

    def _action_for_key(self, press: KeyPress) -> Edit | None:
        key, end = press.key, len(self.text)
        if key in (Key.LEFT, Key.RIGHT):
            side = -1 if key is Key.LEFT else 1
            can_move = self._selection or 0 <= self._caret + side <= end
            return StepCaret(side, press.shift) if can_move else None
        if key in (Key.HOME, Key.END) and self.text:
            place = 0 if key is Key.HOME else end
            return Select(self._anchor if press.shift else place, place)
        if key in (Key.BACKSPACE, Key.DELETE):
            # A Mac's only delete key erases backwards, and with nothing ahead so does this one.
            return Erase(1 if key is Key.DELETE and self._caret < end else -1)
        if key is Key.SELECT_ALL:
            return Select(0, end)
        if key in (Key.CUT, Key.COPY):
            return CopySelection(cut=key is Key.CUT)
        if self._latin and isinstance(key, str):
            return Insert(key)
        return Insert(press.text) if press.text else None

    @property
    def _selection(self) -> range:
        return range(*sorted((self._anchor, self._caret)))

    def _within(self, place: int) -> int:
        return min(max(0, place), len(self.text))

    def _replace(self, span: range, text: str) -> None:
        head, tail = self.text[: span.start] + text, self.text[span.stop :]
        if text and len(head + tail) > self._longest:
            raise Malformed(self._too_long)
        self.text = head + tail
        self._anchor = self._caret = len(head)


def _one_line(text: str) -> str:
    """Pasted text often ends in a line break, and may hold tabs or decomposed accents."""
    text = unicodedata.normalize("NFC", text.strip("\r\n"))
    return "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
