"""What a player can ask of the machine. Rows, places and sides are counted from 0."""

from dataclasses import dataclass

from ...actions import Action, Repeat


class RowAction(Action):
    """Changes the open row, or picks one of its sockets."""


@dataclass(frozen=True)
class SetLight(RowAction):
    """A light takes this colour: the one at `place`, or else the one that the player is at."""

    repeat = Repeat.ALWAYS
    colour: str
    place: int | None = None


@dataclass(frozen=True)
class PickSocket(RowAction):
    place: int


@dataclass(frozen=True)
class MoveLight(RowAction):
    """A light changes places with another, or goes out if it is dropped on none."""

    place: int
    to: int | None


class TakeBack(RowAction):
    """The picked light goes out, or else the last that the player set."""

    repeat = Repeat.ALWAYS


class UseCard(RowAction):
    """A punch card is spent on the socket that the player is at."""


@dataclass(frozen=True)
class CopyRow(RowAction):
    row: int
    colour: str = ""  # of the light that was pressed, which a drag takes alone


@dataclass(frozen=True)
class SetRow(RowAction):
    colours: str


class CopyEarlierRow(RowAction):
    """The open row takes the colours of the last one, and each time after of the one before."""

    repeat = Repeat.ALWAYS


@dataclass(frozen=True)
class Keep(RowAction):
    """A light is kept from row to row, or let go: this one, or else the picked or last one."""

    place: int | None = None


class NoteAction(Action):
    """Writes in the grid of notes or in an erased row, or prepares to."""


class WriteNotes(NoteAction):
    """The grid of notes opens, and takes the keys."""

    @property
    def button(self) -> Action:
        return ToggleNotes()


class TakePencil(NoteAction):
    """The keys go to the first erased number that is not pencilled in."""


@dataclass(frozen=True)
class CrossOut(NoteAction):
    """A colour is crossed out of a column, or its cross is rubbed out."""

    place: int
    colour: str


@dataclass(frozen=True)
class RuleOut(NoteAction):
    """A colour is crossed out of every column, or all its crosses are rubbed out."""

    colour: str


@dataclass(frozen=True)
class StepNumber(NoteAction):
    """A colour's count, or the pencilled number at a row and side, goes up or down by one."""

    repeat = Repeat.ALWAYS
    cell: str | tuple[int, int]
    step: int = 1


@dataclass(frozen=True)
class WriteNumber(NoteAction):
    number: int


@dataclass(frozen=True)
class WidenCount(NoteAction):
    """The count at the cursor becomes the least or the most that the code may have."""

    upwards: bool


@dataclass(frozen=True)
class StepRange(NoteAction):
    """A colour's count becomes "or more", then "or less", and then exact again."""

    repeat = Repeat.ALWAYS
    colour: str


@dataclass(frozen=True)
class MoveCursor(Action):
    repeat = Repeat.ALWAYS
    across: int
    down: int = 0


class BackToRow(Action):
    """The keys set lights again, and the notes stay in view."""


class StopWritingNotes(BackToRow):
    """The same, by the key of the Notes button."""

    @property
    def button(self) -> Action:
        return ToggleNotes()


class ToggleNotes(Action):
    """The grid of notes is shown, or put away."""


class PullLever(Action):
    """The row goes to Rosetta."""


class HintAction(Action):
    """Calls on the analyst, which counts as help."""


class ToggleAnalyst(HintAction):
    """The analyst's count and warnings go on or off."""


class AskForHint(HintAction):
    """The analyst gives a reason, the next time a guess, and then sets that guess."""


class NoteReason(HintAction):
    """What the reason has found is written into the notes."""


class ShowCodes(HintAction):
    """The few codes that still fit are listed, or put away."""


class PutHintAway(HintAction):
    """The reason or the list of codes goes."""


class SwitchWrenches(Action):
    """The wrenches go on or off."""


class AskToGiveUp(Action):
    """The player is asked whether to give up the screen and see the code."""
