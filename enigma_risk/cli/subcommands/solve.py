"""`solve --lights N ...`: the analyst's next guess, one whole game, or its record over many."""

import re
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator
from math import sqrt

from ...models.enigma.analyst import Clues, contradiction, hint, remaining
from ...models.enigma.analyst.objections import row_names
from ...models.enigma.analyst.trials import play, play_all, random_codes
from ...models.enigma.code import COLOURS, LENGTHS, Answer
from ...models.enigma.state import UNKNOWN, Row
from ...models.errors import Illegal, Malformed, quoted
from ...models.words import counted
from ..console import with_progress
from . import Report
from .arguments import up_to

SEED = 1996
MOST_GAMES = 1_000_000
MOST_ROWS = 100
_SPELLINGS = {
    key: colour
    for digit, colour in enumerate(COLOURS, 1)
    for key in (colour, colour.lower(), str(digit))
}


def configure(parser: ArgumentParser) -> None:
    parser.epilog = f"The colours are {' '.join(COLOURS)}, in either case, or 1 to {len(COLOURS)}."
    add = parser.add_argument
    add("--lights", type=int, choices=LENGTHS, required=True, metavar="N", help="from 3 to 8")
    add("rows", nargs="*", default=[], metavar="GUESS=LEFT,RIGHT", help="such as RGYD=2,1")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--secret", metavar="CODE", help="break this code")
    add("--all", action="store_true", help="break every code (slow beyond 5 lights)")
    add("--sample", type=up_to(MOST_GAMES), metavar="K", help="break K random codes")
    parser.add_argument("--seed", type=int, metavar="N", help=f"for --sample (default: {SEED})")
    parser.set_defaults(misuse=parser.error)


def run(options: Namespace) -> Report:
    lights = options.lights
    start = Clues(UNKNOWN * lights, ())
    if options.rows and (options.secret is not None or options.all or options.sample):
        options.misuse("rows don't go with --secret, --all or --sample")
    if len(options.rows) > MOST_ROWS:
        options.misuse(f"give at most {MOST_ROWS} rows")
    if options.seed is not None and not options.sample:
        options.misuse("--seed goes with --sample")
    if options.secret is not None:
        return _one_game(start, _code(options.secret, lights))
    if options.all:
        return _record(play_all(start), remaining(start), sampled=False)
    if options.sample:
        seed = SEED if options.seed is None else options.seed
        secrets = random_codes(lights, options.sample, seed)
        return _record(play(start, secrets), len(secrets), sampled=True)
    return _advice(Clues(start.marks, tuple(_row(text, lights) for text in options.rows)))


def _code(text: str, lights: int) -> str:
    for letter in text:
        if letter not in _SPELLINGS:
            raise Malformed(
                f"{quoted(letter)} in {quoted(text)} is not a colour: "
                f"use {' '.join(COLOURS)}, or 1 to {len(COLOURS)}"
            )
    if len(text) != lights:
        raise Malformed(f"{quoted(text)} has {counted(len(text), 'light')}, not {lights}")
    return "".join(_SPELLINGS[letter] for letter in text)


def _row(text: str, lights: int) -> Row:
    parts = re.fullmatch("([^=]*)=([0-9]{1,3}), ?([0-9]{1,3})", text)
    if not parts:
        raise Malformed(f"{quoted(text)} is not a row: write GUESS=LEFT,RIGHT, such as RGYD=2,1")
    guess, answer = _code(parts[1], lights), Answer(int(parts[2]), int(parts[3]))
    if answer.exact > answer.present:
        raise Illegal(f"{quoted(text)} is impossible: the left number includes the right one")
    row = Row(guess, answer)
    if not remaining(Clues(UNKNOWN * lights, (row,))):
        raise Illegal(f"{quoted(text)} is impossible: no code gives that answer to that guess")
    return row


def _advice(clues: Clues) -> Report:
    if rows := contradiction(clues):
        raise Illegal(f"no code fits: {row_names(rows)} contradict each other")
    left, advice = remaining(clues), hint(clues)
    return Report(
        {"remaining": left, **advice._asdict()},
        f"{counted(left, 'code')} left. Try {advice.guess}.\n{advice.reason}",
    )


def _one_game(start: Clues, secret: str) -> Report:
    rows = list(next(play(start, [secret])).answered.values())
    lines, clues = [], start
    for number, (guess, answer) in enumerate(rows, 1):
        among = counted(remaining(clues), "code")
        lines.append(f"{number:2}  {guess}={answer.present},{answer.exact}  from {among}")
        clues = clues.after(guess, answer)
    return Report(
        {"guesses": [guess for guess, _ in rows], "answers": [answer for _, answer in rows]},
        "\n".join(lines),
    )


def _record(games: Iterator[Clues], total: int, sampled: bool) -> Report:
    lengths = Counter(len(game.rows) for game in with_progress(games, total))
    mean = sum(lengths.elements()) / total
    squares = sum((length - mean) ** 2 for length in lengths.elements())
    error = sqrt(squares / max(1, total - 1) / total) if sampled else 0.0
    by_rows = dict(sorted(lengths.items()))
    return Report(
        {"games": total, "mean": mean, "worst": max(lengths), "error": error, "by_rows": by_rows},
        f"{counted(total, 'game')}: {mean:.3f} guesses on average"
        + (f" (standard error {error:.3f})" if error else "")
        + f", {max(lengths)} at worst.\n"
        + "\n".join(f"{length:2}  {counted(n, 'game')}" for length, n in by_rows.items()),
    )
