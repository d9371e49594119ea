"""Challenges: pasting a line, playing it, copying one back, and the results side by side."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar, NamedTuple

from ....models import names
from ....models.enigma.challenge import Challenge, Line, Play
from ....models.enigma.game import Enigma
from ....models.enigma.scoreboard import Heading, Scoreboard
from ....models.errors import Illegal, Malformed
from ....models.words import sentence
from ...actions import Action, Cancel, Close, Confirm, Repeat
from ...focus import MoveFocus, cycled
from ...inputs import Input, Key, KeyPress
from ...pages import Keys
from ...text_field import Edit, FieldSnapshot, TextField
from .. import contests
from ..match_list import MatchList
from ..page import EnigmaPage, EnigmaTab
from .set_code import SetCodePage

_LONGEST_TYPED = 600  # characters; the longest line has under 300


class Field(Enum):
    LINE = auto()
    NAME = auto()


@dataclass(frozen=True)
class Focus(Action):
    field: Field


@dataclass(frozen=True)
class ChooseMatch(Action):
    id: str


@dataclass(frozen=True)
class StepMatch(Action):
    repeat = Repeat.ALWAYS
    step: int


@dataclass(frozen=True)
class StepRival(Action):
    repeat = Repeat.ALWAYS
    step: int


class Paste(Action):
    """The line on the clipboard is taken."""


class CopyLine(Action):
    """The chosen challenge goes to the clipboard, with the player's result if there is one."""


class WatchAttempt(Action):
    """The replay of the player's finished attempt opens."""


class DeleteMatch(Action):
    """The player is asked whether to take the chosen challenge off the list."""


class SetCode(Action):
    """The player begins a challenge of their own."""


class PassOn(Action):
    """The code that has just been played becomes a challenge."""


class ChallengesSnapshot(NamedTuple):
    headings: tuple[Heading, ...] | None  # None until they have been read
    chosen: Scoreboard | None
    fields: dict[Field, FieldSnapshot]
    focus: Field | None = None
    news: str = ""
    copied: str = ""  # the line that was put on the clipboard


