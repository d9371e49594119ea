"""Keeping the one attempt at each day's code, and finding it again."""

from contextlib import suppress
from datetime import date

from ...models.enigma.daily import Day, days_of, guesses_in, result_id
from ...models.enigma.game import Enigma
from ...models.enigma.state import State
from ...models.errors import Refusal
from ...storage import catalogue, saves
from ...storage.problems import Complain, Problems
from ...storage.scores import ATTEMPTS, RESULTS


def today() -> date:
    """By the player's own calendar."""
    return date.today()


def stored(on: date, complain: Complain) -> Day:
    day = Day(on)
    return Day(on, ATTEMPTS.find(day.id, complain), RESULTS.find(result_id(day.id), complain))


def of_game(state: State, complain: Complain) -> Day | None:
    return stored(date.fromisoformat(state.day), complain) if state.day else None


def every_day(problems: Problems) -> dict[date, Day]:
    """Reads many files, so it belongs in the background."""
    return days_of(ATTEMPTS.read_all(problems), RESULTS.read_all(problems))


def record(state: State, complain: Complain) -> Day:
    """Store whatever a game of some day's code adds to that day, and return the day."""
    before = stored(date.fromisoformat(state.day), complain)
    day = before.after(state, today())
    if day.attempt and day.attempt != before.attempt:
        ATTEMPTS.store(day.attempt, complain, replace=True)
    if day.result and not before.result:
        RESULTS.store(day.result, complain)
    return day


def holds(day: Day, game: object) -> bool:
    """Whether a game is the day's unfinished attempt, with none of its guesses missing."""
    if not isinstance(game, Enigma) or game.state.day != day.on.isoformat():
        return False
    return day.counts(game.state) and len(guesses_in(game.state)) >= len(day.guesses)


def autosave_of(day: Day) -> catalogue.Entry | None:
    """The one that holds the attempt. This too belongs in the background."""
    for entry in catalogue.autosaves_of(Enigma.of_the_day(day.on.isoformat())):
        with suppress(Refusal):
            if holds(day, saves.restore(entry.path)):
                return entry
    return None
