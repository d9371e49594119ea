"""`puzzle --lights N --grade GRADE`: a puzzle, its code, and the steps that lead there."""

import secrets
from argparse import ArgumentParser, Namespace

from ...models.enigma.analyst.clues import Clues, codes_left
from ...models.enigma.code import LENGTHS
from ...models.enigma.puzzle import GRADES
from ...models.enigma.reasons.maker import SEEDS, make
from ...models.enigma.reasons.solver import solution
from ...models.enigma.reasons.words import argument
from . import Report


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--lights", type=int, choices=LENGTHS, required=True, metavar="N", help="from 3 to 8")
    add("--grade", choices=GRADES, required=True, help="of the hardest step that it needs")
    add("--seed", type=int, metavar="N", help="which puzzle (default: a new one each time)")


def run(options: Namespace) -> Report:
    seed = secrets.randbelow(SEEDS) if options.seed is None else options.seed
    puzzle = make(options.lights, options.grade, seed)
    clues = Clues.given(puzzle)
    (code,) = codes_left(clues)
    steps = [str(argument(step, clues)) for step in solution(clues)]
    rows = [{"guess": guess, "left": left, "right": right} for guess, (left, right) in puzzle.rows]
    lines = [
        f"{puzzle.title}, {puzzle.lights} lights, seed {seed}.",
        *(f"Row {number}  {row}" for number, row in enumerate(puzzle.data["rows"], 1)),
        "",
        *(f"{number:2}. {step}" for number, step in enumerate(steps, 1)),
        "",
        f"The code is {code}.",
    ]
    return Report({"rows": rows, "code": code, "steps": steps, "seed": seed}, "\n".join(lines))
