"""What is stored about each day's code."""

from datetime import date

from ...models.enigma.attempts import result_id
from ...models.enigma.daily import Day, days_of
from ...storage.problems import Complain, Problems
from ...storage.scores import ATTEMPTS, RESULTS


def stored(on: date, complain: Complain) -> Day:
    id_ = Day(on).id
    attempt, result = ATTEMPTS.find(id_, complain), RESULTS.find(result_id(id_), complain)
    return Day(on, attempt=attempt, result=result)


def every_day(problems: Problems) -> dict[date, Day]:
    """Reads many files, so it belongs in the background."""
    return days_of(ATTEMPTS.read_all(problems), RESULTS.read_all(problems))
