"""`arena LEVEL LEVEL...`: computers play each other, on all cores."""

from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from math import sqrt
from typing import Any

from ...models.errors import quoted
from ...models.risk.analysis.arena import Computer, Match, Result
from ...models.risk.computer import LEVELS
from ...models.risk.generals import GENERALS
from ...models.risk.players import SEATS
from ...models.words import counted
from . import Report
from .arguments import add_game, chosen_game, up_to
from .workers import in_parallel

MOST_GAMES = 100_000
_Z = 1.96  # standard deviations, for 95% confidence


class _Levels(Action):
    def __call__(self, parser: ArgumentParser, options: Namespace, levels: Any, *_: Any) -> None:
        if len(levels) not in SEATS:
            parser.error(f"name {SEATS[0]} to {SEATS[-1]} levels, one for each seat")
        options.levels = levels


def _computer(text: str) -> str:
    level, colon, general = text.lower().partition(":")
    if level not in LEVELS:
        raise ArgumentTypeError(f"{quoted(level)} is not one of {', '.join(LEVELS)}")
    if colon and general not in GENERALS:
        raise ArgumentTypeError(f"{quoted(general)} is not one of {', '.join(GENERALS)}")
    return text.lower()


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "levels",
        nargs="+",
        type=_computer,
        action=_Levels,
        metavar="LEVEL",
        help=f"{SEATS[0]} to {SEATS[-1]} of {', '.join(LEVELS)}, each perhaps with a general, "
        "as in hard:umbrage; they take the seats in rotation",
    )
    parser.add_argument(
        "--games",
        type=up_to(MOST_GAMES),
        default=100,
        metavar="N",
        help=f"1 to {MOST_GAMES:,} (default: 100)",
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="another seed plays other games"
    )
    add_game(parser)


def run(options: Namespace) -> Report:
    board, rules = chosen_game(options, len(options.levels))
    entrants = tuple(Computer(*each.split(":")) for each in options.levels)
    match = Match(board, rules, entrants, options.seed)
    return report(options.levels, list(in_parallel(match.game, options.games)))


def report(names: Sequence[str], results: Sequence[Result]) -> Report:
    games = len(results)
    wins = [sum(n in result.winners for result in results) for n in range(len(names))]
    intervals = [interval(won, games) for won in wins]
    rounds = sorted(result.rounds for result in results)[games // 2]
    called = sum(result.called for result in results)
    unfinished = sum(not result.winners for result in results)
    width = max(8, *map(len, names))
    lines = [f"{'':{width}}{'wins':>7}{'share':>8}  95% interval"]
    for name, won, (low, high) in zip(names, wins, intervals, strict=True):
        lines.append(f"{name:{width}}{won:7,}{won / games:8.1%}  {low:.1%} to {high:.1%}")
    lines.append(
        f"{counted(games, 'game')}, with a median of {counted(rounds, 'round')}: "
        f"{called:,} called, {unfinished:,} without a winner."
    )
    starter_wins = sum(result.place == 0 for result in results)
    lines.append(f"Whoever moved first won {starter_wins:,}, or {starter_wins / games:.1%}.")
    data = {
        "levels": list(names),
        "games": games,
        "wins": wins,
        "intervals": intervals,
        "unfinished": unfinished,
        "called": called,
        "median_rounds": rounds,
        "starter_wins": starter_wins,
    }
    return Report(data, "\n".join(lines))


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's score interval, which holds up for few games and for shares near 0 or 1."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    half = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, middle - half), min(1.0, middle + half)
