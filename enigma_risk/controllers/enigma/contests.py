"""Keeping the one attempt at a day's code or at a challenge, and finding it again."""

from contextlib import suppress
from datetime import date
from functools import partial

from ...models.enigma.attempts import Contest, guesses_in, result_id
from ...models.enigma.game import Enigma
from ...models.enigma.state import State
from ...models.errors import Refusal
from ...storage import catalogue, saves
from ...storage.problems import Complain
from ...storage.scores import ATTEMPTS, CHALLENGE_RESULTS, RESULTS
from .. import calendar
from ..background import BackgroundWorker
from . import days
from .page import EnigmaTab


def of_game(state: State, complain: Complain) -> Contest | None:
    if state.day:
        return days.stored(date.fromisoformat(state.day), complain)
    return of_challenge(state.challenge, complain) if state.challenge else None


def of_challenge(id_: str, complain: Complain) -> Contest:
    result = CHALLENGE_RESULTS.find(result_id(id_), complain)
    return Contest(attempt=ATTEMPTS.find(id_, complain), result=result)


def record(state: State, complain: Complain) -> Contest | None:
    """Store whatever a game adds to its contest, if it has one, and return that."""
    if not (before := of_game(state, complain)):
        return None
    contest = before.after(state, calendar.today())
    if contest.attempt and contest.attempt != before.attempt:
        ATTEMPTS.store(contest.attempt, complain, replace=True)
    if contest.result and not before.result:
        (RESULTS if state.day else CHALLENGE_RESULTS).store(contest.result, complain)
    return contest


def play(tab: EnigmaTab, worker: BackgroundWorker, contest: Contest, fresh: Enigma) -> None:
    """Go on with the attempt in the tab, or in an autosave, or else in a `fresh` game of it."""

    def resume(autosave: catalogue.Entry | None) -> None:
        if autosave:
            tab.services.restore(autosave)
        else:  # which catches up with any attempt as it opens
            tab.services.replace_game(Enigma.name, partial(tab.open, fresh), ask=False)

    if _holds(tab.game, contest, fresh):
        tab.show_game()
    else:
        worker.ask(partial(_autosave_of, contest, fresh), resume)


def _holds(game: object, contest: Contest, fresh: Enigma) -> bool:
    """Whether a game is the unfinished attempt, with none of its guesses missing."""
    if not isinstance(game, Enigma) or game.state.contest != fresh.state.contest:
        return False
    whole = len(guesses_in(game.state)) >= len(contest.guesses)
    return whole and contest.may_open(game.state) and contest.counts(game.state)


def _autosave_of(contest: Contest, fresh: Enigma) -> catalogue.Entry | None:
    for entry in catalogue.autosaves_of(fresh):
        with suppress(Refusal):
            if _holds(saves.restore(entry.path), contest, fresh):
                return entry
    return None
