"""Keeping the one attempt at a day's code or at a challenge, and finding it again."""

from contextlib import suppress
from datetime import date
from functools import partial
from typing import NamedTuple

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


class _Autosave(NamedTuple):
    entry: catalogue.Entry
    game: Enigma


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

    def resume(found: _Autosave | None) -> None:
        if found:
            tab.services.restore(found.entry)
        else:  # which catches up with any attempt as it opens
            tab.services.replace_game(Enigma.name, partial(tab.open, fresh), ask=False)

    if _holds(tab.game, contest, fresh):
        tab.show_game()
    else:
        worker.ask(partial(_autosave_of, contest, fresh), resume)


def watch(tab: EnigmaTab, worker: BackgroundWorker, contest: Contest, fresh: Enigma) -> None:
    """Replay a finished attempt from its autosave, which has every move, or else its guesses."""

    def replay(found: _Autosave | None) -> None:
        tab.watch(found.game if found else contest.played_in(fresh))

    worker.ask(partial(_autosave_of, contest, fresh), replay)


def _holds(game: Enigma | None, contest: Contest, fresh: Enigma) -> bool:
    """Whether a game is the attempt, with none of its guesses missing."""
    if not game or game.state.contest != fresh.state.contest:
        return False
    whole = len(guesses_in(game.state)) >= len(contest.guesses)
    return whole and contest.may_open(game.state) and contest.counts(game.state)


def _autosave_of(contest: Contest, fresh: Enigma) -> _Autosave | None:
    for entry in catalogue.autosaves_of(fresh):
        with suppress(Refusal):
            game = saves.restore(entry.path)
            if isinstance(game, Enigma) and _holds(game, contest, fresh):
                return _Autosave(entry, game)
    return None
