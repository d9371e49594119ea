"""Making puzzles. Rows are added until the solver finds the code, and idle ones are taken out."""

from collections.abc import Sequence

from ...chance import Chance
from ..analyst.clues import Clues, remaining
from ..code import COLOURS, answer
from ..puzzle import GRADES, MOST_ROWS, Puzzle
from ..rules import USUAL
from ..state import UNKNOWN, Row, with_colour
from .facts import Facts
from .solver import chain, is_solved
from .steps import Kind

SEEDS = 1_000_000_000  # from which a new puzzle is drawn
MOST_SUPPOSITIONS = 3
_FEWEST_ROWS = 2


def make(lights: int, grade: str, seed: int) -> Puzzle:
    """One seed gives unrelated puzzles at each length and grade."""
    mixed = Chance(100 * seed + 10 * lights + GRADES.index(grade))
    chance = Chance(mixed.below(2**64))  # or some seeds would draw a day's code
    return make_with(lights, [kind for kind in Kind if kind.grade == grade], chance)


def make_with(lights: int, kinds: Sequence[Kind], chance: Chance) -> Puzzle:
    """A puzzle whose hardest step is of one of these kinds, which are of one grade."""
    hardest, grade = max(kinds), kinds[0].grade
    while True:
        code = USUAL.random_code(lights, chance)
        guesses = _enough_guesses(code, min(hardest, Kind.MISSED), chance)
        guesses = chance.shuffled(_fewest(code, guesses, hardest))
        if _FEWEST_ROWS <= len(guesses) <= MOST_ROWS:
            used = _kinds_used(code, guesses, hardest)
            if used and max(used) in kinds:
                return Puzzle.of(code, guesses, grade)


def _clues(code: str, guesses: Sequence[str]) -> Clues:
    return Clues(UNKNOWN * len(code), tuple(Row(guess, answer(code, guess)) for guess in guesses))


def _kinds_used(code: str, guesses: Sequence[str], hardest: Kind) -> list[Kind]:
    """Of each step to the code. Empty if they don't get there, or suppose too often."""
    used = []
    for step in chain(_clues(code, guesses), hardest):
        used.append(step.kind)
        if used.count(Kind.SUPPOSE) > MOST_SUPPOSITIONS:
            break
        if is_solved(step.after, len(code)):
            return used
    return []


def _enough_guesses(code: str, hardest: Kind, chance: Chance) -> list[str]:
    """Each is the one of a few from which the most follows. Empty if too many are needed."""
    guesses: list[str] = []
    known = Facts.of_rules(len(code), USUAL)
    while len(guesses) <= MOST_ROWS:
        tried = {}
        for guess in (_guess(code, guesses, chance) for _ in range(len(code) - 1)):
            steps = list(chain(_clues(code, [*guesses, guess]), hardest, known))
            tried[guess] = steps[-1].after if steps else known
        guess = max(tried, key=lambda each: tried[each].settled.bit_count())
        guesses.append(guess)
        if is_solved(known := tried[guess], len(code)):
            return guesses
    return []


def _guess(code: str, earlier: Sequence[str], chance: Chance) -> str:
    """A row of a few colours, or an earlier one with a change or two. None is nearly the code."""
    while True:
        if earlier and not chance.below(3):
            guess = chance.choice(earlier)
            for _ in range(1 + chance.below(len(code) // 2 + 1)):
                guess = with_colour(guess, chance.below(len(code)), chance.choice(COLOURS))
        else:
            colours = chance.shuffled(COLOURS)[: 2 + chance.below(len(COLOURS) - 1)]
            guess = "".join(chance.choice(colours) for _ in code)
        if (
            guess not in earlier
            and len(set(guess)) > 1
            and 2 * answer(code, guess).exact <= len(code)
        ):
            return guess


def _fewest(code: str, guesses: list[str], hardest: Kind) -> list[str]:
    """A hard puzzle loses each row that rules out no code, and others each that no step needs."""
    for guess in reversed(guesses):
        fewer = [other for other in guesses if other != guess]
        if hardest is Kind.SUPPOSE:
            enough = remaining(_clues(code, fewer)) == 1
        else:
            enough = bool(_kinds_used(code, fewer, hardest))
        if enough:
            guesses = fewer
    return guesses
