"""The processor time that it takes to make a puzzle, and to find the reason for a hint.

Name a number for that many puzzles of each length and grade.
"""

import sys
from statistics import median, quantiles
from time import process_time

from enigma_risk.models.chance import Chance
from enigma_risk.models.enigma.analyst import Clues
from enigma_risk.models.enigma.code import LENGTHS, answer
from enigma_risk.models.enigma.notes import Hold
from enigma_risk.models.enigma.puzzle import GRADES
from enigma_risk.models.enigma.reasons import solver
from enigma_risk.models.enigma.reasons.hints import next_reason, noting
from enigma_risk.models.enigma.reasons.maker import make
from enigma_risk.models.enigma.rules import USUAL
from enigma_risk.models.enigma.state import Phase, State

PUZZLE_SECONDS, REASON_SECONDS = 2, 0.2


def timed(times, work, *arguments):
    solver._supposition.cache_clear()
    began = process_time()
    result = work(*arguments)
    times.append(process_time() - began)
    return result


def take_every_hint(clues, times, notes=()):
    state = State(False, clues.lights, phase=Phase.GUESSING, marks=clues.marks, rows=clues.rows)
    for move in notes:
        state, _ = move.apply(state)
    while reason := timed(times, next_reason, state):
        for move in noting(state, reason.step):
            state, _ = move.apply(state)


def aimless(lights, chance):
    """Two to nine random rows, after which the most suppositions are needed."""
    code, clues = USUAL.random_code(lights, chance), Clues("." * lights, ())
    for _ in range(2 + chance.below(8)):
        guess = USUAL.random_code(lights, chance)
        clues = clues.after(guess, answer(code, guess))
    return code, clues


def report(name, times, limit):
    slow = quantiles(times, n=20, method="inclusive")[-1]
    figures = (f"{1000 * seconds:.0f}" for seconds in (median(times), slow, max(times)))
    print("{}, {}: median {} ms, 95th percentile {}, worst {}".format(name, len(times), *figures))
    return slow <= limit


def main(count):
    met, in_puzzles, in_games = [], [], []
    for grade in GRADES:
        by_length = {lights: [] for lights in LENGTHS}
        for lights, times in by_length.items():
            for seed in range(count):
                take_every_hint(Clues.given(timed(times, make, lights, grade, seed)), in_puzzles)
        every = [seconds for times in by_length.values() for seconds in times]
        met.append(report(f"Puzzles, {grade}", every, PUZZLE_SECONDS))
        met.append(report(f"Puzzles, {grade}, 8 lights", by_length[8], PUZZLE_SECONDS))
    for seed in range(count):
        code, clues = aimless(8, Chance(seed))
        # A true note that is not proved yet has each hint look to the end of the chain.
        take_every_hint(clues, in_games, [Hold(1, code[0])])
    met.append(report("Reasons in those puzzles", in_puzzles, REASON_SECONDS))
    met.append(report("Reasons after random rows of 8 lights", in_games, REASON_SECONDS))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 20))
