"""Enigma's scores, results and progress marks, its challenges, and attempts at contests."""

from ..models import names
from ..models.days import date_of
from ..models.enigma.attempts import Attempt
from ..models.enigma.challenge import Line
from ..models.enigma.code import is_code
from ..models.enigma.game import is_date
from ..models.enigma.hall import Progress, Score
from ..models.enigma.matches import KeptLine
from ..models.enigma.results import Result
from ..models.enigma.scoring import ROWS
from ..models.enigma.state import DAILY_LIGHTS
from ..models.errors import Malformed
from .records import RecordFolder

_MOST_SLIPS = 10_000  # each is played again when a game catches up


def _score(score: Score) -> Score:
    if score.iq < 0:
        raise Malformed("the I.Q. is below 0")
    return score._replace(name=names.fitted(score.name), date=names.tidy(score.date))


def _result(result: Result) -> Result:
    if not 1 <= result.rows <= ROWS:
        raise Malformed(f"a screen has 1 to {ROWS} rows")
    return result


def _attempt(attempt: Attempt) -> Attempt:
    guesses = attempt.guesses.split()
    lights = len(guesses[0]) if guesses and not date_of(attempt.id) else DAILY_LIGHTS
    if len(guesses) > ROWS or not all(is_code(guess, lights) for guess in guesses):
        raise Malformed(f"an attempt has up to {ROWS} guesses of {lights} colours")
    if not 0 <= attempt.slips <= _MOST_SLIPS:
        raise Malformed(f"an attempt has 0 to {_MOST_SLIPS:,} slips")
    if not is_date(attempt.begun):
        raise Malformed('"begun" must be a date such as 1996-06-28')
    return attempt


def _line(kept: KeptLine) -> KeptLine:
    Line.read(kept.line)
    return kept


SCORES = RecordFolder("score", Score, _score)
RESULTS = RecordFolder("result", Result, _result)
ATTEMPTS = RecordFolder("attempt", Attempt, _attempt)
CHALLENGES = RecordFolder("challenge", KeptLine, _line)
# A friend's choice of code says little about the player, so these stay out of the statistics.
CHALLENGE_RESULTS = RecordFolder("challenge result", Result, _result)
PROGRESS = RecordFolder("progress mark", Progress)
