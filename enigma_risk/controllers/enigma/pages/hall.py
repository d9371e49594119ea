"""The hall of fame: entering it, signing it and reading it."""

from datetime import date
from typing import ClassVar, NamedTuple

from ....models import names
from ....models.enigma.game import Enigma
from ....models.enigma.hall import Score, ranked, score_of
from ....storage.scores import SCORES
from ...actions import Action, Cancel, Confirm
from ...file_jobs import load_records
from ...inputs import Input
from ...pages import ONWARD_KEYS, Keys
from ...services import AppServices
from ...text_field import Edit, FieldSnapshot, TextField
from ..page import EnigmaPage, EnigmaTab

_NOBODY = "Anonymous"


def enter_hall(game: Enigma, gone_back: bool, services: AppServices) -> Score | None:
    """Store a finished campaign under its name, or the last used. None if its entry stands."""
    name = names.fitted(services.preferences.choices.name) or _NOBODY
    score = score_of(game, name, date.today().isoformat(), gone_back)
    if earlier := SCORES.find(game.id, services.complain):
        if not score.replaces(earlier):
            return None
        score = score._replace(name=earlier.name)
    return score if SCORES.store(score, services.complain, replace=True) else None


class HallSnapshot(NamedTuple):
    scores: tuple[Score, ...] | None  # None while they are being read
    unsigned: Score | None
    name: FieldSnapshot


class HallPage(EnigmaPage):
    keys: ClassVar[Keys] = ONWARD_KEYS

    def __init__(self, tab: EnigmaTab, unsigned: Score | None = None) -> None:
        super().__init__(tab)
        self._unsigned = unsigned
        name = unsigned.name if unsigned and unsigned.name != _NOBODY else ""
        self._name = TextField(tab.services.copy, names.LONGEST, names.TOO_LONG, name)
        self._scores: tuple[Score, ...] | None = None
        load_records(tab.services, SCORES, self._loaded)

    @property
    def mode(self) -> object:
        return self._unsigned

    def snapshot(self) -> HallSnapshot:
        return HallSnapshot(self._scores, self._unsigned, self._name.snapshot())

    def action_for(self, gesture: Input) -> Action | None:
        if self._unsigned and (edit := self._name.action_for(gesture)):
            return edit
        return super().action_for(gesture)

    def perform(self, action: Action) -> None:
        match action:
            case Edit():
                self._name.perform(action)
            case Confirm() | Cancel() if self._unsigned:
                self._sign(self._unsigned)
            case Confirm() | Cancel():
                self.tab.pages.pop()

    def _sign(self, score: Score) -> None:
        services, name = self.tab.services, names.tidy(self._name.text)
        SCORES.store(score._replace(name=name or _NOBODY), services.complain, replace=True)
        services.preferences.choose("name", name)
        self._unsigned = None
        load_records(services, SCORES, self._loaded)

    def _loaded(self, scores: list[Score]) -> None:
        self._scores = tuple(ranked(scores))
        self.tab.notify()