class ChallengesPage(EnigmaPage):
    keys: ClassVar[Keys] = {
        Key.UP: StepMatch(-1),
        Key.DOWN: StepMatch(1),
        Key.LEFT: StepRival(-1),
        Key.RIGHT: StepRival(1),
        Key.TAB: MoveFocus(1),
        **dict.fromkeys(["V", Key.PASTE], Paste()),
        **dict.fromkeys(["C", Key.COPY], CopyLine()),
        "R": WatchAttempt(),
        **dict.fromkeys(["D", Key.DELETE], DeleteMatch()),
        "S": SetCode(),
        "T": Focus(Field.LINE),
        "N": Focus(Field.NAME),
        Key.ENTER: Confirm(),
        Key.ESCAPE: Cancel(),
    }

    def __init__(self, tab: EnigmaTab, chosen: str = "") -> None:
        super().__init__(tab)
        services = tab.services
        name = names.fitted(services.preferences.choices.name)
        self._fields = {
            Field.LINE: TextField(services.copy, _LONGEST_TYPED, "No line is so long.", latin=True),
            Field.NAME: TextField(services.copy, names.LONGEST, names.TOO_LONG, name),
        }
        self._focus: Field | None = None
        self._worker = self.new_worker()
        self._chosen, self._news, self._copied = chosen, "", ""
        self._rival = -1  # the latest
        self.on_close.callback(self._store_name)
        self._matches = MatchList(services, self._read)

    @classmethod
    def passing_on(cls, tab: EnigmaTab, game: Enigma, gone_back: bool = False) -> "ChallengesPage":
        """With the screen that has just ended as a new challenge, and on the clipboard.

        It must be no day's code, which a friend could then see before their own attempt.
        """
        page, challenge = cls(tab), Challenge.passed_on(game.id, game.state)
        page._send(Line(challenge, page._name, Play.of(game.state, gone_back)))
        return page

    @property
    def mode(self) -> object:
        return self._focus, self._chosen

    def snapshot(self) -> ChallengesSnapshot:
        match = self._matches.listed.get(self._chosen)
        chosen = Scoreboard.of(match, self._rival) if match else None
        fields = {which: field.snapshot() for which, field in self._fields.items()}
        return ChallengesSnapshot(
            self._matches.headings, chosen, fields, self._focus, self._news, self._copied
        )

    def action_for(self, gesture: Input) -> Action | None:
        pasting = isinstance(gesture, KeyPress) and gesture.key is Key.PASTE
        editing = self._focus is Field.NAME or (self._focus and not pasting)
        if self._focus and editing and (edit := self._fields[self._focus].action_for(gesture)):
            return edit
        return super().action_for(gesture)

    def perform(self, action: Action) -> None:
        match, focus = self._matches.listed.get(self._chosen), self._focus
        if isinstance(action, Edit):
            self._fields[focus or Field.LINE].perform(action)
            return
        if action == Confirm() and focus is Field.LINE and self._fields[focus].text:
            self._take(self._fields[focus].text)
        self._leave_field()
        match action:
            case Focus(field):
                self._focus = field
            case MoveFocus(step):
                self._focus = cycled([None, *Field], focus, step)
            case Confirm() | Cancel() if focus and not isinstance(action, Close):
                pass
            case ChooseMatch(id_):
                self._choose(id_)
            case StepMatch(step) if match:
                self._choose(cycled(list(self._matches.listed), self._chosen, step))
            case StepRival(step) if match and match.rivals:
                self._rival = (self._rival + step) % len(match.rivals)
            case Paste():
                self._take(self.tab.services.paste())
            case CopyLine() if match:
                self._send(match.line(self._name))
            case SetCode():
                self.tab.pages.push(SetCodePage(self.tab, self._set))
            case Confirm() | DeleteMatch() if self._matches.headings is None:
                pass  # the player's own line of the challenge may be yet to come
            case Confirm() if match and not match.known:
                self._play()
            case WatchAttempt() if match and match.contest.result:
                fresh = Enigma.of_challenge(match.challenge)
                contests.watch(self.tab, self._worker, match.contest, fresh)
            case DeleteMatch() if match:
                self._ask_to_delete()
            case Confirm() | Cancel():
                self.tab.pages.pop()

    @property
    def _name(self) -> str:
        return names.fitted(self._fields[Field.NAME].text)

    def _leave_field(self) -> None:
        """A line that was copied before it was signed is copied again."""
        left, self._focus = self._focus, None
        if left is Field.NAME:
            self._store_name()
            if self._copied:
                self._send(self._matches.listed[self._chosen].line(self._name))

    def _store_name(self) -> None:
        if self._name != self.tab.services.preferences.choices.name:
            self.tab.services.preferences.choose("name", self._name)

    def _choose(self, id_: str) -> None:
        self._worker.drop()
        self._chosen, self._rival, self._news, self._copied = id_, -1, "", ""

    def _take(self, text: str) -> None:
        try:
            line = Line.read(text)
            Enigma.of_challenge(line.challenge)  # which refuses a puzzle without one answer
        except Malformed as refusal:
            raise Malformed(sentence(refusal)) from None
        had = line.challenge.id in self._matches.listed
        new = self._matches.keep(line, own=False)
        self._choose(line.challenge.id)
        self._fields[Field.LINE].set("")
        if had:
            self._news = "The result is in." if new and line.play else "You have that one already."
        elif self._matches.listed[self._chosen].known:
            self._news = "That challenge is back on your list. You have seen its code."
        else:
            self._news = "A new challenge. You have one attempt."

    def _set(self, challenge: Challenge, chosen: bool) -> None:
        self._send(Line(challenge, self._name, setter=chosen))

    def _send(self, line: Line) -> None:
        rival = self._rival if line.challenge.id == self._chosen else -1
        self._matches.keep(line, own=True)
        self._choose(line.challenge.id)
        self.tab.services.copy(line.text)
        self._rival, self._copied = rival, line.text
        self._news = "Copied. Paste it into a message to a friend."

    def _play(self) -> None:
        match = self._matches.reread(self._chosen)
        if not match.contest.result:
            fresh = Enigma.of_challenge(match.challenge)
            contests.play(self.tab, self._worker, match.contest, fresh)

    def _ask_to_delete(self) -> None:
        match = self._matches.reread(self._chosen)
        if match.contest.attempt and not match.contest.result:
            raise Illegal("Finish your attempt first, or give it up.")
        again = "It can’t be played afresh." if match.known else "You haven’t played it yet."
        self.tab.services.dialogs.ask(
            "Delete this challenge?",
            f"Your friends’ results go with it. {again}",
            {"Delete": self._delete, "Cancel": None},
            caution=True,
            default="Cancel",
        )

    def _delete(self) -> None:
        self._matches.delete(self._chosen)
        self._choose(next(iter(self._matches.listed), ""))
        self.tab.refresh()

    def _read(self) -> None:
        """A challenge that came in a save has no line here yet."""
        challenge = self.tab.game and self.tab.game.challenge
        if self._chosen not in self._matches.listed:
            if challenge and challenge.id == self._chosen:
                self._matches.keep(Line(challenge), own=False)
            else:
                self._choose(next(iter(self._matches.listed), ""))
        self.tab.notify()
