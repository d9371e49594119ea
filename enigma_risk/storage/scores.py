"""Enigma's scores, results and progress marks, and attempts at the code of the day."""

from ..models import names
from ..models.enigma.code import is_code
from ..models.enigma.daily import Attempt
from ..models.enigma.game import is_date
from ..models.enigma.hall import Progress, Score
from ..models.enigma.results import Result
from ..models.enigma.scoring import ROWS
from ..models.enigma.state import DAILY_LIGHTS
from ..models.errors import Malformed
from .records import RecordFolder


def _score(score: Score) -> Score:
    if score.iq < 0:
        raise Malformed("the I.Q. is below 0")
    return score._replace(name=names.tidy(score.name)[: names.LONGEST], date=names.tidy(score.date))


def _result(result: Result) -> Result:
    if not 1 <= result.rows <= ROWS:
        raise Malformed(f"a screen has 1 to {ROWS} rows")
    return result


def _attempt(attempt: Attempt) -> Attempt:
    guesses = attempt.guesses.split()
    if len(guesses) > ROWS or not all(is_code(guess, DAILY_LIGHTS) for guess in guesses):
        raise Malformed(f"an attempt has up to {ROWS} guesses of {DAILY_LIGHTS} colours")
    if not is_date(attempt.begun):
        raise Malformed('"begun" must be a date such as 1996-06-28')
    return attempt


SCORES = RecordFolder("score", Score, _score)
RESULTS = RecordFolder("result", Result, _result)
ATTEMPTS = RecordFolder("attempt", Attempt, _attempt)
PROGRESS = RecordFolder("progress mark", Progress)
